//! What a lesson lets a student do to a sheet.

use super::{Lesson, Lock};
use crate::sheet::{CueSetting, Entry, Sheet};

impl Lesson {
    /// Whether a cell's value is the lecturer's to give, covered or since uncovered.
    pub fn deals(&self, sheet: &Sheet, option: usize, cue: usize) -> bool {
        !self.draft && sheet.cell(option, cue).hidden.is_some()
    }

    /// Hidden values belong to their options and cues, so a table that has some keeps its shape.
    pub fn locks_structure(&self, sheet: &Sheet) -> bool {
        self.locks(Lock::Structure)
            || self.asks_choice()
            || (!self.draft && sheet.has_hidden_values())
    }

    /// Whether no other table may take this one's place.
    pub fn fixes_table(&self, sheet: &Sheet) -> bool {
        self.locks_structure(sheet) || self.locks(Lock::Values)
    }

    /// A budget would mean nothing if a student could set the prices.
    pub fn locks_costs(&self, sheet: &Sheet) -> bool {
        self.locks(Lock::Assumptions) || (!self.draft && sheet.budget.is_some())
    }

    /// Every change passes here, whichever control it came from.
    ///
    /// # Errors
    /// Gives the lock that forbids it.
    pub fn allows(&self, before: &Sheet, after: &Sheet) -> Result<(), Lock> {
        if self.draft {
            return Ok(());
        }
        let unless = |is_forbidden: bool, lock: Lock| if is_forbidden { Err(lock) } else { Ok(()) };
        if !have_same_structure(before, after) {
            let known = |sheet: &Sheet| {
                sheet
                    .cells()
                    .filter_map(|(_, _, cell)| cell.entry.value())
                    .count()
            };
            let loses_values = self.locks(Lock::Values) && known(before) != known(after);
            return unless(
                self.locks_structure(before) || loses_values,
                Lock::Structure,
            );
        }

        // What is left once the uncovering is put back is the student's own change.
        let mut uncovered = before.clone();
        for (option, cue, cell) in before.cells() {
            if cell.is_covered() && after.entry(option, cue).value().is_some() {
                uncovered.uncover(option, cue);
            }
        }
        let mark = |entry: &Entry| {
            (
                entry.is_set_aside(),
                entry.estimate(),
                entry.range(),
                entry.is_unobtainable(),
            )
        };
        for (option, cue, old) in uncovered.cells() {
            let new = after.entry(option, cue);
            unless(
                self.locks_costs(before) && old.cost != after.cell(option, cue).cost,
                Lock::Assumptions,
            )?;
            if old.entry.value() != new.value() {
                unless(
                    old.hidden.is_some() || self.locks(Lock::Values),
                    Lock::Values,
                )?;
            } else {
                unless(
                    self.locks(Lock::Values) && old.entry.typo() != new.typo(),
                    Lock::Values,
                )?;
                unless(
                    self.locks(Lock::Marks) && mark(&old.entry) != mark(new),
                    Lock::Marks,
                )?;
            }
        }

        let differs = |setting: CueSetting| {
            before
                .cues
                .iter()
                .zip(&after.cues)
                // A direction that the lecturer left open is the student's to give, as are answers about open weights.
                .filter(|(a, b)| {
                    setting != CueSetting::Direction
                        || !a.is_direction_guessed
                        || (a.direction.is_some() && !b.is_direction_guessed)
                })
                .any(|(a, b)| setting.differs(a, b))
        };
        let is_locked = |setting: CueSetting| match setting {
            // A unit or a note changes no value. Other words are a change of structure, and confirming their order is none.
            CueSetting::Unit | CueSetting::Note | CueSetting::Group | CueSetting::Kind => false,
            CueSetting::Cost => self.locks_costs(before),
            CueSetting::Direction
            | CueSetting::Weight
            | CueSetting::Per
            | CueSetting::Must
            | CueSetting::Ideal
            | CueSetting::Quantity
            | CueSetting::Prior
            | CueSetting::Cutoff
            | CueSetting::Error
            | CueSetting::Validity => self.locks(Lock::Assumptions),
        };
        // A total that follows the headings is named anew, in the language of whoever edits the table.
        let totals = |sheet: &Sheet| {
            let mut totals = sheet.totals.clone();
            if sheet.are_totals_guessed {
                totals.iter_mut().for_each(|total| total.name.clear());
            }
            totals
        };
        let changes_whole = (
            totals(before),
            before.are_totals_guessed,
            before.horizon,
            before.choose,
        ) != (
            totals(after),
            after.are_totals_guessed,
            after.horizon,
            after.choose,
        ) || (before.noise, before.stake, &before.correlation)
            != (after.noise, after.stake, &after.correlation)
            || (
                before.has_open_weights,
                before.preferences.ranked,
                &before.others,
            ) != (
                after.has_open_weights,
                after.preferences.ranked,
                &after.others,
            );
        unless(
            self.locks_costs(before) && before.looks != after.looks,
            Lock::Assumptions,
        )?;
        let changes_a_cue = CueSetting::ALL
            .iter()
            .any(|&setting| is_locked(setting) && differs(setting));
        unless(
            changes_a_cue || (changes_whole && self.locks(Lock::Assumptions)),
            Lock::Assumptions,
        )
    }
}

fn have_same_structure(a: &Sheet, b: &Sheet) -> bool {
    a.option_names().eq(b.option_names())
        && a.cues.len() == b.cues.len()
        && a.cues
            .iter()
            .zip(&b.cues)
            .all(|(a, b)| a.name == b.name && a.labels() == b.labels())
}
