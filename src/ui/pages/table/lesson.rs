//! What a lesson lets a student do to a sheet.

use super::edit::cells;
use super::words::lesson as words;
use crate::api::{Lesson, Sheet};
use crate::model::table::{Cue, Mark};

pub const VALUES: &str = "values";
pub const MARKS: &str = "marks";
pub const STRUCTURE: &str = "structure";
pub const ASSUMPTIONS: &str = "assumptions";

pub const ADVICE: &str = "advice";
pub const CHANCES: &str = "chances";
pub const STRATEGIES: &str = "strategies";
pub const MEASURES: &str = "measures";
pub const OWN: &str = "own";
pub const TOOLS: &str = "tools";

/// Whether a cell's value is the lecturer's to give, covered or since uncovered.
pub fn is_dealt(lesson: &Lesson, sheet: &Sheet, option: usize, cue: usize) -> bool {
    !lesson.draft
        && sheet
            .hidden
            .iter()
            .any(|hidden| (hidden.option, hidden.cue) == (option, cue))
}

pub fn is_covered(sheet: &Sheet, option: usize, cue: usize) -> bool {
    sheet
        .covered()
        .any(|hidden| (hidden.option, hidden.cue) == (option, cue))
}

/// Hidden values belong to their options and cues, so a table that has some keeps its shape.
pub fn locks_structure(lesson: &Lesson, sheet: &Sheet) -> bool {
    lesson.locks(STRUCTURE) || (!lesson.draft && !sheet.hidden.is_empty())
}

/// Reveals a covered value, if the budget allows.
pub fn uncover(sheet: &mut Sheet, option: usize, cue: usize) {
    let value = sheet
        .covered()
        .find(|hidden| (hidden.option, hidden.cue) == (option, cue))
        .map(|hidden| hidden.value);
    if value.is_some() && sheet.affordable_cues()[cue] {
        cells::clear(
            sheet,
            super::cursor::Selection::at(super::cursor::Spot::cell(option, cue)),
        );
        sheet.scenario.values[option][cue] = value;
    }
}

/// Every change passes here, whichever control it came from.
///
/// # Errors
/// Says in words what is locked.
pub fn allows(lesson: &Lesson, before: &Sheet, after: &Sheet) -> Result<(), &'static str> {
    if lesson.draft {
        return Ok(());
    }
    let (old, new) = (&before.scenario, &after.scenario);
    let same_cues = |same: fn(&Cue, &Cue) -> bool| {
        old.cues.len() == new.cues.len() && old.cues.iter().zip(&new.cues).all(|(a, b)| same(a, b))
    };
    if old.options != new.options || !same_cues(|a, b| a.name == b.name && a.labels == b.labels) {
        return if locks_structure(lesson, before)
            || lesson.locks(VALUES) && !same_shape(before, after)
        {
            Err(words::STRUCTURE_LOCKED)
        } else {
            Ok(())
        };
    }
    // What is left once the uncovering is put back is the student's own change.
    let mut uncovered = before.clone();
    before
        .covered()
        .filter(|hidden| new.values[hidden.option][hidden.cue].is_some())
        .for_each(|hidden| uncover(&mut uncovered, hidden.option, hidden.cue));
    let old = &uncovered.scenario;
    let is_changed = |option: usize, cue: usize| old.values[option][cue] != new.values[option][cue];
    if before
        .hidden
        .iter()
        .any(|hidden| is_changed(hidden.option, hidden.cue))
        || (lesson.locks(VALUES) && (old.values != new.values || before.typos != after.typos))
    {
        return Err(words::VALUES_LOCKED);
    }
    let on_same_values = |marks: &[Mark]| {
        marks
            .iter()
            .copied()
            .filter(|mark| !is_changed(mark.option, mark.cue))
            .collect::<Vec<_>>()
    };
    if lesson.locks(MARKS) && on_same_values(&old.marks) != on_same_values(&new.marks) {
        return Err(words::MARKS_LOCKED);
    }
    let same_settings = same_cues(|a, b| {
        *a == Cue {
            unit: a.unit.clone(),
            ..b.clone()
        }
    }) && (old.noise, old.stake, &old.correlation)
        == (new.noise, new.stake, &new.correlation);
    if (lesson.locks(ASSUMPTIONS) && !same_settings)
        || (before.budget.is_some() && !same_cues(|a, b| a.cost == b.cost))
    {
        return Err(words::ASSUMPTIONS_LOCKED);
    }
    Ok(())
}

fn same_shape(before: &Sheet, after: &Sheet) -> bool {
    let known = |sheet: &Sheet| sheet.scenario.values.iter().flatten().flatten().count();
    known(before) == known(after)
}
