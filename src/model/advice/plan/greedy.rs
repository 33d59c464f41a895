//! The plan that asks for `next` at every step.

use super::{Branch, Look, PlanStep};
use crate::model::advice::outlook;
use crate::model::numeric::{highest, normal, round_step, round_to_step};
use crate::model::table::{Prior, Table, forecasts};
use std::collections::VecDeque;

/// The most steps: enough for every path through eight yes/no cells, or four looks at numbers.
const STEPS_WITH_LEVELS: usize = 511;
const STEPS_WITH_NUMBERS: usize = 121;

/// A large table gets fewer steps, so that their cells come to no more than this.
const MAX_CELLS: usize = 50_000;

/// More levels than this are taken in thirds, as numbers are.
const MAX_BRANCHES: usize = 5;

/// A normal's thirds meet this many sd from its mean, and an outer third has its own mean this far out.
const THIRD: (f64, f64) = (0.430_727_299, 1.090_799_324);

/// A branch, and the value that stands for it.
type Outcome = (Branch, f64);

pub fn steps(table: &Table, budget: f64, progress: &mut dyn FnMut(f64)) -> Vec<PlanStep> {
    let all_steps = table.cues().iter().all(|cue| cue.has_steps());
    let most = (MAX_CELLS / (table.rows().len() * table.cues().len())).clamp(
        1 + MAX_BRANCHES,
        if all_steps {
            STEPS_WITH_LEVELS
        } else {
            STEPS_WITH_NUMBERS
        },
    );
    let (mut steps, mut waiting) = (Vec::new(), VecDeque::from([(table.clone(), budget)]));
    while let Some((table, left)) = waiting.pop_front() {
        progress(steps.len() as f64 / most as f64);
        let is_too_dear = |cue: usize| table.cues()[cue].cost > left;
        let advice = outlook(&table.without_access(&is_too_dear), &mut |_| {});
        let look = advice
            .next
            .filter(|next| !is_too_dear(next.cue))
            .map(|next| {
                let outcomes = outcomes(&table, next.option, next.cue);
                let fits = steps.len() + 1 + waiting.len() + outcomes.len() <= most;
                let branches = outcomes
                    .into_iter()
                    .filter(|_| fits)
                    .map(|(branch, value)| {
                        waiting.push_back((
                            table.with_value(next.option, next.cue, value),
                            left - table.cues()[next.cue].cost,
                        ));
                        Branch {
                            step: steps.len() + waiting.len(),
                            ..branch
                        }
                    });
                Look {
                    option: next.option,
                    cue: next.cue,
                    branches: branches.collect(),
                }
            });
        steps.push(PlanStep {
            chance: highest(&advice.posterior),
            leaders: advice.leaders,
            look,
        });
    }
    steps
}

fn outcome(from: Option<f64>, to: Option<f64>, probability: f64, value: f64) -> Outcome {
    (
        Branch {
            from,
            to,
            probability,
            step: 0,
        },
        value,
    )
}

fn outcomes(table: &Table, option: usize, index: usize) -> Vec<Outcome> {
    let cue = &table.cues()[index];
    let (mean, sd) = forecasts(table, option)[index].map_or((cue.mean, cue.sd), |forecast| {
        (forecast.mean, forecast.sd.hypot(cue.error))
    });
    let thirds = |boundary: f64, centre: f64| {
        let round = |value: f64| Some(round_to_step(value, round_step(sd) / 10.0));
        let (low, high) = (round(mean - boundary), round(mean + boundary));
        [
            (None, low, mean - centre),
            (low, high, mean),
            (high, None, mean + centre),
        ]
        .map(|(from, to, value)| outcome(from, to, 1.0 / 3.0, value))
        .into()
    };
    match &cue.prior {
        Prior::Levels {
            values,
            probabilities,
        } if table.rows()[option][index].estimate().is_none() => levels(values, probabilities),
        _ if cue.word_count > 0 => {
            // Each word takes the part of the bell curve that lies nearest to it.
            let below = |word: usize| match word {
                0 => 0.0,
                _ if word == cue.word_count => 1.0,
                _ => normal::cdf((word as f64 - 0.5 - mean) / sd),
            };
            let (values, probabilities): (Vec<f64>, Vec<f64>) = (0..cue.word_count)
                .map(|word| (word as f64, below(word + 1) - below(word)))
                .filter(|level| level.1 > 0.0)
                .unzip();
            levels(&values, &probabilities)
        }
        Prior::Range { min, max } => thirds((max - min) / 6.0, (max - min) / 3.0),
        _ => thirds(THIRD.0 * sd, THIRD.1 * sd),
    }
}

/// A branch for each level, or for each third of many, with the level nearest its mean standing for it.
fn levels(values: &[f64], probabilities: &[f64]) -> Vec<Outcome> {
    let size = if values.len() <= MAX_BRANCHES {
        1
    } else {
        values.len().div_ceil(3)
    };
    let branch = |(values, probabilities): (&[f64], &[f64])| {
        let probability: f64 = probabilities.iter().sum();
        let centre = values
            .iter()
            .zip(probabilities)
            .map(|(value, chance)| value * chance)
            .sum::<f64>()
            / probability;
        let nearest = values
            .iter()
            .copied()
            .min_by(|a, b| (a - centre).abs().total_cmp(&(b - centre).abs()));
        outcome(
            values.first().copied(),
            values.last().copied(),
            probability,
            nearest.unwrap_or(centre),
        )
    };
    values
        .chunks(size)
        .zip(probabilities.chunks(size))
        .map(branch)
        .collect()
}
