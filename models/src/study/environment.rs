//! Study 1's artificial world: independent cues with equally likely levels, whose weighted sum is the truth.

use super::judge::top;
use super::{Judge, Mask, Measure, Scoring, Tally};
use crate::invalid::{Bound, Entries, Invalid, ModelFault};
use crate::numeric::random::{self, below};
use crate::table::{Cue, Prior, Scenario, Table};

pub const MAX_STUDY_CUES: usize = 8;
pub const MAX_STUDY_OPTIONS: usize = 6;
const MAX_STUDY_LEVELS: usize = 20;

pub struct Environment {
    pub levels: Vec<f64>,
    pub options: usize,
    /// With every cell unknown.
    pub scenario: Scenario,
    pub table: Table,
    total_weight: f64,
}

impl Environment {
    /// # Errors
    /// Names the field at fault.
    pub fn new(levels: &[f64], weights: &[f64], options: usize) -> Result<Self, Invalid> {
        Invalid::unless_count(
            "levels",
            levels.len(),
            2..=MAX_STUDY_LEVELS,
            Entries::StudyLevels,
        )?;
        Invalid::unless_count(
            "weights",
            weights.len(),
            1..=MAX_STUDY_CUES,
            "numbers, one for each cue",
        )?;
        Invalid::unless_within("options", options, 2..=MAX_STUDY_OPTIONS)?;
        Bound::Any.check_each("levels", levels)?;
        Bound::ZeroOrMore.check_each("weights", weights)?;
        Invalid::unless(
            levels.iter().any(|level| *level != levels[0]),
            "levels",
            (ModelFault::SameLevels, "must not all be the same"),
        )?;
        Invalid::unless(
            weights.iter().any(|weight| *weight > 0.0),
            "weights",
            (ModelFault::NoStudyWeight, "must not all be 0"),
        )?;
        let prior = Prior::Levels {
            values: levels.to_vec(),
            probabilities: vec![1.0; levels.len()],
        };
        let cue = |(index, &weight)| Cue {
            weight: Some(weight),
            prior: Some(prior.clone()),
            ..Cue::named(&format!("Cue {}", index + 1))
        };
        let scenario = Scenario {
            options: ('A'..)
                .take(options)
                .map(|letter| format!("Option {letter}"))
                .collect(),
            cues: weights.iter().enumerate().map(cue).collect(),
            values: vec![vec![None; weights.len()]; options],
            noise: Some(0.0),
            ..Scenario::default()
        };
        Ok(Self {
            levels: levels.to_vec(),
            options,
            table: Table::new(&scenario)?,
            scenario,
            total_weight: weights.iter().sum(),
        })
    }

    pub fn cue_count(&self) -> usize {
        self.table.cues().len()
    }

    /// What a value adds to its option's true worth, on the scale on which ties are judged.
    pub fn worth(&self, cue: usize, value: f64) -> f64 {
        let cue = &self.table.cues()[cue];
        cue.weight / self.total_weight * cue.standardise(value)
    }

    /// A random task of those that count in one cell of the study's table. `None` if hardly any does.
    pub fn task(
        &self,
        judge: &Judge,
        scoring: Scoring,
        by: Measure,
        (known, level): (usize, usize),
        seed: u32,
    ) -> Option<Scenario> {
        let (options, cues, generator) =
            (self.options, self.cue_count(), &mut random::stream(seed, 0));
        let draw = |_| {
            let mask = Some(Mask::random(generator, options, cues, known))
                .filter(|mask| mask.level(by) == level)?;
            let truth: Vec<f64> = (0..options * cues)
                .map(|_| self.levels[below(generator, self.levels.len())])
                .collect();
            let value = |option: usize, cue: usize| truth[option * cues + cue];
            let best = top((1 << options) - 1, &|option| {
                (0..cues)
                    .map(|cue| self.worth(cue, value(option, cue)))
                    .sum()
            });
            let row = |option| {
                (0..cues)
                    .map(|cue| mask.has(option, cue).then(|| value(option, cue)))
                    .collect()
            };
            let values: Vec<Vec<Option<f64>>> = (0..options).map(row).collect();
            Tally::of_task(options, best, judge.choose_among(&values)).accuracy(scoring)?;
            Some(Scenario {
                values,
                ..self.scenario.clone()
            })
        };
        (0..200_000)
            .filter(|_| known <= options * cues)
            .find_map(draw)
    }
}
