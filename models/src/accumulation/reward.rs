//! The threshold that earns most for the time spent, and free response against a fixed deadline. There is no leak or bias.

use crate::invalid::{Bound, Invalid, ModelFault};
use crate::numeric::normal::quantile;
use crate::numeric::{logistic, root};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct RewardTask {
    pub drift: f64,
    pub noise: f64,
    pub non_decision_time: f64,
    /// The wait after each trial.
    pub delay: f64,
    /// The further wait after an error.
    pub error_penalty: f64,
}

impl Default for RewardTask {
    fn default() -> Self {
        Self {
            drift: 1.0,
            noise: 1.0,
            non_decision_time: 0.3,
            delay: 2.0,
            error_penalty: 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Reward {
    pub threshold: f64,
    pub error_rate: f64,
    pub mean_decision_time: f64,
    /// Right answers in a unit of time.
    pub reward_rate: f64,
}

/// (drift ÷ noise)².
fn clarity(drift: f64, noise: f64) -> Result<f64, Invalid> {
    Ok((Bound::AboveZero.check("drift", drift)? / Bound::AboveZero.check("noise", noise)?).powi(2))
}

impl RewardTask {
    /// The task must have been checked, as by [`optimise_threshold`].
    pub fn at(&self, threshold: f64) -> Reward {
        let strength = threshold * self.drift / (self.noise * self.noise);
        let (error_rate, time) = (
            logistic(-2.0 * strength),
            threshold / self.drift * libm::tanh(strength),
        );
        Reward {
            threshold,
            error_rate,
            mean_decision_time: time,
            reward_rate: (1.0 - error_rate)
                / (time + self.non_decision_time + self.delay + self.error_penalty * error_rate),
        }
    }
}

/// # Errors
/// Names the field at fault.
pub fn optimise_threshold(task: &RewardTask) -> Result<Reward, Invalid> {
    let clarity = clarity(task.drift, task.noise)?;
    let waits = [
        ("nonDecisionTime", task.non_decision_time),
        ("delay", task.delay),
        ("errorPenalty", task.error_penalty),
    ];
    let wait = waits
        .into_iter()
        .map(|(path, value)| Bound::ZeroOrMore.check(path, value))
        .sum::<Result<f64, _>>()?;
    Invalid::unless(
        wait > 0.0,
        "delay",
        (
            ModelFault::NoWait,
            "must be above 0 if there is no other wait",
        ),
    )?;
    // In log odds of being right.
    let total = 2.0 * clarity * wait;
    let odds = root(
        |odds| odds - libm::log1p(total - odds),
        0.0,
        libm::log1p(total),
    );
    Ok(task.at(odds / (2.0 * clarity) * task.drift))
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct ProtocolSettings {
    pub drift: f64,
    pub noise: f64,
    /// Above 0.5 and below 1.
    pub accuracy: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Protocols {
    pub interrogation_time: f64,
    /// On average.
    pub free_response_time: f64,
}

/// The time that an accuracy takes with a fixed deadline, and when free to stop.
///
/// # Errors
/// Names the field at fault.
pub fn compare_protocols(
    &ProtocolSettings {
        drift,
        noise,
        accuracy,
    }: &ProtocolSettings,
) -> Result<Protocols, Invalid> {
    let clarity = clarity(drift, noise)?;
    Invalid::unless(
        accuracy > 0.5 && accuracy < 1.0,
        "accuracy",
        (
            ModelFault::AccuracyOutOfRange,
            "must be above 0.5 and below 1",
        ),
    )?;
    Ok(Protocols {
        interrogation_time: quantile(1.0 - accuracy).powi(2) / clarity,
        free_response_time: (accuracy - 0.5) * libm::log(accuracy / (1.0 - accuracy)) / clarity,
    })
}
