//! A thousand cabs, of which all fade but those that the witnesses would describe as they did.

use super::words;
use crate::spreadsheet::Datum;
use crate::ui::charts::{Canvas, Figure, LINE, MARGIN, wrap};
use crate::ui::kit::{PageContext, row};
use yew::Html;

/// The colours of the prior, the likelihood, the marginal likelihood and the posterior.
pub const TERMS: [&str; 4] = ["term c2", "term c6", "term c3", "term"];

/// `counts` are the blue cabs that fit the testimony and that do not, and then the green ones likewise.
pub fn view(context: &PageContext, counts: &[usize]) -> Html {
    let (blue, fitting) = (counts[0] + counts[1], counts[0] + counts[2]);
    let mut canvas = Canvas::new(
        &words::icons_title(fitting, counts[0]),
        context.chart_width(),
    );
    let across = if context.page.narrow { 40 } else { 50 };
    let (size, top) = ((canvas.width - 2.0 * MARGIN) / across as f64, canvas.top);
    let mut first = 0;
    // The two groups that fit lie side by side. Blue cabs are square and green ones round.
    for (group, class) in [(1, "c0 faded"), (0, "c0"), (2, "c1"), (3, "c1 faded")] {
        let places = (first..first + counts[group]).map(|cab| {
            (
                MARGIN + size * ((cab % across) as f64 + 0.5),
                top + size * ((cab / across) as f64 + 0.5),
            )
        });
        canvas.icons(class, 0.78 * size, group >= 2, places);
        first += counts[group];
    }
    let lines = [
        words::prior_line(blue),
        words::likelihood_line(counts[0], blue),
        words::marginal_line(fitting),
        words::posterior_line(counts[0], fitting),
    ];
    let mut y = top + size * (1000 / across) as f64 + 22.0;
    for (line, class) in lines.iter().zip(TERMS) {
        let lines = wrap(line, (canvas.width - 2.0 * MARGIN) / 1.1);
        canvas.lines(&format!("strong tinted {class}"), MARGIN, y, &lines);
        y += LINE * lines.len() as f64 + 2.0;
    }
    let rows = vec![
        words::ICON_COLUMNS.map(Datum::from).to_vec(),
        row![words::COLOURS[1], counts[0], counts[1]],
        row![words::COLOURS[0], counts[2], counts[3]],
    ];
    context.figure(
        words::CABS,
        Figure {
            picture: canvas.finish(y - 4.0),
            rows,
        },
    )
}
