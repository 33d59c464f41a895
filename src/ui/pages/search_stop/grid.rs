//! Everyone's answers, with the questions that tell the two rules apart set to one side.

use super::{Class, words};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Canvas, Colour, Figure, LINE, MARGIN, wrap};
use crate::ui::kit::{PageContext, row};
use yew::prelude::*;

/// A longer name is cut short here. The list of people, and the numbers, have it whole.
const LONGEST_NAME: usize = 11;
const NAME_LETTER: f64 = 6.4;
const GAP: f64 = 12.0;

pub struct Row {
    pub name: String,
    /// 1 for the first object, −1 for the second, and 0 for neither.
    pub answers: Vec<i8>,
    pub is_picked: bool,
    pub on_pick: Callback<()>,
}

/// Names that are numbered differ at their ends, so the cut is in the middle.
fn shortened(name: &str) -> String {
    const END: usize = 3;
    let letters: Vec<char> = name.chars().collect();
    if letters.len() <= LONGEST_NAME {
        return name.to_owned();
    }
    let (start, end) = (
        &letters[..LONGEST_NAME - END - 1],
        &letters[letters.len() - END..],
    );
    start.iter().chain(&['…']).chain(end).collect()
}

/// The first row is a rule's, and stands apart.
pub fn view(context: &PageContext, class: &Class, rows: &[Row]) -> Html {
    let (best, tally) = (
        class
            .questions
            .take_the_best(&class.questions.cues.order(1.0)),
        class.questions.tally(),
    );
    let (splitting, others): (Vec<usize>, Vec<usize>) =
        (0..best.len()).partition(|&question| best[question] != tally[question]);
    let mut canvas = Canvas::new(&words::grid_title(splitting.len()), context.chart_width());
    let key = wrap(words::grid_key(), canvas.width - 2.0 * MARGIN);
    canvas.lines("soft", MARGIN, canvas.top + 6.0, &key);
    let longest = rows.iter().map(|row| row.name.chars().count()).max();
    let names_width = 8.0 + NAME_LETTER * longest.unwrap_or(0).min(LONGEST_NAME) as f64;
    let width = (canvas.width - 2.0 * MARGIN - names_width - GAP) / best.len() as f64;
    let (top, height) = (
        canvas.top + LINE * key.len() as f64 + 2.0,
        (700.0 / rows.len() as f64).clamp(3.0, 16.0),
    );
    let y_of = |row: usize| top + height * (row as f64 + 0.5) + if row > 0 { GAP } else { 0.0 };
    let columns: Vec<(usize, f64)> = others
        .iter()
        .chain(&splitting)
        .enumerate()
        .map(|(place, &question)| {
            (
                question,
                MARGIN
                    + names_width
                    + width * (place as f64 + 0.5)
                    + if place < others.len() { 0.0 } else { GAP },
            )
        })
        .collect();
    for (agrees, colour) in [(true, Colour::Blue), (false, Colour::Pink)] {
        let is_drawn = |row: &Row, question: usize| {
            row.answers[question] != 0
                && (row.answers[question]
                    == if best[question] == 0 {
                        1
                    } else {
                        best[question]
                    })
                    == agrees
        };
        let places = rows.iter().enumerate().flat_map(|(index, row)| {
            columns
                .iter()
                .filter(move |column| is_drawn(row, column.0))
                .map(move |column| (column.1, y_of(index)))
        });
        canvas.icons(colour.class(), 0.8 * width.min(height), !agrees, places);
    }
    for (index, row) in rows.iter().enumerate() {
        if height >= 12.0 || index == 0 {
            canvas.text(
                "end small",
                MARGIN + names_width - 6.0,
                y_of(index) + 4.0,
                &shortened(&row.name),
            );
        }
        canvas.strip(
            if row.is_picked {
                "target picked"
            } else {
                "target"
            },
            y_of(index) - 0.5 * height,
            height,
            row.on_pick.clone(),
        );
    }
    let header = [words::who().into()]
        .into_iter()
        .chain((1..=best.len()).map(Datum::from))
        .collect();
    let data = rows.iter().map(|row| {
        [
            row![row.name.as_str()],
            row.answers
                .iter()
                .map(|answer| match answer {
                    1.. => words::first().into(),
                    0 => "".into(),
                    ..0 => words::second().into(),
                })
                .collect(),
        ]
        .concat()
    });
    context.figure(
        words::answers(),
        Figure {
            picture: canvas.finish(y_of(rows.len()) + 4.0),
            rows: [header].into_iter().chain(data).collect(),
        },
    )
}
