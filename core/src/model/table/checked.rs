//! A scenario once checked, with every default filled in.

use super::{Covariance, Cue, Direction, MAX_LEVELS, Mark, Prior, Scenario, derive_prior};
use crate::model::invalid::{Bound, Invalid, Problem};
use serde::Serialize;

pub const MAX_OPTIONS: usize = 1000;
pub const MAX_CUES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Known(f64),
    /// Known, but ignored by the strategies, measures and rules.
    SetAside(f64),
    Unknown,
    /// Unknown, with the user's own estimate.
    Estimated(f64),
    Unobtainable,
}

impl Cell {
    /// The value if it has been found out, whether or not it is set aside.
    pub fn value(self) -> Option<f64> {
        match self {
            Self::Known(value) | Self::SetAside(value) => Some(value),
            _ => None,
        }
    }

    pub fn estimate(self) -> Option<f64> {
        match self {
            Self::Estimated(estimate) => Some(estimate),
            _ => None,
        }
    }

    /// Known to the strategies, measures and rules.
    pub fn is_in_use(self) -> bool {
        matches!(self, Self::Known(_))
    }

    pub fn can_be_acquired(self) -> bool {
        matches!(self, Self::Unknown | Self::Estimated(_))
    }
}

/// Where a cue's prior came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum PriorOrigin {
    Given,
    /// The cue's words, equally likely.
    Labels,
    /// From the column's known values.
    Derived,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CheckedCue {
    pub direction: Direction,
    pub weight: f64,
    pub cost: f64,
    pub prior: Prior,
    pub origin: PriorOrigin,
    /// The prior's mean and sd, kept because every cell needs them.
    pub mean: f64,
    pub sd: f64,
    pub cutoff: Option<f64>,
    /// The sd of a reading's error; 0 for exact readings.
    pub error: f64,
    pub validity: Option<f64>,
    /// How many words it has; 0 for a cue of numbers.
    pub word_count: usize,
}

impl CheckedCue {
    /// A cue whose usual values are these, of which there must be one or more.
    pub fn observed(values: &[f64], direction: Direction, weight: f64) -> Self {
        let mut sorted = values.to_vec();
        sorted.sort_by(f64::total_cmp);
        let (values, probabilities) = sorted
            .chunk_by(|a, b| a == b)
            .map(|run| (run[0], run.len() as f64 / sorted.len() as f64))
            .unzip();
        let prior = Prior::Levels {
            values,
            probabilities,
        };
        Self {
            direction,
            weight,
            cost: 1.0,
            mean: prior.mean(),
            sd: prior.sd(),
            prior,
            origin: PriorOrigin::Given,
            cutoff: None,
            error: 0.0,
            validity: None,
            word_count: 0,
        }
    }

    /// How many sd a value lies above the mean; 0 where the cue has a single level.
    pub fn standardise(&self, value: f64) -> f64 {
        if self.sd > 0.0 {
            (value - self.mean) / self.sd
        } else {
            0.0
        }
    }

    /// Whether it takes only certain values: its words, or its prior's levels.
    pub fn has_steps(&self) -> bool {
        self.word_count > 0 || matches!(self.prior, Prior::Levels { .. })
    }

    /// The variance of a reading's error, in units of the prior's variance.
    pub fn error_variance(&self) -> f64 {
        (self.error / self.sd) * (self.error / self.sd)
    }

