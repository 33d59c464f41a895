//! Strategies that go through the cues one at a time and may stop early.

use super::linear::TOLERANCE;
use crate::numeric::{nth_highest, sort_rising};
use serde::Serialize;

/// One cue read by a strategy.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Step {
    pub stage: Stage,
    pub cue: usize,
    /// The options whose cell was read.
    pub read: Vec<usize>,
    /// Those that earned a point, or that stay in the running.
    pub ahead: Vec<usize>,
}

/// `points`: good options earn a point. `elimination`: options that are behind drop out.
/// `screening`: one option is checked, and is dropped unless it is `ahead`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Points,
    Elimination,
    Screening,
}

/// The number of different cells that the steps read, in a table of these utilities.
pub(super) fn cells_read(steps: &[Step], utilities: &[Vec<f64>]) -> usize {
    let cue_count = utilities[0].len();
    let mut is_read = vec![false; utilities.len() * cue_count];
    for step in steps {
        for &option in &step.read {
            is_read[option * cue_count + step.cue] = true;
        }
    }
    is_read.iter().filter(|&&is_read| is_read).count()
}

/// The places that are to be filled, and the options that have taken one.
pub(super) struct Places {
    pub left: usize,
    taken: Vec<usize>,
}

impl Places {
    pub fn new(count: usize) -> Self {
        Self {
            left: count,
            taken: Vec::new(),
        }
    }

    /// There must be room for them all.
    pub fn give_to(&mut self, options: &[usize]) {
        self.left -= options.len();
        self.taken.extend(options);
    }

    /// Those that have a place and those still in the running, rising.
    pub fn with(&self, running: &[usize]) -> Vec<usize> {
        let mut all = [&self.taken, running].concat();
        sort_rising(&mut all, &|option| option as f64);
        all
    }
}

/// On each cue in turn, keeps the options with the highest utility, until no more are left than there are places.
pub(super) fn take_the_best(
    utilities: &[Vec<f64>],
    cue_order: &[usize],
    mut running: Vec<usize>,
    mut places: Places,
) -> (Vec<usize>, Vec<Step>) {
    let mut steps = Vec::new();
    for &cue in cue_order {
        if running.len() <= places.left {
            break;
        }
        let read = running.clone();
        let column: Vec<f64> = read.iter().map(|&option| utilities[option][cue]).collect();
        let bar = nth_highest(&column, places.left);
        running.retain(|&option| utilities[option][cue] >= bar - TOLERANCE);
        let is_clear = |option: &mut usize| utilities[*option][cue] > bar + TOLERANCE;
        places.give_to(&Vec::from_iter(running.extract_if(.., is_clear)));
        steps.push(Step {
            stage: Stage::Elimination,
            cue,
            read,
            ahead: places.with(&running),
        });
    }
    (places.with(&running), steps)
}

/// Picks the first options to be good on two cues that not all options are good on.
///
/// Settling what is left by take-the-best, among those that got there together or among all if none
/// did, is this project's addition.
pub(super) fn take_two(
    utilities: &[Vec<f64>],
    cue_order: &[usize],
    mut running: Vec<usize>,
    mut places: Places,
) -> (Vec<usize>, Vec<Step>) {
    let (mut has_a_point, mut steps) = (vec![false; utilities.len()], Vec::new());
    for &cue in cue_order {
        let mut ahead = running.clone();
        ahead.retain(|&option| utilities[option][cue] == 1.0);
        if ahead.len() == running.len() {
            ahead.clear();
        }
        let mut finalists = ahead.clone();
        finalists.retain(|&option| std::mem::replace(&mut has_a_point[option], true));
        steps.push(Step {
            stage: Stage::Points,
            cue,
            read: running.clone(),
            ahead,
        });
        if finalists.len() >= places.left {
            running = finalists;
            break;
        }
        places.give_to(&finalists);
        running.retain(|option| finalists.binary_search(option).is_err());
    }
    let (chosen, tie_break) = take_the_best(utilities, cue_order, running, places);
    steps.extend(tie_break);
    (chosen, steps)
}
