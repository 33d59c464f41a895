//! Charts as SVG, composed from a few marks. Their colours come from the style sheet, and go along on export.

mod axis;
mod bars;
mod canvas;
mod handle;
mod heat;
mod pen;
mod plot;

use crate::spreadsheet::Datum;
use yew::Html;

pub use crate::ui::controls::Colour;
pub use axis::Axis;
pub use bars::{Bar, bar_chart};
pub use canvas::coordinate;
pub use canvas::{Canvas, LINE, MARGIN, wrap};
pub use heat::{HeatCell, HeatMap};
pub use pen::{Pen, Style};
pub use plot::Plot;

/// A chart's width in its own units, at which its text is about the size of the page's.
pub fn width(narrow: bool) -> f64 {
    if narrow { 340.0 } else { 640.0 }
}

/// A chart with the numbers that it draws. The first row is their header.
pub struct Figure {
    pub picture: Html,
    pub rows: Vec<Vec<Datum>>,
}

/// Even steps from one value to another, with both ends.
pub fn steps(from: f64, to: f64, count: usize) -> impl Iterator<Item = f64> + Clone {
    (0..=count).map(move |step| from + (to - from) * step as f64 / count as f64)
}
