//! A scenario once checked, with every default filled in.

use super::cell::{Detail, apply_mark, checked_row};
use super::derived::{Guess, Guesser, PLACEHOLDER, possible};
use super::repeats::originals;
use super::scale::Weighing;
use super::{
    Cell, CheckedCue, CheckedTotal, Covariance, Interval, LookUp, MAX_LOOKS, OpenWeights, Prior,
    PriorOrigin, Scenario, failed_cue,
};
use crate::invalid::{Bound, Entries, Invalid, Problem, TableFault};
use crate::numeric::round_amount;

pub const MAX_OPTIONS: usize = 1000;
pub const MAX_CUES: usize = 200;

/// With open weights, every draw of them meets each option's whole covariance. This many entries are allowed in all.
const MAX_RELATED: usize = 400_000;

/// A valid cue table.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub(super) cues: Vec<CheckedCue>,
    pub(super) rows: Vec<Vec<Cell>>,
    /// A row is empty if none of its cells has a range or a cost.
    pub(super) details: Vec<Vec<Detail>>,
    noise: f64,
    stake: Option<f64>,
    correlation: Option<Covariance>,
    pub(super) looks: Vec<LookUp>,
    pub(super) open_weights: Option<OpenWeights>,
    pub(super) totals: Vec<CheckedTotal>,
    choose: usize,
    /// As in the scenario, also once the weights have been put at their means.
    pub(super) weighing: Weighing,
    /// For each option, the first that is equal to it.
    pub(super) originals: Vec<usize>,
}

impl Table {
    /// # Errors
    /// Names the first field that is out of range, of the wrong length, or at odds with another.
    pub fn new(scenario: &Scenario) -> Result<Self, Invalid> {
        let (option_count, cue_count) = (scenario.options.len(), scenario.cues.len());
        if !(2..=MAX_OPTIONS).contains(&option_count) {
            return Err(Invalid::new("options", Problem::OptionCount(option_count)));
        }
        if !(1..=MAX_CUES).contains(&cue_count) {
            return Err(Invalid::new("cues", Problem::CueCount(cue_count)));
        }
        let mut cues = Vec::new();
        for (index, cue) in scenario.cues.iter().enumerate() {
            cues.push(CheckedCue::new(cue).map_err(|error| error.at("cues", index))?);
        }
        let mut totals = Vec::new();
        for (index, total) in scenario.totals.iter().enumerate() {
            let total = CheckedTotal::new(total, index, &mut cues);
            totals.push(total.map_err(|error| error.at("totals", index))?);
        }
        let choose = scenario.choose.unwrap_or(1);
        Invalid::unless_within("choose", choose, 1..=option_count)?;
        let alone = cues.iter().filter(|cue| cue.part_of.is_none());
        let weights = (alone.map(|cue| cue.weight)).chain(totals.iter().map(|total| total.weight));
        let squared_weights: f64 = weights.map(|weight| weight * weight).sum();
        if squared_weights == 0.0 {
            return Err(Invalid::new("cues", Problem::NoWeight));
        }

        Invalid::unless_length("values", scenario.values.len(), option_count, "option")?;
        let mut rows = Vec::new();
        for (index, values) in scenario.values.iter().enumerate() {
            rows.push(
                checked_row(values, &scenario.cues).map_err(|error| error.at("values", index))?,
            );
        }
        let mut details = vec![Vec::new(); option_count];
        for (index, mark) in scenario.marks.iter().enumerate() {
            apply_mark(mark, &cues, &mut rows, &mut details)
                .map_err(|error| error.at("marks", index))?;
        }
        for (row, details) in rows.iter_mut().zip(&details) {
            for (cell, detail) in row.iter_mut().zip(details) {
                // A range of no width is a value.
                if let Some(range) = detail.between.filter(|range| range.min == range.max) {
                    *cell = Cell::Known(range.low());
                }
            }
        }
        if !scenario.option_notes.is_empty() {
            let found = scenario.option_notes.len();
            Invalid::unless_length("optionNotes", found, option_count, "option")?;
        }
        Invalid::unless_count(
            "looks",
            scenario.looks.len(),
            0..=MAX_LOOKS,
            Entries::LookUps,
        )?;
        for (index, look) in scenario.looks.iter().enumerate() {
            look.check(option_count, cue_count)
                .map_err(|error| error.at("looks", index))?;
        }

        let correlation = scenario
            .correlation
            .as_ref()
            .map(|rows| Covariance::from_correlation(rows, cue_count));
        let mut table = Self {
            cues,
            rows,
            details,
            looks: scenario.looks.clone(),
            open_weights: None,
            totals,
            choose,
            weighing: match scenario.preferences {
                Some(_) => Weighing::Open,
                None => Weighing::Fixed,
            },
            originals: Vec::new(),
            noise: Bound::ZeroOrMore
                .check_optional("noise", scenario.noise)?
                .unwrap_or(squared_weights.sqrt()),
            stake: Bound::AboveZero.check_optional("stake", scenario.stake)?,
            correlation: correlation
                .transpose()
                .map_err(|error| error.within("correlation"))?,
        };
        table.derive_again();
        table.check_normal_where_needed()?;
        if let Some(preferences) = &scenario.preferences {
            Invalid::unless(
                table.correlation.is_none() || option_count * cue_count * cue_count <= MAX_RELATED,
                "preferences",
                (
                    TableFault::TooLargeToRelate,
                    "cannot stand beside a correlation once options × cues × cues is over 400,000",
                ),
            )?;
            let open = OpenWeights::new(preferences, &table);
            table.open_weights = Some(open.map_err(|error| error.within("preferences"))?);
        }
        Ok(table)
    }

