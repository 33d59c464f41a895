//! The words about merging a colleague's version.

use super::{cell, cue_settings, settings, step, totals};
use crate::sheet::{Conflict, MAX_PEOPLE, Merge, Spot};
use crate::ui::language::Joint;
pub use crate::ui::messages::table_merge::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::{count, list};

/// For the own weights, and for theirs.
pub fn name_fields() -> [&'static str; 2] {
    [name_fields_your_name(), name_fields_their_name()]
}

pub fn sides() -> [&'static str; 2] {
    [sides_mine(), sides_theirs()]
}

pub fn too_many_people() -> String {
    format!("Together the two versions have more than {MAX_PEOPLE} people.")
}

/// What each side has that the other lacks.
pub fn summary(merged: &Analysis, merge: &Merge) -> Vec<String> {
    let values = |who: &str, cells: &[(usize, usize)]| {
        let (number, some) = (count(cells.len(), "value"), step::some_cells(merged, cells));
        (!cells.is_empty()).then(|| format!("{who} {number}: {some}."))
    };
    let limited = Vec::from_iter(
        merge
            .limited
            .iter()
            .map(|&cue| merged.weight_name(cue).to_owned()),
    );
    let named = merge.people.iter().map(|person| person.name.clone());
    let named = Vec::from_iter(named.filter(|name| !name.is_empty()));
    let people = match named.len() {
        _ if merge.people.is_empty() => None,
        0 => Some("They are added as a person, with their weights.".to_owned()),
        _ => Some(format!(
            "The weights of {} are added.",
            list(&named, Joint::And)
        )),
    };
    let mut sentences = Vec::from_iter(
        [
            values("They add", &merge.gained),
            (!merge.added.is_empty())
                .then(|| format!("They also compare {}.", list(&merge.added, Joint::And))),
            (!limited.is_empty())
                .then(|| format!("They set a limit on {}.", list(&limited, Joint::And))),
            (merge.what_ifs > 0)
                .then(|| format!("They bring {}.", count(merge.what_ifs, "what-if"))),
            people,
        ]
        .into_iter()
        .flatten(),
    );
    if sentences.is_empty() && merge.conflicts.is_empty() {
        sentences.push("It has no value, limit or answer that your table lacks.".to_owned());
    }
    sentences.extend(
        merge
            .undecided
            .as_ref()
            .map(|name| format!("{name} has not yet said what matters, and so is left out.")),
    );
    sentences.extend(values("Only you have", &merge.only_own));
    sentences.extend(merge.counts_otherwise.then(|| {
        "They use other years or rates, or choose another number. Yours are kept.".to_owned()
    }));
    sentences
}

pub fn conflicts(number: usize, asked: usize) -> String {
    match number {
        1 => "You differ on one thing".to_owned(),
        _ if number <= asked => format!("You differ on {number} things"),
        _ => format!("You differ on {number} things. Here are the first {asked}"),
    }
}

pub fn conflict(analysis: &Analysis, conflict: Conflict) -> String {
    match conflict {
        Conflict::Value { option, cue } => cell(analysis, option, cue),
        Conflict::Setting { cue, setting } => {
            settings::about(analysis.cue_name(cue), cue_settings::name(setting))
        }
        Conflict::Budget(total) => {
            settings::about(&analysis.sheet.totals[total].name, settings::must_be())
        }
    }
}

/// What one version has.
pub fn side(analysis: &Analysis, conflict: Conflict) -> String {
    let text = match conflict {
        Conflict::Value { option, cue } => Some(analysis.sheet.text_at(Spot::cell(option, cue))),
        Conflict::Setting { cue, setting } => cue_settings::value(analysis, cue, setting)
            .map(|value| analysis.numbers().datum(&value)),
        Conflict::Budget(total) => {
            (analysis.sheet.totals[total].must).map(|must| totals::limit(analysis, total, must))
        }
    };
    text.unwrap_or_else(|| settings::any().to_owned())
}
