//! A request and a response for each call, and the stored document.
//!
//! The same types serve JavaScript, workers, links and Rust callers.

mod advise;
mod document;
mod files;
mod json;
mod link;
mod sheet;
mod spreadsheet;

pub use crate::model::table::Invalid;
pub use advise::{Advice, AdviseRequest, Assumptions, CueAssumptions, Heuristics, advise, outlook};
pub use document::{Document, Lesson, TABLE_PAGE, Unopenable, is_default};
pub use files::{
    FileOptions, OpenedFile, ReadTable, open_as_document, open_file, read_table, title_of_file,
};
pub use json::{from_json, from_stored_json, to_json};
pub use link::{DecodedLink, EncodeLinkRequest, Link, decode_link, encode_link};
pub use sheet::{Hidden, Sheet};
pub use spreadsheet::{Datum, csv_text, spreadsheet_cell};
