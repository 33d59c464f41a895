//! `findDisagreement`: a made-up table on which two strategies choose differently.

use super::AdviseRequest;
use crate::model::invalid::{Entries, Invalid, TableFault};
use crate::model::strategy::{
    LinearModel, MAX_REDRAWN_CELLS, Strategy, redraw_until_they_disagree,
};
use crate::model::table::Scenario;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct DisagreementRequest {
    /// Up to 200 cells, with fixed weights. Its known values are replaced, and all else stays.
    pub scenario: Scenario,
    /// Weighted additive and take-the-best by default.
    pub strategies: Option<[Strategy; 2]>,
    /// Needed if one of the two is `own`.
    pub own_strategy: Option<LinearModel>,
    /// 1 by default.
    pub seed: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Disagreement {
    /// `null` if none of a thousand tables made the two pick different options.
    pub scenario: Option<Scenario>,
}

/// Draws a table's known values from their priors, until two strategies each pick one option, and not the same one.
///
/// # Errors
/// Names the field at fault.
pub fn find_disagreement(request: &DisagreementRequest) -> Result<Disagreement, Invalid> {
    let DisagreementRequest {
        scenario,
        own_strategy,
        ..
    } = request;
    let table = AdviseRequest {
        scenario: scenario.clone(),
        own_strategy: own_strategy.clone(),
    }
    .table()?;
    let cell_count = table.rows().len() * table.cues().len();
    Invalid::unless_count("values", cell_count, 2..=MAX_REDRAWN_CELLS, Entries::Cells)
        .map_err(|error| error.within("scenario"))?;
    Invalid::unless(
        scenario.preferences.is_none(),
        "preferences",
        (
            TableFault::OpenWeights,
            "must be left out, so that the weights are fixed",
        ),
    )
    .map_err(|error| error.within("scenario"))?;
    let pair = request
        .strategies
        .unwrap_or([Strategy::WeightedAdditive, Strategy::TakeTheBest]);
    Invalid::unless(
        pair[0] != pair[1],
        "strategies",
        (TableFault::SameStrategies, "must be two different ones"),
    )?;
    Invalid::unless(
        own_strategy.is_some() || !pair.contains(&Strategy::Own),
        "ownStrategy",
        "must be given when a strategy is \"own\"",
    )?;
    let scenario = redraw_until_they_disagree(
        scenario,
        pair,
        own_strategy.as_ref(),
        request.seed.unwrap_or(1),
    )?;
    Ok(Disagreement { scenario })
}
