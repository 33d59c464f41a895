//! The parts of nextcue that need no browser. The `nextcue` crate exports them all.
//!
//! They are a crate of their own so that an edit to a page does not compile them again.

pub mod calls;
pub mod classroom;
pub mod document;
pub mod import;
pub mod json;
pub mod sheet;
pub mod spelling;
pub mod spreadsheet;
mod vocabulary;

pub use nextcue_models as model;
