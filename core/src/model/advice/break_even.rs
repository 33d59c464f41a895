//! The value of an unknown cell that would change the choice.
//!
//! Trial values are really entered, because a new value moves a derived prior. A value read off the
//! present prior would often fail once it was typed in.

use super::beliefs::Beliefs;
use super::max_integral::MaxIntegral;
use super::resolution::MEDIUM;
use super::{leaders, posterior};
use crate::model::numeric::{lowest, round_step, round_to_step};
use crate::model::table::{Prior, PriorOrigin, Table};
use serde::{Deserialize, Serialize};

/// A normal prior is searched this many sd either side.
const REACH: f64 = 4.0;

/// Values tried between the break-even value and the end of the search, to see that the change holds.
const CHECKS: usize = 3;

/// `value`, or any further to `side`, makes `winner` the sole leader.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct BreakEven {
    pub value: f64,
    pub side: Side,
    pub winner: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Side {
    OrLess,
    OrMore,
    /// The value is the end of its scale.
    Exactly,
}

/// A round value that would unseat `leader`, if there is one within the cue's usual values.
pub fn break_even(table: &Table, option: usize, cue: usize, leader: usize) -> Option<BreakEven> {
    let trials = Trials::new(table, cue)?;
    // As a rule the leader must fall, and any other option rise. Related cues can turn that round.
    let rising = (table.cues()[cue].direction.sign() > 0.0) == (option != leader);
    let search = |rising: bool| search(table, (option, cue), leader, &trials, rising);
    search(rising).or_else(|| table.correlation().and_then(|_| search(!rising)))
}

fn search(
    table: &Table,
    (option, cue): (usize, usize),
    leader: usize,
    trials: &Trials,
    rising: bool,
) -> Option<BreakEven> {
    let value_at = |rank: usize| trials.value(if rising { rank } else { trials.last - rank });
    let sole_leader = |chances: Vec<f64>| {
        Some(leaders(&chances))
            .filter(|leaders| leaders.len() == 1)
            .map(|leaders| leaders[0])
    };
    let rough_leader = |rank: usize| {
        sole_leader(
            MaxIntegral::new(
                &Beliefs::new(&table.with_value(option, cue, value_at(rank))),
                &MEDIUM,
            )
            .posterior,
        )
    };

    let winner = rough_leader(trials.last).filter(|&winner| winner != leader)?;
    if rough_leader(0) == Some(winner) {
        return None;
    }
    let (mut fails, mut holds) = (0, trials.last);
    while holds - fails > 1 {
        let middle = (fails + holds) / 2;
        if rough_leader(middle) == Some(winner) {
            holds = middle
        } else {
            fails = middle
        }
    }
    let really_holds = |&rank: &usize| {
        sole_leader(posterior(&table.with_value(option, cue, value_at(rank)))) == Some(winner)
    };
    let rank = (holds..=trials.last).take(2).find(really_holds)?;
    let holds_beyond = (1..=CHECKS).all(|check| {
        rough_leader(rank + (trials.last - rank) * check / (CHECKS + 1)) == Some(winner)
    });
    let side = match rising {
        _ if rank == trials.last && table.cues()[cue].has_steps() => Side::Exactly,
        true => Side::OrMore,
        false => Side::OrLess,
    };
    holds_beyond.then(|| BreakEven {
        value: value_at(rank),
        side,
        winner,
    })
}

/// The values worth trying, rising: a prior's levels, or round numbers across its span.
pub(super) struct Trials<'a> {
    levels: &'a [f64],
    first: f64,
    step: f64,
    pub last: usize,
}

impl<'a> Trials<'a> {
    pub fn new(table: &'a Table, index: usize) -> Option<Self> {
        let (cue, known) = (&table.cues()[index], table.known_values(index));
        if cue.origin == PriorOrigin::Derived && known.is_empty() {
            return None;
        }
        let (mut low, high) = match &cue.prior {
            // Words have no values between them, even under a bell curve.
            Prior::Normal { .. } if cue.word_count > 0 => {
                return Some(Self {
                    levels: &[],
                    first: 0.0,
                    step: 1.0,
                    last: cue.word_count - 1,
                });
            }
            Prior::Levels { values, .. } => {
                return Some(Self {
                    levels: values,
                    first: 0.0,
                    step: 0.0,
                    last: values.len() - 1,
                });
            }
            Prior::Range { min, max } => (*min, *max),
            Prior::Normal { mean, sd } => (mean - REACH * sd, mean + REACH * sd),
        };
        let mut step = round_step(cue.sd / 4.0);
        if cue.prior.is_normal() && cue.mean > 0.0 && lowest(&known) >= 0.0 {
            // "A rent of -50 would change the choice" helps nobody.
            low = low.max(0.0);
        }
        if cue.sd >= 1.0 && !known.is_empty() && known.iter().all(|value| value.fract() == 0.0) {
            step = step.max(1.0);
        }
        let first = (low / step).ceil() * step;
        Some(Self {
            levels: &[],
            first,
            step,
            last: ((high - first) / step) as usize,
        })
    }

    pub fn value(&self, rank: usize) -> f64 {
        self.levels
            .get(rank)
            .copied()
            .unwrap_or_else(|| round_to_step(self.first + rank as f64 * self.step, self.step))
    }
}
