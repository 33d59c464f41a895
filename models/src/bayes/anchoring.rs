//! Anchoring as sampling that costs time (Lieder, Griffiths, Huys and Goodman 2018).
//!
//! An estimate is a Metropolis chain that starts at the anchor. We carry its whole distribution, so there is no seed.

use crate::invalid::{Bound, Invalid, ModelFault};
use crate::numeric::dot;
use crate::numeric::normal::{cdf, density};
use serde::{Deserialize, Serialize};

const LONGEST_JUMP: usize = 12;
const MOST_STATES: f64 = 20_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Anchoring {
    pub anchor: f64,
    /// This and `sd` are the belief about the true value.
    pub mean: f64,
    pub sd: f64,
    /// The size of one adjustment.
    pub step: f64,
    /// Of one step, in the units of the error.
    pub time_cost: f64,
    /// Up to 2,000; 200 by default.
    pub max_steps: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct AdjustmentStep {
    pub estimate: f64,
    pub expected_error: f64,
    /// The estimates at 10%, 20% and so on to 90%.
    pub deciles: [f64; 9],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Adjustment {
    /// The number of steps with the least error plus time.
    pub best_steps: usize,
    /// The mean, after that many.
    pub estimate: f64,
    pub expected_error: f64,
    /// The share of the way from the anchor to the belief; `null` if they are the same.
    pub adjustment: Option<f64>,
    /// From no steps to `maxSteps`.
    pub steps: Vec<AdjustmentStep>,
}

/// # Errors
/// Names the field at fault.
pub fn adjust(settings: &Anchoring) -> Result<Adjustment, Invalid> {
    let (
        Anchoring {
            anchor,
            mean,
            sd,
            step,
            time_cost,
            ..
        },
        max_steps,
    ) = (*settings, settings.max_steps.unwrap_or(200));
    for (path, bound, value) in [
        ("anchor", Bound::Any, anchor),
        ("mean", Bound::Any, mean),
        ("sd", Bound::AboveZero, sd),
        ("step", Bound::AboveZero, step),
        ("timeCost", Bound::ZeroOrMore, time_cost),
    ] {
        bound.check(path, value)?;
    }
    Invalid::unless_within("maxSteps", max_steps, 0..=2000)?;
    let gap = mean - anchor;
    let (below, above) = (
        ((6.0 * sd - gap.min(0.0)) / step).ceil(),
        ((6.0 * sd + gap.max(0.0)) / step).ceil(),
    );
    Invalid::unless(
        below + above < MOST_STATES,
        "step",
        (
            ModelFault::TooManyStates,
            "must be larger: this takes over 20,000 states",
        ),
    )?;
    let offsets: Vec<f64> = (0..=(below + above) as usize)
        .map(|state| (state as f64 - below) * step)
        .collect();
    let zs: Vec<f64> = offsets.iter().map(|offset| (offset - gap) / sd).collect();
    let errors: Vec<f64> = zs
        .iter()
        .map(|&z| sd * (2.0 * density(z) + z * (2.0 * cdf(z) - 1.0)))
        .collect();

    // For each length of jump and each state: the chance of moving up from it, and of moving down to it.
    let mut proposal = 0.5 * libm::exp(-1.0);
    let moves = |jump: usize| -> Vec<(f64, f64)> {
        proposal /= jump as f64;
        let accepted = |(low, high): (&f64, &f64)| match 0.5 * (low - high) * (low + high) {
            gain if gain > 0.0 => (proposal, proposal * libm::exp(-gain)),
            gain => (proposal * libm::exp(gain), proposal),
        };
        zs.iter().zip(zs.iter().skip(jump)).map(accepted).collect()
    };
    let moves: Vec<Vec<(f64, f64)>> = (1..=LONGEST_JUMP).map(moves).collect();
    let (mut chances, mut steps) = (vec![0.0; zs.len()], Vec::new());
    chances[below as usize] = 1.0;
    for _ in 0..=max_steps {
        let (mut state, mut passed) = (0, 0.0);
        let deciles = std::array::from_fn(|decile| {
            while state + 1 < chances.len() && passed + chances[state] < 0.1 * (decile + 1) as f64 {
                (state, passed) = (state + 1, passed + chances[state]);
            }
            anchor + offsets[state]
        });
        steps.push(AdjustmentStep {
            estimate: anchor + dot(&chances, &offsets),
            expected_error: dot(&chances, &errors),
            deciles,
        });
        let mut next = chances.clone();
        for (shorter, moves) in moves.iter().enumerate() {
            for (low, (up, down)) in moves.iter().enumerate() {
                let flow = chances[low] * up - chances[low + shorter + 1] * down;
                next[low] -= flow;
                next[low + shorter + 1] += flow;
            }
        }
        chances = next;
    }
    let cost = |count: usize| steps[count].expected_error + time_cost * count as f64;
    let best_steps = (0..=max_steps).fold(0, |best, count| {
        if cost(count) < cost(best) {
            count
        } else {
            best
        }
    });
    let AdjustmentStep {
        estimate,
        expected_error,
        ..
    } = steps[best_steps];
    Ok(Adjustment {
        best_steps,
        estimate,
        expected_error,
        adjustment: (gap != 0.0).then(|| (estimate - anchor) / gap + 0.0),
        steps,
    })
}
