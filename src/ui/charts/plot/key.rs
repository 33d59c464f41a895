//! The key above a plot, and the dashes that tell its lines apart.

use super::{Series, Shape};
use crate::ui::charts::Style;
use crate::ui::charts::canvas::{Canvas, LINE, MARGIN, greatest_width, mark, wrap};

const DASHES: [&str; 4] = ["", " dashed", " dotted", " dash-dot"];

/// Where a key names the lines, each has its own dashes as well as its colour, unless its pen has settled that.
pub(super) fn dashes_of(series: &Series, keyed: &[&Series]) -> &'static str {
    let mut lines = keyed
        .iter()
        .filter(|other| matches!(other.shape, Shape::Line | Shape::Area));
    let is_settled = [Style::Unbroken, Style::Dashed, Style::Dotted]
        .into_iter()
        .any(|style| series.pen.has(style));
    lines
        .position(|other| other.pen.name == series.pen.name && !is_settled)
        .map_or("", |place| DASHES[place % DASHES.len()])
}

pub(super) fn draw_key(canvas: &mut Canvas, keyed: &[&Series]) {
    const SAMPLE: f64 = 30.0;
    let (mut x, mut y) = (MARGIN, canvas.top + 6.0);
    for series in keyed {
        let name = wrap(&series.pen.name, canvas.width - 2.0 * MARGIN - SAMPLE);
        let width = SAMPLE + greatest_width(&name);
        if x > MARGIN && x + width > canvas.width - MARGIN {
            (x, y) = (MARGIN, y + LINE);
        }
        match series.shape {
            Shape::Line | Shape::Area => canvas.segment(
                &series.line_class(dashes_of(series, keyed)),
                (x, y),
                (x + SAMPLE - 6.0, y),
            ),
            _ => canvas.add(mark(
                "circle",
                &format!("solid {}", series.pen.class()),
                &[("cx", x + 16.0), ("cy", y), ("r", 4.5)],
            )),
        }
        canvas.lines("", x + SAMPLE, y + 4.0, &name);
        (x, y) = (
            if name.len() > 1 {
                canvas.width
            } else {
                x + width + 10.0
            },
            y + LINE * (name.len().max(1) - 1) as f64,
        );
    }
    canvas.top = y + LINE;
}
