//! `studyData` and `runContest`: strategies on a data set.

use crate::calls::Invalid;
use crate::model::cases::Cases;
use crate::model::learning::{Sample, SampleSettings};
use crate::model::study::{self, Contest, ContestSettings, DataStudy};
use crate::model::table::Direction;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Studies 2 and 3 on a data set.
///
/// # Errors
/// Names the field at fault.
pub fn study_data(
    cases: &Cases,
    request: &SampleSettings,
    progress: &mut dyn FnMut(f64),
) -> Result<DataStudy, Invalid> {
    study::study_data(&Sample::new(cases, request)?, progress)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct ContestRequest {
    /// This and the next three are as for `learnModel`.
    pub criterion: String,
    pub direction: Option<Direction>,
    pub cues: Option<Vec<String>>,
    pub labels: Option<BTreeMap<String, Vec<String>>>,
    #[cfg_attr(feature = "schema", ts(optional, type = "Partial<ContestSettings>"))]
    pub contest: Option<ContestSettings>,
}

/// Take-the-best, tallying and regression on a data set, in fitting and in prediction.
///
/// # Errors
/// Names the field at fault.
pub fn run_contest(
    cases: &Cases,
    request: &ContestRequest,
    progress: &mut dyn FnMut(f64),
) -> Result<Contest, Invalid> {
    let ContestRequest {
        criterion,
        direction,
        cues,
        labels,
        contest,
    } = request.clone();
    study::contest(
        &Sample::new(
            cases,
            &SampleSettings {
                criterion,
                direction,
                cues,
                labels,
            },
        )?,
        contest.unwrap_or_default(),
        progress,
    )
}
