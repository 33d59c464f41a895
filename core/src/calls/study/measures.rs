//! The small calculations that the studies rest on.

use crate::model::invalid::{Bound, Invalid};
use crate::model::numeric::mean;
use crate::model::study::{self, AggregateEffect, Level, Rule};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct OneCueRequest {
    /// The chance that the option with the better value is the better.
    pub validity: f64,
    /// Each on the cue's scale, from 0 to 1.
    pub estimates: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OneCue {
    /// For each estimate, the mean over the four masks.
    pub accuracy: Vec<f64>,
    /// For each estimate: with neither, A, B and both known.
    pub by_mask: Vec<[f64; 4]>,
}

/// Why estimates matter, on a single cue.
///
/// # Errors
/// Names the field at fault.
pub fn one_cue(request: &OneCueRequest) -> Result<OneCue, Invalid> {
    Invalid::unless_within("validity", request.validity, 0.0..=1.0)?;
    Invalid::unless_each_within("estimates", &request.estimates, 0.0..=1.0)?;
    let by_mask: Vec<[f64; 4]> = request
        .estimates
        .iter()
        .map(|&estimate| study::one_cue(request.validity, estimate))
        .collect();
    Ok(OneCue {
        accuracy: by_mask.iter().map(|masks| mean(masks)).collect(),
        by_mask,
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct LevelsRequest {
    pub options: usize,
    /// Options times cues is at most 20.
    pub cues: usize,
    /// The numbers of known cells.
    pub known: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Levels {
    pub levels: Vec<Level>,
}

/// Every way in which some numbers of known cells can be spread.
///
/// # Errors
/// Names the field at fault.
pub fn distribution_levels(request: &LevelsRequest) -> Result<Levels, Invalid> {
    Invalid::unless_within("options", request.options, 2..=20)?;
    Invalid::unless_within("cues", request.cues, 1..=20 / request.options)?;
    Invalid::unless_count("known", request.known.len(), 0..=21, "numbers")?;
    Ok(Levels {
        levels: study::distribution_levels(request.options, request.cues, &request.known),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct PrintedCell {
    pub known: usize,
    pub level: usize,
    pub accuracy: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct AggregateRequest {
    pub rule: Rule,
    /// Up to 1,000, from the table of the rule's own measure.
    pub cells: Vec<PrintedCell>,
}

/// A rule's effect between the neighbouring cells of any table, such as a printed one.
///
/// # Errors
/// Names the field at fault.
pub fn aggregate_rule_effect(request: &AggregateRequest) -> Result<AggregateEffect, Invalid> {
    Invalid::unless_count("cells", request.cells.len(), 0..=1000, "")?;
    let cell = |(index, cell): (usize, &PrintedCell)| {
        Ok((
            cell.known,
            cell.level,
            Bound::Any
                .check("accuracy", cell.accuracy)
                .map_err(|error| error.at("cells", index))?,
        ))
    };
    Ok(study::aggregate_effect(
        request.rule,
        &request
            .cells
            .iter()
            .enumerate()
            .map(cell)
            .collect::<Result<Vec<_>, Invalid>>()?,
    ))
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct AchievementRequest {
    pub accuracy: f64,
    pub full_information_accuracy: f64,
    pub options: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Achievement {
    /// `null` if full information does no better than chance.
    pub achievement: Option<f64>,
}

/// An accuracy placed between chance (0) and the accuracy with everything known (1).
///
/// # Errors
/// Names the field at fault.
pub fn achievement(request: &AchievementRequest) -> Result<Achievement, Invalid> {
    Invalid::unless_within("accuracy", request.accuracy, 0.0..=1.0)?;
    Invalid::unless_within(
        "fullInformationAccuracy",
        request.full_information_accuracy,
        0.0..=1.0,
    )?;
    Invalid::unless_within("options", request.options, 2..=1000)?;
    Ok(Achievement {
        achievement: study::achievement(
            request.accuracy,
            request.full_information_accuracy,
            request.options,
        ),
    })
}
