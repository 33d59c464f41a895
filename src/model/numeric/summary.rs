//! Means and spreads of samples.

use super::normal::Z_95;
use serde::{Deserialize, Serialize};

/// 0 for no values.
pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// 0 for fewer than two values.
pub fn sample_sd(values: &[f64]) -> f64 {
    let centre = mean(values);
    let squares: f64 = values.iter().map(|value| (value - centre).powi(2)).sum();
    (squares / (values.len().max(2) - 1) as f64).sqrt()
}

/// The mean of some replicates, with its standard error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Estimate {
    pub mean: f64,
    pub standard_error: f64,
}

impl Estimate {
    pub fn of(replicates: &[f64]) -> Self {
        Self {
            mean: mean(replicates),
            standard_error: sample_sd(replicates) / (replicates.len().max(1) as f64).sqrt(),
        }
    }
}

/// The 95% interval of a share that was seen in `count` trials (Wilson 1927).
pub fn wilson_interval(share: f64, count: f64) -> [f64; 2] {
    let pull = Z_95 * Z_95 / count;
    let half = (pull * share * (1.0 - share) + 0.25 * pull * pull).sqrt();
    [-half, half].map(|side| ((share + 0.5 * pull + side) / (1.0 + pull)).clamp(0.0, 1.0))
}
