//! Leaky competing accumulators (Usher and McClelland 2001; McMillen and Holmes 2006).
//!
//! dxᵢ = (inputᵢ − decay·xᵢ − inhibition·Σ others) dt + noise·dWᵢ. Their mean, and their deviations from it, are
//! simple leaky processes, so each step is exact.

use super::held;
use super::simulation::TRIALS_IN_A_STREAM;
use crate::invalid::{Invalid, ModelFault};
use crate::numeric::normal::{cdf, density};
use crate::numeric::random::{self, Generator, normal};
use crate::numeric::{Moments, mean};
use serde::{Deserialize, Serialize};

const MOST_OPTIONS: usize = 16;

/// How far a path overshoots a level between two looks, in sd of one step (Broadie, Glasserman and Kou 1997).
const OVERSHOOT: f64 = 0.5826;

/// What must reach the threshold: the leader itself, or its lead over the runner-up, over the mean of the others,
/// or over the log of the sum of their exponentials.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum StopRule {
    #[default]
    Absolute,
    MaxVsNext,
    MaxVsAverage,
    Posterior,
}

impl StopRule {
    pub const ALL: [Self; 4] = [
        Self::Absolute,
        Self::MaxVsNext,
        Self::MaxVsAverage,
        Self::Posterior,
    ];

