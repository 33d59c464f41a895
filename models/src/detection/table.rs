//! A table of ratings, whether it allows an estimate, and the observer that would give it.

use crate::invalid::{Invalid, ModelFault};
use crate::numeric::normal::{between, cdf, quantile};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Variance {
    #[default]
    Equal,
    Unequal,
}

/// Anything but `ok` says why there is no estimate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Ok,
    OneCategory,
    Separated,
    VarianceNotIdentified,
    NotConverged,
}

/// How often each response was given, from the least to the most signal-like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct RatingTable {
    pub noise: Vec<f64>,
    pub signal: Vec<f64>,
}

impl RatingTable {
    /// # Errors
    /// Names the field at fault.
    pub fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_count("noise", self.noise.len(), 2..=100, "counts")?;
        Invalid::unless_length(
            "signal",
            self.signal.len(),
            self.noise.len(),
            "count of noise",
        )?;
        for (name, row) in [("noise", &self.noise), ("signal", &self.signal)] {
            Invalid::each(name, row, |&count| {
                Invalid::unless(
                    count == 0.0 || (1e-9..=1e12).contains(&count),
                    "",
                    (ModelFault::ExtremeCount, "must be 0, or from 1e-9 to 1e12"),
                )
            })?;
            Invalid::unless(
                row.iter().any(|count| *count > 0.0),
                name,
                (ModelFault::NoTrials, "must have a count above 0"),
            )?;
        }
        Ok(())
    }

    pub fn rows(&self) -> [&[f64]; 2] {
        [&self.noise, &self.signal]
    }

    pub(super) fn is_used(&self, category: usize) -> bool {
        self.noise[category] + self.signal[category] > 0.0
    }

    /// Without the responses that nobody gave, and with `pad` added to the rest.
    pub(super) fn used(&self, pad: f64) -> Self {
        let [noise, signal] = self.rows().map(|row| {
            (0..row.len())
                .filter(|&category| self.is_used(category))
                .map(|category| row[category] + pad)
                .collect()
        });
        Self { noise, signal }
    }

    pub(super) fn status(&self, variance: Variance) -> Status {
        let [noise, signal] = self.rows().map(|row| {
            (
                row.iter().position(|count| *count > 0.0).unwrap_or(0),
                row.iter().rposition(|count| *count > 0.0).unwrap_or(0),
            )
        });
        let has_count_inside = |row: &[f64], (first, last): (usize, usize)| {
            (first + 1..last).any(|category| row[category] > 0.0)
        };
        if self.noise.len() == 1 {
            Status::OneCategory
        } else if noise.1 <= signal.0 || signal.1 <= noise.0 {
            Status::Separated
        } else if variance == Variance::Unequal
            && !(has_count_inside(&self.noise, signal) && has_count_inside(&self.signal, noise))
        {
            Status::VarianceNotIdentified
        } else {
            Status::Ok
        }
    }

    /// The log-likelihood of each row's own proportions.
    pub(super) fn saturated(&self) -> f64 {
        let of_row = |row: &[f64]| {
            let total: f64 = row.iter().sum();
            row.iter()
                .filter(|count| **count > 0.0)
                .map(|count| count * libm::log(count / total))
                .sum::<f64>()
        };
        of_row(&self.noise) + of_row(&self.signal)
    }

    /// The false-alarm rate and hit rate above each boundary.
    pub fn roc_points(&self) -> Vec<(f64, f64)> {
        let above = |row: &[f64], boundary: usize| {
            row[boundary..].iter().sum::<f64>() / row.iter().sum::<f64>()
        };
        (1..self.noise.len())
            .map(|boundary| (above(&self.noise, boundary), above(&self.signal, boundary)))
            .collect()
    }

    /// The chance that a signal gets the higher rating of a pair, with a tie as half.
    pub(super) fn empirical_auc(&self) -> f64 {
        let wins: f64 = self
            .signal
            .iter()
            .enumerate()
            .map(|(category, count)| {
                count * (self.noise[..category].iter().sum::<f64>() + 0.5 * self.noise[category])
            })
            .sum();
        wins / (self.noise.iter().sum::<f64>() * self.signal.iter().sum::<f64>())
    }

    /// The criteria of someone who cannot tell the two apart.
    pub(super) fn pooled_criteria(&self) -> Vec<f64> {
        let pooled: Vec<f64> = self
            .noise
            .iter()
            .zip(&self.signal)
            .map(|(noise, signal)| noise + signal)
            .collect();
        let criterion = |boundary: usize| {
            let (below, above): (f64, f64) = (
                pooled[..boundary].iter().sum(),
                pooled[boundary..].iter().sum(),
            );
            if below < above {
                quantile(below / (below + above))
            } else {
                -quantile(above / (below + above))
            }
        };
        (1..pooled.len()).map(criterion).collect()
    }
}

/// Two bell curves, and the rising criteria that cut them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Observer {
    pub d_prime: f64,
    pub signal_sd: f64,
    pub criteria: Vec<f64>,
}

impl Observer {
    /// The mean and sd of the evidence on noise and on signal trials.
    pub fn curves(&self) -> [(f64, f64); 2] {
        [(0.0, 1.0), (self.d_prime, self.signal_sd)]
    }

    /// The chance of each response on noise and on signal trials.
    pub fn rates(&self) -> [Vec<f64>; 2] {
        let edges: Vec<f64> = [f64::NEG_INFINITY]
            .iter()
            .chain(&self.criteria)
            .chain(&[f64::INFINITY])
            .copied()
            .collect();
        self.curves().map(|(mean, sd)| {
            edges
                .windows(2)
                .map(|pair| between((pair[0] - mean) / sd, (pair[1] - mean) / sd))
                .collect()
        })
    }

    /// The false-alarm rate and hit rate above a criterion.
    pub fn roc_point(&self, criterion: f64) -> (f64, f64) {
        (
            cdf(-criterion),
            cdf((self.d_prime - criterion) / self.signal_sd),
        )
    }

    pub fn auc(&self) -> f64 {
        cdf(self.d_prime / self.signal_sd.hypot(1.0))
    }
}
