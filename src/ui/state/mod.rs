//! The user's work, its history, and what the shell and a page know of each other.

mod export;
mod history;
mod page;
mod work;

pub use export::{Export, Exports};
pub use history::History;
pub use page::{Catalog, Change, Example, Page, PageProps, PageState, ShareProps, Sharing};
pub use work::Work;
