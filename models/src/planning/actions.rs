//! The expected utility of actions whose outcomes are in doubt. An outcome is worth Φ((outcome − aspiration)/tolerance).

use crate::invalid::{Bound, Invalid, ModelFault};
use crate::numeric::level_with_highest;
use crate::numeric::normal::cdf;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Goal {
    /// The weights are scaled to sum to 1.
    pub weight: f64,
    pub aspiration: f64,
    pub tolerance: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Action {
    pub name: String,
    /// Its outcome on each goal, and then the sd of that.
    pub means: Vec<f64>,
    pub uncertainties: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Actions {
    pub goals: Vec<Goal>,
    pub options: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ActionScores {
    pub expected_utilities: Vec<f64>,
    /// The first, if several are level.
    pub best: usize,
}

/// # Errors
/// Names the field at fault.
pub fn score_actions(Actions { goals, options }: &Actions) -> Result<ActionScores, Invalid> {
    Invalid::each("goals", goals, |goal| {
        Bound::ZeroOrMore.check("weight", goal.weight)?;
        Bound::Any.check("aspiration", goal.aspiration)?;
        Bound::AboveZero
            .check("tolerance", goal.tolerance)
            .map(drop)
    })?;
    let total: f64 = goals.iter().map(|goal| goal.weight).sum();
    Invalid::unless(
        total > 0.0,
        "goals",
        (
            ModelFault::NoWeightedGoal,
            "must have one with a weight above 0",
        ),
    )?;
    Invalid::if_empty("options", options)?;
    Invalid::each("options", options, |option| {
        Invalid::unless_length("means", option.means.len(), goals.len(), "goal")?;
        Invalid::unless_length(
            "uncertainties",
            option.uncertainties.len(),
            goals.len(),
            "goal",
        )?;
        Bound::Any.check_each("means", &option.means)?;
        Bound::ZeroOrMore.check_each("uncertainties", &option.uncertainties)
    })?;
    let utility = |option: &Action| {
        let outcomes = option.means.iter().zip(&option.uncertainties);
        goals
            .iter()
            .zip(outcomes)
            .map(|(goal, (mean, doubt))| {
                goal.weight / total * cdf((mean - goal.aspiration) / goal.tolerance.hypot(*doubt))
            })
            .sum()
    };
    let expected_utilities: Vec<f64> = options.iter().map(utility).collect();
    Ok(ActionScores {
        best: level_with_highest(&expected_utilities, 0.0)[0],
        expected_utilities,
    })
}

/// Whether some weighting of two goals makes an option with these two scores as good as all the others.
pub fn can_win(own: (f64, f64), all: &[(f64, f64)]) -> bool {
    let (mut low, mut high) = (0.0f64, 1.0f64);
    for other in all {
        // Its lead at weight w on the first goal is `base + w × slope`.
        let (base, slope) = (
            own.1 - other.1 + 1e-12,
            (own.0 - other.0) - (own.1 - other.1),
        );
        match slope {
            _ if slope > 0.0 => low = low.max(-base / slope),
            _ if slope < 0.0 => high = high.min(-base / slope),
            _ if base < 0.0 => return false,
            _ => {}
        }
    }
    low <= high
}
