//! The calls of the published studies.

mod data;
mod measures;
mod tasks;

pub use data::*;
pub use measures::*;
pub use tasks::*;
