//! A folder for each page.

pub mod table;
