//! Why an input is refused, and the checks on single numbers.

/// An input that cannot be used, with the path of the field at fault.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{path}: {problem}")]
pub struct Invalid {
    /// Such as `scenario.cues[2].weight`.
    pub path: String,
    pub problem: String,
}

impl Invalid {
    pub fn new(path: &str, problem: &str) -> Self {
        Self {
            path: path.to_owned(),
            problem: problem.to_owned(),
        }
    }

    /// Puts the path of the enclosing field in front.
    pub fn within(mut self, parent: &str) -> Self {
        let joint = if self.path.is_empty() || self.path.starts_with('[') {
            ""
        } else {
            "."
        };
        self.path = format!("{parent}{joint}{}", self.path);
        self
    }

    /// Puts `list[index]` in front of the path.
    pub fn at(self, list: &str, index: usize) -> Self {
        self.within(&format!("{list}[{index}]"))
    }

    /// Refuses a field unless a condition holds.
    pub fn unless(holds: bool, path: &str, problem: &str) -> Result<(), Self> {
        if holds {
            Ok(())
        } else {
            Err(Self::new(path, problem))
        }
    }

    /// Refuses a number outside a range, ends included.
    pub fn unless_within<T: PartialOrd + std::fmt::Display>(
        path: &str,
        value: T,
        range: std::ops::RangeInclusive<T>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        Err(Self::new(
            path,
            &format!("must be from {} to {}", range.start(), range.end()),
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
        range: std::ops::RangeInclusive<f64>,
    ) -> Result<(), Self> {
        Self::each(list, values, |&value| {
            Self::unless_within("", value, range.clone())
        })
    }

    /// Refuses a list whose length is not `expected`. `each` names what an entry stands for.
    pub fn unless_length(
        path: &str,
        found: usize,
        expected: usize,
        each: &str,
    ) -> Result<(), Self> {
        if found == expected {
            return Ok(());
        }
        Err(Self::new(
            path,
            &format!("must have one entry for each {each} ({expected}), but has {found}"),
        ))
    }
}

/// The numbers that a field allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    Any,
    ZeroOrMore,
    AboveZero,
}

impl Bound {
    /// Sizes are held within these so that no product or square of ratios can overflow.
    const SIZES: std::ops::RangeInclusive<f64> = 1e-50..=1e50;

    pub fn check(self, path: &str, value: f64) -> Result<f64, Invalid> {
        let problem = match self {
            Self::ZeroOrMore if value < 0.0 => "must be a number of 0 or more",
            Self::AboveZero if value <= 0.0 => "must be a number above 0",
            _ if value != 0.0 && !Self::SIZES.contains(&value.abs()) => {
                "must be between 1e-50 and 1e50 in size; use other units"
            }
            _ => return Ok(value),
        };
        Err(Invalid::new(path, problem))
    }

    pub fn check_each(self, list: &str, values: &[f64]) -> Result<(), Invalid> {
        Invalid::each(list, values, |&value| self.check("", value).map(drop))
    }

    pub fn check_optional(self, path: &str, value: Option<f64>) -> Result<Option<f64>, Invalid> {
        value.map(|value| self.check(path, value)).transpose()
    }
}
