//! The draws of the weights, kept for as long as the tables that are tried have the same bounds on them.

use super::chain::Chain;
use crate::numeric::{LANES, Lanes, sum_of_lanes};
use crate::table::{RatioBound, Table};
use std::rc::Rc;

/// The draws in one batch.
pub const BATCH: usize = 256;

/// No more single weights than this are kept. Later ones are drawn again for each contest.
const MOST_KEPT: usize = 1 << 21;

/// The mean weights come from about this many single weights. With more cues each share is smaller, and so is its error.
const WEIGHTS_FOR_MEANS: usize = 100_000;
const FEWEST_BATCHES_FOR_MEANS: usize = 16;

/// The share of 1 that each cue's holder has in eight draws, then in the next eight, and so on.
pub type Batch = Rc<Vec<Lanes>>;

pub struct Draws {
    conditions: Conditions,
    kept: Vec<Batch>,
    /// Stands just after the last batch that is kept.
    chain: Chain,
}

/// All that the draws depend on, among tables with the same totals.
#[derive(PartialEq)]
struct Conditions {
    /// The exact bounds and the rough ones, if the weights are open.
    bounds: Option<[Vec<RatioBound>; 2]>,
    /// What each cue holds.
    weights: Vec<f64>,
}

impl Conditions {
    fn of(table: &Table) -> Self {
        Self {
            bounds: (table.open_weights())
                .map(|open| [open.bounds.clone(), open.rough_bounds.clone()]),
            weights: table.held_weights(),
        }
    }
}

impl Draws {
    pub fn new(table: &Table) -> Self {
        Self {
            conditions: Conditions::of(table),
            kept: Vec::new(),
            chain: Chain::new(table),
        }
    }

    /// Whether the table would get the very same draws.
    pub fn serve(&self, table: &Table) -> bool {
        self.conditions == Conditions::of(table)
    }

    pub fn cue_count(&self) -> usize {
        self.conditions.weights.len()
    }

    /// From the first, without end.
    pub fn batches(&mut self) -> impl Iterator<Item = Batch> {
        let mut beyond: Option<Chain> = None;
        (0..).map(move |index| {
            if index == self.kept.len() && index * BATCH * self.cue_count() < MOST_KEPT {
                self.kept.push(Rc::new(self.chain.draw(BATCH / LANES)));
            }
            self.kept.get(index).cloned().unwrap_or_else(|| {
                let chain = beyond.get_or_insert_with(|| self.chain.clone());
                Rc::new(chain.draw(BATCH / LANES))
            })
        })
    }

    /// The mean share that each cue holds, of weights that are open.
    pub fn means(&mut self) -> Vec<f64> {
        // Bounds on ratios leave the sum of their cues' weights as it was. So a cue in none has exactly an even share.
        let has_weight = || {
            self.conditions
                .weights
                .iter()
                .map(|&weight| f64::from(weight > 0.0))
        };
        let even = 1.0 / has_weight().sum::<f64>();
        let mut means: Vec<f64> = has_weight().map(|has| has * even).collect();
        let (bound, count) = (self.chain.bound.clone(), self.cue_count());
        if bound.is_empty() {
            return means;
        }
        let mut sums = vec![Lanes::ZERO; count];
        let batches = (WEIGHTS_FOR_MEANS / BATCH / count).max(FEWEST_BATCHES_FOR_MEANS);
        for batch in self.batches().take(batches) {
            for shares in batch.chunks_exact(count) {
                for &cue in &bound {
                    sums[cue] += shares[cue];
                }
            }
        }
        let bound_sum: f64 = bound.iter().map(|&cue| sum_of_lanes(sums[cue])).sum();
        for &cue in &bound {
            means[cue] = sum_of_lanes(sums[cue]) / bound_sum * even * bound.len() as f64;
        }
        means
    }
}
