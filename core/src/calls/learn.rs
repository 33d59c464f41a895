//! `learnModel` and `racePolicies`.

use super::sample_request::sample_request;
use crate::model::cases::Cases;
use crate::model::invalid::Invalid;
use crate::model::learning::{self, Learned, Race, RaceSettings, Sample, SampleSettings};

sample_request!(RaceRequest { race: RaceSettings as "Partial<RaceSettings>" });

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
    let (sample, settings) = request.clone().into_parts();
    learning::race(&Sample::new(cases, &sample)?, &settings, progress)
        .map_err(|error| error.within("race"))
}
