//! `selectTree` and `scoreLevels`, which need no cases.

use crate::model::invalid::{Bound, Invalid, ModelFault};
use crate::model::tree;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct TreeCounts {
    pub tp: f64,
    pub fp: f64,
    #[serde(rename = "fn")]
    pub misses: f64,
    pub tn: f64,
    pub frugality: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct SelectRequest {
    pub candidates: Vec<TreeCounts>,
    /// The weight of the hit rate, from 0 to 1. The rest goes to correct rejections.
    pub sensitivity_weight: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Selected {
    pub chosen: usize,
    pub weighted_accuracy: f64,
}

/// The tree with the highest weighted accuracy. Ties go to the more frugal, and then the earlier.
///
/// # Errors
/// Names the field at fault.
pub fn select_tree(request: &SelectRequest) -> Result<Selected, Invalid> {
    let weight = request.sensitivity_weight;
    Invalid::unless_within("sensitivityWeight", weight, 0.0..=1.0)?;
    Invalid::if_empty("candidates", &request.candidates)?;
    Invalid::each(
        "candidates",
        &request.candidates,
        |&TreeCounts {
             tp, fp, misses, tn, ..
         }| {
            Invalid::unless(
                [tp, fp, misses, tn]
                    .iter()
                    .all(|count| (0.0..1e15).contains(count))
                    && tp + misses > 0.0
                    && fp + tn > 0.0,
                "",
                "must have counts of 0 or more, with cases of both classes",
            )
        },
    )?;
    let loss = |tree: &TreeCounts| {
        (
            weight * tree.misses / (tree.tp + tree.misses)
                + (1.0 - weight) * tree.fp / (tree.fp + tree.tn),
            tree.frugality,
        )
    };
    let losses: Vec<(f64, f64)> = request.candidates.iter().map(loss).collect();
    let chosen = tree::select(&losses);
    Ok(Selected {
        chosen,
        weighted_accuracy: 1.0 - losses[chosen].0,
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct ScoreLevelsRequest {
    pub weights: Vec<f64>,
    pub states: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ScoreLevels {
    pub scores: Vec<f64>,
}

/// Every distinct score of a linear model whose cues each take one of some states.
///
/// # Errors
/// Names the field at fault.
pub fn score_levels(request: &ScoreLevelsRequest) -> Result<ScoreLevels, Invalid> {
    Bound::Any.check_each("weights", &request.weights)?;
    Bound::Any.check_each("states", &request.states)?;
    Invalid::unless(
        (request.states.len() as f64).powf(request.weights.len() as f64) <= 1e6,
        "weights",
        (
            ModelFault::TooManyScores,
            "must be few enough to give at most a million scores",
        ),
    )?;
    Ok(ScoreLevels {
        scores: tree::score_levels(&request.weights, &request.states),
    })
}
