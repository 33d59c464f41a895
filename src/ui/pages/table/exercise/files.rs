//! A class's searches as data: some columns for each student, and a row for each look.

use super::search::{Search, Task};
use crate::api::JudgedTable;
use crate::classroom::Attempt;
use crate::model::attempt::Look;
use crate::ui::format::tidy;
use crate::ui::kit::{Report, blank_or, flag, row};
use crate::ui::pages::table::words::exercise as words;
use crate::ui::state::{Class, Student};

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
pub fn seconds_at(attempt: &Attempt, look: Look) -> f64 {
    attempt
        .looks()
        .find(|(other, _)| *other == look)
        .map_or(0.0, |(_, seconds)| tidy(seconds))
}

/// `searches` has an entry for each student.
pub fn add(
    report: &mut Report,
    class: &Class,
    Task { sheet }: &Task,
    searches: &[Search],
    judged: &JudgedTable,
) {
    let scores = &judged.scores;
    let choice = |place: usize| {
        searches[place]
            .choice
            .map(|option| sheet.options[option].name.as_str())
    };
    report.add_column("looks", class, &|place, _| {
        searches[place].looks.len().into()
    });
    report.add_column("cost", class, &|place, _| tidy(scores[place].cost).into());
    report.add_column("payne_index", class, &|place, _| {
        blank_or(scores[place].payne_index.map(tidy))
    });
    report.add_column("choice", class, &|place, _| blank_or(choice(place)));
    report.add_column("best", class, &|place, _| {
        blank_or(choice(place).map(|_| flag(scores[place].best)))
    });
    let each_look = |place: usize, student: &Student| {
        let steps = searches[place].looks.iter().zip(&scores[place].steps);
        let rows = steps.enumerate().map(|(made, (&(option, cue), step))| {
            let [gain, best_gain] =
                [step.gain, step.best_gain].map(|gain| (gain * 1e4).round() / 1e4);
            row![
                class.step + 1,
                made + 1,
                seconds_at(&student.attempt, (option, cue)),
                sheet.options[option].name.as_str(),
                sheet.cues[cue].name.as_str(),
                sheet.cost(option, cue),
                gain,
                best_gain,
                flag(step.oi_acquire),
                flag(step.cb_acquire)
            ]
        });
        rows.collect()
    };
    if sheet.has_hidden_values() {
        report.add_file(words::look_file(), &PER_LOOK, class, &each_look);
    }
}
