//! Choosing the cell to find out next.

use super::CellGains;
use super::beliefs::Beliefs;
use super::term::Term;
use crate::model::numeric::falling_order;
use crate::model::table::{PriorOrigin, Table};
use serde::{Deserialize, Serialize};

/// Cells with less than this share of the best information for the price are passed over, so that
/// cheap cells which settle the choice only together come before a dear one.
const INFORMATION_SHARE: f64 = 1.0 / 3.0;

/// Rates within 2% of the best count as level.
const LEVEL_SHARE: f64 = 0.98;

/// A cell with less probability gain than this cannot change the choice on its own.
const DECISIVE: f64 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Next {
    pub option: usize,
    pub cue: usize,
    pub reason: Reason,
}

/// `probabilityGain`: it does most, for its cost, to raise the chance of choosing the best option.
/// `informationGain`: it cannot change the choice alone, but removes most doubt for its cost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    ProbabilityGain,
    InformationGain,
}

/// Whether a value of this cue would only become its derived mean, and tell nothing until a second arrives.
pub fn is_first_of_its_cue(table: &Table, cue: usize) -> bool {
    table.cues()[cue].origin == PriorOrigin::Derived
        && table.rows().iter().all(|row| row[cue].value().is_none())
}

/// The open cells still in the running, by option and then cue.
#[derive(Clone)]
pub struct Candidates<'a> {
    table: &'a Table,
    beliefs: &'a Beliefs,
    /// For each cue: its cost, doubled where two values are needed to learn anything.
    prices: Vec<f64>,
    cells: Vec<&'a CellGains>,
}

impl<'a> Candidates<'a> {
    pub fn new(table: &'a Table, beliefs: &'a Beliefs, cells: &'a [CellGains]) -> Self {
        let price = |cue: usize| {
            table.cues()[cue].cost
                * if is_first_of_its_cue(table, cue) {
                    2.0
                } else {
                    1.0
                }
        };
        let is_open = |cell: &&CellGains| {
            beliefs.options[cell.option]
                .open
                .binary_search_by_key(&cell.cue, |open| open.cue)
                .is_ok()
        };
        Self {
            table,
            beliefs,
            prices: (0..table.cues().len()).map(price).collect(),
            cells: cells.iter().filter(is_open).collect(),
        }
    }

    /// Those that are worth their price, alone or in a group. Without a stake, all are.
    pub fn that_pay(&self) -> Self {
        let mut paying = self.clone();
        if let Some(stake) = self.table.stake() {
            let groups: Vec<Vec<usize>> = (0..self.beliefs.options.len())
                .map(|option| self.largest_paying_group(option, stake))
                .collect();
            paying.cells.retain(|cell| {
                stake * cell.worth_gain > self.prices[cell.cue]
                    || groups[cell.option].contains(&cell.cue)
            });
        }
        paying
    }

    /// Of an option's first two, three or more cues by falling variance for the price.
    fn largest_paying_group(&self, option: usize, stake: f64) -> Vec<usize> {
        let open = &self.beliefs.options[option].open;
        // Single precision lets cues that differ only by rounding keep their order.
        let rates: Vec<f64> = open
            .iter()
            .map(|cell| f64::from(libm::log2(cell.term.variance() / self.prices[cell.cue]) as f32))
            .collect();
        let order = falling_order(&rates);
        let lead = self.beliefs.lead(option);
        let (mut variance, mut price, mut size) = (0.0, 0.0, 0);
        for (rank, &index) in order.iter().enumerate() {
            variance += open[index].term.variance();
            price += self.prices[open[index].cue];
            if rank > 0
                && stake
                    * self.beliefs.unit
                    * (Term::Normal {
                        sd: f64::sqrt(variance),
                    })
                    .worth_gain(lead)
                    > price
            {
                size = rank + 1;
            }
        }
        order[..size].iter().map(|&index| open[index].cue).collect()
    }

    pub fn best(&self) -> Option<Next> {
        let mut left = self.clone();
        left.keep_within(INFORMATION_SHARE, |cell| cell.information_gain);
        let reason = if left
            .cells
            .iter()
            .any(|cell| cell.probability_gain >= DECISIVE)
        {
            left.keep_within(LEVEL_SHARE, |cell| cell.probability_gain);
            Reason::ProbabilityGain
        } else {
            Reason::InformationGain
        };
        left.keep_within(LEVEL_SHARE, |cell| cell.information_gain);

        // Level cells go by the rules of thumb: the fullest cue, then the emptiest option.
        let in_cue: Vec<usize> = (0..self.prices.len())
            .map(|cue| self.table.known_values(cue).len())
            .collect();
        let in_option: Vec<usize> = self
            .table
            .rows()
            .iter()
            .map(|row| row.iter().filter_map(|cell| cell.value()).count())
            .collect();
        let cell = left
            .cells
            .iter()
            .min_by_key(|cell| (std::cmp::Reverse(in_cue[cell.cue]), in_option[cell.option]))?;
        Some(Next {
            option: cell.option,
            cue: cell.cue,
            reason,
        })
    }

    fn keep_within(&mut self, share: f64, gain: fn(&CellGains) -> f64) {
        let rate = |cell: &CellGains| gain(cell) / self.prices[cell.cue];
        let best = self.cells.iter().map(|cell| rate(cell)).fold(0.0, f64::max);
        self.cells.retain(|cell| rate(cell) >= share * best);
    }
}
