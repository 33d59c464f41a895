//! `updateBelief`, `predictTotal` and `scoreCalibration`. The other small models take their settings as they are.

use crate::model::bayes::{self, Calibration, TotalPrior};
use crate::model::invalid::Invalid;
use serde::{Deserialize, Serialize};

pub use bayes::{adjust as adjust_from_anchor, follow_confident, self_assess, simulate_feedback};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct BeliefRequest {
    /// A weight for each hypothesis. They need not sum to 1.
    pub prior: Vec<f64>,
    /// A row for each observation, with its chance under each hypothesis.
    pub likelihoods: Vec<Vec<f64>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Belief {
    pub posterior: Vec<f64>,
}

/// Bayes' rule.
///
/// # Errors
/// Names the field at fault, or the observation that no hypothesis allows.
pub fn update_belief(request: &BeliefRequest) -> Result<Belief, Invalid> {
    Ok(Belief {
        posterior: bayes::update(&request.prior, &request.likelihoods)?,
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct TotalRequest {
    pub prior: TotalPrior,
    /// How far the thing has got.
    pub observed: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(rename = "PredictedTotal"))]
#[serde(rename_all = "camelCase")]
pub struct Total {
    pub median: f64,
}

/// How far something will go in all, from how far it has got.
///
/// # Errors
/// Names the field at fault.
pub fn predict_total(request: &TotalRequest) -> Result<Total, Invalid> {
    Ok(Total {
        median: bayes::predict(&request.prior, request.observed)?,
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct CalibrationRequest {
    /// From 0 to 1.
    pub confidence: Vec<f64>,
    /// 0 or 1.
    pub correct: Vec<f64>,
}

/// How well confidence matches being right.
///
/// # Errors
/// Names the field at fault.
pub fn score_calibration(request: &CalibrationRequest) -> Result<Calibration, Invalid> {
    bayes::score_calibration(&request.confidence, &request.correct)
}
