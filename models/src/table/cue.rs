//! A checked cue, with its defaults filled in.

use super::derived::PLACEHOLDER;
use super::possible::Range;
use super::{Cue, Direction, Interval, MAX_LEVELS, Membership, Possible, Prior, Quantity, Spread};
use crate::invalid::{Bound, Entries, Invalid, Problem, TableFault};
use crate::numeric::sort_rising;
use serde::Serialize;
use std::collections::HashSet;
use std::rc::Rc;

/// “About 1400” has an sd of this share of that.
const ABOUT: f64 = 0.1;

/// Where a cue's prior came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum PriorOrigin {
    Given,
    /// The cue's words. Two follow the column's known values, and more are equally likely.
    Labels,
    /// From the column's known values.
    Derived,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CheckedCue {
    pub direction: Direction,
    /// For a part of a total, this and the direction follow from the total's.
    pub weight: f64,
    /// The amount that the weight is the worth of. It is 0 only where it comes from a prior of one level.
    pub per: f64,
    pub is_per_given: bool,
    pub kind: Quantity,
    pub must: Option<Interval>,
    pub ideal: Option<Interval>,
    pub cost: f64,
    pub prior: Prior,
    pub origin: PriorOrigin,
    /// What an unknown value may be, where a guessed prior gives only the centre and width of that. The chances go by
    /// this, and the strategies by the prior.
    pub guessed: Option<Rc<Spread>>,
    /// Whether the prior is more than a placeholder.
    pub has_scale: bool,
    pub possible: Possible,
    pub(super) range: Range,
    pub part_of: Option<Membership>,
    pub group: Option<String>,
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
        sort_rising(&mut sorted, &|value| value);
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
            per: prior.sd(),
            is_per_given: false,
            kind: Quantity::Other,
            must: None,
            ideal: None,
            cost: 1.0,
            mean: prior.mean(),
            sd: prior.sd(),
            prior,
            origin: PriorOrigin::Given,
            guessed: None,
            has_scale: true,
            possible: Possible::default(),
            range: Range::Signed,
            part_of: None,
            group: None,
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

    /// Whether its values make any difference to an option's worth.
    pub fn counts(&self) -> bool {
        self.weight > 0.0 && self.per > 0.0
    }

    /// A value in the cue's unit, turned so that more is better. With a sweet spot it is minus the distance from that.
    pub fn merit(&self, value: f64) -> f64 {
        match self.ideal {
            Some(ideal) => 0.0 - ideal.distance(value),
            None => self.direction.sign() * value,
        }
    }

    /// The worth of an amount in the cue's unit.
    pub fn worth_of(&self, amount: f64) -> f64 {
        if self.per > 0.0 {
            self.weight * (amount / self.per) + 0.0
        } else {
            0.0
        }
    }

    /// Whether a value meets the cue's must, if it has one.
    pub fn allows(&self, value: f64) -> bool {
        self.must.is_none_or(|must| must.contains(value))
    }

    /// Whether it takes only certain values: its words, or its prior's levels.
    pub fn has_steps(&self) -> bool {
        self.word_count > 0 || matches!(self.prior, Prior::Levels { .. })
    }

    /// The lowest and highest of its usual values.
    pub fn usual_ends(&self) -> (f64, f64) {
        let (low, high) = self.prior.ends();
        match self.origin {
            PriorOrigin::Given => (low, high),
            _ => [low, high]
                .map(|end| self.possible.within.nearest(end))
                .into(),
        }
    }

    /// The sd of a value that the user has estimated. A guessed prior knows less of it than the user does.
    pub fn sd_around(&self, estimate: f64) -> f64 {
        match self.origin {
            PriorOrigin::Given => self.sd,
            _ if estimate == 0.0 || self.word_count > 0 => self.sd / 2.0,
            _ => f64::min(ABOUT * estimate.abs(), self.sd / 2.0),
        }
    }

    /// The variance of a reading's error, in units of the prior's variance.
    pub fn error_variance(&self) -> f64 {
        if self.error > 0.0 {
            (self.error / self.sd) * (self.error / self.sd)
        } else {
            0.0
        }
    }

    pub(super) fn new(cue: &Cue) -> Result<Self, Invalid> {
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
            (None, None) => (PLACEHOLDER, PriorOrigin::Derived),
        };
        let word_count = cue.labels.as_ref().map_or(0, Vec::len);
        let per = Bound::AboveZero.check_optional("per", cue.per)?;
        let kind = Quantity::of(cue);
        Ok(Self {
            direction: cue.direction.unwrap_or_default(),
            weight: Bound::ZeroOrMore.check("weight", cue.weight.unwrap_or(1.0))?,
            per: per.unwrap_or_else(|| prior.sd()),
            is_per_given: per.is_some(),
            kind,
            guessed: None,
            has_scale: true,
            possible: Possible::default(),
            range: Range::of(cue, kind),
            part_of: None,
            group: cue.group.clone(),
            must: Interval::check(cue.must, "must", word_count)?,
            ideal: Interval::check(cue.ideal, "ideal", word_count)?,
            cost: Bound::AboveZero.check("cost", cue.cost.unwrap_or(1.0))?,
            mean: prior.mean(),
            sd: prior.sd(),
            prior,
            origin,
            cutoff: Bound::Any.check_optional("cutoff", cue.cutoff)?,
            validity: cue.validity,
            word_count,
            error: Bound::ZeroOrMore.check("error", cue.error.unwrap_or(0.0))?,
        })
    }
}

fn check_labels(labels: &[String]) -> Result<(), Invalid> {
    Invalid::unless_count("labels", labels.len(), 1..=MAX_LEVELS, Entries::Words)?;
    let mut seen = HashSet::new();
    if let Some(repeat) = labels.iter().position(|word| !seen.insert(word)) {
        let problem = (
            TableFault::RepeatedWord,
            "must differ from the words before it",
        );
        return Err(Invalid::new("", problem).at("labels", repeat));
    }
    Ok(())
}
