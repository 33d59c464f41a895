//! What-ifs: named lists of changes, which are tried on the table without altering it.

use super::adopt::to_fourth_digit;
use super::{Axis, Entry, Sheet};
use crate::import::without_dust;
use crate::model::advice::at_mean_weights;
use crate::model::invalid::{Bound, Invalid, TableFault};
use crate::model::table::{Interval, Prior, Table};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const MAX_WHAT_IFS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WhatIf {
    /// While it is empty, the page names it after its changes.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<WhatIfChange>,
    /// A pinned version of the whole table, in place of any changes. It follows no later edit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<Rc<Sheet>>,
}

/// `value` sets one cell. `factor` and `shift` multiply or raise a cue for every option, in what is known and what is
/// expected alike. `weight` multiplies the weight of a cue or of its total, and fixes open weights at their means.
/// `limit` replaces a cue's must, and `budget` that of its total. `drop` takes an option out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum WhatIfChange {
    Value {
        option: usize,
        cue: usize,
        value: f64,
    },
    Factor {
        cue: usize,
        factor: f64,
    },
    Shift {
        cue: usize,
        amount: f64,
    },
    Weight {
        cue: usize,
        factor: f64,
    },
    Limit {
        cue: usize,
        must: Interval,
    },
    Budget {
        cue: usize,
        must: Interval,
    },
    Drop {
        option: usize,
    },
}

impl WhatIf {
    /// Whether all its options, or all its cues, have one of these new places.
    pub(super) fn outlasts(&self, axis: Axis, places: &[Option<usize>]) -> bool {
        (self.changes.iter().filter_map(|change| change.index(axis)))
            .all(|index| places[index].is_some())
    }
}

impl WhatIfChange {
    fn index_mut(&mut self, axis: Axis) -> Option<&mut usize> {
        match (self, axis) {
            (Self::Value { option, .. } | Self::Drop { option }, Axis::Options) => Some(option),
            (Self::Drop { .. }, Axis::Cues) | (_, Axis::Options) => None,
            (
                Self::Value { cue, .. }
                | Self::Factor { cue, .. }
                | Self::Shift { cue, .. }
                | Self::Weight { cue, .. }
                | Self::Limit { cue, .. }
                | Self::Budget { cue, .. },
                Axis::Cues,
            ) => Some(cue),
        }
    }

    /// The option or the cue that it is about.
    pub fn index(mut self, axis: Axis) -> Option<usize> {
        self.index_mut(axis).copied()
    }

    /// Whether both set the same thing, so that one takes the other's place.
    fn replaces(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
            && [Axis::Options, Axis::Cues].map(|axis| self.index(axis) == other.index(axis))
                == [true; 2]
    }

    /// # Errors
    /// If it is about an option or a cue that the sheet lacks, or its factor is out of range.
    pub fn check(self, sheet: &Sheet) -> Result<(), Invalid> {
        for (axis, field) in [(Axis::Options, "option"), (Axis::Cues, "cue")] {
            let index = self.index(axis).unwrap_or(0);
            Invalid::unless_within(field, index, 0..=axis.count(sheet) - 1)?;
        }
        match self {
            Self::Factor { factor, .. } => Bound::AboveZero.check("factor", factor).map(drop),
            Self::Weight { factor, .. } => Bound::ZeroOrMore.check("factor", factor).map(drop),
            _ => Ok(()),
        }
    }
}

impl Sheet {
    /// The table with these changes made, in turn. Options are dropped last, and only while more than two are left.
    ///
    /// # Errors
    /// Names the change at fault.
    pub fn with_changes(&self, changes: &[WhatIfChange]) -> Result<Self, Invalid> {
        let mut sheet = self.clone();
        for (index, &change) in changes.iter().enumerate() {
            (change.check(self).and_then(|()| sheet.make(change)))
                .map_err(|error| error.at("changes", index))?;
        }
        let kept = self.options_kept(changes);
        if kept.len() < self.options.len() {
            sheet.rearrange(Axis::Options, kept.into_iter().map(Some).collect());
        }
        Ok(sheet)
    }

    /// The options that [`Self::with_changes`] leaves in the table.
    pub fn options_kept(&self, changes: &[WhatIfChange]) -> Vec<usize> {
        let mut kept = Vec::from_iter(0..self.options.len());
        for change in changes {
            if let (&WhatIfChange::Drop { option }, 3..) = (change, kept.len()) {
                kept.retain(|&other| other != option);
            }
        }
        kept
    }

    fn make(&mut self, change: WhatIfChange) -> Result<(), Invalid> {
        match change {
            WhatIfChange::Value { option, cue, value } => {
                let cell = self.cell_mut(option, cue);
                (cell.entry, cell.written) = (Entry::Known(value), None);
            }
            WhatIfChange::Factor { cue, factor } => self.map_cue(cue, factor, 0.0)?,
            WhatIfChange::Shift { cue, amount } => self.map_cue(cue, 1.0, amount)?,
            WhatIfChange::Weight { cue, factor } => {
                if self.has_open_weights {
                    self.close_weights(&at_mean_weights(&self.table()?));
                }
                let weight = match self.part_of(cue) {
                    Some((total, _)) => &mut self.totals[total].weight,
                    None => &mut self.cues[cue].weight,
                };
                *weight = Some(without_dust(weight.unwrap_or(1.0) * factor));
            }
            WhatIfChange::Limit { cue, must } => self.cues[cue].must = must.if_any(),
            WhatIfChange::Budget { cue, must } => {
                let (total, _) = (self.part_of(cue)).ok_or_else(|| {
                    Invalid::new("cue", (TableFault::NotInTotal, "must be a part of a total"))
                })?;
                self.totals[total].must = must.if_any();
            }
            WhatIfChange::Drop { .. } => {}
        }
        Ok(())
    }

