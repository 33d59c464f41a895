//! The values that a cue takes in general.

use super::Direction;
use crate::invalid::{Bound, Entries, Invalid, Problem, TableFault};
use crate::numeric::sort_by_first;
use serde::{Deserialize, Serialize};

pub const MAX_LEVELS: usize = 1000;

/// How near ½ a running total of probabilities must be for the median to fall between two levels.
pub(super) const HALF_TOLERANCE: f64 = 1e-9;

/// The values that a cue takes in general: a bell curve, an even range, or a list of levels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", try_from = "PriorFields")]
pub enum Prior {
    Normal {
        mean: f64,
        sd: f64,
    },
    Range {
        min: f64,
        max: f64,
    },
    Levels {
        values: Vec<f64>,
        probabilities: Vec<f64>,
    },
}

impl Prior {
    /// The whole numbers from `first` to `last`, equally likely.
    pub fn even_levels(first: usize, last: usize) -> Self {
        let values: Vec<f64> = (first..=last).map(|level| level as f64).collect();
        let probabilities = vec![1.0 / values.len() as f64; values.len()];
        Self::Levels {
            values,
            probabilities,
        }
    }

    /// Checks the prior. Levels come back rising, distinct, possible and summing to 1,
    /// which the other methods rely on.
    pub fn checked(&self) -> Result<Self, Invalid> {
        match self {
            &Self::Normal { mean, sd } => {
                Bound::Any.check("mean", mean)?;
                Bound::AboveZero.check("sd", sd)?;
            }
            &Self::Range { min, max } => {
                if Bound::Any.check("min", min)? >= Bound::Any.check("max", max)? {
                    return Err(Invalid::new("max", Problem::EmptyRange));
                }
            }
            Self::Levels {
                values,
                probabilities,
            } => return checked_levels(values, probabilities),
        }
        Ok(self.clone())
    }

    /// The prior of the values times a factor above 0.
    pub fn times(&self, factor: f64) -> Self {
        let mut prior = self.clone();
        let amounts = match &mut prior {
            Self::Normal { mean, sd } => vec![mean, sd],
            Self::Range { min, max } => vec![min, max],
            Self::Levels { values, .. } => values.iter_mut().collect(),
        };
        amounts.into_iter().for_each(|amount| *amount *= factor);
        prior
    }

    pub fn is_normal(&self) -> bool {
        matches!(self, Self::Normal { .. })
    }

    pub fn mean(&self) -> f64 {
        match self {
            Self::Normal { mean, .. } => *mean,
            Self::Range { min, max } => 0.5 * (min + max),
            Self::Levels {
                values,
                probabilities,
            } => values
                .iter()
                .zip(probabilities)
                .map(|(value, chance)| value * chance)
                .sum(),
        }
    }

    pub fn sd(&self) -> f64 {
        match self {
            Self::Normal { sd, .. } => *sd,
            Self::Range { min, max } => (max - min) / 12f64.sqrt(),
            Self::Levels {
                values,
                probabilities,
            } => {
                let mean = self.mean();
                let squares = values
                    .iter()
                    .zip(probabilities)
                    .map(|(value, chance)| chance * (value - mean) * (value - mean));
                squares.sum::<f64>().sqrt()
            }
        }
    }

    /// Where the chances split evenly between two levels, the median is halfway between them.
    pub fn median(&self) -> f64 {
        let Self::Levels {
            values,
            probabilities,
        } = self
        else {
            return self.mean();
        };
        let mut total = 0.0;
        for (pair, chance) in values.windows(2).zip(probabilities) {
            total += chance;
            if (total - 0.5).abs() <= HALF_TOLERANCE {
                return 0.5 * (pair[0] + pair[1]);
            }
            if total > 0.5 {
                return pair[0];
            }
        }
        values[values.len() - 1]
    }

    /// The lowest and highest value. A normal prior has none, so 2 sd either side stand in.
    pub fn ends(&self) -> (f64, f64) {
        match self {
            Self::Normal { mean, sd } => (mean - 2.0 * sd, mean + 2.0 * sd),
            Self::Range { min, max } => (*min, *max),
            Self::Levels { values, .. } => (values[0], values[values.len() - 1]),
        }
    }

