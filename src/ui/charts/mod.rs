//! Charts as SVG, composed from a few marks. Their colours come from the style sheet, and go along on export.

mod bars;
mod canvas;

pub use bars::{Bar, bar_chart};
