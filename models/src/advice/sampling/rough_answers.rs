//! Answers that may be a little off, for the [`super::chain`].
//!
//! Each has an error of its own, which is part of the chain's state. Given the errors the answers are exact bounds. Given
//! the weights an error is normal, and cut where its answer would be wrong.

use super::pool::{Luck, Pool, Pools};
use crate::numeric::Lanes;
use crate::table::{OpenWeights, RatioBound};
use std::rc::Rc;

/// Rounds of the search for the weights that fit best, where the chain starts.
const FITTING_ROUNDS: usize = 60;

#[derive(Clone)]
pub struct RoughAnswers {
    answers: Vec<RoughAnswer>,
    /// The factors by which a step of an error is scattered.
    scatter: Rc<Pool>,
}

#[derive(Clone)]
pub struct RoughAnswer {
    pub heavier: usize,
    pub lighter: usize,
    stated: f64,
    error: Lanes,
    /// The ratio that it bounds, with its error.
    pub ratio: Lanes,
}

impl RoughAnswers {
    /// `None` if there are none. It moves the logarithms of the weights to where they fit the answers best.
    pub fn new(open: &OpenWeights, logs: &mut [f64]) -> Option<Self> {
        if open.rough_bounds.is_empty() {
            return None;
        }
        let shortfall = |bound: &RatioBound, logs: &[f64]| {
            (logs[bound.lighter] + bound.log_ratio - logs[bound.heavier]).max(0.0)
        };
        for round in 0..FITTING_ROUNDS {
            for bound in &open.rough_bounds {
                let step = shortfall(bound, logs) * 2.0 / (4 + round) as f64;
                logs[bound.heavier] += step;
                logs[bound.lighter] -= step;
            }
        }
        while let Some(bound) = open
            .bounds
            .iter()
            .find(|bound| shortfall(bound, logs) > 0.0)
        {
            logs[bound.heavier] = logs[bound.lighter] + bound.log_ratio;
        }
        let answer = |bound: &RatioBound| {
            let (stated, error) = (
                libm::exp2(bound.log_ratio),
                libm::exp2(-shortfall(bound, logs)),
            );
            RoughAnswer {
                heavier: bound.heavier,
                lighter: bound.lighter,
                stated,
                error: Lanes::splat(error),
                ratio: Lanes::splat(stated * error),
            }
        };
        let sd = open.misjudging * 0.75f64.sqrt();
        Some(Self {
            answers: open.rough_bounds.iter().map(answer).collect(),
            scatter: Rc::new(Pools::shared(1).normal.mapped(&|z| libm::exp(sd * z))),
        })
    }

    pub fn answers(&self) -> &[RoughAnswer] {
        &self.answers
    }

    /// Each error's logarithm is halved and scattered, which keeps its normal distribution, unless its answer would then
    /// be wrong (the preconditioned Crank–Nicolson step of Cotter and others 2013).
    #[inline(always)]
    pub fn step(&mut self, weights: &[Lanes], mut luck: impl FnMut() -> Luck) {
        for answer in &mut self.answers {
            let error = answer.error.sqrt() * self.scatter.read(luck(), 0);
            let ratio = error * answer.stated;
            let fits = weights[answer.heavier].simd_ge(weights[answer.lighter] * ratio);
            answer.error = fits.select(error, answer.error);
            answer.ratio = fits.select(ratio, answer.ratio);
        }
    }
}
