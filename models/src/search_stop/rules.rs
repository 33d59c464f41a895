//! Search orders, and what take-the-best and weighted tallying answer: 1 for the first option, −1 for the second, 0 for a guess.

use crate::invalid::{Invalid, ModelFault};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The weight that a search order may give to validity. Discrimination has the rest.
pub const VALIDITY_WEIGHTS: RangeInclusive<f64> = 0.0..=1.0;

const TOLERANCE: f64 = 1e-9;

/// Stands in for the infinite log odds of a cue that is always right.
const CERTAIN: f64 = 100.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct SearchCues {
    /// For each of up to 20 cues, how often it is right when it tells a pair apart: 0.5 to 1.
    pub validities: Vec<f64>,
    /// How often it tells a pair apart.
    pub discrimination_rates: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SearchOrders {
    /// The weights on validity, from 0 to 1, at which the order changes.
    pub edges: Vec<f64>,
    /// The cues in search order, between each edge and the next.
    pub orders: Vec<Vec<usize>>,
}

impl SearchCues {
    /// # Errors
    /// Names the field at fault.
    pub fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_count("validities", self.validities.len(), 1..=20, "")?;
        Invalid::each("validities", &self.validities, |validity| {
            Invalid::unless(
                (0.5..=1.0).contains(validity),
                "",
                (
                    ModelFault::ValidityOutOfRange,
                    "must be from 0.5 to 1. Reverse a cue that is below 0.5",
                ),
            )
        })?;
        Invalid::unless_length(
            "discriminationRates",
            self.discrimination_rates.len(),
            self.validities.len(),
            "cue",
        )?;
        Invalid::unless_each_within("discriminationRates", &self.discrimination_rates, 0.0..=1.0)
    }

    /// By falling `weight × validity + (1 − weight) × discrimination`.
    pub fn order(&self, weight: f64) -> Vec<usize> {
        let key = |cue: usize| {
            let (validity, rate) = (self.validities[cue], self.discrimination_rates[cue]);
            [
                ((weight * validity + (1.0 - weight) * rate) * 1e13).round(),
                validity,
                rate,
            ]
            .map(|value| std::cmp::Reverse((value + 0.0).to_bits()))
        };
        let mut order: Vec<usize> = (0..self.validities.len()).collect();
        order.sort_by_key(|&cue| key(cue));
        order
    }

    pub fn orders(&self) -> SearchOrders {
        let (validities, rates) = (&self.validities, &self.discrimination_rates);
        let crossing = |(j, k): (usize, usize)| {
            (rates[k] - rates[j]) / ((validities[j] - validities[k]) - (rates[j] - rates[k]))
        };
        let crossings = (0..rates.len())
            .flat_map(|j| (0..j).map(move |k| (j, k)))
            .map(crossing);
        let mut edges: Vec<f64> = crossings
            .filter(|weight| (TOLERANCE..1.0 - TOLERANCE).contains(weight))
            .chain([0.0, 1.0])
            .collect();
        edges.sort_by(f64::total_cmp);
        edges.dedup_by(|later, kept| *later - *kept < TOLERANCE);
        SearchOrders {
            orders: edges
                .windows(2)
                .map(|pair| self.order(0.5 * (pair[0] + pair[1])))
                .collect(),
            edges,
        }
    }
}

pub struct Questions {
    pub cues: SearchCues,
    /// For each question and cue, the first option's value less the second's.
    pub differences: Vec<Vec<i8>>,
}

impl Questions {
    /// # Errors
    /// Names the field at fault.
    pub fn new(cues: SearchCues, differences: Vec<Vec<i8>>) -> Result<Self, Invalid> {
        cues.check()?;
        Invalid::unless_count("differences", differences.len(), 1..=300, "questions")?;
        Invalid::each("differences", &differences, |row| {
            Invalid::unless_length("", row.len(), cues.validities.len(), "cue")?;
            Invalid::each("", row, |difference| {
                Invalid::unless((-1..=1).contains(difference), "", "must be −1, 0 or 1")
            })
        })?;
        Ok(Self { cues, differences })
    }

    pub fn take_the_best(&self, order: &[usize]) -> Vec<i8> {
        self.differences
            .iter()
            .map(|row| {
                order
                    .iter()
                    .map(|&cue| row[cue])
                    .find(|difference| *difference != 0)
                    .unwrap_or(0)
            })
            .collect()
    }

    pub fn tally(&self) -> Vec<i8> {
        let weight = |validity: f64| {
            if validity < 1.0 {
                libm::log(validity / (1.0 - validity))
            } else {
                CERTAIN
            }
        };
        let sums = self.differences.iter().map(|row| {
            row.iter()
                .zip(&self.cues.validities)
                .map(|(&difference, &validity)| f64::from(difference) * weight(validity))
                .sum::<f64>()
        });
        sums.map(|sum| i8::from(sum > TOLERANCE) - i8::from(sum < -TOLERANCE))
            .collect()
    }
}