    fn new(cue: &Cue) -> Result<Self, Invalid> {
        Invalid::unless(
            cue.validity
                .is_none_or(|validity| validity > 0.0 && validity < 1.0),
            "validity",
            Problem::NotStrictlyAChance,
        )?;
        if let Some(labels) = &cue.labels {
            check_labels(labels)?;
        }
        let (prior, origin) = match (&cue.prior, &cue.labels) {
            (Some(prior), _) => (
                prior.checked().map_err(|error| error.within("prior"))?,
                PriorOrigin::Given,
            ),
            (None, Some(labels)) => (Prior::even_levels(0, labels.len() - 1), PriorOrigin::Labels),
            (None, None) => (derive_prior(&[]), PriorOrigin::Derived),
        };
        Ok(Self {
            direction: cue.direction.unwrap_or_default(),
            weight: Bound::ZeroOrMore.check("weight", cue.weight.unwrap_or(1.0))?,
            cost: Bound::AboveZero.check("cost", cue.cost.unwrap_or(1.0))?,
            mean: prior.mean(),
            sd: prior.sd(),
            prior,
            origin,
            cutoff: Bound::Any.check_optional("cutoff", cue.cutoff)?,
            validity: cue.validity,
            word_count: cue.labels.as_ref().map_or(0, Vec::len),
            error: Bound::ZeroOrMore.check("error", cue.error.unwrap_or(0.0))?,
        })
    }
}

