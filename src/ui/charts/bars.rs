//! Labelled bars, one under another.

use super::Colour;
use super::canvas::{BOLD, Canvas, LETTER, LINE, MARGIN, text_width, wrap};
use yew::Html;

pub struct Bar {
    pub name: String,
    /// From 0 to 1.
    pub length: f64,
    pub figure: String,
    pub colour: Colour,
}

pub fn bar_chart(title: &str, width: f64, bars: &[Bar]) -> Html {
    let mut canvas = Canvas::new(title, width);
    let (span, mut y) = (width - 2.0 * MARGIN, canvas.top);
    for bar in bars {
        let name = wrap(
            &bar.name,
            span - BOLD * text_width(&bar.figure) - 2.0 * LETTER,
        );
        canvas.lines("", MARGIN, y + 13.0, &name);
        y += LINE * name.len().max(1) as f64;
        canvas.text("end strong", width - MARGIN, y - 4.0, &bar.figure);
        canvas.rect("track", MARGIN, y + 2.0, span, 12.0);
        canvas.rect(
            &format!("solid {}", bar.colour.class()),
            MARGIN,
            y + 2.0,
            span * bar.length,
            12.0,
        );
        y += 22.0;
    }
    canvas.finish(y + MARGIN / 2.0)
}
