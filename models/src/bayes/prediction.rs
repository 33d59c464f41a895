//! Everyday predictions (Griffiths and Tenenbaum 2006).
//!
//! Something is met at a uniformly random point t of its total extent x. So the posterior is prior(x)/x for x ≥ t,
//! and the prediction is its median.

use crate::invalid::{Bound, Invalid, ModelFault};
use crate::numeric::{gauss_legendre, root};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

const PANELS: usize = 256;

static NODES: LazyLock<Vec<(f64, f64)>> = LazyLock::new(|| gauss_legendre(8));

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(tag = "kind", deny_unknown_fields, rename_all = "camelCase")]
pub enum TotalPrior {
    PowerLaw {
        exponent: f64,
    },
    Erlang {
        scale: f64,
    },
    Normal {
        mean: f64,
        sd: f64,
    },
    /// Known totals, in any order.
    Samples {
        values: Vec<f64>,
    },
}

/// # Errors
/// Names the field at fault. `observed` is at fault if it is past every sample, or its prediction overflows.
pub fn predict(prior: &TotalPrior, observed: f64) -> Result<f64, Invalid> {
    let positive = |path: &str, value: f64| Bound::AboveZero.check(path, value);
    positive("observed", observed)?;
    let median = match prior {
        TotalPrior::PowerLaw { exponent } => {
            observed * libm::exp2(positive("prior.exponent", *exponent)?.recip())
        }
        TotalPrior::Erlang { scale } => {
            observed + positive("prior.scale", *scale)? * std::f64::consts::LN_2
        }
        TotalPrior::Normal { mean, sd } => normal_median(
            Bound::ZeroOrMore.check("prior.mean", *mean)?,
            positive("prior.sd", *sd)?,
            observed,
        ),
        TotalPrior::Samples { values } => {
            Bound::AboveZero.check_each("prior.values", values)?;
            Invalid::if_empty("prior.values", values)?;
            sample_median(values, observed).ok_or_else(|| {
                Invalid::new(
                    "observed",
                    (
                        ModelFault::BeyondKnownTotals,
                        "must be at most the largest known total",
                    ),
                )
            })?
        }
    };
    Invalid::unless(
        median.is_finite(),
        "observed",
        (
            ModelFault::PredictionTooLarge,
            "must be smaller: with this prior, its prediction is too large to hold",
        ),
    )?;
    Ok(median)
}

fn sample_median(values: &[f64], observed: f64) -> Option<f64> {
    let mut possible: Vec<f64> = values
        .iter()
        .copied()
        .filter(|value| *value >= observed)
        .collect();
    possible.sort_unstable_by(f64::total_cmp);
    let mut left = 0.5 * (1.0 - 1e-12) * possible.iter().map(|value| value.recip()).sum::<f64>();
    possible.into_iter().find(|value| {
        left -= value.recip();
        left <= 0.0
    })
}

/// Integrates in u = ln(x/start), where the posterior neither spikes near 0 nor underflows far in the tail.
fn normal_median(mean: f64, sd: f64, observed: f64) -> f64 {
    let start = observed.max(mean - 10.0 * sd);
    let (first_z, nearest_z) = ((start - mean) / sd, ((observed - mean) / sd).max(0.0));
    let reach = 100.0 / (nearest_z.hypot(10.0) + nearest_z) + (nearest_z - first_z);
    let width = libm::log1p(sd * reach / start) / PANELS as f64;
    let height = |u: f64| {
        let past_nearest = first_z - nearest_z + start / sd * libm::expm1(u);
        libm::exp(-0.5 * past_nearest * (past_nearest + 2.0 * nearest_z))
    };
    // In units of a panel.
    let area = |from: f64, to: f64| {
        NODES
            .iter()
            .map(|(node, weight)| weight * height(width * (from + node * (to - from))))
            .sum::<f64>()
            * (to - from)
    };
    let areas: Vec<f64> = (0..PANELS)
        .map(|panel| area(panel as f64, panel as f64 + 1.0))
        .collect();
    let (mut left, mut panel) = (0.5 * areas.iter().sum::<f64>(), 0);
    while panel + 1 < PANELS && areas[panel] < left {
        left -= areas[panel];
        panel += 1;
    }
    start
        * libm::exp(
            width
                * root(
                    |end| area(panel as f64, end) - left,
                    panel as f64,
                    panel as f64 + 1.0,
                ),
        )
}
