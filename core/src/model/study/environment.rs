//! Study 1's artificial world: independent cues with equally likely levels, whose weighted sum is the truth.

use super::{Mask, Measure};
use crate::model::invalid::{Bound, Invalid};
use crate::model::numeric::random::{self, below};
use crate::model::table::{Cue, Prior, Scenario, Table};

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
        Invalid::unless_count("levels", levels.len(), 2..=MAX_STUDY_LEVELS, "values")?;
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
            "must not all be the same",
        )?;
        Invalid::unless(
            weights.iter().any(|weight| *weight > 0.0),
            "weights",
            "must not all be 0",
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

    /// A random task from one cell of the study's table. `None` if no mask, or hardly any, falls in that cell.
    pub fn task(&self, by: Measure, known: usize, level: usize, seed: u32) -> Option<Scenario> {
        let (cues, generator) = (self.cue_count(), &mut random::stream(seed, 0));
        let mut masks = (0..200_000)
            .filter(|_| known <= self.options * cues)
            .map(|_| Mask::random(generator, self.options, cues, known));
        let mask = masks.find(|mask| mask.level(by) == level)?;
        let mut row = |option| {
            (0..cues)
                .map(|cue| {
                    Some(self.levels[below(generator, self.levels.len())])
                        .filter(|_| mask.has(option, cue))
                })
                .collect()
        };
        Some(Scenario {
            values: (0..self.options).map(&mut row).collect(),
            ..self.scenario.clone()
        })
    }
}
