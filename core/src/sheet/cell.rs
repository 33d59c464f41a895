//! What one cell holds.

use super::Formula;
use crate::import::Content;
use crate::model::table::Interval;
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SheetCell {
    pub entry: Entry,
    /// What was typed, where the cell shows something else. Later values may show what it meant.
    pub written: Option<Rc<str>>,
    pub formula: Option<Rc<Formula>>,
    /// A value for a class to uncover. It is covered while the entry has no value.
    pub hidden: Option<f64>,
    /// The number of the change, from 1, by which its value was found out. `None` if the table came with it.
    pub found: Option<usize>,
    /// In place of its cue's.
    pub cost: Option<f64>,
    pub note: Option<Rc<str>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Entry {
    #[default]
    Unknown,
    /// For a cue of words, the word's index.
    Known(f64),
    /// Known, but the strategies ignore it.
    SetAside(f64),
    /// Unknown, with the user's own estimate.
    Estimate(f64),
    /// Unknown, but for lying in a range.
    Between {
        range: Interval,
        is_unobtainable: bool,
    },
    Unobtainable,
    /// Text that cannot be read. It counts as unknown until it is mended.
    Typo {
        text: Rc<str>,
        is_unobtainable: bool,
    },
}

impl SheetCell {
    /// The text of the formula that gave it its present value.
    pub fn formula(&self) -> Option<&Rc<str>> {
        let formula = self.formula.as_ref()?;
        (self.entry.value() == Some(formula.value)).then_some(&formula.text)
    }

    pub fn is_covered(&self) -> bool {
        self.hidden.is_some() && self.entry.value().is_none()
    }
}

impl Entry {
    pub(super) fn of(content: Content, text: &str) -> Self {
        match content {
            Content::Unknown => Self::Unknown,
            Content::Known(value) => Self::Known(value),
            Content::Estimate(value) => Self::Estimate(value),
            Content::Between(range) => Self::Between {
                range,
                is_unobtainable: false,
            },
            Content::Unreadable => Self::Typo {
                text: text.into(),
                is_unobtainable: false,
            },
        }
    }

    /// The value if it has been found out, whether or not it is set aside.
    pub fn value(&self) -> Option<f64> {
        match *self {
            Self::Known(value) | Self::SetAside(value) => Some(value),
            _ => None,
        }
    }

    pub fn estimate(&self) -> Option<f64> {
        match *self {
            Self::Estimate(estimate) => Some(estimate),
            _ => None,
        }
    }

    pub fn range(&self) -> Option<Interval> {
        match *self {
            Self::Between { range, .. } => Some(range),
            _ => None,
        }
    }

    /// A number that shows the cue's scale: the value, the estimate, or the middle or one end of the range.
    pub fn landmark(&self) -> Option<f64> {
        self.value()
            .or(self.estimate())
            .or_else(|| self.range()?.landmark())
    }

    pub fn typo(&self) -> Option<&str> {
        match self {
            Self::Typo { text, .. } => Some(text),
            _ => None,
        }
    }

    pub fn is_set_aside(&self) -> bool {
        matches!(self, Self::SetAside(_))
    }

    pub fn is_unobtainable(&self) -> bool {
        matches!(
            self,
            Self::Unobtainable
                | Self::Between {
                    is_unobtainable: true,
                    ..
                }
                | Self::Typo {
                    is_unobtainable: true,
                    ..
                }
        )
    }

    /// For a cell that has been read again: its mark stays wherever it still fits.
    pub(super) fn take_mark_of(&mut self, was: &Self) {
        let fits = match self.value() {
            Some(_) => was.is_set_aside(),
            None => was.is_unobtainable(),
        };
        if fits {
            self.toggle_mark();
        }
    }

    /// Sets a known value aside or makes an unknown one unobtainable, or takes that mark off again.
    pub fn toggle_mark(&mut self) {
        *self = match std::mem::take(self) {
            Self::Known(value) => Self::SetAside(value),
            Self::SetAside(value) => Self::Known(value),
            Self::Unknown | Self::Estimate(_) => Self::Unobtainable,
            Self::Unobtainable => Self::Unknown,
            Self::Between {
                range,
                is_unobtainable,
            } => Self::Between {
                range,
                is_unobtainable: !is_unobtainable,
            },
            Self::Typo {
                text,
                is_unobtainable,
            } => Self::Typo {
                text,
                is_unobtainable: !is_unobtainable,
            },
        };
    }
}
