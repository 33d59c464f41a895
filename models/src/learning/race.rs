//! A race between ways of choosing what to find out, on rows that the model was not learned from.
//!
//! Canellas 2017 proposes the comparison; its design is ours. Each split learns from half of the rows and draws
//! its tasks from the rest. All policies play the same tasks, and each then chooses the Bayesian leader.

use super::{Fit, LearnedModel, Sample};
use crate::advice::{BayesianAdvice, CellGains, Effort, advice, chances, leaders};
use crate::invalid::{Bound, CasesFault, Invalid};
use crate::numeric::random::{self, Generator};
use crate::numeric::{Estimate, highest, level_with_highest, mean};
use crate::table::{Cue, Direction, Mark, Scenario, Table};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// A bare table has this many cues, drawn afresh for each task.
const BARE_CUES: usize = 4;

/// The draws allowed for a task that has one best option.
const DRAWS: usize = 20;

/// Gains below this count as none.
const NO_GAIN: f64 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Policy {
    /// What `advise` gives as `next`.
    Advice,
    Random,
    BestCueFirst,
    OiAcquire,
    CbAcquire,
    ProbabilityGain,
    InformationGain,
    WorthGain,
}

impl Policy {
    pub const ALL: [Self; 8] = [
        Self::Advice,
        Self::Random,
        Self::BestCueFirst,
        Self::OiAcquire,
        Self::CbAcquire,
        Self::ProbabilityGain,
        Self::InformationGain,
        Self::WorthGain,
    ];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct RaceSettings {
    /// The options in a task, from 2 (the default) to 10.
    pub options: usize,
    /// The chance that a cell is known at the start; ¼ by default.
    pub known: f64,
    /// The most cells to find out, from 1 to 20; 4 by default.
    pub looks: usize,
    /// The splits into halves, from 2 to 100; 10 by default.
    pub splits: usize,
    /// The tasks in each split, from 1 to 1,000; 100 by default.
    pub tasks: usize,
    /// A cost for each cue. By default, all 1.
    pub costs: Vec<f64>,
    /// Play on bare tables: four cues of which only the directions are known.
    pub bare: bool,
    pub seed: u32,
}

impl Default for RaceSettings {
    fn default() -> Self {
        Self {
            options: 2,
            known: 0.25,
            looks: 4,
            splits: 10,
            tasks: 100,
            costs: Vec::new(),
            bare: false,
            seed: 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Race {
    pub policies: Vec<PolicyResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct PolicyResult {
    pub policy: Policy,
    /// After 0, 1, 2 … looks.
    pub points: Vec<RacePoint>,
}

/// Standard errors are across the splits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RacePoint {
    /// The mean cost so far.
    pub cost: f64,
    /// The share of tasks in which the best row was chosen.
    pub accuracy: Estimate,
    /// The advice's accuracy less this policy's, on the same tasks.
    pub advice_lead: Estimate,
}

impl RaceSettings {
    fn check(&self, sample: &Sample) -> Result<(), Invalid> {
        Invalid::unless_within("options", self.options, 2..=10)?;
        Invalid::unless_within("known", self.known, 0.0..=1.0)?;
        Invalid::unless_within("looks", self.looks, 1..=20)?;
        Invalid::unless_within("splits", self.splits, 2..=100)?;
        Invalid::unless_within("tasks", self.tasks, 1..=1000)?;
        if !self.costs.is_empty() {
            Invalid::unless_length("costs", self.costs.len(), sample.cues.len(), "cue")?;
        }
        for (index, &cost) in self.costs.iter().enumerate() {
            Bound::AboveZero
                .check("", cost)
                .map_err(|error| error.at("costs", index))?;
        }
        let needed = 2 * self.options.max(3);
        Invalid::unless(
            sample.len() >= needed,
            "options",
            (
                CasesFault::TooFewToHoldOut { needed },
                format!("needs {needed} rows or more, since half of them are held out"),
            ),
        )
    }
}

/// # Errors
/// Names the setting that is out of range.
pub fn race(
    sample: &Sample,
    settings: &RaceSettings,
    progress: &mut dyn FnMut(f64),
) -> Result<Race, Invalid> {
    settings.check(sample)?;
    // By policy, looks and split.
    let blank = vec![vec![vec![0.0; settings.splits]; settings.looks + 1]; Policy::ALL.len()];
    let (mut accuracies, mut costs) = (blank.clone(), blank);
    for split in 0..settings.splits {
        let generator = &mut random::stream(settings.seed, split);
        let order = random::shuffled(generator, sample.len());
        let (held_out, training) = order.split_at(order.len() / 2);
        let fit = Fit::new(sample, training);
        let model = fit.model(sample);
        for number in 0..settings.tasks {
            progress(
                (split as f64 + number as f64 / settings.tasks as f64) / settings.splits as f64,
            );
            let mut task = Task::draw(sample, &fit, &model, held_out, settings, generator)?;
            for (index, policy) in Policy::ALL.into_iter().enumerate() {
                for (looks, (score, cost)) in task
                    .play(policy, settings.looks, generator)
                    .into_iter()
                    .enumerate()
                {
                    accuracies[index][looks][split] += score / settings.tasks as f64;
                    costs[index][looks][split] += cost / settings.tasks as f64;
                }
            }
        }
    }
    let result = |(index, policy): (usize, Policy)| {
        let point = |looks: usize| {
            let leads: Vec<f64> = accuracies[0][looks]
                .iter()
                .zip(&accuracies[index][looks])
                .map(|(advice, own)| advice - own)
                .collect();
            RacePoint {
                cost: mean(&costs[index][looks]),
                accuracy: Estimate::of(&accuracies[index][looks]),
                advice_lead: Estimate::of(&leads),
            }
        };
        PolicyResult {
            policy,
            points: (0..=settings.looks).map(point).collect(),
        }
    };
    Ok(Race {
        policies: Policy::ALL.into_iter().enumerate().map(result).collect(),
    })
}

type Place = (usize, usize);

struct Task {
    start: Table,
    truth: Vec<Vec<Option<f64>>>,
    /// The options with the highest outcome.
    best: Vec<usize>,
    /// The size of each cue's correlation with the outcome.
    strengths: Vec<f64>,
    /// By the cells seen, sorted. The Bayesian policies often take the same path.
    advice_by_seen: HashMap<Vec<Place>, BayesianAdvice>,
}

impl Task {
    fn draw(
        sample: &Sample,
        fit: &Fit,
        model: &LearnedModel,
        pool: &[usize],
        settings: &RaceSettings,
        generator: &mut Generator,
    ) -> Result<Self, Invalid> {
        let (mut rows, mut best) = (Vec::new(), Vec::new());
        for _ in 0..DRAWS {
            rows = rand::seq::index::sample(generator, pool.len(), settings.options)
                .iter()
                .map(|place| pool[place])
                .collect();
            best = level_with_highest(
                &rows
                    .iter()
                    .map(|&row| sample.outcomes[row])
                    .collect::<Vec<_>>(),
                0.0,
            );
            if best.len() == 1 {
                break;
            }
        }
        let cues: Vec<usize> = match settings.bare {
            true => random::shuffled(generator, sample.cues.len())
                .into_iter()
                .take(BARE_CUES)
                .collect(),
            false => (0..sample.cues.len()).collect(),
        };
        let truth: Vec<Vec<Option<f64>>> = rows
            .iter()
            .map(|&row| {
                cues.iter()
                    .map(|&cue| sample.cues[cue].values[row])
                    .collect()
            })
            .collect();
        let values = truth
            .iter()
            .map(|row| {
                row.iter()
                    .map(|value| value.filter(|_| generator.random_bool(settings.known)))
                    .collect()
            })
            .collect();
        let mut scenario = model.scenario(vec![String::new(); rows.len()], values);
        if settings.bare {
            let direction = |cue: usize| {
                if fit.correlation_with_outcome(cue) < 0.0 {
                    Direction::Lower
                } else {
                    Direction::Higher
                }
            };
            let cues = cues
                .iter()
                .map(|&cue| Cue {
                    direction: Some(direction(cue)),
                    ..Cue::default()
                })
                .collect();
            scenario = Scenario {
                cues,
                noise: None,
                correlation: None,
                ..scenario
            };
        }
        for (place, &cue) in cues.iter().enumerate() {
            scenario.cues[place].cost = settings.costs.get(cue).copied();
            let blanks = (0..rows.len()).filter(|&option| truth[option][place].is_none());
            scenario.marks.extend(blanks.map(|option| Mark {
                option,
                cue: place,
                unobtainable: Some(true),
                ..Mark::default()
            }));
        }
        let strengths = cues
            .iter()
            .map(|&cue| fit.correlation_with_outcome(cue).abs())
            .collect();
        Ok(Self {
            start: Table::new(&scenario)?,
            truth,
            best,
            strengths,
            advice_by_seen: HashMap::new(),
        })
    }

    /// The score and the cost so far, before each look and after the last.
    fn play(&mut self, policy: Policy, looks: usize, generator: &mut Generator) -> Vec<(f64, f64)> {
        let (mut table, mut seen, mut cost) = (self.start.clone(), Vec::new(), 0.0);
        let mut results = Vec::new();
        for look in 0..=looks {
            let chosen = self.advice_by_seen.get(&seen).map_or_else(
                || leaders(&chances(&table, Effort::Rough)),
                |advice| advice.leaders.clone(),
            );
            results.push((
                chosen
                    .iter()
                    .filter(|option| self.best.contains(option))
                    .count() as f64
                    / chosen.len() as f64,
                cost,
            ));
            let place = (look < looks)
                .then(|| self.pick(policy, &table, &seen, generator))
                .flatten();
            if let Some(((option, cue), value)) =
                place.and_then(|place| Some((place, self.truth[place.0][place.1]?)))
            {
                (table, cost) = (
                    table.with_value(option, cue, value),
                    cost + table.cost(option, cue),
                );
                seen.insert(
                    seen.partition_point(|&other| other < (option, cue)),
                    (option, cue),
                );
            }
        }
        results
    }

    /// One of the cells that the policy rates highest, at random.
    fn pick(
        &mut self,
        policy: Policy,
        table: &Table,
        seen: &[Place],
        generator: &mut Generator,
    ) -> Option<Place> {
        let rows = table.rows();
        let open: Vec<Place> = (0..rows.len())
            .flat_map(|option| (0..rows[option].len()).map(move |cue| (option, cue)))
            .filter(|&(option, cue)| rows[option][cue].can_be_acquired())
            .collect();
        let rate = |rating: &dyn Fn(Place) -> f64| {
            open.iter().map(|&place| rating(place)).collect::<Vec<_>>()
        };
        let ratings = match policy {
            Policy::Random => rate(&|_| 0.0),
            Policy::BestCueFirst => rate(&|(_, cue)| self.strengths[cue]),
            Policy::OiAcquire => rate(&|(option, _)| {
                -(rows[option].iter().filter(|cell| cell.is_in_use()).count() as f64)
            }),
            Policy::CbAcquire => rate(&|(_, cue)| table.known_values(cue).len() as f64),
            _ => {
                let advice = self
                    .advice_by_seen
                    .entry(seen.to_vec())
                    .or_insert_with(|| advice(table, Effort::Rough, &mut |_| {}));
                let gains = |gain: fn(&CellGains) -> f64| {
                    advice
                        .cells
                        .iter()
                        .filter(|cell| rows[cell.option][cell.cue].can_be_acquired())
                        .map(gain)
                        .collect::<Vec<_>>()
                };
                match policy {
                    Policy::Advice => {
                        return advice
                            .next
                            .or(advice.look_on)
                            .map(|next| (next.option, next.cue));
                    }
                    Policy::WorthGain => gains(|cell| cell.worth_gain_per_cost),
                    Policy::ProbabilityGain
                        if highest(&gains(|cell| cell.probability_gain)) >= NO_GAIN =>
                    {
                        gains(|cell| cell.probability_gain_per_cost)
                    }
                    _ => gains(|cell| cell.information_gain_per_cost),
                }
            }
        };
        let level = level_with_highest(&ratings, 1e-9 * highest(&ratings).abs());
        (!level.is_empty()).then(|| open[level[random::below(generator, level.len())]])
    }
}
