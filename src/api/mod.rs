//! A request and a response for each call, and the stored document.
//!
//! The same types serve JavaScript, workers, links and Rust callers.

mod advise;
mod document;
mod json;
mod sheet;

pub use crate::model::table::Invalid;
pub use advise::{Advice, AdviseRequest, Assumptions, CueAssumptions, Heuristics, advise, outlook};
pub use document::Document;
pub use json::{from_json, from_stored_json, to_json};
pub use sheet::Sheet;
