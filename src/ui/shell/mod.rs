//! The frame around a page: its title, examples, undo, autosave and lesson.
//!
//! `start` opens the work, `state` holds it and all that changes it, and `view` draws it. Only `app` and `widget`
//! need a browser.

mod app;
mod language_switch;
mod open;
mod start;
mod state;
#[cfg(test)]
mod tests;
mod title;
mod view;
mod widget;

pub use open::open_dialog;
#[cfg(test)]
pub use tests::view_of_file;
pub use title::title_dialog;
pub use widget::Widget;
