//! Options that the table cannot tell apart. They are one choice.

use super::Table;
use std::cmp::Ordering;

/// For each option, the first that is equal to it on every cue that matters. Options of which nothing is known are not
/// known to be equal.
pub(super) fn originals(table: &Table) -> Vec<usize> {
    let matters = |&cue: &usize| {
        let cue = &table.cues()[cue];
        cue.weight > 0.0 || cue.must.is_some() || cue.part_of.is_some()
    };
    let cues: Vec<usize> = (0..table.cues().len()).filter(matters).collect();
    let compare = |&one: &usize, &other: &usize| compare(table, &cues, [one, other]);
    let mut originals: Vec<usize> = (0..table.rows().len()).collect();
    let mut sorted = originals.clone();
    sorted.retain(|&option| {
        cues.iter()
            .any(|&cue| table.rows()[option][cue].value().is_some())
    });
    sorted.sort_by(compare);
    for equals in sorted.chunk_by(|one, other| compare(one, other).is_eq()) {
        equals
            .iter()
            .for_each(|&option| originals[option] = equals[0]);
    }
    originals
}

#[inline(never)]
fn compare(table: &Table, cues: &[usize], [one, other]: [usize; 2]) -> Ordering {
    let entry = |option: usize, cue: usize| {
        let (cell, range) = (table.rows()[option][cue], table.between(option, cue));
        (
            cell.value(),
            cell.estimate(),
            range.map(|range| (range.min, range.max)),
        )
    };
    let mut orders =
        (cues.iter()).filter_map(|&cue| entry(one, cue).partial_cmp(&entry(other, cue)));
    orders
        .find(|order| order.is_ne())
        .unwrap_or(Ordering::Equal)
}
