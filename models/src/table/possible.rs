//! The values that a cue can take at all: amounts are not negative, shares and ratings stay on their scale, and counts are whole.

use super::quantity::has_word;
use super::quantity_words::{POINTS, SIGNED, STARS};
use super::{Cue, Interval, Quantity};
use crate::numeric::{highest, lowest};

/// What a cue's heading says of its range.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Range {
    /// It stays on the side of 0 that its values are on.
    #[default]
    OneSided,
    /// It may lie on either side of 0, as a profit may.
    Signed,
    /// From 0 to the first of these that its values do not pass.
    UpTo(&'static [f64]),
}

impl Range {
    pub(super) fn of(cue: &Cue, kind: Quantity) -> Self {
        let unit = cue.unit.as_deref().unwrap_or_default();
        let heading = format!("{} {unit}", cue.name).to_ascii_lowercase();
        match kind {
            Quantity::Temperature => Self::Signed,
            _ if has_word(&heading, SIGNED) => Self::Signed,
            Quantity::Percentage if heading.contains('‰') => Self::UpTo(&[1000.0]),
            Quantity::Percentage if heading.contains('%') => Self::UpTo(&[100.0]),
            Quantity::Percentage => Self::UpTo(&[1.0, 100.0]),
            Quantity::Other if heading.contains('★') || has_word(&heading, STARS) => {
                Self::UpTo(&[5.0, 10.0, 100.0])
            }
            Quantity::Other if has_word(&heading, POINTS) => Self::UpTo(&[10.0, 100.0]),
            _ => Self::OneSided,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Possible {
    pub within: Interval,
    pub is_whole: bool,
}

impl Possible {
    pub(super) fn words(count: usize) -> Self {
        Self {
            within: Interval::new(0.0, count as f64 - 1.0),
            is_whole: true,
        }
    }

    /// `mentioned` is every number that the table has for the cue, of which the first are its `known` values.
    /// None of them is ever impossible.
    pub(super) fn numbers(range: Range, kind: Quantity, mentioned: &[f64], known: usize) -> Self {
        let (low, high) = (lowest(mentioned), highest(mentioned));
        let within = match range {
            _ if mentioned.is_empty() => Interval::EVERYTHING,
            Range::UpTo(tops) if low >= 0.0 => {
                let top = tops.iter().copied().find(|&top| high <= top);
                Interval::new(0.0, top.unwrap_or(f64::INFINITY))
            }
            Range::OneSided if low >= 0.0 => Interval::new(0.0, f64::INFINITY),
            Range::OneSided if high <= 0.0 => Interval::new(f64::NEG_INFINITY, 0.0),
            _ => Interval::EVERYTHING,
        };
        Self {
            within,
            is_whole: matches!(kind, Quantity::Count | Quantity::Year)
                && mentioned[..known].iter().all(|value| value.fract() == 0.0),
        }
    }
}
