//! Tables that are made from a checked one by a small change.

use super::cell::Detail;
use super::{Cell, Interval, Prior, PriorOrigin, Table};

impl Table {
    /// The table after finding out one value, which may move a derived prior.
    pub fn with_value(&self, option: usize, cue: usize, value: f64) -> Self {
        self.with_values(&mut [(option, cue, value)].into_iter())
    }

    /// The table after finding out some values, each given after its option and cue.
    pub fn with_values(&self, values: &mut dyn Iterator<Item = (usize, usize, f64)>) -> Self {
        let mut table = self.clone();
        for (option, cue, value) in values {
            table.rows[option][cue] = Cell::Known(value);
        }
        table.derive_again();
        table
    }

    /// Each cue's share of the summed weights, from the share that each holds. The parts of a total divide its share.
    pub fn shares_by_cue(&self, held: &[f64]) -> Vec<f64> {
        let steps = |cue: usize| self.cues[cue].per / self.held_per(cue);
        let share = |cue: usize| match self.cues[cue].part_of {
            None => held[cue],
            Some(part) => {
                let parts = self.totals[part.total].parts.iter();
                held[self.holder(cue)] * steps(cue) / parts.map(|part| steps(part.cue)).sum::<f64>()
            }
        };
        (0..self.cues.len()).map(share).collect()
    }

    /// The table with fixed weights, which have the stated sum and these shares of it, one for each cue.
    /// Given the advice's `weight_shares`, it is the table at the mean weights. Its scales stay as they were.
    pub fn with_weight_shares(&self, shares: &[f64]) -> Self {
        let (mut table, total) = (self.clone(), self.total_weight());
        for (cue, share) in table.cues.iter_mut().zip(shares) {
            cue.weight = share * total;
        }
        for sum in &mut table.totals {
            sum.weight = total * sum.parts.iter().map(|part| shares[part.cue]).sum::<f64>();
        }
        table.weigh_parts();
        table.open_weights = None;
        table
    }

    /// The table in which some unknown cells, given by option and cue, cannot be found out.
    pub fn without_access(&self, is_barred: &dyn Fn(usize, usize) -> bool) -> Self {
        let mut table = self.clone();
        for (option, row) in table.rows.iter_mut().enumerate() {
            for (cue, cell) in row.iter_mut().enumerate() {
                if *cell == Cell::Unknown && is_barred(option, cue) {
                    *cell = Cell::Unobtainable;
                }
            }
        }
        table
    }

    /// The table in which each of these cells has this cost.
    pub fn with_cost(&self, cells: &[(usize, usize)], cost: f64) -> Self {
        let mut table = self.clone();
        for &(option, cue) in cells {
            table.details[option].resize(self.cues.len(), Detail::default());
            table.details[option][cue].cost = Some(cost);
        }
        table
    }

    /// The table as the strategies see it: a value that is set aside does not even move a derived prior.
    pub fn without_set_aside(&self) -> Self {
        let mut table = self.clone();
        let mut has_changed = false;
        for cell in table.rows.iter_mut().flatten() {
            if matches!(cell, Cell::SetAside(_)) {
                (*cell, has_changed) = (Cell::Unobtainable, true);
            }
        }
        if has_changed {
            table.derive_again();
        }
        table
    }

    /// One cue's prior in [`Self::without_set_aside`].
    pub fn prior_without_set_aside(&self, cue: usize) -> Prior {
        self.without_set_aside().cues[cue].prior.clone()
    }

    /// The table in which a cue is so many times as large for every option, in what is known and what is expected alike.
    /// What a unit of it is worth stays as it was, and so do its limits.
    pub fn with_factor(&self, index: usize, factor: f64) -> Self {
        let mut table = self.clone();
        for (row, details) in table.rows.iter_mut().zip(&mut table.details) {
            if let Cell::Known(value) | Cell::SetAside(value) | Cell::Estimated(value) =
                &mut row[index]
            {
                *value *= factor;
            }
            if let Some(range) = details
                .get_mut(index)
                .and_then(|detail| detail.between.as_mut())
            {
                *range = Interval::new(range.low() * factor, range.high() * factor);
            }
        }
        let cue = &mut table.cues[index];
        if cue.origin == PriorOrigin::Given {
            cue.prior = cue.prior.times(factor);
            (cue.mean, cue.sd, cue.error) =
                (cue.mean * factor, cue.sd * factor, cue.error * factor);
        }
        cue.is_per_given = true;
        if let Some(part) = cue.part_of {
            table.totals[part.total].is_per_given = true;
        }
        table.derive_again();
        table
    }

    /// The table of the options that repeat no other, with their indices in this one.
    pub fn without_repeats(&self) -> (Self, Vec<usize>) {
        let options =
            Vec::from_iter((0..self.rows.len()).filter(|&option| self.original(option) == option));
        let mut table = self.clone();
        table.rows = options
            .iter()
            .map(|&option| self.rows[option].clone())
            .collect();
        table.details = options
            .iter()
            .map(|&option| self.details[option].clone())
            .collect();
        (table.originals, table.looks) = ((0..options.len()).collect(), Vec::new());
        (table, options)
    }
}
