//! Changes to a sheet. None touches the browser, and the page checks the result before it keeps it.

pub mod cells;
pub mod kinds;
pub mod range;
pub mod shape;

#[cfg(test)]
mod tests;
