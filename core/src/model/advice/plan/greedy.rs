//! The plan that asks for `next` at every step.

use super::{Branch, Look, PlanStep};
use crate::model::advice::{break_even, next_step};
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

/// A normal's thirds meet this many sd from its mean.
const THIRD: f64 = 0.430_727_299;

/// A break-even value gets a branch of its own if it is at least this likely.
const RARE: f64 = 0.005;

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
        let advice = next_step(&table.without_access(&|_, cue| is_too_dear(cue)));
        let look = advice
            .next
            .filter(|next| !is_too_dear(next.cue))
            .map(|next| {
                let outcomes = outcomes(&table, next.option, next.cue, advice.leaders[0]);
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

fn outcomes(table: &Table, option: usize, index: usize, leader: usize) -> Vec<Outcome> {
    let cue = &table.cues()[index];
    let (mean, sd) = forecasts(table, option)[index].map_or((cue.mean, cue.sd), |forecast| {
        (forecast.mean, forecast.sd.hypot(cue.error))
    });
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
        prior => {
            let is_even = matches!(prior, Prior::Range { .. })
                && table.rows()[option][index].estimate().is_none();
            spans(
                mean,
                sd,
                is_even,
                break_even(table, option, index, leader).map(|found| found.value),
            )
        }
    }
}

/// Three spans of a number, each standing at its own mean: its thirds, with the nearer cut moved to the break-even value.
fn spans(mean: f64, sd: f64, is_even: bool, break_even: Option<f64>) -> Vec<Outcome> {
    let half_width = 3f64.sqrt();
    // The chance of a standardised value below z, and that part of its mean.
    let below = |value: f64| match (value - mean) / sd {
        z if is_even => {
            let z = z.clamp(-half_width, half_width);
            (
                0.5 + 0.5 * z / half_width,
                (z * z - 3.0) / (4.0 * half_width),
            )
        }
        z => (normal::cdf(z), -normal::density(z)),
    };
    let third = sd * if is_even { half_width / 3.0 } else { THIRD };
    let mut cuts =
        [mean - third, mean + third].map(|cut| round_to_step(cut, round_step(sd) / 10.0));
    if let Some(value) = break_even.filter(|&value| (RARE..=1.0 - RARE).contains(&below(value).0)) {
        cuts[usize::from(value > mean)] = value;
    }
    let ends = [None, Some(cuts[0]), Some(cuts[1]), None];
    let span = |pair: &[Option<f64>]| {
        let (low, high) = (
            pair[0].map_or((0.0, 0.0), below),
            pair[1].map_or((1.0, 0.0), below),
        );
        (high.0 > low.0).then(|| {
            outcome(
                pair[0],
                pair[1],
                high.0 - low.0,
                mean + sd * (high.1 - low.1) / (high.0 - low.0),
            )
        })
    };
    ends.windows(2).filter_map(span).collect()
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
