//! Draws of the weights, evenly over all that fit the user's answers.
//!
//! Independent unit exponentials, divided by their sum, are uniform on the simplex, and an answer bounds the ratio of
//! two. Along any fixed line their density is again exponential, cut where a bound is met, so each step of a Gibbs
//! sampler is exact. The lines are each weight alone, and each weight with all that its rise would push up. The second
//! kind are edges of the cone of allowed weights, which lets the chain cross a ranking or a narrow answer in one step.
//! Eight chains run side by side.
//!
//! With [`RoughAnswers`], a further step draws anew the sum of each group of weights that answers link.

use super::pool::{Luck, Pools};
use super::rough_answers::{RoughAnswer, RoughAnswers};
use crate::numeric::{Lanes, highest};
use crate::table::{RatioBound, Table};
use std::rc::Rc;

/// Draws that are thrown away while the chain forgets its start.
const BURN_IN: usize = 200;
const BURN_IN_IF_ROUGH: usize = 40;

/// A draw takes no more steps once they have touched this many weights and bounds. The next draw goes on from there.
const WORK_PER_DRAW: usize = 5000;

/// A joint step that would have to watch more bounds than this is left out. Only long rankings with ties have any.
const MOST_LIMITS: usize = 1000;

/// The stream of luck that no cell has.
const STREAM: u32 = u32::MAX;

#[derive(Clone)]
pub struct Chain {
    pools: &'static Pools,
    /// How much of the stream has been used.
    used: u32,
    weights: Vec<Lanes>,
    /// The cues that have weight and are in no bound. They are drawn afresh each time.
    free: Vec<usize>,
    /// The cues that are in a bound.
    pub bound: Vec<usize>,
    lines: Rc<Vec<Line>>,
    next_line: usize,
    rough: Option<RoughAnswers>,
    /// The groups of cues that rough answers link.
    groups: Vec<Vec<usize>>,
    /// For each cue, the one that holds its weight.
    holders: Vec<usize>,
}

struct Line {
    along: Vec<Part>,
    limits: Vec<Limit>,
    rough_limits: Vec<RoughLimit>,
}

/// A rough answer whose slack changes along a line, with the shares of a step that its two cues have.
struct RoughLimit {
    answer: usize,
    heavier: f64,
    lighter: f64,
}

/// One cue's share of each step along a line. The shares sum to 1.
struct Part {
    cue: usize,
    share: f64,
    per_share: f64,
}

/// A bound whose slack, heavier − ratio × lighter, changes along a line.
struct Limit {
    heavier: usize,
    lighter: usize,
    ratio: f64,
    /// The step that uses up one unit of slack.
    step_per_slack: f64,
}

impl Chain {
    /// The same table always gives the same draws. At fixed weights they are all alike.
    pub fn new(table: &Table) -> Self {
        let (count, held) = (table.cues().len(), table.held_weights());
        let mut chain = Self {
            pools: Pools::shared(1),
            used: 0,
            weights: held.iter().map(|&weight| Lanes::splat(weight)).collect(),
            free: Vec::new(),
            bound: Vec::new(),
            lines: Rc::default(),
            next_line: 0,
            rough: None,
            groups: Vec::new(),
            holders: (0..count).map(|cue| table.holder(cue)).collect(),
        };
        let Some(open) = table.open_weights() else {
            return chain;
        };
        let (mut logs, linked) = (open.feasible_logs.clone(), open.linked());
        chain.rough = RoughAnswers::new(open, &mut logs);
        let top = highest(&logs);
        for cue in (0..count).filter(|&cue| held[cue] > 0.0) {
            chain.weights[cue] = Lanes::splat(libm::exp2(logs[cue] - top));
            let group = Vec::from_iter((0..count).filter(|&other| linked[other] == linked[cue]));
            if group.len() == 1 {
                chain.free.push(cue);
                continue;
            }
            chain.bound.push(cue);
            chain
                .groups
                .extend((chain.rough.is_some() && group[0] == cue).then_some(group));
        }
        let rough = chain.rough.as_ref().map_or(&[][..], RoughAnswers::answers);
        chain.lines = Rc::new(lines(&open.bounds, rough, &chain.bound, count));
        let burn_in = match (chain.bound.is_empty(), open.bounds.is_empty()) {
            (true, _) => 0,
            (false, true) => BURN_IN_IF_ROUGH,
            (false, false) => BURN_IN,
        };
        (0..burn_in).for_each(|_| chain.advance());
        chain
    }