/// A valid cue table.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    cues: Vec<CheckedCue>,
    rows: Vec<Vec<Cell>>,
    noise: f64,
    stake: Option<f64>,
    correlation: Option<Covariance>,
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
        let squared_weights: f64 = cues.iter().map(|cue| cue.weight * cue.weight).sum();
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
        for (index, mark) in scenario.marks.iter().enumerate() {
            apply_mark(mark, &mut rows).map_err(|error| error.at("marks", index))?;
        }

        let correlation = scenario
            .correlation
            .as_ref()
            .map(|rows| Covariance::from_correlation(rows, cue_count));
        let mut table = Self {
            cues,
            rows,
            noise: Bound::ZeroOrMore
                .check_optional("noise", scenario.noise)?
                .unwrap_or(squared_weights.sqrt()),
            stake: Bound::AboveZero.check_optional("stake", scenario.stake)?,
            correlation: correlation
                .transpose()
                .map_err(|error| error.within("correlation"))?,
        };
        (0..cue_count).for_each(|cue| table.derive_again(cue));
        table.check_normal_where_needed()?;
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

    /// The values of one cue that have been found out.
    pub fn known_values(&self, cue: usize) -> Vec<f64> {
        self.rows
            .iter()
            .filter_map(|row| row[cue].value())
            .collect()
    }

    /// The table after finding out one value, which may move a derived prior.
    pub fn with_value(&self, option: usize, cue: usize, value: f64) -> Self {
        let mut table = self.clone();
        table.rows[option][cue] = Cell::Known(value);
        table.derive_again(cue);
        table
    }

    /// The table in which the unknown cells of some cues cannot be found out.
    pub fn without_access(&self, is_barred: &dyn Fn(usize) -> bool) -> Self {
        let mut table = self.clone();
        for row in &mut table.rows {
            for (_, cell) in row
                .iter_mut()
                .enumerate()
                .filter(|(cue, cell)| is_barred(*cue) && **cell == Cell::Unknown)
            {
                *cell = Cell::Unobtainable;
            }
        }
        table
    }

    /// The table with one cue's settings, prior included, taken from `earlier`.
    pub fn with_cue_of(&self, earlier: &Self, cue: usize) -> Self {
        let mut table = self.clone();
        table.cues[cue] = earlier.cues[cue].clone();
        table
    }

    /// The table as the strategies see it: a value that is set aside does not even move a derived prior.
    pub fn without_set_aside(&self) -> Self {
        let mut table = self.clone();
        for cell in table.rows.iter_mut().flatten() {
            if matches!(cell, Cell::SetAside(_)) {
                *cell = Cell::Unobtainable;
            }
        }
        (0..table.cues.len()).for_each(|cue| table.derive_again(cue));
        table
    }

    /// One cue's prior in [`Self::without_set_aside`].
    pub fn prior_without_set_aside(&self, cue: usize) -> Prior {
        self.prior_from(
            cue,
            self.rows
                .iter()
                .filter(|row| row[cue].is_in_use())
                .filter_map(|row| row[cue].value())
                .collect(),
        )
    }

    fn prior_from(&self, cue: usize, mut values: Vec<f64>) -> Prior {
        if self.cues[cue].origin != PriorOrigin::Derived {
            return self.cues[cue].prior.clone();
        }
        if values.is_empty() {
            // Otherwise an estimate of 800 would stand 800 sd above the placeholder prior.
            values = self
                .rows
                .iter()
                .filter_map(|row| row[cue].estimate())
                .collect();
        }
        derive_prior(&values)
    }

    fn derive_again(&mut self, cue: usize) {
        let prior = self.prior_from(cue, self.known_values(cue));
        let cue = &mut self.cues[cue];
        (cue.mean, cue.sd) = (prior.mean(), prior.sd());
        // Noisy readings and related cues need a bell curve. A default gives way to one; a given prior is refused.
        let needs_normal = cue.error > 0.0 || self.correlation.is_some();
        cue.prior = if needs_normal && cue.origin != PriorOrigin::Given {
            cue.sd = if cue.sd > 0.0 { cue.sd } else { 1.0 };
            Prior::Normal {
                mean: cue.mean,
                sd: cue.sd,
            }
        } else {
            prior
        };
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

fn check_labels(labels: &[String]) -> Result<(), Invalid> {
    Invalid::unless_count("labels", labels.len(), 1..=MAX_LEVELS, "words")?;
    match (0..labels.len()).find(|&index| labels[..index].contains(&labels[index])) {
        Some(index) => {
            Err(Invalid::new("", "must differ from the words before it").at("labels", index))
        }
        None => Ok(()),
    }
}

fn checked_row(values: &[Option<f64>], cues: &[Cue]) -> Result<Vec<Cell>, Invalid> {
    Invalid::unless_length("", values.len(), cues.len(), "cue")?;
    let mut row = Vec::with_capacity(cues.len());
    for (index, (value, cue)) in values.iter().zip(cues).enumerate() {
        let value = Bound::Any
            .check_optional("", *value)
            .map_err(|error| error.at("", index))?;
        if let (Some(value), Some(labels)) = (value, &cue.labels)
            && (value.fract() != 0.0 || !(0.0..labels.len() as f64).contains(&value))
        {
            let problem = format!(
                "must be the index of one of the cue's labels, from 0 to {}",
                labels.len() - 1
            );
            return Err(Invalid::new("", problem).at("", index));
        }
        row.push(value.map_or(Cell::Unknown, Cell::Known));
    }
    Ok(row)
}

fn apply_mark(mark: &Mark, rows: &mut [Vec<Cell>]) -> Result<(), Invalid> {
    let row = rows
        .get_mut(mark.option)
        .ok_or_else(|| Invalid::new("option", "must be the index of an option"))?;
    let cell = row
        .get_mut(mark.cue)
        .ok_or_else(|| Invalid::new("cue", "must be the index of a cue"))?;
    let kind = (
        mark.set_aside == Some(true),
        mark.estimate,
        mark.unobtainable == Some(true),
    );
    *cell = match (*cell, kind) {
        (Cell::SetAside(_) | Cell::Estimated(_) | Cell::Unobtainable, _) => {
            return Err(Invalid::new("", "marks a cell that already has a mark"));
        }
        (Cell::Known(value), (true, None, false)) => Cell::SetAside(value),
        (Cell::Unknown, (false, Some(estimate), false)) => {
            Cell::Estimated(Bound::Any.check("estimate", estimate)?)
        }
        (Cell::Unknown, (false, None, true)) => Cell::Unobtainable,
        (_, (true, None, false)) => return Err(Invalid::new("setAside", "needs a known cell")),
        (_, (false, Some(_), false)) => {
            return Err(Invalid::new("estimate", "needs an unknown cell"));
        }
        (_, (false, None, true)) => {
            return Err(Invalid::new("unobtainable", "needs an unknown cell"));
        }
        _ => {
            return Err(Invalid::new(
                "",
                "must have exactly one of setAside: true, estimate and unobtainable: true",
            ));
        }
    };
    Ok(())
}