    /// The median, unless that is the best level and nothing could beat it: then halfway to the second best.
    pub fn default_cutoff(&self, direction: Direction) -> f64 {
        let median = self.median();
        let Self::Levels { values, .. } = self else {
            return median;
        };
        match (direction, values.as_slice()) {
            (Direction::Higher, [.., second, best]) | (Direction::Lower, [best, second, ..])
                if median == *best =>
            {
                0.5 * (best + second)
            }
            _ => median,
        }
    }
}

fn checked_levels(values: &[f64], probabilities: &[f64]) -> Result<Prior, Invalid> {
    Invalid::unless_count("values", values.len(), 1..=MAX_LEVELS, Entries::Levels)?;
    Invalid::unless_length("probabilities", probabilities.len(), values.len(), "level")?;
    let mut levels = Vec::new();
    for (index, (&value, &chance)) in values.iter().zip(probabilities).enumerate() {
        Bound::Any
            .check("", value)
            .map_err(|error| error.at("values", index))?;
        if Bound::ZeroOrMore
            .check("", chance)
            .map_err(|error| error.at("probabilities", index))?
            > 0.0
        {
            levels.push((value, chance));
        }
    }
    if levels.is_empty() {
        return Err(Invalid::new(
            "probabilities",
            (TableFault::NoLikelyLevel, "must have one above 0"),
        ));
    }
    sort_by_first(&mut levels);
    levels.dedup_by(|repeat, kept| {
        let same = repeat.0 == kept.0;
        if same {
            kept.1 += repeat.1;
        }
        same
    });
    let total: f64 = levels.iter().map(|level| level.1).sum();
    Ok(Prior::Levels {
        values: levels.iter().map(|level| level.0).collect(),
        probabilities: levels.iter().map(|level| level.1 / total).collect(),
    })
}

/// A prior as read from JSON. Serde's own tagged enums buffer their input, which loses the path of a bad field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PriorFields {
    kind: String,
    mean: Option<f64>,
    sd: Option<f64>,
    min: Option<f64>,
    max: Option<f64>,
    values: Option<Vec<f64>>,
    probabilities: Option<Vec<f64>>,
}

impl TryFrom<PriorFields> for Prior {
    type Error = &'static str;

    fn try_from(fields: PriorFields) -> Result<Self, Self::Error> {
        let PriorFields {
            kind,
            mean,
            sd,
            min,
            max,
            values,
            probabilities,
        } = fields;
        match (
            kind.as_str(),
            (mean, sd),
            (min, max),
            (values, probabilities),
        ) {
            ("normal", (Some(mean), Some(sd)), (None, None), (None, None)) => {
                Ok(Self::Normal { mean, sd })
            }
            ("range", (None, None), (Some(min), Some(max)), (None, None)) => {
                Ok(Self::Range { min, max })
            }
            ("levels", (None, None), (None, None), (Some(values), Some(probabilities))) => {
                Ok(Self::Levels {
                    values,
                    probabilities,
                })
            }
            ("normal", ..) => Err("a normal prior takes exactly mean and sd"),
            ("range", ..) => Err("a range prior takes exactly min and max"),
            ("levels", ..) => Err("a levels prior takes exactly values and probabilities"),
            _ => Err("kind must be \"normal\", \"range\" or \"levels\""),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn levels(values: &[f64], probabilities: &[f64]) -> Prior {
        checked_levels(values, probabilities).unwrap()
    }

    #[test]
    fn an_even_split_puts_the_median_between_levels() {
        assert_eq!(levels(&[80.0, 20.0, 60.0, 40.0], &[1.0; 4]).median(), 50.0);
        assert_eq!(
            levels(&[0.0, 1.0, 1.0, 7.0], &[2.0, 1.0, 1.0, 0.0]).median(),
            0.5
        );
    }

    #[test]
    fn a_cutoff_never_sits_on_the_best_level() {
        let mostly_yes = levels(&[0.0, 1.0], &[0.2, 0.8]);
        assert_eq!(mostly_yes.median(), 1.0);
        assert_eq!(mostly_yes.default_cutoff(Direction::Higher), 0.5);
        assert_eq!(mostly_yes.default_cutoff(Direction::Lower), 1.0);
    }
}
