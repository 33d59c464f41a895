//! The frame around a page: its title, examples, undo, autosave and lesson.

mod app;
mod open;
mod start;
mod title;
mod view;
mod widget;

pub use title::title_dialog;
pub use widget::Widget;
