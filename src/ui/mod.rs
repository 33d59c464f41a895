//! The Yew app: a shell that owns the user's work and its history, around one page.

mod charts;
mod classroom;
mod controls;
mod format;
mod glossary;
mod help;
mod kit;
pub mod pages;
mod refusals;
mod share;
mod shell;
mod state;
#[cfg(test)]
mod testing;
mod words;

pub use shell::Widget;
