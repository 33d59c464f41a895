//! The user's work, and its history.

mod history;
mod work;

pub use history::History;
pub use work::{Change, Example, Page, PageProps, PageState, Work};
