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
        self.locks(Lock::Structure) || (!self.draft && sheet.has_hidden_values())
    }

    /// Whether no other table may take this one's place.
    pub fn fixes_table(&self, sheet: &Sheet) -> bool {
        self.locks_structure(sheet) || self.locks(Lock::Values)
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
                entry.is_unobtainable(),
            )
        };
        for (option, cue, old) in uncovered.cells() {
            let new = after.entry(option, cue);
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
                .any(|(a, b)| setting.differs(a, b))
        };
        let is_locked = |setting: CueSetting| match setting {
            // A unit changes no result. Other words are a change of structure, and confirming their order is none.
            CueSetting::Unit | CueSetting::Kind => false,
            CueSetting::Cost => self.locks(Lock::Assumptions) || before.budget.is_some(),
            CueSetting::Direction
            | CueSetting::Weight
            | CueSetting::Prior
            | CueSetting::Cutoff
            | CueSetting::Error
            | CueSetting::Validity => self.locks(Lock::Assumptions),
        };
        let changes_whole = (before.noise, before.stake, &before.correlation)
            != (after.noise, after.stake, &after.correlation);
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
