//! The Yew app: a shell that owns the user's work and its history, around one page.

mod charts;
mod classroom;
mod controls;
mod format;
mod glossary;
mod help;
mod kit;
mod language;
mod messages;
pub mod pages;
mod refusals;
mod share;
mod shell;
mod state;
#[cfg(test)]
mod testing;
mod words;

pub use language::speech::begin as begin_speaking;
pub use shell::Widget;
