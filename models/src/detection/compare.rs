//! Whether two tables differ in sensitivity, or only in where a criterion lies.

use super::likelihood::{LOG_SD, MEAN, Problem};
use super::{RatingTable, Status, Variance, fit};
use crate::invalid::{Invalid, ModelFault};
use serde::{Deserialize, Serialize};
use statrs::function::{beta::beta_reg, gamma::gamma_ur};

/// A likelihood-ratio test.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RatioTest {
    pub g_squared: f64,
    pub df: usize,
    /// `null` if `df` is 0.
    pub p_value: Option<f64>,
}

impl RatioTest {
    pub(super) fn new(log_likelihood_lost: f64, df: usize) -> Self {
        let lost = log_likelihood_lost.max(0.0);
        Self {
            g_squared: 2.0 * lost,
            df,
            p_value: (df > 0).then(|| {
                if lost > 0.0 {
                    gamma_ur(0.5 * df as f64, lost)
                } else {
                    1.0
                }
            }),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CriterionTest {
    /// The second table's criterion less the first's.
    pub shift: f64,
    #[serde(flatten)]
    pub test: RatioTest,
}

/// One pair of curves for both tables, each with criteria of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DetectionComparison {
    pub d_prime: f64,
    pub signal_sd: f64,
    pub criteria: [Vec<f64>; 2],
    pub log_likelihood: f64,
    /// Against a pair of curves for each table.
    pub sensitivity_test: RatioTest,
    /// Against the two criteria of `tie` being one.
    pub criterion_test: Option<CriterionTest>,
}

/// # Errors
/// Names the field at fault, or says that no estimate exists.
pub fn compare(
    tables: &[RatingTable; 2],
    variance: Variance,
    tie: Option<[usize; 2]>,
) -> Result<DetectionComparison, Invalid> {
    Invalid::each("tables", tables, |table| {
        table.check()?;
        Invalid::unless(
            (0..table.noise.len()).all(|category| table.is_used(category)),
            "",
            (
                ModelFault::UnusedResponse,
                "must have no response that nobody gave",
            ),
        )
    })?;
    Invalid::unless(
        tables
            .iter()
            .any(|table| table.status(variance) == Status::Ok),
        "tables",
        (
            ModelFault::NoEstimate,
            "must include one that allows an estimate on its own",
        ),
    )?;
    let [first, second] = tables.each_ref().map(|table| table.noise.len() - 1);
    Invalid::unless(
        tie.is_none_or(|[a, b]| a < first && b < second),
        "tie",
        "must name a criterion of each table, from 0",
    )?;
    let unsettled = || {
        Invalid::new(
            "tables",
            (
                ModelFault::FitDoesNotSettle,
                "must be less extreme: the fit does not settle",
            ),
        )
    };

    let mut problem = Problem {
        tables: vec![
            (&tables[0], (2..2 + first).collect()),
            (&tables[1], (2 + first..2 + first + second).collect()),
        ],
        variance,
    };
    let shared = problem
        .solve(&[tables[0].pooled_criteria(), tables[1].pooled_criteria()].concat())
        .ok_or_else(unsettled)?;
    let alone = |table: &RatingTable| match fit::peak(table, variance) {
        Ok(peak) => Ok(peak.log_likelihood),
        Err(Status::NotConverged) => Err(unsettled()),
        Err(_) => Ok(table.saturated()),
    };
    let apart = alone(&tables[0])? + alone(&tables[1])?;
    let mut tied_test = |[a, b]: [usize; 2]| {
        let (kept, dropped) = (2 + a, 2 + first + b);
        let (shift, mut start) = (
            shared.parameters[dropped] - shared.parameters[kept],
            shared.parameters.clone(),
        );
        (2..start.len()).for_each(|index| {
            start[index] += if index < 2 + first {
                0.5 * shift
            } else {
                -0.5 * shift
            }
        });
        problem.tables[1].1[b] = kept;
        let tied = problem.maximise(start, &[dropped]).ok_or_else(unsettled)?;
        Ok(CriterionTest {
            shift,
            test: RatioTest::new(shared.log_likelihood - tied.log_likelihood, 1),
        })
    };
    let criteria = &shared.parameters.as_slice()[2..];
    Ok(DetectionComparison {
        d_prime: shared.parameters[MEAN],
        signal_sd: libm::exp(shared.parameters[LOG_SD]),
        criteria: [criteria[..first].to_vec(), criteria[first..].to_vec()],
        log_likelihood: shared.log_likelihood,
        sensitivity_test: RatioTest::new(apart - shared.log_likelihood, 1 + variance as usize),
        criterion_test: tie.map(&mut tied_test).transpose()?,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SignTest {
    /// The chance of this many successes or more from a fair coin.
    pub one_sided: f64,
    pub two_sided: f64,
}

pub fn sign_test(successes: usize, trials: usize) -> SignTest {
    let at_least = |count: usize| {
        if count == 0 {
            1.0
        } else {
            beta_reg(count as f64, (trials - count + 1) as f64, 0.5)
        }
    };
    SignTest {
        one_sided: at_least(successes),
        two_sided: (2.0 * at_least(successes.max(trials - successes))).min(1.0),
    }
}