    pub fn cues(&self) -> &[CheckedCue] {
        &self.cues
    }

    /// A row for each option.
    pub fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }

    pub fn noise(&self) -> f64 {
        self.noise
    }

    pub fn stake(&self) -> Option<f64> {
        self.stake
    }

    pub fn correlation(&self) -> Option<&Covariance> {
        self.correlation.as_ref()
    }

    pub fn looks(&self) -> &[LookUp] {
        &self.looks
    }

    /// What is known of the weights, if they are open.
    pub fn open_weights(&self) -> Option<&OpenWeights> {
        self.open_weights.as_ref()
    }

    pub fn totals(&self) -> &[CheckedTotal] {
        &self.totals
    }

    /// How many options are to be chosen.
    pub fn choose(&self) -> usize {
        self.choose
    }

    pub fn total_weight(&self) -> f64 {
        self.held_weights().iter().sum()
    }

    /// The cue that holds this one's weight: itself, or the first part of its total.
    pub fn holder(&self, cue: usize) -> usize {
        (self.cues[cue].part_of).map_or(cue, |part| self.totals[part.total].parts[0].cue)
    }

    /// For each cue, the weight that it holds. That is 0 for the later parts of a total.
    pub fn held_weights(&self) -> Vec<f64> {
        let held = |(index, cue): (usize, &CheckedCue)| match cue.part_of {
            None => cue.weight,
            Some(part) => f64::from(self.holder(index) == index) * self.totals[part.total].weight,
        };
        self.cues.iter().enumerate().map(held).collect()
    }

    /// The amount of a cue that its holder's weight is the worth of.
    pub fn held_per(&self, cue: usize) -> f64 {
        let cue = &self.cues[cue];
        (cue.part_of).map_or(cue.per, |part| {
            self.totals[part.total].per / part.times.abs()
        })
    }

    pub fn has_must(&self) -> bool {
        self.cues.iter().any(|cue| cue.must.is_some())
            || self.totals.iter().any(|total| total.must.is_some())
    }

    /// The first option that is equal to this one on every cue that matters.
    pub fn original(&self, option: usize) -> usize {
        self.originals[option]
    }

    pub fn has_repeats(&self) -> bool {
        (0..self.rows.len()).any(|option| self.original(option) != option)
    }

    /// The options that guesses come from: those that are in, and repeat no other. If all are out, all have a say.
    pub(super) fn options_with_a_say(&self) -> Vec<usize> {
        let mut options =
            Vec::from_iter((0..self.rows.len()).filter(|&option| self.original(option) == option));
        let is_in = |&option: &usize| failed_cue(self, option).is_none();
        if self.has_must() && options.iter().any(is_in) {
            options.retain(is_in);
        }
        options
    }

    /// The range in which a value lies, as long as it is unknown.
    pub fn between(&self, option: usize, cue: usize) -> Option<Interval> {
        let between = self.details[option].get(cue)?.between;
        between.filter(|_| self.rows[option][cue].value().is_none())
    }

    /// The cost of finding out one cell: its own, or else its cue's.
    pub fn cost(&self, option: usize, cue: usize) -> f64 {
        let own = self.details[option].get(cue).and_then(|detail| detail.cost);
        own.unwrap_or(self.cues[cue].cost)
    }

    /// A cue's `per` as a round number, to write into a new table. `None` while nothing gives the cue a scale.
    pub fn round_per(&self, cue: usize) -> Option<f64> {
        let checked = &self.cues[cue];
        let has_scale = checked.is_per_given || checked.has_scale;
        let per = (has_scale && checked.per > 0.0).then(|| round_amount(checked.per))?;
        Bound::AboveZero.check("", per).ok()
    }

    /// The values of one cue that have been found out.
    pub fn known_values(&self, cue: usize) -> Vec<f64> {
        self.rows
            .iter()
            .filter_map(|row| row[cue].value())
            .collect()
    }

    /// Guesses every prior and scale that was not given. One new value can move those of other cues too.
    pub(super) fn derive_again(&mut self) {
        for index in 0..self.cues.len() {
            let possible = possible(self, index);
            let cue = &mut self.cues[index];
            (cue.possible, cue.guessed) = (possible, None);
            // Which options are out must not depend on the last guess.
            if cue.origin == PriorOrigin::Derived {
                cue.prior = PLACEHOLDER;
            }
        }
        self.originals = originals(self);
        let guesser = Guesser::new(self);
        let guesses = Vec::from_iter((0..self.cues.len()).map(|cue| guesser.cue(cue)));
        let per = |total: &CheckedTotal| match total.is_per_given {
            true => total.per,
            false => guesser.total(total, &guesses),
        };
        let pers: Vec<f64> = self.totals.iter().map(per).collect();
        for (total, per) in self.totals.iter_mut().zip(pers) {
            total.per = per;
        }
        for (cue, guess) in self.cues.iter_mut().zip(guesses) {
            if let Some(Guess { prior, spread, per }) = guess {
                cue.has_scale = prior != PLACEHOLDER;
                (cue.mean, cue.sd, cue.prior, cue.guessed) =
                    (prior.mean(), prior.sd(), prior, spread);
                cue.per = if cue.is_per_given { cue.per } else { per };
            }
            // Noisy readings and related cues need a bell curve. A default gives way to one; a given prior is refused.
            if (cue.error > 0.0 || self.correlation.is_some()) && cue.origin != PriorOrigin::Given {
                cue.sd = if cue.sd > 0.0 { cue.sd } else { 1.0 };
                cue.per = if cue.per > 0.0 { cue.per } else { cue.sd };
                let (mean, sd) = (cue.mean, cue.sd);
                (cue.prior, cue.guessed) = (Prior::Normal { mean, sd }, None);
            }
        }
        self.weigh_parts();
        // A trial value can move a guessed scale until an answer contradicts the ranking. The old bounds then stay.
        if let Some(open) = &self.open_weights
            && let Ok(rescaled) = OpenWeights::new(&open.stated, self)
        {
            self.open_weights = Some(rescaled);
        }
    }

    /// Gives each part of a total the weight that follows from the total's.
    pub(super) fn weigh_parts(&mut self) {
        for total in &self.totals {
            for part in &total.parts {
                let (cue, held_per) = (&mut self.cues[part.cue], total.per / part.times.abs());
                cue.per = if cue.per > 0.0 { cue.per } else { held_per };
                cue.weight = total.weight * cue.per / held_per;
            }
        }
    }

    fn check_normal_where_needed(&self) -> Result<(), Invalid> {
        for (index, cue) in self
            .cues
            .iter()
            .enumerate()
            .filter(|(_, cue)| !cue.prior.is_normal())
        {
            if cue.error > 0.0 {
                return Err(Invalid::new("error", Problem::NoisyWithoutBellCurve).at("cues", index));
            }
            if self.correlation.is_some() {
                return Err(
                    Invalid::new("prior", Problem::RelatedWithoutBellCurve).at("cues", index)
                );
            }
        }
        Ok(())
    }
}
