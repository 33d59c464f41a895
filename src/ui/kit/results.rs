//! Findings, tables and charts. Drawing one also offers it for export and print.

use super::PageContext;
use crate::document::Theme;
use crate::spreadsheet::Datum;
use crate::ui::charts::{self, Axis, Figure, HeatMap, Plot};
use crate::ui::controls::{data_table, panel, tag};
use crate::ui::glossary::spoken_prose;
use crate::ui::state::Export;
use crate::ui::words;
use yew::prelude::*;

/// A chart's numbers are thinned to about this many rows on screen. Its CSV has them all.
const ROWS_SHOWN: usize = 60;

/// A row of a table, from texts and numbers.
macro_rules! row {
    ($($datum:expr),* $(,)?) => { vec![$($crate::spreadsheet::Datum::from($datum)),*] };
}
pub(crate) use row;

/// A whole sentence, or an `Option` of one.
pub trait Sentence {
    fn text(&self) -> Option<&str>;
}

impl Sentence for &str {
    fn text(&self) -> Option<&str> {
        Some(self)
    }
}

impl Sentence for String {
    fn text(&self) -> Option<&str> {
        Some(self)
    }
}

impl<T: Sentence> Sentence for Option<T> {
    fn text(&self) -> Option<&str> {
        self.as_ref()?.text()
    }
}

/// Whole sentences, one after another. Any that is `None` is left out.
macro_rules! sentences {
    ($($sentence:expr),+ $(,)?) => {
        $crate::ui::language::sentences([$($crate::ui::kit::Sentence::text(&$sentence)),+].into_iter().flatten())
    };
}
pub(crate) use sentences;

fn with_header(columns: &[&str], rows: Vec<Vec<Datum>>) -> Vec<Vec<Datum>> {
    let header = columns.iter().map(|&column| column.into()).collect();
    [header].into_iter().chain(rows).collect()
}

impl PageContext {
    pub fn chart_width(&self) -> f64 {
        charts::width(self.page.narrow)
    }

    pub fn plot(&self, title: &str, x: Axis, y: Axis) -> Plot {
        let plot = Plot::new(title, self.chart_width(), self.numbers, x, y);
        if self.page.lesson.theme == Theme::Projector {
            plot.low()
        } else {
            plot
        }
    }

    /// For a chart that stands beside something else.
    pub fn small_plot(&self, title: &str, x: Axis, y: Axis) -> Plot {
        Plot::new(title, charts::width(true), self.numbers, x, y)
    }

    /// The answer in a sentence.
    pub fn finding(&self, text: &str) -> Html {
        self.exports
            .borrow_mut()
            .push(Export::Sentence(text.to_owned()));
        spoken_prose("answer", text)
    }

    pub fn heat_map(&self, name: &str, map: HeatMap) -> Html {
        self.figure(name, map.finish(self.chart_width(), self.numbers))
    }

    pub fn table(&self, name: &str, columns: &[&str], rows: Vec<Vec<Datum>>) -> Html {
        let rows = with_header(columns, rows);
        let drawn = self.draw_rows(name, &rows, 1);
        self.offer_rows(name, rows, true);
        drawn
    }

    /// For a table that is drawn in a way of its own.
    pub fn offer_table(&self, name: &str, columns: &[&str], rows: Vec<Vec<Datum>>) {
        self.offer_rows(name, with_header(columns, rows), true);
    }

    /// `name` is short: it names the exported files.
    pub fn figure(&self, name: &str, figure: Figure) -> Html {
        let Figure { picture, rows } = figure;
        let (opener, is_open) = self.opener("link", words::numbers(), name);
        let every = rows.len().div_ceil(ROWS_SHOWN).max(1);
        let numbers = is_open.then(|| {
            [
                self.draw_rows(name, &rows, every),
                tag("p", "muted", if every > 1 { words::thinned() } else { "" }),
            ]
        });
        self.exports.borrow_mut().push(Export::Chart {
            name: name.to_owned(),
            picture: picture.clone(),
            on_paper: true,
        });
        self.offer_rows(&words::numbers_of(name), rows, false);
        panel(
            "figure",
            [picture, opener]
                .into_iter()
                .chain(numbers.into_iter().flatten())
                .collect(),
        )
    }

    /// The settings that this drawing has shown.
    pub(super) fn offer_settings(&self) {
        let settings = self.settings.take();
        if !settings.is_empty() {
            let header = super::words::setting_columns().map(Datum::from).to_vec();
            let rows = settings.into_iter().map(|(name, value)| row![name, value]);
            self.offer_rows(
                super::words::settings(),
                [header].into_iter().chain(rows).collect(),
                true,
            );
        }
    }

    pub fn offer_rows(&self, name: &str, rows: Vec<Vec<Datum>>, on_paper: bool) {
        self.exports.borrow_mut().push(Export::Table {
            name: name.to_owned(),
            rows,
            decimal: self.numbers.0,
            on_paper,
        });
    }

    fn draw_rows(&self, name: &str, rows: &[Vec<Datum>], every: usize) -> Html {
        let header: Vec<String> = rows[0]
            .iter()
            .map(|datum| self.numbers.datum(datum))
            .collect();
        let cell = |datum: &Datum| {
            tag(
                "span",
                if matches!(datum, Datum::Text(_)) {
                    "words"
                } else {
                    ""
                },
                &self.numbers.datum(datum),
            )
        };
        let body = rows[1..]
            .iter()
            .step_by(every)
            .map(|row| row.iter().map(cell).collect());
        data_table(
            name,
            &header.iter().map(String::as_str).collect::<Vec<_>>(),
            body.collect(),
        )
    }
}
