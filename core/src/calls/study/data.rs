//! `studyData` and `runContest`: strategies on a data set.

use crate::calls::sample_request::sample_request;
use crate::model::cases::Cases;
use crate::model::invalid::Invalid;
use crate::model::learning::{Sample, SampleSettings};
use crate::model::study::{self, Contest, ContestSettings, DataStudy};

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

sample_request!(ContestRequest { contest: ContestSettings as "Partial<ContestSettings>" });

/// Take-the-best, tallying and regression on a data set, in fitting and in prediction.
///
/// # Errors
/// Names the field at fault.
pub fn run_contest(
    cases: &Cases,
    request: &ContestRequest,
    progress: &mut dyn FnMut(f64),
) -> Result<Contest, Invalid> {
    let (sample, settings) = request.clone().into_parts();
    study::contest(&Sample::new(cases, &sample)?, settings, progress)
}
