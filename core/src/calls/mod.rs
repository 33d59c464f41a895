//! A request and a result for each call. The same types serve JavaScript, workers and Rust callers.
//!
//! To add a call, write its function in the file of its topic, and give it an entry in `list.rs`.

mod advise;
mod bayes;
mod cases;
#[cfg(feature = "schema")]
mod declarations;
mod detection;
mod dispatch;
mod document;
mod files;
mod json;
mod learn;
mod link;
mod list;
mod over_time;
mod practice;
mod sample_request;
mod search_stop;
mod sheet;
mod spreadsheet;
mod study;
mod trees;
mod what_if;

pub use crate::model::invalid::Invalid;
pub use advise::*;
pub use bayes::*;
pub use cases::*;
#[cfg(feature = "schema")]
pub use declarations::Declarations;
pub use detection::*;
pub use dispatch::{Attachment, Beside, Bytes, Call, Encoding, Json, Nothing, PastCases, Progress};
pub use document::*;
pub use files::*;
pub use json::*;
pub use learn::*;
pub use link::*;
pub use list::{call, dispatch};
pub use over_time::*;
pub use practice::*;
pub use search_stop::*;
pub use sheet::*;
pub use spreadsheet::*;
pub use study::*;
pub use trees::*;
pub use what_if::*;
