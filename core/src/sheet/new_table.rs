//! The settings of a new table. They are written into it, so that stored work and calls to `advise` keep their meaning.

use super::{Entry, Sheet, SheetCue};
use crate::import::{Heading, Reading, Way, guess_direction};
use crate::model::table::Table;

impl Sheet {
    /// A table that has just been read: best on its cues alone, with open weights unless it gives its own, and with a
    /// guess at each direction that it does not give.
    pub fn new_table(reading: Reading) -> Self {
        let mut sheet = Self {
            noise: Some(0.0),
            has_open_weights: !reading.has_weights,
            has_options_in_columns: reading.layout.options_in == Way::Columns,
            ..Self::from(reading)
        };
        for cue in 0..sheet.cues.len() {
            sheet.cues[cue].is_direction_guessed = sheet.cues[cue].direction.is_none();
            sheet.guess_direction(cue);
        }
        let table = sheet.table().expect("the reader gives only valid tables");
        sheet.write_pers(&table);
        sheet
    }

    /// The first cue on whose direction, or order of words, the choice may rest, and that has none yet.
    pub fn open_direction(&self) -> Option<usize> {
        (0..self.cues.len()).find(|&index| self.lacks_direction(index))
    }

    pub fn lacks_direction(&self, index: usize) -> bool {
        let cue = &self.cues[index];
        let is_missing = cue.is_direction_guessed && cue.direction.is_none() && cue.ideal.is_none();
        let first = self.entry(0, index);
        let all_agree = first.value().is_some() && self.column(index).all(|entry| entry == first);
        cue.counts()
            && (cue.is_unordered() || is_missing)
            && !all_agree
            && self.column(index).any(|entry| entry.landmark().is_some())
    }

    /// A direction that the user has not set follows the cue's name and values.
    pub(super) fn guess_direction(&mut self, index: usize) {
        let cue = &self.cues[index];
        if cue.is_direction_guessed {
            let values: Vec<f64> = self.column(index).filter_map(Entry::landmark).collect();
            self.cues[index].direction =
                guess_direction(&cue.into(), &values).filter(|_| !cue.is_unordered());
        }
    }

    /// A rating whose heading gives its scale takes the whole scale as its usual values.
    pub(super) fn take_scale_from_heading(&mut self, index: usize) {
        let cue = &self.cues[index];
        if cue.holds_numbers()
            && cue.prior.is_none()
            && cue.error.is_none()
            && self.correlation.is_none()
        {
            let values: Vec<f64> = self.column(index).filter_map(Entry::landmark).collect();
            self.cues[index].prior = Heading::read(&cue.name)
                .span
                .and_then(|span| span.prior(&values));
        }
    }

    /// Fixes what each weight is the worth of, so that no later value or option moves it. Says whether it wrote any.
    pub(super) fn write_pers(&mut self, table: &Table) -> bool {
        let mut wrote = false;
        for (index, cue) in self.cues.iter_mut().enumerate() {
            if lacks_per(cue) {
                cue.per = table.round_per(index);
                wrote |= cue.per.is_some();
            }
        }
        wrote
    }
}

/// Words and yes/no have a scale that no value moves.
fn lacks_per(cue: &SheetCue) -> bool {
    cue.per.is_none() && cue.holds_numbers()
}
