//! Sequential effects, as a leaky diffusion whose bounds are shifted by what came before. This form is ours.

use super::{Diffusion, solve};
use crate::invalid::{Bound, Invalid, ModelFault};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct SequenceSettings {
    /// R where the stimulus repeats and A where it alternates, oldest first, ending with this trial.
    pub history: String,
    /// From the last response to this stimulus.
    pub delay: f64,
    /// The share of the expectation that outlasts a trial.
    pub memory: f64,
    /// How soon the pull to repeat gives way to expectation.
    pub fade_time: f64,
    /// The strength of that pull, and then of expectation: from 0 to below 1.
    pub facilitation: f64,
    pub expectancy: f64,
    pub drift: f64,
    pub noise: f64,
    pub threshold: f64,
    pub leak: f64,
}

impl Default for SequenceSettings {
    fn default() -> Self {
        Self {
            history: String::new(),
            delay: 1.0,
            memory: 0.5,
            fade_time: 0.25,
            facilitation: 0.2,
            expectancy: 0.3,
            drift: 2.0,
            noise: 1.0,
            threshold: 1.0,
            leak: 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SequenceEffect {
    /// How much nearer the right bound is, as a share of the threshold.
    pub bias: f64,
    pub error_rate: f64,
    pub mean_decision_time: f64,
}

/// # Errors
/// Names the field at fault.
pub fn predict_sequence_effect(settings: &SequenceSettings) -> Result<SequenceEffect, Invalid> {
    let SequenceSettings {
        memory,
        facilitation,
        expectancy,
        noise,
        threshold,
        leak,
        ..
    } = *settings;
    let repeats: Option<Vec<f64>> = settings
        .history
        .chars()
        .map(|letter| {
            "AR".find(letter.to_ascii_uppercase())
                .map(|place| 2.0 * place as f64 - 1.0)
        })
        .collect();
    let Some((last, earlier)) = repeats.as_deref().and_then(<[f64]>::split_last) else {
        return Err(Invalid::new(
            "history",
            (
                ModelFault::BadHistory,
                "must be one or more of the letters R and A",
            ),
        ));
    };
    Invalid::unless_within("memory", memory, 0.0..=1.0)?;
    for (path, strength) in [("facilitation", facilitation), ("expectancy", expectancy)] {
        Invalid::unless(
            (0.0..1.0).contains(&strength),
            path,
            "must be from 0 to below 1",
        )?;
    }
    let fresh = libm::exp(
        -Bound::ZeroOrMore.check("delay", settings.delay)?
            / Bound::AboveZero.check("fadeTime", settings.fade_time)?,
    );
    let expectation = earlier.iter().fold(0.0, |expectation, repeat| {
        memory * expectation + (1.0 - memory) * repeat
    });
    let bias = last * (facilitation * fresh + expectancy * (1.0 - fresh) * expectation);
    let passage = solve(
        &Diffusion {
            drift: settings.drift + leak * bias * threshold,
            noise,
            threshold,
            start: bias * threshold,
            leak,
            ..Diffusion::default()
        },
        &[],
    )?;
    Ok(SequenceEffect {
        bias,
        error_rate: passage.error_rate,
        mean_decision_time: passage.mean_decision_time,
    })
}