    /// Multiplies a cue's values, and then adds to them. What a unit of it is worth stays as it was, and so do its limits.
    fn map_cue(&mut self, index: usize, factor: f64, shift: f64) -> Result<(), Invalid> {
        Invalid::unless(
            self.cues[index].holds_numbers(),
            "cue",
            (TableFault::NeedsNumbers, "must hold numbers"),
        )?;
        self.fix_per(index, &self.table()?);
        let map = |value: f64| without_dust(value * factor + shift);
        for option in &mut self.options {
            let cell = &mut option.cells[index];
            match &mut cell.entry {
                Entry::Known(value) | Entry::SetAside(value) | Entry::Estimate(value) => {
                    *value = map(*value)
                }
                Entry::Between { range, .. } => {
                    (range.min, range.max) = (range.min.map(map), range.max.map(map))
                }
                _ => continue,
            }
            cell.written = None;
        }
        let cue = &mut self.cues[index];
        cue.error = cue.error.map(|error| error * factor);
        match &mut cue.prior {
            Some(Prior::Normal { mean, sd }) => (*mean, *sd) = (map(*mean), *sd * factor),
            Some(Prior::Range { min, max }) => (*min, *max) = (map(*min), map(*max)),
            Some(Prior::Levels { values, .. }) => {
                values.iter_mut().for_each(|value| *value = map(*value))
            }
            None => {}
        }
        Ok(())
    }

    fn fix_per(&mut self, cue: usize, table: &Table) {
        let (own, per) = match self.part_of(cue) {
            Some((total, _)) => (&mut self.totals[total].per, table.totals()[total].per),
            None => (&mut self.cues[cue].per, table.cues()[cue].per),
        };
        *own = own.or((per > 0.0).then(|| to_fourth_digit(per, per)));
    }

    /// The table alone, without the other versions of it that it holds.
    pub fn alone(&self) -> Self {
        Self {
            what_ifs: Vec::new(),
            rounds: Vec::new(),
            ..self.clone()
        }
    }

    /// Keeps the table as it is now among its what-ifs.
    pub fn pin(&mut self, name: &str) {
        self.what_ifs.push(WhatIf {
            name: name.to_owned(),
            changes: Vec::new(),
            version: Some(Rc::new(self.alone())),
        });
    }

    /// Adds a change to the what-if at this place, or else to a new one.
    pub fn keep_change(&mut self, place: Option<usize>, change: WhatIfChange) {
        let place = place.unwrap_or_else(|| {
            self.what_ifs.push(WhatIf::default());
            self.what_ifs.len() - 1
        });
        let changes = &mut self.what_ifs[place].changes;
        changes.retain(|&earlier| !change.replaces(earlier));
        changes.push(change);
    }

    /// Makes a what-if the table. The table as it was takes its place, as a pinned version of this name, and so is any
    /// other what-if pinned whose option or cue goes. A what-if that no longer fits the table changes nothing.
    pub fn adopt_what_if(&mut self, index: usize, name: &str) {
        let WhatIf {
            changes, version, ..
        } = &self.what_ifs[index];
        let Ok(mut adopted) = version.as_deref().unwrap_or(self).with_changes(changes) else {
            return;
        };
        self.what_ifs.remove(index);
        let places = [Axis::Options, Axis::Cues].map(|axis| (axis, self.places_in(&adopted, axis)));
        for index in 0..self.what_ifs.len() {
            let what_if = &self.what_ifs[index];
            if !places
                .iter()
                .all(|(axis, places)| what_if.outlasts(*axis, places))
            {
                let version = self
                    .alone()
                    .with_changes(&what_if.changes)
                    .ok()
                    .map(Rc::new);
                (self.what_ifs[index].version, self.what_ifs[index].changes) =
                    (version, Vec::new());
            }
        }
        self.pin(name);
        places
            .iter()
            .for_each(|(axis, places)| self.move_what_ifs(*axis, places));
        (adopted.what_ifs, adopted.rounds) = (
            std::mem::take(&mut self.what_ifs),
            std::mem::take(&mut self.rounds),
        );
        *self = adopted;
    }

    /// `places` gives the new index of each option or cue. A what-if goes with its last change.
    pub(super) fn move_what_ifs(&mut self, axis: Axis, places: &[Option<usize>]) {
        self.what_ifs.retain_mut(|what_if| {
            what_if
                .changes
                .retain_mut(|change| match change.index_mut(axis) {
                    Some(index) => places[*index].map(|place| *index = place).is_some(),
                    None => true,
                });
            what_if.version.is_some() || !what_if.changes.is_empty()
        });
    }

    /// A word is stored as its place among its cue's words, so a change follows its word when those are put in another order.
    pub(super) fn follow_words(&mut self, before: &Self) {
        if !self.has_names_of(before) || self.what_ifs != before.what_ifs {
            return;
        }
        for change in self.what_ifs.iter_mut().flat_map(|own| &mut own.changes) {
            if let WhatIfChange::Value { cue, value, .. } = change
                && let Some(word) = before.cues[*cue].label(*value)
                && let Some(place) =
                    (self.cues[*cue].labels().into_iter().flatten()).position(|own| own == word)
            {
                *value = place as f64;
            }
        }
    }
}
