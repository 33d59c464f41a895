//! The amounts of a cue that a question can speak of. They are round, and never impossible.

use super::simulation::Simulation;
use crate::invalid::Bound;
use crate::numeric::{highest, lowest, round_amount, round_step, round_to_step};
use crate::table::{Direction, Prior, Quantity, Table};

/// A cue, or a total by its plainest part.
#[derive(Clone, Copy)]
pub struct Offer {
    pub cue: usize,
    /// See [`Table::holder`].
    pub holder: usize,
    /// See [`Table::held_per`].
    pub per: f64,
    /// How much the likeliest options differ by.
    step: f64,
    /// No two of its values can differ by more.
    pub most: f64,
    is_whole: bool,
    pub fitness: Fitness,
    /// Among rulers that are as fit, the larger is the better.
    pub size: f64,
}

/// As a ruler, from the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fitness {
    Steps,
    Bounded,
    Endless,
    Money,
    /// Money of which less is better.
    Price,
}

impl Offer {
    /// One for each weight whose cue has a scale.
    pub fn all(simulation: &Simulation) -> Vec<Self> {
        let table = simulation.table;
        let holders = (0..table.cues().len()).filter(|&cue| table.holder(cue) == cue);
        holders
            .filter_map(|holder| Self::new(simulation, holder))
            .collect()
    }

    fn new(simulation: &Simulation, holder: usize) -> Option<Self> {
        let table = simulation.table;
        let total = table.cues()[holder]
            .part_of
            .map(|part| &table.totals()[part.total]);
        let index = total.map_or(holder, |total| total.plainest_part());
        let (cue, per) = (&table.cues()[index], table.held_per(index));
        if !cue.counts() || !cue.has_scale {
            return None;
        }
        let held =
            Vec::from_iter((0..table.cues().len()).filter(|&cue| table.holder(cue) == holder));
        let sums =
            (simulation.contenders.iter()).map(|own| held.iter().map(|&cue| own.means[cue]).sum());
        let sums: Vec<f64> = sums.collect();
        let span =
            (highest(&sums) - lowest(&sums)) * simulation.beliefs.unit / table.total_weight();
        let (most, is_whole) = room(table, index);
        let fitness = match cue.kind {
            Quantity::Money if cue.direction == Direction::Lower && cue.ideal.is_none() => {
                Fitness::Price
            }
            Quantity::Money if cue.ideal.is_none() => Fitness::Money,
            _ if is_whole && (most < 20.0 || per < 5.0) => Fitness::Steps,
            _ if most.is_finite() => Fitness::Bounded,
            _ => Fitness::Endless,
        };
        Some(Self {
            cue: index,
            holder,
            per,
            step: per * (span / 2.0).clamp(0.25, 1.0),
            most: if fitness >= Fitness::Money {
                f64::INFINITY
            } else {
                most
            },
            is_whole,
            fitness,
            size: match fitness {
                Fitness::Money | Fitness::Price => total.map_or(cue.mean.abs(), |_| 1e100),
                _ => span,
            },
        })
    }

    /// Whether it can measure any other cue.
    pub fn is_long(&self) -> bool {
        self.fitness >= Fitness::Endless
    }

    /// A round improvement such as the options differ by, and no larger than `limit` if it can be that small.
    pub fn improvement(self, limit: f64) -> Option<f64> {
        self.round(self.step.min(limit), round_amount)
    }

    /// Rising, and as round as they can be while they stay apart.
    pub fn amounts(self, exact: [f64; 4]) -> Vec<f64> {
        let two_digits = |amount: f64| round_to_step(amount, round_step(amount) / 10.0);
        let rounding = if exact[3] > 1.5 * exact[0] {
            round_amount
        } else {
            two_digits
        };
        let mut amounts = Vec::from_iter(
            exact
                .iter()
                .filter_map(|&amount| self.round(amount, rounding)),
        );
        amounts.dedup();
        amounts
    }

    /// `None` if it is too extreme for an answer.
    fn round(self, amount: f64, rounding: fn(f64) -> f64) -> Option<f64> {
        let amount = Bound::AboveZero.check("", amount.min(self.most)).ok()?;
        let round = match self.is_whole && amount < 10.0 {
            true => amount.round().max(1.0),
            false => rounding(amount).min(self.most),
        };
        // An amount of one's own adds a quarter, and that must be valid too.
        Bound::AboveZero.check("", 2.0 * round).ok()?;
        Bound::AboveZero.check("", round).ok()
    }
}

/// The most by which two values of a cue can differ, and whether they differ by whole numbers.
fn room(table: &Table, index: usize) -> (f64, bool) {
    let cue = &table.cues()[index];
    let within = cue.possible.within;
    let are_whole =
        |values: &[f64]| !values.is_empty() && values.iter().all(|value| value.fract() == 0.0);
    let known = table.known_values(index);
    let (low, high) = cue.prior.ends();
    let span = high.max(highest(&known)) - low.min(lowest(&known));
    match &cue.prior {
        _ if cue.word_count > 0 => (within.high(), true),
        Prior::Levels { values, .. } => (span, are_whole(values) && span >= 1.0),
        Prior::Range { .. } => (span, false),
        Prior::Normal { .. } => (
            within.high() - within.low(),
            cue.possible.is_whole || cue.per >= 2.0 && are_whole(&known),
        ),
    }
}
