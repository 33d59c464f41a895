//! The user's work, and what the shell and a page know of each other.

mod export;
mod page;
mod props;
mod work;

pub use export::{Export, Exports};
pub use page::{About, Catalog, Example, Group, LazyDialogs, Page, PageState, Sharing};
pub use props::{Change, DialogProps, Downloaded, PageProps, ScreenHandover};
pub use work::Work;
