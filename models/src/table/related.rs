//! Related cues: the covariance of one option's standardised values, and how a reading shrinks it.

use crate::invalid::{Invalid, TableFault};

/// A correlation matrix may be this far from symmetric, and no nearer than this to singular.
const TOLERANCE: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub struct Covariance(Vec<Vec<f64>>);

impl Covariance {
    pub(super) fn from_correlation(rows: &[Vec<f64>], cue_count: usize) -> Result<Self, Invalid> {
        Invalid::unless_length("", rows.len(), cue_count, "cue")?;
        for (j, row) in rows.iter().enumerate() {
            Invalid::unless_length("", row.len(), cue_count, "cue")
                .map_err(|error| error.at("", j))?;
        }
        for (j, row) in rows.iter().enumerate() {
            for (k, &entry) in row.iter().enumerate() {
                let problem = if j == k && (entry - 1.0).abs() > TOLERANCE {
                    (
                        TableFault::ImpossibleCorrelation,
                        "must be 1 on the diagonal",
                    )
                } else if j != k && !(-1.0..=1.0).contains(&entry) {
                    (
                        TableFault::CorrelationOutOfRange,
                        "must be a number from -1 to 1",
                    )
                } else if (entry - rows[k][j]).abs() > TOLERANCE || entry.is_nan() {
                    (
                        TableFault::ImpossibleCorrelation,
                        "must equal its mirror image across the diagonal",
                    )
                } else {
                    continue;
                };
                return Err(Invalid::new("", problem).at("", k).at("", j));
            }
        }
        let mut rest = Self(rows.to_vec());
        for cue in 0..cue_count {
            if rest.variance(cue) <= TOLERANCE {
                let problem = (
                    TableFault::ImpossibleCorrelation,
                    "must be positive definite, but this row repeats or contradicts those before it",
                );
                return Err(Invalid::new("", problem).at("", cue));
            }
            rest.read(cue, 0.0);
        }
        Ok(Self(rows.to_vec()))
    }

    pub fn variance(&self, cue: usize) -> f64 {
        self.0[cue][cue]
    }

    pub fn between(&self, one: usize, other: usize) -> f64 {
        self.0[one][other]
    }

    /// Takes in one reading of `cue` (a Kalman update). Returns how far each cue's mean moves
    /// for each unit by which the reading surprises.
    pub fn read(&mut self, cue: usize, error_variance: f64) -> Vec<f64> {
        let before = self.0[cue].clone();
        let spread = (before[cue] + error_variance).max(f64::EPSILON);
        let gains: Vec<f64> = before
            .iter()
            .map(|covariance| covariance / spread)
            .collect();
        for (row, gain) in self
            .0
            .iter_mut()
            .zip(&gains)
            .filter(|(_, gain)| **gain != 0.0)
        {
            for (entry, covariance) in row.iter_mut().zip(&before) {
                *entry -= gain * covariance;
            }
        }
        gains
    }

    /// Each cue's covariance with the weighted sum of all of them.
    pub fn with_sum(&self, slopes: &[f64]) -> Vec<f64> {
        self.0
            .iter()
            .map(|row| {
                row.iter()
                    .zip(slopes)
                    .map(|(entry, slope)| entry * slope)
                    .sum()
            })
            .collect()
    }
}
