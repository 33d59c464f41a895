//! dx = (drift − leak·x) dt + noise·dW, between two bounds or with none.

use super::held;
use super::leaky::LeakyDensity;
use super::passage::Scaled;
use super::series::Series;
use crate::invalid::{Bound, Invalid, ModelFault};
use crate::numeric::normal::{cdf, density};
use serde::{Deserialize, Serialize};

const MOST_TIMES: usize = 10_000_000;

/// Evidence starts at `start`, and stops at plus or minus `threshold`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Diffusion {
    pub drift: f64,
    pub noise: f64,
    pub threshold: f64,
    pub start: f64,
    /// Above 0 it pulls the evidence back, and below 0 it drives it on.
    pub leak: f64,
    pub non_decision_time: f64,
    /// The response times at which densities are wanted, in any order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub times: Vec<f64>,
}

impl Default for Diffusion {
    fn default() -> Self {
        Self {
            drift: 1.0,
            noise: 1.0,
            threshold: 1.0,
            start: 0.0,
            leak: 0.0,
            non_decision_time: 0.3,
            times: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Passage {
    /// The chance of the lower bound, whatever the drift's sign.
    pub error_rate: f64,
    /// Without the non-decision time.
    pub mean_decision_time: f64,
    /// The two together integrate to 1.
    pub upper_density: Vec<f64>,
    pub lower_density: Vec<f64>,
}

impl Diffusion {
    /// The same process with bounds at ±1 and noise 1, and its unit of time.
    pub(super) fn scaled(&self) -> Result<(Scaled, f64), Invalid> {
        let Self {
            drift,
            noise,
            threshold,
            start,
            leak,
            ..
        } = *self;
        Bound::AboveZero.check("noise", noise)?;
        Bound::AboveZero.check("threshold", threshold)?;
        Bound::ZeroOrMore.check("nonDecisionTime", self.non_decision_time)?;
        Invalid::unless(
            (start / threshold).abs() < 1.0,
            "start",
            (
                ModelFault::StartOutsideBounds,
                "must lie between the bounds",
            ),
        )?;
        let unit = (threshold / noise).powi(2);
        Invalid::unless(
            (1e-12..=1e12).contains(&unit),
            "threshold",
            (
                ModelFault::ThresholdFarFromNoise,
                "must be within a million times the noise, either way",
            ),
        )?;
        let scaled = Scaled {
            drift: drift * unit / threshold,
            leak: leak * unit,
            start: start / threshold,
        };
        let most = if leak == 0.0 { 1e6 } else { 100.0 };
        Invalid::unless(
            scaled.drift.abs() <= most * (1.0 + 1e-12),
            "drift",
            (
                ModelFault::DriftTooStrong,
                format!("must be at most {most} × noise² ÷ threshold in size"),
            ),
        )?;
        Invalid::unless(
            scaled.leak.abs() <= 100.0 * (1.0 + 1e-12),
            "leak",
            (
                ModelFault::LeakTooStrong,
                "must be at most 100 × (noise ÷ threshold)² in size",
            ),
        )?;
        Ok((scaled, unit))
    }
}

/// Exact, with the densities at `times` in place of the settings' own.
///
/// # Errors
/// Names the field at fault.
pub fn solve(settings: &Diffusion, times: &[f64]) -> Result<Passage, Invalid> {
    let (scaled, unit) = settings.scaled()?;
    Invalid::unless(
        times.len() <= MOST_TIMES,
        "times",
        "must list at most 10 million",
    )?;
    Invalid::each("times", times, |time| {
        Invalid::unless(
            time.abs() <= 1e50,
            "",
            "must be a finite number, at most 1e50 in size",
        )
    })?;
    let rate = unit.recip();
    let sample = |density: &mut dyn FnMut(f64) -> (f64, f64)| {
        let at = |time: &f64| match (time - settings.non_decision_time) * rate {
            elapsed if elapsed > 1e-60 => density(elapsed),
            _ => (0.0, 0.0),
        };
        times
            .iter()
            .map(at)
            .map(|(upper, lower)| (upper * rate, lower * rate))
            .unzip()
    };
    let (upper_density, lower_density) = if scaled.leak == 0.0 {
        let series = Series::new(scaled);
        sample(&mut |time| series.at(time))
    } else {
        let [mut upper, mut lower] = [scaled, scaled.mirrored()].map(LeakyDensity::new);
        sample(&mut |time| (upper.at(time), lower.at(time)))
    };
    let (error_rate, mean) = scaled.error_rate_and_mean();
    Ok(Passage {
        error_rate,
        mean_decision_time: mean * unit,
        upper_density,
        lower_density,
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Spreading {
    pub drift: f64,
    pub noise: f64,
    pub start: f64,
    pub leak: f64,
    pub time: f64,
    /// Where the density is wanted.
    pub positions: Vec<f64>,
}

impl Default for Spreading {
    fn default() -> Self {
        Self {
            drift: 1.0,
            noise: 1.0,
            start: 0.0,
            leak: 0.0,
            time: 1.0,
            positions: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Spread {
    pub mean: f64,
    pub standard_deviation: f64,
    /// The chance of being below 0.
    pub error_rate: f64,
    pub density: Vec<f64>,
}

/// With no bounds, the Fokker–Planck equation's solution is a normal.
///
/// # Errors
/// Names the field at fault.
pub fn spread(settings: &Spreading) -> Result<Spread, Invalid> {
    let Spreading {
        drift,
        noise,
        start,
        leak,
        time,
        ..
    } = *settings;
    for (path, bound, value) in [
        ("drift", Bound::Any, drift),
        ("start", Bound::Any, start),
        ("leak", Bound::Any, leak),
        ("noise", Bound::AboveZero, noise),
        ("time", Bound::AboveZero, time),
    ] {
        bound.check(path, value)?;
    }
    Invalid::unless(
        leak * time >= -100.0,
        "leak",
        (ModelFault::LeakTooStrong, "must be at least −100 ÷ time"),
    )?;
    let (mean, sd) = (
        start * libm::exp(-leak * time) + drift * held(leak, time),
        noise * held(2.0 * leak, time).sqrt(),
    );
    Ok(Spread {
        mean,
        standard_deviation: sd,
        error_rate: cdf(-mean / sd),
        density: settings
            .positions
            .iter()
            .map(|position| density((position - mean) / sd) / sd)
            .collect(),
    })
}
