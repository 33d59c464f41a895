//! A request and a response for each call, and the stored document.
//!
//! The same types serve JavaScript, workers, links and Rust callers.

mod advise;
mod bayes;
mod cases;
mod detection;
mod document;
mod files;
mod json;
mod learn;
mod link;
mod over_time;
mod practice;
mod search_stop;
mod sheet;
mod spreadsheet;
mod study;
mod trees;
mod what_if;

pub use crate::model::table::Invalid;
pub use advise::{Advice, AdviseRequest, Assumptions, CueAssumptions, Heuristics, advise, outlook};
pub use bayes::*;
pub use cases::{
    CaseFile, ColumnSummary, FileJob, FindRequest, Found, FoundCase, ReadCases, Survey, read_cases,
};
pub use detection::*;
pub use document::{Document, Lesson, TABLE_PAGE, Unopenable, is_default};
pub use files::{
    FileOptions, OpenedFile, ReadTable, open_as_document, open_file, read_table, title_of_file,
};
pub use json::{from_json, from_stored_json, to_json};
pub use learn::{RaceRequest, learn_model, race_policies};
pub use link::{DecodedLink, EncodeLinkRequest, Link, decode_link, encode_link};
pub use over_time::*;
pub use practice::*;
pub use search_stop::*;
pub use sheet::{Hidden, Sheet};
pub use spreadsheet::{Datum, csv_text, spreadsheet_cell};
pub use study::*;
pub use trees::*;
pub use what_if::{
    CellRequest, PlanRequest, ScenarioRequest, UnknownEstimates, WeightRanges, estimate_unknowns,
    naive_bayes, plan_looks, weight_ranges, what_if,
};
