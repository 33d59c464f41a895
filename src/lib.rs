//! Given a partly known table of options and cues: what to find out next, and what to choose.
//!
//! Start at [`api::advise`]. With default features nothing here needs a browser.

pub mod api;
pub mod import;
pub mod model;
#[cfg(feature = "ui")]
pub mod ui;
#[cfg(feature = "js")]
pub mod web;
