//! `fitDetection`, `placeCriteria`, `compareDetection` and `signTest`.

use crate::model::detection::{
    self, DetectionComparison, DetectionFit, Placement, RatingTable, SignTest, Utilities, Variance,
};
use crate::model::invalid::{Bound, Invalid, ModelFault, Problem};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct DetectionRequest {
    /// How often each of 2 to 100 responses was given, from the least to the most signal-like.
    pub noise: Vec<f64>,
    pub signal: Vec<f64>,
    /// `"equal"` by default.
    pub variance: Option<Variance>,
    /// Added to each count of a response that was used; 0 by default.
    pub pad: Option<f64>,
}

/// Sensitivity and criteria from a table of ratings. A table that allows no estimate gives a `status`, not an error.
///
/// # Errors
/// Names the field at fault.
pub fn fit_detection(request: &DetectionRequest) -> Result<DetectionFit, Invalid> {
    let (table, pad) = (
        RatingTable {
            noise: request.noise.clone(),
            signal: request.signal.clone(),
        },
        request.pad.unwrap_or(0.0),
    );
    table.check()?;
    Invalid::unless(
        pad == 0.0 || (1e-9..=1e6).contains(&pad),
        "pad",
        "must be 0, or from 1e-9 to 1e6",
    )?;
    Ok(detection::fit(
        &table,
        request.variance.unwrap_or_default(),
        pad,
    ))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct PlaceRequest {
    pub d_prime: f64,
    /// 1 by default.
    pub signal_sd: Option<f64>,
    /// The share of trials that are signal.
    pub prior: f64,
    pub utilities: Utilities,
}

/// The criteria with the highest expected utility.
///
/// # Errors
/// Names the field at fault.
pub fn place_criteria(request: &PlaceRequest) -> Result<Placement, Invalid> {
    let (Utilities { noise, signal }, signal_sd) =
        (&request.utilities, request.signal_sd.unwrap_or(1.0));
    Invalid::unless(
        request.d_prime > 0.0 && request.d_prime <= 100.0,
        "dPrime",
        (
            ModelFault::NoSensitivity,
            "must be above 0, and at most 100",
        ),
    )?;
    Bound::AboveZero.check("dPrime", request.d_prime)?;
    Invalid::unless_within("signalSd", signal_sd, 0.001..=1000.0)?;
    Invalid::unless(
        request.prior >= 1e-12 && request.prior < 1.0,
        "prior",
        Problem::NotStrictlyAChance,
    )?;
    Invalid::unless_count("utilities.noise", noise.len(), 2..=100, "numbers")?;
    Invalid::unless_length("utilities.signal", signal.len(), noise.len(), "response")?;
    Bound::Any.check_each("utilities.noise", noise)?;
    Bound::Any.check_each("utilities.signal", signal)?;
    Invalid::unless(
        noise.is_sorted_by(|a, b| a > b),
        "utilities.noise",
        (
            ModelFault::CostsOutOfOrder,
            "must fall from each response to the next",
        ),
    )?;
    Invalid::unless(
        signal.is_sorted_by(|a, b| a < b),
        "utilities.signal",
        (
            ModelFault::CostsOutOfOrder,
            "must rise from each response to the next",
        ),
    )?;
    Ok(detection::place(
        request.d_prime,
        signal_sd,
        request.prior,
        &request.utilities,
    ))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct CompareRequest {
    pub tables: [RatingTable; 2],
    pub variance: Option<Variance>,
    /// A criterion of each table, to test whether they are the same.
    pub tie: Option<[usize; 2]>,
}

/// Whether two tables differ in sensitivity, or in a criterion.
///
/// # Errors
/// Names the field at fault.
pub fn compare_detection(request: &CompareRequest) -> Result<DetectionComparison, Invalid> {
    detection::compare(
        &request.tables,
        request.variance.unwrap_or_default(),
        request.tie,
    )
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct SignRequest {
    pub successes: usize,
    /// 1 to 10,000.
    pub trials: usize,
}

/// How surprising so many successes would be from a fair coin.
///
/// # Errors
/// Names the field at fault.
pub fn sign_test(request: &SignRequest) -> Result<SignTest, Invalid> {
    Invalid::unless_within("trials", request.trials, 1..=10_000)?;
    Invalid::unless_within("successes", request.successes, 0..=request.trials)?;
    Ok(detection::sign_test(request.successes, request.trials))
}
