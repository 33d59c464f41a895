//! Simulated diffusion trials.
//!
//! Each step is exact. A step that ends inside may still have touched a bound on the way, and that is drawn for too:
//! without it, times are several percent too long.

use super::{Diffusion, held};
use crate::invalid::{Bound, Invalid, ModelFault};
use crate::numeric::Moments;
use crate::numeric::random::{self, Generator, normal, uniform};
use serde::{Deserialize, Serialize};

pub(super) const TRIALS_IN_A_STREAM: usize = 1000;
const BINS: usize = 60;
const MOST_STEPS: f64 = 4e9;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct DiffusionSimulation {
    /// These five are as for `solveDiffusion`.
    pub drift: f64,
    pub noise: f64,
    pub threshold: f64,
    pub start: f64,
    pub leak: f64,
    /// It is shortened where the bounds, drift or leak need that.
    pub time_step: f64,
    /// A trial that lasts this long is undecided.
    pub max_time: f64,
    pub trials: usize,
    pub seed: u32,
    /// The histograms run from 0 to this time.
    pub histogram_time: f64,
    /// How many of the first trials are returned as paths, up to 50.
    pub paths: usize,
}

impl Default for DiffusionSimulation {
    fn default() -> Self {
        Self::of(&Diffusion::default())
    }
}

impl DiffusionSimulation {
    /// The usual simulation of this process.
    pub fn of(process: &Diffusion) -> Self {
        Self {
            drift: process.drift,
            noise: process.noise,
            threshold: process.threshold,
            start: process.start,
            leak: process.leak,
            time_step: 0.01,
            max_time: 60.0,
            trials: 10_000,
            seed: 1,
            histogram_time: 4.0,
            paths: 0,
        }
    }
}

/// The rates and means are over the decided trials, and `null` if there are none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DiffusionTrials {
    pub error_rate: Option<f64>,
    pub error_rate_se: Option<f64>,
    pub mean_decision_time: Option<f64>,
    pub mean_decision_time_se: Option<f64>,
    pub undecided: usize,
    pub time_step: f64,
    /// Hits of each bound, in 60 equal bins of time.
    pub upper_counts: Vec<usize>,
    pub lower_counts: Vec<usize>,
    /// The evidence at each step, up to `histogramTime`. A path that ends by then ends on its bound.
    pub paths: Vec<Vec<f64>>,
}

/// In units in which the bounds are ±1.
struct Stepper {
    start: f64,
    kept: f64,
    push: f64,
    spread: f64,
    /// 2 ÷ (noise² × step).
    stiffness: f64,
    most_steps: usize,
}

impl Stepper {
    /// The step in which it hit, and the bound.
    #[inline]
    fn trial(&self, generator: &mut Generator, mut visit: impl FnMut(f64)) -> Option<(usize, f64)> {
        let mut x = self.start;
        for step in 0..self.most_steps {
            let next = x * self.kept + self.push + self.spread * normal(generator);
            let bound = 1f64.copysign(x + next);
            let unlikeliness = self.stiffness * (bound - x) * (bound - next);
            if unlikeliness < 18.0
                && (next.abs() >= 1.0 || uniform(generator) < libm::exp(-unlikeliness))
            {
                visit(bound);
                return Some((step, bound));
            }
            x = next;
            visit(x);
        }
        None
    }
}

/// # Errors
/// Names the field at fault. `trials` is at fault if they would take over four billion steps.
pub fn simulate_diffusion(
    settings: &DiffusionSimulation,
    progress: &mut dyn FnMut(f64),
) -> Result<DiffusionTrials, Invalid> {
    let DiffusionSimulation {
        drift,
        noise,
        threshold,
        start,
        leak,
        max_time,
        trials,
        histogram_time,
        ..
    } = *settings;
    let (process, unit) = Diffusion {
        drift,
        noise,
        threshold,
        start,
        leak,
        ..Diffusion::default()
    }
    .scaled()?;
    for (path, value) in [
        ("timeStep", settings.time_step),
        ("maxTime", max_time),
        ("histogramTime", histogram_time),
    ] {
        Bound::AboveZero.check(path, value)?;
    }
    Invalid::unless_within("trials", trials, 1..=10_000_000)?;
    Invalid::unless_within("paths", settings.paths, 0..=50)?;
    let step = (settings.time_step / unit)
        .min(0.02)
        // From beside a bound, many trials would otherwise end early in the first step.
        .min((1.0 - process.start.abs()).powi(2).max(2e-4))
        .min(0.05 / process.leak.abs())
        .min(0.1 / process.drift.abs());
    let (time_step, expected) = (
        step * unit,
        (process.error_rate_and_mean().1 * unit).min(max_time),
    );
    Invalid::unless(
        trials as f64 * expected / time_step <= MOST_STEPS,
        "trials",
        (
            ModelFault::TooLongToSimulate,
            "must be fewer: these would take over four billion steps",
        ),
    )?;
    let stepper = Stepper {
        start: process.start,
        kept: libm::exp(-process.leak * step),
        push: process.drift * held(process.leak, step),
        spread: held(2.0 * process.leak, step).sqrt(),
        stiffness: 2.0 / step,
        most_steps: (max_time / time_step).ceil().min(MOST_STEPS) as usize,
    };
    let (mut errors, mut times, mut counts, mut paths) = (
        Moments::default(),
        Moments::default(),
        [vec![0; BINS], vec![0; BINS]],
        Vec::new(),
    );
    let longest_path = (histogram_time / time_step).min(100_000.0) as usize + 1;
    for first in (0..trials).step_by(TRIALS_IN_A_STREAM) {
        let generator = &mut random::stream(settings.seed, first);
        for trial in first..trials.min(first + TRIALS_IN_A_STREAM) {
            let hit = if trial < settings.paths {
                let mut path = vec![start];
                let hit = stepper.trial(generator, |x| {
                    path.extend((path.len() < longest_path).then_some(x * threshold))
                });
                paths.push(path);
                hit
            } else {
                stepper.trial(generator, |_| {})
            };
            if let Some((step, bound)) = hit {
                let time = (step as f64 + 0.5) * time_step;
                errors.add(f64::from(bound < 0.0));
                times.add(time);
                counts[usize::from(bound < 0.0)]
                    .get_mut((time / histogram_time * BINS as f64) as usize)
                    .into_iter()
                    .for_each(|count| *count += 1);
            }
        }
        progress(first as f64 / trials as f64);
    }
    let [upper_counts, lower_counts] = counts;
    Ok(DiffusionTrials {
        error_rate: errors.mean(),
        error_rate_se: errors.standard_error(),
        mean_decision_time: times.mean(),
        mean_decision_time_se: times.standard_error(),
        undecided: trials - times.count(),
        time_step,
        upper_counts,
        lower_counts,
        paths,
    })
}
