//! The user's work, its history, and what the shell and a page know of each other.

mod export;
mod history;
mod page;
mod work;

pub use export::{Export, Exports};
pub use history::History;
pub use page::{
    Catalog, Change, DialogProps, Dialogs, Example, Page, PageProps, PageState, Sharing,
};
pub use work::Work;
