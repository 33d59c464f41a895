//! The settings of a new table. They are written into it, so that stored work and calls to `advise` keep their meaning.

use super::{Entry, Sheet, SheetCue};
use crate::import::{
    Content, Heading, Reading, Way, are_ranks, guess_direction, names_a_count, shown_by_cells,
};
use crate::model::numeric::round_amount;
use crate::model::table::{Direction, Quantity, Table};

/// How far off people's answers are taken to be. See [`crate::model::table::Preferences`].
pub(super) const MISJUDGING: f64 = 0.3;

impl Sheet {
    /// A table that has just been read: best on its cues alone, with open weights unless it gives its own, and with a
    /// guess at each direction that it does not give.
    pub fn new_table(reading: Reading) -> Self {
        let mut sheet = Self {
            noise: Some(0.0),
            has_open_weights: !reading.has_weights,
            are_totals_guessed: !reading.has_weights && reading.scenario.totals.is_empty(),
            has_options_in_columns: reading.layout.options_in == Way::Columns,
            ..Self::from(reading)
        };
        for cue in 0..sheet.cues.len() {
            sheet.cues[cue].is_direction_guessed = sheet.cues[cue].direction.is_none();
            sheet.guess_meaning(cue);
        }
        sheet.calculate_typos();
        sheet.guess_totals();
        // Open weights need no scale, so theirs follows the table.
        if sheet.has_open_weights {
            sheet.preferences.misjudging = Some(MISJUDGING);
        } else {
            sheet.write_pers(&sheet.table().expect("the reader gives only valid tables"));
        }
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
        (cue.is_unordered() || is_missing && self.has_own_direction(index))
            && self.counts(index)
            && !all_agree
            && self.column(index).any(|entry| entry.landmark().is_some())
    }

    /// Answers the question of a cue's direction. In a table of ranks the answer holds for every cue.
    pub fn answer_direction(&mut self, index: usize, direction: Direction) {
        let is_for_all = self.holds_ranks();
        for (place, cue) in self.cues.iter_mut().enumerate() {
            if place == index || is_for_all && cue.direction.is_none() {
                cue.set_direction(direction);
            }
        }
    }

    /// Whether a direction that `before` was advising by is now the other one.
    pub fn has_turned(&self, index: usize, before: &Self) -> bool {
        let directions = before.cues[index].direction.zip(self.cues[index].direction);
        directions.is_some_and(|(old, new)| old != new)
            && before.cues[index].kind == self.cues[index].kind
            && before.column(index).any(|entry| entry.landmark().is_some())
    }

    pub fn holds_ranks(&self) -> bool {
        let counts = |&cue: &usize| self.cues[cue].counts();
        let is_bare = |cue: usize| self.cues[cue].holds_numbers() && self.cues[cue].unit.is_none();
        let values = |cue: usize| self.column(cue).map(Entry::value).collect();
        let cues = || (0..self.cues.len()).filter(counts);
        // Most tables fail at their first value.
        cues().all(|cue| {
            is_bare(cue)
                && self
                    .entry(0, cue)
                    .value()
                    .is_some_and(|value| value.fract() == 0.0 && value <= self.options.len() as f64)
        }) && are_ranks(&cues().map(values).collect::<Vec<_>>())
    }

    /// What the user has not set follows the cue's name and cells: its direction, and whether it is a count.
    pub(super) fn guess_meaning(&mut self, index: usize) {
        let cue = &self.cues[index];
        let values: Vec<f64> = self.column(index).filter_map(Entry::landmark).collect();
        let is_a_count = cue.holds_numbers()
            && cue.unit.is_none()
            && !values.is_empty()
            && values.iter().all(|value| value.fract() == 0.0)
            && Quantity::guess(&cue.name, None) == Quantity::Other
            && cue.prior.is_none()
            && names_a_count(&cue.name);
        if cue.is_direction_guessed {
            let cells = || self.options.iter().map(|option| &option.cells[index]);
            let texts: Vec<&str> = cells()
                .map(|cell| {
                    cell.written
                        .as_deref()
                        .or(cell.entry.typo())
                        .unwrap_or_default()
                })
                .collect();
            let contents: Vec<Content> = cells()
                .map(|cell| {
                    cell.entry
                        .landmark()
                        .map_or(Content::Unknown, Content::Known)
                })
                .collect();
            let shown = || {
                shown_by_cells(
                    &cue.name,
                    &self.format(index).scale,
                    &texts,
                    &contents,
                    false,
                )
            };
            let implied = || guess_direction(&cue.into(), &values).filter(|_| !self.holds_ranks());
            let direction = Heading::read(&cue.name)
                .says
                .or_else(shown)
                .or_else(implied);
            self.cues[index].direction = direction.filter(|_| !cue.is_unordered());
        }
        let cue = &mut self.cues[index];
        cue.quantity = cue.quantity.or(is_a_count.then_some(Quantity::Count));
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
            if lacks_per(cue) && table.cues()[index].part_of.is_none() {
                cue.per = table.round_per(index);
                wrote |= cue.per.is_some();
            }
        }
        for (total, checked) in self.totals.iter_mut().zip(table.totals()) {
            wrote |= total.per.is_none();
            total.per.get_or_insert(round_amount(checked.per));
        }
        wrote
    }
}

/// Words and yes/no have a scale that no value moves.
fn lacks_per(cue: &SheetCue) -> bool {
    cue.per.is_none() && cue.holds_numbers()
}
