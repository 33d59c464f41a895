//! The reasons behind the results, which wait for the full download.

pub mod advice;
pub mod measures;
pub mod working;
