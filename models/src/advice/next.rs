//! Choosing the cell to find out next.

use super::beliefs::{Beliefs, UnknownCell};
use super::sampling::Simulation;
use super::term::Term;
use super::{CellGains, Scored};
use crate::numeric::{falling_order, sort_rising};
use crate::table::{PriorOrigin, Table};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Cells with less than this share of the best information for the price are passed over, so that
/// cheap cells which settle the choice only together come before a dear one.
pub const INFORMATION_SHARE: f64 = 1.0 / 3.0;

/// Rates within 2% of the best count as level.
const LEVEL_SHARE: f64 = 0.98;

/// Another cell of the same option belongs to the errand if it has this share of the next cell's use for its price.
const ERRAND_SHARE: f64 = 1.0 / 3.0;
pub const LONGEST_ERRAND: usize = 5;

/// A cell with less probability gain than this cannot change the choice on its own.
const DECISIVE: f64 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Next {
    pub option: usize,
    pub cue: usize,
    pub reason: Reason,
    /// The index of a look-up that is the better step. `option` and `cue` then name its most useful cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub look: Option<usize>,
}

/// `probabilityGain`: it does most, for its cost, to raise the chance of choosing the best option.
/// `informationGain`: it cannot change the choice alone, but removes most doubt for its cost.
/// `worthGain`: it, or its look-up, adds most worth for its cost. That is the reason with open weights, and for the best few.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    ProbabilityGain,
    InformationGain,
    WorthGain,
}

/// Whether a value of this cue would only become its derived mean, and tell nothing until a second arrives.
pub fn is_first_of_its_cue(table: &Table, cue: usize) -> bool {
    let checked = &table.cues()[cue];
    let is_blank = |option: usize| {
        table.rows()[option][cue].value().is_none() && table.between(option, cue).is_none()
    };
    checked.origin == PriorOrigin::Derived
        && !checked.has_scale
        && checked.must.or(checked.ideal).is_none()
        && (0..table.rows().len()).all(is_blank)
}

/// The open cells still in the running, by option and then cue.
#[derive(Clone)]
pub struct Candidates<'a> {
    table: &'a Table,
    beliefs: &'a Beliefs,
    /// For each cue: 2 where two values are needed to learn anything, and otherwise 1.
    values_needed: Vec<f64>,
    pub cells: Vec<&'a CellGains>,
    /// By option and cue, the worth gain of a cell that is found out last of all. `None` where the integral chooses.
    last_gains: Option<Rc<Vec<Vec<f64>>>>,
}

impl<'a> Candidates<'a> {
    pub fn new(
        table: &'a Table,
        beliefs: &'a Beliefs,
        cells: &'a [CellGains],
        simulation: Option<&Simulation>,
    ) -> Self {
        let last_gains = |simulation: &Simulation| {
            let mut gains = vec![Vec::new(); table.rows().len()];
            for own in &simulation.contenders {
                gains[own.option] = vec![0.0; table.cues().len()];
                for (place, cell) in own.row.cells.iter().enumerate() {
                    gains[own.option][cell.cue] = simulation.last_gain_of_cell(own, place);
                }
            }
            Rc::new(gains)
        };
        let mut all = Self {
            table,
            beliefs,
            values_needed: (0..table.cues().len())
                .map(|cue| 1.0 + f64::from(is_first_of_its_cue(table, cue)))
                .collect(),
            cells: cells.iter().collect(),
            last_gains: simulation.map(last_gains),
        };
        all.keep(&|cell| beliefs.options[cell.option].has_open(cell.cue));
        all
    }

    pub fn keep(&mut self, stays: &dyn Fn(&CellGains) -> bool) {
        self.cells.retain(|cell| stays(cell));
    }

