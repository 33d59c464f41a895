//! Why an input is refused: the path of the field at fault, and its problem.

mod bound;
mod entries;
mod fault;
mod path;
mod problem;

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub use bound::Bound;
pub use entries::Entries;
pub use fault::{CasesFault, Fault, ModelFault, TableFault};
pub use path::{Path, PathPart};
pub use problem::Problem;

/// An input that cannot be used. It crosses from a worker to the page whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{path}: {problem}")]
pub struct Invalid {
    pub path: Path,
    pub problem: Problem,
}

/// A number that can have a range.
pub trait Ranged: Copy + PartialOrd {
    fn to_f64(self) -> f64;
}

impl Ranged for f64 {
    fn to_f64(self) -> f64 {
        self
    }
}

impl Ranged for usize {
    fn to_f64(self) -> f64 {
        self as f64
    }
}

impl Invalid {
    pub fn new(field: &str, problem: impl Into<Problem>) -> Self {
        Self {
            path: Path::default(),
            problem: problem.into(),
        }
        .within(field)
    }

    /// Puts the enclosing field in front of the path.
    pub fn within(mut self, parent: &str) -> Self {
        self.path.enter(parent);
        self
    }

    /// Puts `list[index]` in front of the path.
    pub fn at(mut self, list: &str, index: usize) -> Self {
        self.path.0.insert(0, PathPart::Index(index));
        self.within(list)
    }

    /// Takes the outermost field off the path, for a caller that knows it by another name.
    pub fn without_outermost(mut self) -> Self {
        self.path.0.drain(..self.path.0.len().min(1));
        self
    }

    /// Refuses a field unless a condition holds.
    pub fn unless(holds: bool, field: &str, problem: impl Into<Problem>) -> Result<(), Self> {
        if holds {
            Ok(())
        } else {
            Err(Self::new(field, problem))
        }
    }

    /// Refuses a number outside a range, ends included.
    pub fn unless_within<T: Ranged>(
        field: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Self> {
        let (min, max) = (range.start().to_f64(), range.end().to_f64());
        Self::unless(
            range.contains(&value),
            field,
            Problem::OutOfRange { min, max },
        )
    }

    /// Refuses a list whose length is outside a range. `entries` names what it lists, and may be empty.
    pub fn unless_count(
        field: &str,
        found: usize,
        range: RangeInclusive<usize>,
        entries: impl Into<Entries>,
    ) -> Result<(), Self> {
        if range.contains(&found) {
            return Ok(());
        }
        let (min, max) = (
            *range.start(),
            Some(*range.end()).filter(|&max| max < usize::MAX),
        );
        Err(Self::new(
            field,
            Problem::Count {
                min,
                max,
                entries: entries.into(),
            },
        ))
    }

    pub fn if_empty<T>(field: &str, list: &[T]) -> Result<(), Self> {
        Self::unless_count(field, list.len(), 1..=usize::MAX, "")
    }

    /// Refuses a list whose length is not `expected`. `each` names what an entry stands for.
    pub fn unless_length(
        field: &str,
        found: usize,
        expected: usize,
        each: &str,
    ) -> Result<(), Self> {
        if found == expected {
            return Ok(());
        }
        Err(Self::new(
            field,
            Problem::Length {
                each: each.to_owned(),
                expected,
                found,
            },
        ))
    }

    /// Checks each entry of a list, and names the first that fails.
    pub fn each<T>(
        list: &str,
        entries: &[T],
        check: impl Fn(&T) -> Result<(), Self>,
    ) -> Result<(), Self> {
        entries
            .iter()
            .enumerate()
            .try_for_each(|(index, entry)| check(entry).map_err(|error| error.at(list, index)))
    }

    pub fn unless_each_within(
        list: &str,
        values: &[f64],
        range: RangeInclusive<f64>,
    ) -> Result<(), Self> {
        Self::each(list, values, |&value| {
            Self::unless_within("", value, range.clone())
        })
    }
}
