//! A thousand cabs, of which all fade but those that the witnesses would describe as they did.

use super::chances;
use super::words;
use crate::spreadsheet::Datum;
use crate::ui::charts::{Canvas, Colour, Figure, LINE, MARGIN, wrap};
use crate::ui::kit::{PageContext, row};
use yew::Html;

/// A term of Bayes' rule, which has one colour in the picture and in the formula.
#[derive(Clone, Copy)]
pub enum Term {
    Prior,
    Likelihood,
    Marginal,
    Posterior,
}

impl Term {
    pub fn class(self) -> String {
        let colour = match self {
            Self::Prior => Colour::Purple,
            Self::Likelihood => Colour::Brown,
            Self::Marginal => Colour::Pink,
            Self::Posterior => return "term".to_owned(),
        };
        format!("term {}", colour.class())
    }
}

/// The cabs of one colour, by whether they fit the testimony.
#[derive(Clone, Copy)]
pub struct Cabs {
    pub fitting: usize,
    pub others: usize,
}

/// `posterior` is the exact chance, as the finding words it.
pub fn view(context: &PageContext, blue: Cabs, green: Cabs, posterior: &str) -> Html {
    let (all_blue, fitting) = (blue.fitting + blue.others, blue.fitting + green.fitting);
    // The counts are rounded to whole cabs, so their ratio need not be the posterior.
    let is_exact = fitting > 0
        && chances::posterior(context.numbers, blue.fitting as f64 / fitting as f64, true)
            == posterior;
    let (title, posterior_line) = if is_exact {
        (
            words::icons_title(fitting, blue.fitting),
            words::posterior_line(blue.fitting, fitting),
        )
    } else {
        (
            words::rough_title(fitting),
            words::rough_posterior_line(posterior),
        )
    };
    let mut canvas = Canvas::new(&title, context.chart_width());
    let across = if context.page.narrow { 40 } else { 50 };
    let (size, top) = ((canvas.width - 2.0 * MARGIN) / across as f64, canvas.top);
    let mut first = 0;
    // The two groups that fit lie side by side. Blue cabs are square and green ones round.
    for (count, colour, is_faded) in [
        (blue.others, Colour::Blue, true),
        (blue.fitting, Colour::Blue, false),
        (green.fitting, Colour::Green, false),
        (green.others, Colour::Green, true),
    ] {
        let places = (first..first + count).map(|cab| {
            (
                MARGIN + size * ((cab % across) as f64 + 0.5),
                top + size * ((cab / across) as f64 + 0.5),
            )
        });
        let class = format!("{}{}", colour.class(), if is_faded { " faded" } else { "" });
        canvas.icons(&class, 0.78 * size, colour == Colour::Green, places);
        first += count;
    }
    let lines = [
        (Term::Prior, words::prior_line(all_blue)),
        (
            Term::Likelihood,
            words::likelihood_line(blue.fitting, all_blue),
        ),
        (Term::Marginal, words::marginal_line(fitting)),
        (Term::Posterior, posterior_line),
    ];
    let mut y = top + size * (1000 / across) as f64 + 22.0;
    for (term, line) in &lines {
        let lines = wrap(line, (canvas.width - 2.0 * MARGIN) / 1.1);
        canvas.lines(
            &format!("strong tinted {}", term.class()),
            MARGIN,
            y,
            &lines,
        );
        y += LINE * lines.len() as f64 + 2.0;
    }
    let rows = vec![
        words::icon_columns().map(Datum::from).to_vec(),
        row![words::blue(), blue.fitting, blue.others],
        row![words::green(), green.fitting, green.others],
    ];
    context.figure(
        words::cabs(),
        Figure {
            picture: canvas.finish(y - 4.0),
            rows,
        },
    )
}