    /// So many rounds of eight draws, each with the share of every cue's holder. The holders' shares sum to 1.
    pub fn draw(&mut self, rounds: usize) -> Vec<Lanes> {
        let mut shares = Vec::with_capacity(rounds * self.weights.len());
        for _ in 0..rounds {
            self.advance();
            let total = self
                .weights
                .iter()
                .fold(Lanes::ZERO, |sum, &weight| sum + weight);
            let scale = Lanes::ONE / total.fast_max(Lanes::splat(f64::MIN_POSITIVE));
            shares.extend(
                self.holders
                    .iter()
                    .map(|&holder| self.weights[holder] * scale),
            );
        }
        shares
    }

    fn advance(&mut self) {
        let mut luck = || {
            self.used = self.used.wrapping_add(1);
            Luck::new(STREAM, self.used)
        };
        for &cue in &self.free {
            self.weights[cue] = self.pools.exponential.read(luck(), 0);
        }
        if let Some(rough) = &mut self.rough {
            rough.step(&self.weights, &mut luck);
        }
        for group in &self.groups {
            let (mut old, mut new) = (Lanes::splat(f64::MIN_POSITIVE), Lanes::ZERO);
            for &cue in group {
                old += self.weights[cue];
                new += self.pools.exponential.read(luck(), 0);
            }
            let factor = new / old;
            group.iter().for_each(|&cue| self.weights[cue] *= factor);
        }
        let (rough, mut work) = (
            self.rough.as_ref().map_or(&[][..], RoughAnswers::answers),
            0,
        );
        for _ in 0..self.lines.len() {
            let line = &self.lines[self.next_line];
            line.step(&mut self.weights, rough, self.pools, luck());
            self.next_line = if self.next_line + 1 == self.lines.len() {
                0
            } else {
                self.next_line + 1
            };
            work += line.along.len() + line.limits.len() + line.rough_limits.len();
            if work > WORK_PER_DRAW {
                break;
            }
        }
    }
}

impl Line {
    /// From the base-2 logarithm of each cue's part in it.
    fn new(logs: &[f64], bounds: &[RatioBound], rough: &[RoughAnswer]) -> Self {
        let top = highest(logs);
        let mut parts: Vec<f64> = logs.iter().map(|log| libm::exp2(log - top)).collect();
        let total: f64 = parts.iter().sum();
        parts.iter_mut().for_each(|part| *part /= total);
        let limit = |bound: &RatioBound| {
            let (up, lighter) = (parts[bound.heavier], parts[bound.lighter]);
            let ratio = (up + lighter > 0.0).then(|| libm::exp2(bound.log_ratio))?;
            let closing = ratio * lighter - up;
            // A line that runs along a bound never meets it, whatever rounding says.
            (closing.abs() > 1e-12 * up).then_some(Limit {
                heavier: bound.heavier,
                lighter: bound.lighter,
                ratio,
                step_per_slack: 1.0 / closing,
            })
        };
        let rough_limit = |(answer, own): (usize, &RoughAnswer)| {
            let (heavier, lighter) = (parts[own.heavier], parts[own.lighter]);
            (heavier + lighter > 0.0).then_some(RoughLimit {
                answer,
                heavier,
                lighter,
            })
        };
        Self {
            rough_limits: rough.iter().enumerate().filter_map(rough_limit).collect(),
            limits: bounds.iter().filter_map(limit).collect(),
            along: (parts.iter().enumerate())
                .filter(|(_, share)| share.is_normal())
                .map(|(cue, &share)| Part {
                    cue,
                    share,
                    per_share: 1.0 / share,
                })
                .collect(),
        }
    }

