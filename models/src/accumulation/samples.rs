//! Telling two normal hypotheses apart: by a fixed sample (Neyman–Pearson), or by Wald's sequential test.

use super::simulation::TRIALS_IN_A_STREAM;
use crate::invalid::{Invalid, ModelFault, Problem};
use crate::numeric::normal::{cdf, quantile};
use crate::numeric::random::{self, normal};
use crate::numeric::{Estimate, Moments};
use serde::{Deserialize, Serialize};

/// A sequential trial is undecided after this many times the fixed sample.
const PATIENCE: f64 = 20.0;

const PATHS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct SampleTest {
    /// Between the hypotheses, in standard deviations: 0.001 to 100.
    pub separation: f64,
    pub false_alarm_rate: f64,
    pub miss_rate: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FixedSample {
    pub sample_count: f64,
    /// Choose the second hypothesis if the log likelihood ratio is above this.
    pub log_ratio_cutoff: f64,
    pub achieved_miss_rate: f64,
}

/// # Errors
/// Names the field at fault.
pub fn plan_fixed_sample(
    &SampleTest {
        separation,
        false_alarm_rate,
        miss_rate,
    }: &SampleTest,
) -> Result<FixedSample, Invalid> {
    Invalid::unless_within("separation", separation, 0.001..=100.0)?;
    for (path, rate) in [
        ("falseAlarmRate", false_alarm_rate),
        ("missRate", miss_rate),
    ] {
        Invalid::unless(
            (1e-50..1.0).contains(&rate),
            path,
            Problem::NotStrictlyAChance,
        )?;
    }
    Invalid::unless(
        false_alarm_rate + miss_rate < 1.0,
        "missRate",
        (
            ModelFault::ErrorRatesTooHigh,
            "must be below 1 less the false-alarm rate, or guessing would do",
        ),
    )?;
    let cutoff = -quantile(false_alarm_rate);
    let sample_count = ((cutoff - quantile(miss_rate)) / separation)
        .powi(2)
        .ceil()
        .max(1.0);
    let distance = separation * sample_count.sqrt();
    Ok(FixedSample {
        sample_count,
        log_ratio_cutoff: distance * (cutoff - 0.5 * distance),
        achieved_miss_rate: cdf(cutoff - distance),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct WaldSettings {
    pub test: SampleTest,
    /// Under each hypothesis.
    pub trials: usize,
    pub seed: u32,
}

/// Over the decided trials.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WaldTrials {
    /// The lower and the upper bound on the log likelihood ratio.
    pub bounds: [f64; 2],
    pub sample_count: Estimate,
    pub false_alarm_rate: Estimate,
    pub miss_rate: Estimate,
    pub undecided: usize,
    /// The first few trials' log likelihood ratios, under the first and the second hypothesis in turn.
    pub paths: Vec<Vec<f64>>,
}

/// # Errors
/// Names the field at fault.
pub fn simulate_wald(
    &WaldSettings { test, trials, seed }: &WaldSettings,
    progress: &mut dyn FnMut(f64),
) -> Result<WaldTrials, Invalid> {
    let fixed = plan_fixed_sample(&test)
        .map_err(|error| error.within("test"))?
        .sample_count;
    Invalid::unless_within("trials", trials, 1..=1_000_000)?;
    Invalid::unless(
        trials.max(PATHS * 1000) as f64 * fixed <= 1e9,
        "trials",
        (
            ModelFault::TooLongToSimulate,
            "must be fewer, or the separation larger: these would take over a billion samples",
        ),
    )?;
    let bounds = [
        libm::log(test.miss_rate / (1.0 - test.false_alarm_rate)),
        libm::log((1.0 - test.miss_rate) / test.false_alarm_rate),
    ];
    let (mut counts, mut errors, mut paths) =
        (Moments::default(), [Moments::default(); 2], Vec::new());
    for first in (0..2 * trials).step_by(TRIALS_IN_A_STREAM) {
        let generator = &mut random::stream(seed, first);
        for trial in first..(2 * trials).min(first + TRIALS_IN_A_STREAM) {
            let (truth, mut ratio, mut path) = (
                trial % 2,
                0.0,
                Vec::from_iter((trial < PATHS).then_some(0.0)),
            );
            let decided_at = (1..=(PATIENCE * fixed) as usize).find(|_| {
                ratio +=
                    test.separation * (normal(generator) + (truth as f64 - 0.5) * test.separation);
                path.extend((trial < PATHS).then_some(ratio));
                ratio <= bounds[0] || ratio >= bounds[1]
            });
            if let Some(count) = decided_at {
                counts.add(count as f64);
                errors[truth].add(f64::from((ratio > 0.0) != (truth == 1)));
            }
            paths.extend((trial < PATHS).then_some(path));
        }
        progress(0.5 * first as f64 / trials as f64);
    }
    Ok(WaldTrials {
        bounds,
        sample_count: counts.estimate(),
        false_alarm_rate: errors[0].estimate(),
        miss_rate: errors[1].estimate(),
        undecided: 2 * trials - counts.count(),
        paths,
    })
}
