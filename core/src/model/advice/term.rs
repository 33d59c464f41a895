//! What one unknown cell adds to an option's worth.

use crate::model::numeric::{normal, sort_by_first};
use crate::model::table::{CheckedCue, Prior};
use std::rc::Rc;

/// A list of levels is dense if no gap in it is wider than this many sd.
const DENSE_GAP: f64 = 0.1;

/// A random amount with mean 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Normal {
        sd: f64,
    },
    Uniform {
        half_width: f64,
    },
    /// `(amount, chance)`, rising. The cells of a cue share one list.
    Levels(Rc<[(f64, f64)]>),
}

impl Term {
    /// The cue's prior, standardised and multiplied by `slope`.
    pub fn of(cue: &CheckedCue, slope: f64) -> Self {
        match &cue.prior {
            Prior::Normal { .. } => Self::Normal { sd: slope.abs() },
            Prior::Range { .. } => Self::Uniform {
                half_width: slope.abs() * 3f64.sqrt(),
            },
            Prior::Levels {
                values,
                probabilities,
            } => {
                let mut levels: Vec<(f64, f64)> = values
                    .iter()
                    .zip(probabilities)
                    .map(|(&value, &chance)| (slope * cue.standardise(value), chance))
                    .collect();
                sort_by_first(&mut levels);
                Self::Levels(levels.into())
            }
        }
    }

    pub fn variance(&self) -> f64 {
        match self {
            Self::Normal { sd } => sd * sd,
            Self::Uniform { half_width } => half_width * half_width / 3.0,
            Self::Levels(levels) => second_moment(levels),
        }
    }

    /// Whether it takes all values between its ends, or as good as all.
    pub fn is_dense(&self) -> bool {
        let Self::Levels(levels) = self else {
            return true;
        };
        let widest = DENSE_GAP * self.variance().sqrt();
        levels
            .windows(2)
            .all(|pair| pair[1].0 - pair[0].0 <= widest)
    }

    /// The least and the most that it can be.
    pub fn bounds(&self) -> (f64, f64) {
        match self {
            Self::Normal { .. } => (f64::NEG_INFINITY, f64::INFINITY),
            Self::Uniform { half_width } => (-half_width, *half_width),
            Self::Levels(levels) => (levels[0].0, levels[levels.len() - 1].0),
        }
    }

    /// The expected gain in worth from seeing this amount, for an option whose mean is `lead`
    /// above its best rival's: E max(lead + amount, 0) − max(lead, 0).
    pub fn worth_gain(&self, lead: f64) -> f64 {
        let gap = lead.abs();
        let gain = match self {
            Self::Normal { sd } => sd * normal::density(gap / sd) - gap * normal::cdf(-gap / sd),
            Self::Uniform { half_width } => {
                let beyond = (half_width - gap).max(0.0);
                beyond * beyond / (4.0 * half_width)
            }
            Self::Levels(levels) => {
                let towards_rival = if lead > 0.0 { -1.0 } else { 1.0 };
                levels
                    .iter()
                    .map(|(amount, chance)| chance * (towards_rival * amount - gap).max(0.0))
                    .sum()
            }
        };
        gain.max(0.0)
    }
}

/// Of `(amount, chance)` pairs.
pub fn second_moment(atoms: &[(f64, f64)]) -> f64 {
    atoms
        .iter()
        .map(|(amount, chance)| chance * amount * amount)
        .sum()
}
