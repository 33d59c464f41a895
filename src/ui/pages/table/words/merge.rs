//! The words about merging a colleague's version.

use super::{cell, cue_settings, settings, step, totals};
use crate::sheet::{Conflict, MAX_PEOPLE, Merge, Spot};
use crate::ui::language::Joint;
pub use crate::ui::messages::table_merge::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::list;

/// For the own weights, and for theirs.
pub fn name_fields() -> [&'static str; 2] {
    [name_fields_your_name(), name_fields_their_name()]
}

pub fn sides() -> [&'static str; 2] {
    [sides_mine(), sides_theirs()]
}

pub fn too_many_people() -> String {
    more_people_than(MAX_PEOPLE)
}

/// What each side has that the other lacks.
pub fn summary(merged: &Analysis, merge: &Merge) -> Vec<String> {
    let values = |say: fn(usize, String) -> String, cells: &[(usize, usize)]| {
        (!cells.is_empty()).then(|| say(cells.len(), step::some_cells(merged, cells)))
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
        0 => Some(added_as_a_person().to_owned()),
        _ => Some(weights_added(list(&named, Joint::And))),
    };
    let mut sentences = Vec::from_iter(
        [
            values(they_add, &merge.gained),
            (!merge.added.is_empty()).then(|| they_also_compare(list(&merge.added, Joint::And))),
            (!limited.is_empty()).then(|| they_limit(list(&limited, Joint::And))),
            (merge.what_ifs > 0).then(|| they_bring(merge.what_ifs)),
            people,
        ]
        .into_iter()
        .flatten(),
    );
    if sentences.is_empty() && merge.conflicts.is_empty() {
        sentences.push(nothing_new().to_owned());
    }
    sentences.extend(merge.undecided.as_ref().map(undecided));
    sentences.extend(values(only_you_have, &merge.only_own));
    sentences.extend(
        merge
            .counts_otherwise
            .then(|| counts_otherwise().to_owned()),
    );
    sentences
}

pub fn conflicts(number: usize, asked: usize) -> String {
    if number <= asked {
        you_differ(number)
    } else {
        you_differ_on_many(number, asked)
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
