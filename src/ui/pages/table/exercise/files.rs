//! A class's searches as CSV: a row for each student, and a row for each look.

use super::search::{Search, Turn};
use crate::api::JudgedTable;
use crate::classroom::Attempt;
use crate::model::attempt::Look;
use crate::ui::controls::group;
use crate::ui::format::tidy;
use crate::ui::kit::{PageContext, blank_or, flag, row};
use crate::ui::pages::table::words::exercise as words;
use crate::ui::state::{Class, Student};
use yew::Html;

const PER_TABLE: [&str; 5] = ["looks", "cost", "payne_index", "choice", "best"];
const PER_LOOK: [&str; 10] = [
    "table",
    "look",
    "seconds",
    "option",
    "cue",
    "cost",
    "gain",
    "best_gain",
    "oi_a",
    "cb_a",
];

/// From the opening of the lesson.
pub fn seconds_at(attempt: &Attempt, turn: usize, look: Look) -> f64 {
    attempt
        .looks(turn)
        .find(|(other, _)| *other == look)
        .map_or(0.0, |(_, seconds)| tidy(seconds))
}

/// `searches` has a list for each turn, with an entry for each student.
pub fn view(
    context: &PageContext,
    class: &Class,
    turns: &[Turn],
    searches: &[Vec<Search>],
    judged: &[JudgedTable],
) -> Html {
    let column = |turn: &Turn, name: &str| {
        if turns.len() > 1 {
            format!("{name}_{}", turn.number + 1)
        } else {
            name.to_owned()
        }
    };
    let columns: Vec<String> = turns
        .iter()
        .flat_map(|turn| PER_TABLE.map(|name| column(turn, name)))
        .collect();
    let summary = |place: usize, _: &Student| {
        let of_turn = |turn: &Turn| {
            let (search, score) = (
                &searches[turn.number][place],
                &judged[turn.number].scores[place],
            );
            let choice = search
                .choice
                .map(|option| turn.sheet.options[option].name.as_str());
            row![
                search.looks.len(),
                tidy(score.cost),
                blank_or(score.payne_index.map(tidy)),
                blank_or(choice),
                blank_or(choice.map(|_| flag(score.best)))
            ]
        };
        turns.iter().flat_map(of_turn).collect()
    };
    let each_look = |place: usize, student: &Student| {
        let mut rows = Vec::new();
        for Turn { number, sheet, .. } in turns {
            let steps = searches[*number][place]
                .looks
                .iter()
                .zip(&judged[*number].scores[place].steps);
            for (made, (&(option, cue), step)) in steps.enumerate() {
                let [gain, best_gain] =
                    [step.gain, step.best_gain].map(|gain| (gain * 1e4).round() / 1e4);
                rows.push(row![
                    number + 1,
                    made + 1,
                    seconds_at(&student.attempt, *number, (option, cue)),
                    sheet.options[option].name.as_str(),
                    sheet.cues[cue].name.as_str(),
                    sheet.cost(option, cue),
                    gain,
                    best_gain,
                    flag(step.oi_acquire),
                    flag(step.cb_acquire)
                ]);
            }
        }
        rows
    };
    let looks = turns
        .iter()
        .any(|turn| turn.sheet.has_hidden_values())
        .then(|| {
            context.class_file(
                words::LOOK_FILE,
                class,
                &PER_LOOK.map(str::to_owned),
                &each_look,
            )
        });
    group(
        "div",
        "buttons",
        vec![
            context.student_file(class, &columns, &summary),
            looks.unwrap_or_default(),
        ],
    )
}
