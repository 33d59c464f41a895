//! Weights that are not known: what the user has said about them, and the check that it can all be true.

use super::Table;
use crate::invalid::{Bound, Entries, Invalid, Problem, TableFault};
use serde::{Deserialize, Serialize};

pub const MAX_ANSWERS: usize = 200;

/// Each bound on the logarithm of a ratio is eased by this, so that two answers which meet exactly are no contradiction.
const EASE: f64 = 1e-9;

/// With this in a scenario the weights are open: all that have the stated sum, and fit what is said here, are as likely.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Preferences {
    /// Keep the order of the stated weights.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranked: Option<bool>,
    /// At most 200.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<TradeAnswer>>", optional))]
    pub answers: Vec<TradeAnswer>,
    /// How far off an answer may be, as the sd of the logarithm of its error: from 0, the default, to 3. Above 0, answers
    /// make weights likelier or less likely, and cannot contradict each other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub misjudging: Option<f64>,
}

/// The first improvement is worth at least as much as the second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct TradeAnswer {
    pub prefer: Improvement,
    pub over: Improvement,
}

/// A change for the better in one cue. `by` is above 0, and in the cue's own unit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Improvement {
    pub cue: usize,
    pub by: f64,
}

/// One weight is at least so many times another. Each goes by the cue that holds it: see [`Table::holder`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatioBound {
    pub heavier: usize,
    pub lighter: usize,
    /// To base 2, as are all logarithms of weights.
    pub log_ratio: f64,
}

/// Preferences that have been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenWeights {
    pub stated: Preferences,
    /// From the ranking, and from the answers unless those may be off.
    pub bounds: Vec<RatioBound>,
    /// From answers that may be off.
    pub rough_bounds: Vec<RatioBound>,
    pub misjudging: f64,
    /// The logarithms of some weights that meet all the `bounds`.
    pub feasible_logs: Vec<f64>,
}

impl OpenWeights {
    pub(super) fn new(stated: &Preferences, table: &Table) -> Result<Self, Invalid> {
        Invalid::unless_count(
            "answers",
            stated.answers.len(),
            0..=MAX_ANSWERS,
            Entries::Answers,
        )?;
        let misjudging = stated.misjudging.unwrap_or(0.0);
        Invalid::unless_within("misjudging", misjudging, 0.0..=3.0)?;
        let (mut bounds, mut sources) = (Vec::new(), Vec::new());
        for (index, answer) in stated.answers.iter().enumerate() {
            let bound = bound_of(answer, table).map_err(|error| error.at("answers", index))?;
            // Two parts of one total have no trade left to settle.
            if bound.heavier != bound.lighter {
                bounds.push(bound);
                sources.push(index);
            }
        }
        let mut rough_bounds = Vec::new();
        if misjudging > 0.0 {
            (rough_bounds, bounds, sources) = (bounds, Vec::new(), Vec::new());
        }
        if stated.ranked == Some(true) {
            add_ranking(&table.held_weights(), &mut bounds);
        }
        let feasible_logs = feasible_logs(&bounds, table.cues().len()).map_err(|circle| {
            let is_in_circle = |place: &usize| circle.contains(place);
            let answers: Vec<usize> = ((0..sources.len()).filter(is_in_circle))
                .map(|place| sources[place])
                .collect();
            let last = answers.last().copied().unwrap_or(0);
            let problem = Problem::Contradiction {
                with_ranking: answers.len() < circle.len(),
                answers,
            };
            Invalid::new("", problem).at("answers", last)
        })?;
        Ok(Self {
            stated: stated.clone(),
            bounds,
            rough_bounds,
            misjudging,
            feasible_logs,
        })
    }

    /// For each cue, the first of those that answers or the ranking link it with.
    pub fn linked(&self) -> Vec<usize> {
        let mut firsts: Vec<usize> = (0..self.feasible_logs.len()).collect();
        for bound in self.bounds.iter().chain(&self.rough_bounds) {
            let (one, other) = (firsts[bound.heavier], firsts[bound.lighter]);
            for first in firsts.iter_mut().filter(|first| **first == one.max(other)) {
                *first = one.min(other);
            }
        }
        firsts
    }
}

fn bound_of(answer: &TradeAnswer, table: &Table) -> Result<RatioBound, Invalid> {
    let log_steps = |Improvement { cue, by }: Improvement| {
        let counts = table.cues().get(cue).is_some_and(|cue| cue.counts());
        Invalid::unless(
            counts,
            "cue",
            (
                TableFault::CueAddsNoWorth,
                "must be the index of a cue that adds worth",
            ),
        )?;
        Ok(libm::log2(
            Bound::AboveZero.check("by", by)? / table.held_per(cue),
        ))
    };
    let prefer = log_steps(answer.prefer).map_err(|error: Invalid| error.within("prefer"))?;
    let over = log_steps(answer.over).map_err(|error| error.within("over"))?;
    if answer.prefer.cue == answer.over.cue {
        return Err(Invalid::new(
            "cue",
            (
                TableFault::CueAgainstItself,
                "must differ from the preferred cue",
            ),
        )
        .within("over"));
    }
    Ok(RatioBound {
        heavier: table.holder(answer.prefer.cue),
        lighter: table.holder(answer.over.cue),
        log_ratio: over - prefer - EASE,
    })
}

/// Puts each weight above those that are next lower. Equal ones are left in no order.
fn add_ranking(weights: &[f64], bounds: &mut Vec<RatioBound>) {
    for (heavier, &weight) in weights.iter().enumerate() {
        let lower = weights.iter().copied().filter(|&other| other < weight);
        let next_lower = lower.fold(0.0, f64::max);
        for (lighter, &other) in weights.iter().enumerate() {
            if next_lower > 0.0 && other == next_lower {
                bounds.push(RatioBound {
                    heavier,
                    lighter,
                    log_ratio: 0.0,
                });
            }
        }
    }
}

/// Raises weights until they meet every bound (Bellman and Ford). If that never ends, some bounds form a circle in
/// which a weight must exceed itself, and the error lists them.
fn feasible_logs(bounds: &[RatioBound], cue_count: usize) -> Result<Vec<f64>, Vec<usize>> {
    let (mut logs, mut raised_by) = (vec![0.0; cue_count], vec![0; cue_count]);
    let mut cue = 0;
    for _ in 0..=cue_count {
        let mut is_met = true;
        for (index, bound) in bounds.iter().enumerate() {
            let least = logs[bound.lighter] + bound.log_ratio;
            if logs[bound.heavier] < least {
                (logs[bound.heavier], raised_by[bound.heavier]) = (least, index);
                (cue, is_met) = (bound.heavier, false);
            }
        }
        if is_met {
            return Ok(logs);
        }
    }
    // The cue that was raised last may only hang from the circle, so first walk back until surely on it.
    for _ in 0..cue_count {
        cue = bounds[raised_by[cue]].lighter;
    }
    let mut circle = Vec::new();
    while !circle.contains(&raised_by[cue]) {
        circle.push(raised_by[cue]);
        cue = bounds[raised_by[cue]].lighter;
    }
    Err(circle)
}
