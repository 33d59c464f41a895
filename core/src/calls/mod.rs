//! A request and a result for each call. The same types serve JavaScript, workers and Rust callers.
//!
//! To add a call, write its function in the file of its topic, and give it an entry in `list.rs`.

mod advise;
mod attempts;
mod bayes;
mod cases;
#[cfg(feature = "schema")]
mod declarations;
mod detection;
mod disagreement;
mod dispatch;
mod file_fault;
mod files;
mod learn;
mod link;
mod list;
mod open_points;
mod over_time;
mod practice;
mod sample_request;
mod search_stop;
mod study;
mod trees;
mod what_if;

pub use crate::json::{from_json, to_json};
pub use crate::model::invalid::Invalid;
pub use advise::*;
pub use attempts::*;
pub use bayes::*;
pub use cases::*;
#[cfg(feature = "schema")]
pub use declarations::Declarations;
pub use detection::*;
pub use disagreement::*;
pub use dispatch::{Attachment, Beside, Bytes, Call, Encoding, Json, Nothing, PastCases, Progress};
pub use file_fault::FileFault;
pub use files::*;
pub use learn::*;
pub use link::*;
pub use list::{call, dispatch};
pub use open_points::{CueAnswer, OpenPoint};
pub use over_time::*;
pub use practice::*;
pub use search_stop::*;
pub use study::*;
pub use trees::*;
pub use what_if::*;