    /// The leader, the statistic, and that statistic's noise as a multiple of one accumulator's.
    /// A `posterior` statistic that cannot reach `least` comes back as some value that does not.
    #[inline]
    pub fn measure(self, levels: &[f64], least: f64) -> (usize, f64, f64) {
        let (mut leader, mut best, mut second, mut total) = (0, f64::MIN, f64::MIN, 0.0);
        for (option, &level) in levels.iter().enumerate() {
            total += level;
            if level > best {
                (leader, best, second) = (option, level, best);
            } else if level > second {
                second = level;
            }
        }
        let others = (levels.len() - 1) as f64;
        match self {
            Self::Absolute => (leader, best, 1.0),
            Self::MaxVsAverage => (
                leader,
                best - (total - best) / others,
                (1.0 + others.recip()).sqrt(),
            ),
            Self::Posterior if best - second >= least => {
                let sizes = levels
                    .iter()
                    .enumerate()
                    .filter(|level| level.0 != leader)
                    .map(|level| libm::exp(level.1 - second));
                let (sum, squares) = sizes.fold((0.0, 0.0), |(sum, squares), size| {
                    (sum + size, squares + size * size)
                });
                (
                    leader,
                    best - second - libm::log(sum),
                    (1.0 + squares / (sum * sum)).sqrt(),
                )
            }
            _ => (leader, best - second, std::f64::consts::SQRT_2),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Accumulators {
    /// One for each of 2 to 16 options.
    pub inputs: Vec<f64>,
    /// This and `inhibition` are from 0 to 100.
    pub decay: f64,
    pub inhibition: f64,
    pub noise: f64,
    pub rule: StopRule,
    pub threshold: f64,
    pub floor_at_zero: bool,
    /// Up to 0.1.
    pub time_step: f64,
    /// A trial that lasts this long is undecided.
    pub max_time: f64,
    pub trials: usize,
    pub seed: u32,
}

impl Default for Accumulators {
    fn default() -> Self {
        Self {
            inputs: vec![2.0, 1.0, 1.0, 1.0],
            decay: 1.0,
            inhibition: 1.0,
            noise: 1.0,
            rule: StopRule::Absolute,
            threshold: 2.0,
            floor_at_zero: false,
            time_step: 0.01,
            max_time: 60.0,
            trials: 10_000,
            seed: 1,
        }
    }
}

/// Over the decided trials. With none, the chances are 0 and the time is `null`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct AccumulatorTrials {
    pub choice_probabilities: Vec<f64>,
    pub choice_probability_ses: Vec<f64>,
    pub mean_decision_time: Option<f64>,
    pub mean_decision_time_se: Option<f64>,
    pub undecided: usize,
}

fn check_network(inputs: &[f64], decay: f64, inhibition: f64, noise: f64) -> Result<(), Invalid> {
    Invalid::unless_count("inputs", inputs.len(), 2..=MOST_OPTIONS, "")?;
    Invalid::unless_each_within("inputs", inputs, -1e6..=1e6)?;
    Invalid::unless_within("decay", decay, 0.0..=100.0)?;
    Invalid::unless_within("inhibition", inhibition, 0.0..=100.0)?;
    Invalid::unless_within("noise", noise, 1e-6..=1e6)
}

pub(super) struct Network {
    rule: StopRule,
    /// What one step adds to each accumulator.
    pushes: Vec<f64>,
    /// For the deviations and for the mean: the share that a step keeps, and its noise.
    kept: [f64; 2],
    spreads: [f64; 2],
    overshoot: f64,
    floor: f64,
    most_steps: usize,
}

impl Network {
    /// Runs until the highest of some rising thresholds is crossed. `cross` is told each one's index, step and leader.
    #[inline]
    pub fn trial(
        &self,
        generator: &mut Generator,
        thresholds: &[f64],
        mut visit: impl FnMut(&[f64]),
        mut cross: impl FnMut(usize, usize, usize),
    ) {
        let (mut levels, mut crossed, share) =
            ([0.0; MOST_OPTIONS], 0, (self.pushes.len() as f64).recip());
        let levels = &mut levels[..self.pushes.len()];
        for step in 1..=self.most_steps {
            let (mut level_sum, mut shock_sum) = (0.0, 0.0);
            for (level, push) in levels.iter_mut().zip(&self.pushes) {
                let shock = normal(generator);
                (level_sum, shock_sum) = (level_sum + *level, shock_sum + shock);
                *level = *level * self.kept[0] + push + self.spreads[0] * shock;
            }
            let shared = share
                * (level_sum * (self.kept[1] - self.kept[0])
                    + shock_sum * (self.spreads[1] - self.spreads[0]));
            levels.iter_mut().for_each(|level| {
                *level = if *level + shared < self.floor {
                    self.floor
                } else {
                    *level + shared
                }
            });
            visit(levels);
            let (leader, statistic, noisiness) = self
                .rule
                .measure(levels, thresholds[crossed] - 1.5 * self.overshoot);
            while statistic + noisiness * self.overshoot >= thresholds[crossed] {
                cross(crossed, step, leader);
                crossed += 1;
                if crossed == thresholds.len() {
                    return;
                }
            }
        }
    }
}

impl Accumulators {
    pub(super) fn network(&self) -> Result<Network, Invalid> {
        let Self {
            decay,
            inhibition,
            noise,
            time_step,
            ..
        } = *self;
        check_network(&self.inputs, decay, inhibition, noise)?;
        Invalid::unless_within("threshold", self.threshold, 1e-6..=1e6)?;
        Invalid::unless_within("timeStep", time_step, 1e-6..=0.1)?;
        Invalid::unless(
            self.max_time > 0.0 && self.max_time / time_step <= 1e6,
            "maxTime",
            (
                ModelFault::TooManySteps,
                "must be above 0, and at most a million steps",
            ),
        )?;
        let (leaks, input) = (
            [
                decay - inhibition,
                decay + (self.inputs.len() - 1) as f64 * inhibition,
            ],
            mean(&self.inputs),
        );
        let overshoot = OVERSHOOT * noise * time_step.sqrt();
        Ok(Network {
            rule: self.rule,
            pushes: self
                .inputs
                .iter()
                .map(|own| {
                    (own - input) * held(leaks[0], time_step) + input * held(leaks[1], time_step)
                })
                .collect(),
            kept: leaks.map(|leak| libm::exp(-leak * time_step)),
            spreads: leaks.map(|leak| noise * held(2.0 * leak, time_step).sqrt()),
            overshoot,
            // A floor at exactly 0 would also be overshot, and shorten the times.
            floor: if self.floor_at_zero {
                overshoot
            } else {
                f64::MIN
            },
            most_steps: (self.max_time / time_step).ceil() as usize,
        })
    }

    /// The first trial of the seed: the accumulators at each step, and its winner if it has one.
    ///
    /// # Errors
    /// Names the field at fault.
    pub fn first_trial(&self) -> Result<(Vec<Vec<f64>>, Option<usize>), Invalid> {
        let (mut path, mut winner) = (vec![vec![0.0; self.inputs.len()]], None);
        self.network()?.trial(
            &mut random::stream(self.seed, 0),
            &[self.threshold],
            |levels| path.push(levels.to_vec()),
            |_, _, leader| winner = Some(leader),
        );
        Ok((path, winner))
    }
}

/// # Errors
/// Names the field at fault. `trials` is at fault if they could take over 20 billion draws.
pub fn simulate_accumulators(
    settings: &Accumulators,
    progress: &mut dyn FnMut(f64),
) -> Result<AccumulatorTrials, Invalid> {
    let (network, trials) = (settings.network()?, settings.trials);
    Invalid::unless_within("trials", trials, 1..=10_000_000)?;
    Invalid::unless(
        trials as f64 * (network.most_steps * settings.inputs.len()) as f64 <= 2e10,
        "trials",
        (
            ModelFault::TooLongToSimulate,
            "must be fewer, or maxTime shorter: these could take over 20 billion draws",
        ),
    )?;
    let (mut times, mut wins) = (Moments::default(), vec![0.0; settings.inputs.len()]);
    for first in (0..trials).step_by(TRIALS_IN_A_STREAM) {
        let generator = &mut random::stream(settings.seed, first);
        for _ in first..trials.min(first + TRIALS_IN_A_STREAM) {
            network.trial(
                generator,
                &[settings.threshold],
                |_| {},
                |_, step, leader| {
                    times.add(step as f64 * settings.time_step);
                    wins[leader] += 1.0;
                },
            );
        }
        progress(first as f64 / trials as f64);
    }
    let decided = times.count().max(1) as f64;
    let choice_probabilities: Vec<f64> = wins.iter().map(|wins| wins / decided).collect();
    Ok(AccumulatorTrials {
        choice_probability_ses: choice_probabilities
            .iter()
            .map(|chance| (chance * (1.0 - chance) / decided).sqrt())
            .collect(),
        choice_probabilities,
        mean_decision_time: times.mean(),
        mean_decision_time_se: times.standard_error(),
        undecided: trials - times.count(),
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Interrogation {
    /// These four are as for `simulateAccumulators`, and all but `inputs` are 1 by default.
    pub inputs: Vec<f64>,
    pub decay: Option<f64>,
    pub inhibition: Option<f64>,
    pub noise: Option<f64>,
    pub time: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Interrogated {
    pub choice_probabilities: Vec<f64>,
}

/// The exact chance that each accumulator is the highest at a given time.
///
/// # Errors
/// Names the field at fault.
pub fn interrogate(settings: &Interrogation) -> Result<Interrogated, Invalid> {
    let ([decay, inhibition, noise], inputs) = (
        [settings.decay, settings.inhibition, settings.noise].map(|value| value.unwrap_or(1.0)),
        &settings.inputs,
    );
    check_network(inputs, decay, inhibition, noise)?;
    Invalid::unless_within("time", settings.time, 0.0..=1e9)?;
    let half = 0.5 * (decay - inhibition) * settings.time;
    let clarity = (settings.time
        * if half.abs() < 1e-9 {
            1.0
        } else {
            libm::tanh(half) / half
        })
    .sqrt()
        / noise;
    let chance = |own: usize| {
        let above_the_rest = |y: f64| {
            (0..inputs.len())
                .filter(|other| *other != own)
                .map(|other| cdf(y + clarity * (inputs[own] - inputs[other])))
                .product::<f64>()
        };
        (-32..=32)
            .map(|step| 0.25 * f64::from(step))
            .map(|y| 0.25 * density(y) * above_the_rest(y))
            .sum()
    };
    Ok(Interrogated {
        choice_probabilities: (0..inputs.len()).map(chance).collect(),
    })
}
