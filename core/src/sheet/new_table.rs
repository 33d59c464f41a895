//! The settings of a new table. They are written into it, so that stored work and calls to `advise` keep their meaning.

use super::{Entry, Sheet, SheetCue, Spot, WordIndex};
use crate::import::{Heading, Reading, Scale};
use crate::model::table::{Direction, Prior, Table};

/// Whole numbers up to this, with no unit, may be marks out of ten. A "Price" of 8 is then a good one.
const HIGHEST_MARK: f64 = 10.0;

impl Sheet {
    /// A table that has just been read: best on its cues alone, with open weights, and with what its headings say.
    pub fn new_table(reading: Reading) -> Self {
        let mut sheet = Self {
            noise: Some(0.0),
            has_open_weights: true,
            ..Self::from(reading)
        };
        sheet.read_rough_values();
        sheet
            .cues
            .iter_mut()
            .for_each(|cue| cue.is_direction_guessed = true);
        sheet.take_scales_from_headings(&Self::default());
        sheet.guess_directions();
        let table = sheet.table().expect("the reader gives only valid tables");
        sheet.write_pers(&table);
        sheet
    }

    /// Ranges, bounds and estimates are read as if they had been typed.
    fn read_rough_values(&mut self) {
        for cue in 0..self.cues.len() {
            let mut words = WordIndex::default();
            for option in 0..self.options.len() {
                if self.entry(option, cue).typo().is_some() {
                    let text = self.text_at(Spot::cell(option, cue));
                    let entry = self.read_entry(cue, &text, &mut words);
                    // A plain value that the reader marked is on another scale than its column.
                    if matches!(entry, Entry::Between { .. } | Entry::Estimate(_)) {
                        self.cell_mut(option, cue).entry = entry;
                    }
                }
            }
        }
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

    pub(super) fn guess_directions(&mut self) {
        for index in 0..self.cues.len() {
            let cue = &self.cues[index];
            if !cue.is_direction_guessed {
                continue;
            }
            let heading = Heading::read(&cue.name);
            let is_mark =
                |value: f64| value.fract() == 0.0 && (0.0..=HIGHEST_MARK).contains(&value);
            let may_be_marks = heading.scale.is_some()
                || (cue.unit.is_none() && self.column(index).filter_map(Entry::value).all(is_mark));
            let means = heading
                .means
                .filter(|&direction| direction == Direction::Higher || !may_be_marks);
            self.cues[index].direction = heading.says.or(means.filter(|_| cue.holds_numbers()));
        }
    }

    /// A rating whose heading is new, and gives its scale, takes the whole scale as its usual values.
    pub(super) fn take_scales_from_headings(&mut self, before: &Self) {
        for index in 0..self.cues.len() {
            let cue = &self.cues[index];
            let is_plain = cue.holds_numbers()
                && cue.prior.is_none()
                && cue.error.is_none()
                && self.correlation.is_none();
            if !is_plain || before.cue_names().any(|name| name == cue.name) {
                continue;
            }
            let Some(Scale(low, high)) = Heading::read(&cue.name).scale else {
                continue;
            };
            let (min, max) = (low as f64, high as f64);
            let values = || self.column(index).filter_map(Entry::value);
            if values().all(|value| (min..=max).contains(&value)) {
                let is_whole = max <= HIGHEST_MARK && values().all(|value| value.fract() == 0.0);
                self.cues[index].prior = Some(if is_whole {
                    Prior::even_levels(low, high)
                } else {
                    Prior::Range { min, max }
                });
            }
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
