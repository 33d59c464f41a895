//! `learnModel` and `racePolicies`.

use super::Invalid;
use crate::model::cases::Cases;
use crate::model::learning::{self, Learned, Race, RaceSettings, Sample, SampleSettings};
use crate::model::table::Direction;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct RaceRequest {
    /// This and the next three are as for `learnModel`.
    pub criterion: String,
    pub direction: Option<Direction>,
    pub cues: Option<Vec<String>>,
    pub labels: Option<BTreeMap<String, Vec<String>>>,
    #[cfg_attr(feature = "schema", ts(optional, type = "Partial<RaceSettings>"))]
    pub race: Option<RaceSettings>,
}

impl RaceRequest {
    pub fn new(sample: SampleSettings, race: RaceSettings) -> Self {
        let SampleSettings {
            criterion,
            direction,
            cues,
            labels,
        } = sample;
        Self {
            criterion,
            direction,
            cues,
            labels,
            race: Some(race),
        }
    }
}

/// Priors, directions, weights, noise and correlations from past cases.
///
/// # Errors
/// Names the field at fault.
pub fn learn_model(
    cases: &Cases,
    request: &SampleSettings,
    progress: &mut dyn FnMut(f64),
) -> Result<Learned, Invalid> {
    Ok(learning::learn(&Sample::new(cases, request)?, progress))
}

/// Races the ways of choosing what to find out, on held-out rows.
///
/// # Errors
/// Names the field at fault.
pub fn race_policies(
    cases: &Cases,
    request: &RaceRequest,
    progress: &mut dyn FnMut(f64),
) -> Result<Race, Invalid> {
    let RaceRequest {
        criterion,
        direction,
        cues,
        labels,
        race,
    } = request.clone();
    let sample = Sample::new(
        cases,
        &SampleSettings {
            criterion,
            direction,
            cues,
            labels,
        },
    )?;
    learning::race(&sample, &race.unwrap_or_default(), progress)
        .map_err(|error| error.within("race"))
}