    /// The cell of this option and cue, if it is in the running.
    pub fn at(&self, place: (usize, usize)) -> Option<&'a CellGains> {
        let index = (self.cells).binary_search_by_key(&place, |cell| (cell.option, cell.cue));
        index.ok().map(|index| self.cells[index])
    }

    /// A cell's cost, doubled where two values are needed to learn anything.
    pub fn price(&self, cell: &CellGains) -> f64 {
        self.price_at(cell.option, cell.cue)
    }

    fn price_at(&self, option: usize, cue: usize) -> f64 {
        self.table.cost(option, cue) * self.values_needed[cue]
    }

    /// What some cells are worth together, given what they would gain if they were found out first.
    pub fn score(&self, cells: &[&CellGains], worth_gain: f64) -> f64 {
        let Some(last_gains) = &self.last_gains else {
            return worth_gain;
        };
        let last = |cell: &&CellGains| last_gains[cell.option].get(cell.cue).copied();
        Scored::new((), worth_gain, cells.iter().filter_map(last).sum()).score
    }

    /// A cell's score for its price.
    pub fn rate(&self, cell: &CellGains) -> f64 {
        self.score(&[cell], cell.worth_gain) / self.price(cell)
    }

    /// The cues to find out about an option in one go, starting with that of `next`.
    pub fn errand(&self, next: Next) -> Vec<usize> {
        let usefulness = |cell: &CellGains| match self.last_gains {
            Some(_) => self.rate(cell),
            None => cell.information_gain / self.price(cell),
        };
        let Some(first) = self
            .at((next.option, next.cue))
            .filter(|_| next.look.is_none())
        else {
            return Vec::new();
        };
        let mut others = self.that_pay();
        others.keep(&|cell| {
            cell.option == next.option
                && cell.cue != next.cue
                && usefulness(cell) > ERRAND_SHARE * usefulness(first)
        });
        sort_rising(&mut others.cells, &|cell| -usefulness(cell));
        others.cells.truncate(LONGEST_ERRAND - 1);
        sort_rising(&mut others.cells, &|cell| cell.cue as f64);
        let cells = [first].into_iter().chain(others.cells);
        cells.map(|cell| cell.cue).collect()
    }

    /// Those that are worth their price, alone or in a group. Without a stake, all are.
    pub fn that_pay(&self) -> Self {
        let mut paying = self.clone();
        if let Some(stake) = self.table.stake() {
            let groups: Vec<Vec<usize>> = (0..self.beliefs.options.len())
                .map(|option| self.largest_paying_group(option, stake))
                .collect();
            paying.keep(&|cell| {
                stake * cell.worth_gain > self.price(cell)
                    || groups[cell.option].contains(&cell.cue)
            });
        }
        paying
    }

    /// Of an option's first two, three or more cues by falling variance for the price.
    fn largest_paying_group(&self, option: usize, stake: f64) -> Vec<usize> {
        let open = &self.beliefs.options[option].open;
        let drop = self.beliefs.options[option].mean - self.beliefs.failure;
        // A cell that may fail a must also swings the worth between the option's own and that of failing.
        let swing = |cell: &UnknownCell| {
            cell.term.variance() + (1.0 - cell.passes) * cell.passes * drop * drop
        };
        // Single precision lets cues that differ only by rounding keep their order.
        let rates: Vec<f64> = open
            .iter()
            .map(|cell| f64::from(libm::log2(swing(cell) / self.price_at(option, cell.cue)) as f32))
            .collect();
        let order = falling_order(&rates);
        let best_rival = self.beliefs.best_rival(option);
        let (mut variance, mut passes, mut price, mut size) = (0.0, 1.0, 0.0, 0);
        for (rank, &index) in order.iter().enumerate() {
            variance += open[index].term.variance();
            passes *= open[index].passes;
            price += self.price_at(option, open[index].cue);
            let sd = f64::sqrt(variance).max(self.beliefs.tie);
            let gain = self
                .beliefs
                .worth_gain(option, best_rival, &Term::Normal { sd }, passes);
            if rank > 0 && stake * self.beliefs.unit * gain > price {
                size = rank + 1;
            }
        }
        order[..size].iter().map(|&index| open[index].cue).collect()
    }

    pub fn best(&self) -> Option<Next> {
        if self.last_gains.is_none() {
            return self.best_cell().map(|(_, next)| next);
        }
        let scored = |&cell: &&'a CellGains| Scored {
            step: cell,
            score: self.rate(cell),
        };
        let best = Scored::best(self.cells.iter().map(scored))?.step;
        // Only the draws tell the cells of blank cues apart, so those go in the table's order.
        let is_alike = |cell: &&&CellGains| {
            [cell.cue, best.cue].map(|cue| self.values_needed[cue] > 1.0) == [true; 2]
                && (cell.worth_gain, self.price(cell)) == (best.worth_gain, self.price(best))
        };
        let cell = self.cells.iter().find(is_alike).unwrap_or(&best);
        Some(Next {
            option: cell.option,
            cue: cell.cue,
            reason: Reason::WorthGain,
            look: None,
        })
    }

    pub fn best_cell(&self) -> Option<(&'a CellGains, Next)> {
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
        let in_cue: Vec<usize> = (0..self.values_needed.len())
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
        let next = Next {
            option: cell.option,
            cue: cell.cue,
            reason,
            look: None,
        };
        Some((cell, next))
    }

    fn keep_within(&mut self, share: f64, gain: fn(&CellGains) -> f64) {
        let (table, values_needed) = (self.table, self.values_needed.clone());
        let rate = |cell: &CellGains| {
            gain(cell) / (table.cost(cell.option, cell.cue) * values_needed[cell.cue])
        };
        let best = self.cells.iter().map(|cell| rate(cell)).fold(0.0, f64::max);
        self.keep(&|cell| rate(cell) >= share * best);
    }
}
