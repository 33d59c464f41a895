//! Cues that add up to one amount, as a price and its fees do.

use super::{CellPrior, CheckedCue, Direction, Interval, MAX_CUES, PriorOrigin, Table};
use crate::invalid::{Bound, Invalid, TableFault};
use serde::{Deserialize, Serialize};

/// A sum may pass its limit by this share of that, so that rounding puts no option out.
const ROUNDING: f64 = 1e-12;

/// Σ times × value over some cues. It counts as one cue, and of its parts' own settings only the musts apply.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Total {
    #[serde(default)]
    #[cfg_attr(feature = "schema", ts(as = "Option<String>", optional))]
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
    /// One or more cues, each of which is in no other total.
    pub parts: Vec<TotalPart>,
    /// This and the next three are as for a cue.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weight: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub per: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub direction: Option<Direction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub must: Option<Interval>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct TotalPart {
    pub cue: usize,
    /// Such as 36 for a monthly fee over three years, a rate of exchange, or −1 for an income. It is 1 by default.
    #[serde(default = "once")]
    #[cfg_attr(feature = "schema", ts(as = "Option<f64>", optional))]
    pub times: f64,
}

fn once() -> f64 {
    1.0
}

/// A total with its defaults filled in.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckedTotal {
    pub parts: Vec<TotalPart>,
    pub weight: f64,
    pub per: f64,
    pub is_per_given: bool,
    pub direction: Direction,
    pub must: Option<Interval>,
}

/// What a cue has from the total that it is a part of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Membership {
    pub total: usize,
    pub times: f64,
}

impl CheckedTotal {
    /// Makes its parts members of the total of this index.
    pub(super) fn new(
        total: &Total,
        index: usize,
        cues: &mut [CheckedCue],
    ) -> Result<Self, Invalid> {
        Invalid::unless_count("parts", total.parts.len(), 1..=MAX_CUES, "cues")?;
        let direction = total.direction.unwrap_or_default();
        for (place, part) in total.parts.iter().enumerate() {
            join(*part, index, direction, cues).map_err(|error| error.at("parts", place))?;
        }
        let per = Bound::AboveZero.check_optional("per", total.per)?;
        let eased = |must: Interval| {
            let (low, high) = (must.low(), must.high());
            Interval::new(low - ROUNDING * low.abs(), high + ROUNDING * high.abs())
        };
        Ok(Self {
            parts: total.parts.clone(),
            weight: Bound::ZeroOrMore.check("weight", total.weight.unwrap_or(1.0))?,
            per: per.unwrap_or(1.0),
            is_per_given: per.is_some(),
            direction,
            must: Interval::check(total.must, "must", 0)?.map(eased),
        })
    }

    /// From a value for each cue.
    pub fn sum(&self, value_of: impl Fn(usize) -> f64) -> f64 {
        (self.parts.iter()).fold(0.0, |sum, part| sum + part.times * value_of(part.cue))
    }

    /// The part that stands for it in a question: the first of those whose unit is nearest to its own.
    pub fn plainest_part(&self) -> usize {
        let distance = |part: &&TotalPart| libm::log(part.times.abs()).abs();
        let plainest = (self.parts.iter()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        plainest.expect("a total has a part").cue
    }

    /// The least and the most that it can come to for an option.
    pub fn ends(&self, table: &Table, option: usize) -> Interval {
        let (mut low, mut high) = (0.0, 0.0);
        for &TotalPart { cue, times } in &self.parts {
            let checked = &table.cues()[cue];
            let mut ends = match table.rows()[option][cue].value() {
                Some(value) => [value; 2],
                None => (CellPrior::new(table, option, cue).ends_in(Interval::EVERYTHING)).into(),
            };
            if checked.origin == PriorOrigin::Derived {
                ends = ends.map(|end| checked.possible.within.nearest(end));
            }
            low += f64::min(times * ends[0], times * ends[1]);
            high += f64::max(times * ends[0], times * ends[1]);
        }
        Interval::new(low, high)
    }

    /// Whether an option is sure to fail its must.
    pub fn puts_out(&self, table: &Table, option: usize) -> bool {
        (self.must).is_some_and(|must| must.overlap(self.ends(table, option)).is_empty())
    }
}

fn join(
    TotalPart { cue, times }: TotalPart,
    total: usize,
    direction: Direction,
    cues: &mut [CheckedCue],
) -> Result<(), Invalid> {
    let cue =
        (cues.get_mut(cue)).ok_or_else(|| Invalid::new("cue", "must be the index of a cue"))?;
    Invalid::unless(
        cue.part_of.is_none(),
        "cue",
        (TableFault::AlreadyInTotal, "is in a total already"),
    )?;
    let is_usable = Bound::Any.check("times", times)? != 0.0;
    Invalid::unless(is_usable, "times", (TableFault::ZeroTimes, "must not be 0"))?;
    cue.part_of = Some(Membership { total, times });
    cue.direction = match times * direction.sign() > 0.0 {
        true => Direction::Higher,
        false => Direction::Lower,
    };
    (cue.ideal, cue.is_per_given, cue.per) = (None, false, cue.sd);
    Ok(())
}
