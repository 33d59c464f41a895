//! A stretch of a cue's values: a cell's range, a must or a sweet spot.

use crate::invalid::{Bound, Invalid, TableFault};
use serde::{Deserialize, Serialize};

/// The values from `min` to `max`, ends included. Give either end, or both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Interval {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<f64>,
}

impl Interval {
    pub const EVERYTHING: Self = Self {
        min: None,
        max: None,
    };

    /// An infinite end is no end.
    pub fn new(low: f64, high: f64) -> Self {
        Self {
            min: low.is_finite().then_some(low),
            max: high.is_finite().then_some(high),
        }
    }

    /// `None` if it has no end.
    pub fn if_any(self) -> Option<Self> {
        (self != Self::EVERYTHING).then_some(self)
    }

    /// Minus infinity where there is no lower end.
    pub fn low(self) -> f64 {
        self.min.unwrap_or(f64::NEG_INFINITY)
    }

    /// Infinity where there is no upper end.
    pub fn high(self) -> f64 {
        self.max.unwrap_or(f64::INFINITY)
    }

    pub fn contains(self, value: f64) -> bool {
        self.low() <= value && value <= self.high()
    }

    pub fn is_empty(self) -> bool {
        self.low() > self.high()
    }

    /// The value inside that is nearest to this one.
    pub fn nearest(self, value: f64) -> f64 {
        value.max(self.low()).min(self.high())
    }

    /// How far outside a value lies; 0 for one inside.
    pub fn distance(self, value: f64) -> f64 {
        (value - self.nearest(value)).abs()
    }

    /// The values that are in both. If there are none, its `min` is above its `max`.
    pub fn overlap(self, other: Self) -> Self {
        Self::new(self.low().max(other.low()), self.high().min(other.high()))
    }

    /// Its midpoint, or its one end.
    pub fn landmark(self) -> Option<f64> {
        Some(0.5 * (self.min.or(self.max)? + self.max.or(self.min)?))
    }

    /// Checks the interval in `field`, for a cue with this many words, or with 0 for a cue of numbers.
    pub(super) fn check(
        interval: Option<Self>,
        field: &str,
        word_count: usize,
    ) -> Result<Option<Self>, Invalid> {
        let check = |this: Self| {
            Bound::Any.check_optional("min", this.min)?;
            Bound::Any.check_optional("max", this.max)?;
            Invalid::unless(
                this != Self::EVERYTHING,
                "",
                (TableFault::NoLimit, "must have a min or a max"),
            )?;
            Invalid::unless(
                this.low() <= this.high(),
                "max",
                (TableFault::CrossedLimits, "must not be below min"),
            )?;
            let first_word = this.low().max(0.0).ceil();
            Invalid::unless(
                word_count == 0 || (first_word < word_count as f64 && first_word <= this.high()),
                "",
                (
                    TableFault::NoWordWithinLimits,
                    "must hold the index of one of the cue's labels",
                ),
            )
        };
        interval
            .map_or(Ok(()), check)
            .map_err(|error| error.within(field))?;
        Ok(interval)
    }
}