    #[inline(always)]
    fn step(&self, weights: &mut [Lanes], rough: &[RoughAnswer], pools: &Pools, luck: Luck) {
        let mut back = Lanes::splat(f64::NEG_INFINITY);
        for part in &self.along {
            back = back.fast_max(weights[part.cue] * -part.per_share);
        }
        let mut forth = None;
        for limit in &self.limits {
            let slack = weights[limit.heavier] - weights[limit.lighter] * limit.ratio;
            let reach = slack.simd_gt(Lanes::ZERO) & (slack * limit.step_per_slack);
            if limit.step_per_slack > 0.0 {
                forth = Some(reach.fast_min(forth.unwrap_or(reach)));
            } else {
                back = back.fast_max(reach);
            }
        }
        for limit in &self.rough_limits {
            let RoughAnswer {
                heavier,
                lighter,
                ratio,
                ..
            } = rough[limit.answer];
            let slack = (weights[heavier] - weights[lighter] * ratio).fast_max(Lanes::ZERO);
            if limit.lighter == 0.0 {
                back = back.fast_max(slack * (-1.0 / limit.heavier));
                continue;
            }
            let (closing, endless) = (
                ratio * limit.lighter - limit.heavier,
                Lanes::splat(f64::MAX),
            );
            let reach = slack / closing;
            back = back.fast_max(closing.simd_lt(Lanes::ZERO).select(reach, back));
            let ahead = closing.simd_gt(Lanes::ZERO).select(reach, endless);
            forth = Some(ahead.fast_min(forth.unwrap_or(endless)));
        }
        let mut length = pools.exponential.read(luck, 0);
        if let Some(forth) = forth {
            // An exponential has no memory, so its remainder by a width is an exponential cut at that width. For a
            // narrow one the remainder would lose its digits, but so short a piece of the density is flat.
            let width = (forth - back).fast_min(Lanes::splat(f64::MAX));
            let flat = width * pools.uniform.read(luck, 0);
            let remainder = length - width * (length / width).floor();
            length = width.simd_gt(Lanes::splat(1e-6)).select(remainder, flat);
        }
        let step = back + length;
        for &Part { cue, share, .. } in &self.along {
            let weight = weights[cue] + step * share;
            weights[cue] = weight.simd_gt(Lanes::ZERO) & weight;
        }
    }
}

fn lines(
    bounds: &[RatioBound],
    rough: &[RoughAnswer],
    bound_cues: &[usize],
    cue_count: usize,
) -> Vec<Line> {
    let alone = |cue: usize| {
        let mut logs = vec![f64::NEG_INFINITY; cue_count];
        logs[cue] = 0.0;
        logs
    };
    // By lighter and heavier cue, the least ratio that the bounds imply between them (Floyd and Warshall).
    let mut least: Vec<Vec<f64>> = (0..cue_count).map(alone).collect();
    for bound in bounds {
        let entry = &mut least[bound.lighter][bound.heavier];
        *entry = entry.max(bound.log_ratio);
    }
    for &middle in bound_cues {
        let onward = least[middle].clone();
        for row in least.iter_mut().filter(|row| row[middle].is_finite()) {
            let so_far = row[middle];
            for (entry, rest) in row.iter_mut().zip(&onward) {
                *entry = entry.max(so_far + rest);
            }
        }
    }
    let mut lines = Vec::new();
    for &cue in bound_cues {
        lines.push(Line::new(&alone(cue), bounds, rough));
        let joint = Line::new(&least[cue], bounds, rough);
        if joint.along.len() > 1 && joint.limits.len() <= MOST_LIMITS {
            lines.push(joint);
        }
    }
    lines
}
