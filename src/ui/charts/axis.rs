//! An axis: its span, its ticks and their text.

use crate::model::numeric::{highest, lowest, round_step, round_to_step};
use crate::spreadsheet::Datum;
use crate::ui::format::Numbers;
use crate::ui::words;

#[derive(Clone)]
pub struct Axis {
    pub label: String,
    pub low: f64,
    pub high: f64,
    ticks: Ticks,
}

#[derive(Clone)]
enum Ticks {
    Numbers,
    Whole,
    None,
    Shares,
    /// A name for each whole number from 0.
    Names(Vec<String>),
}

impl Axis {
    pub fn new(label: &str, low: f64, high: f64) -> Self {
        let margin = if high > low {
            0.0
        } else {
            0.5 * low.abs().max(1.0)
        };
        Self {
            label: label.to_owned(),
            low: low - margin,
            high: high.max(low) + margin,
            ticks: Ticks::Numbers,
        }
    }

    /// From one round number to another, taking in all the values.
    pub fn around(label: &str, values: impl IntoIterator<Item = f64>) -> Self {
        let values: Vec<f64> = values.into_iter().collect();
        let tight = if values.is_empty() {
            Self::new(label, 0.0, 1.0)
        } else {
            Self::new(label, lowest(&values), highest(&values))
        };
        let step = tight.step(6.0);
        Self::new(
            label,
            (tight.low / step + 1e-9).floor() * step,
            (tight.high / step - 1e-9).ceil() * step,
        )
    }

    pub fn names(label: &str, names: Vec<String>) -> Self {
        Self {
            label: label.to_owned(),
            low: -0.5,
            high: names.len() as f64 - 0.5,
            ticks: Ticks::Names(names),
        }
    }

    /// The same axis, with fractions written as percentages.
    pub fn shares(self) -> Self {
        Self {
            ticks: Ticks::Shares,
            ..self
        }
    }

    /// The same axis, with ticks at whole numbers only.
    pub fn whole(self) -> Self {
        Self {
            ticks: Ticks::Whole,
            ..self
        }
    }

    /// The same axis with no ticks, for heights that matter only beside each other.
    pub fn bare(self) -> Self {
        Self {
            ticks: Ticks::None,
            ..self
        }
    }

    pub fn has_names(&self) -> bool {
        matches!(self.ticks, Ticks::Names(_))
    }

    /// The round value at a place from 0 to 1.
    pub fn value_at(&self, place: f64) -> f64 {
        round_to_step(
            self.low + place.clamp(0.0, 1.0) * (self.high - self.low),
            round_step((self.high - self.low) / 100.0),
        )
    }

    /// Where a value lies, from 0 to 1. One beyond an end is held there.
    pub fn place(&self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }

    pub fn holds(&self, value: f64) -> bool {
        let slack = 1e-9 * (self.high - self.low);
        (self.low - slack..=self.high + slack).contains(&value)
    }

    /// 1, 2 or 5 times a power of ten, and giving no more than `most` gaps.
    fn step(&self, most: f64) -> f64 {
        let least = (self.high - self.low) / most.max(1.0);
        let power = round_step(least);
        [1.0, 2.0, 5.0]
            .into_iter()
            .map(|digit| digit * power)
            .find(|step| *step >= least * (1.0 - 1e-9))
            .unwrap_or(10.0 * power)
    }

    pub fn ticks(&self, most: f64, numbers: Numbers) -> Vec<(f64, String)> {
        let step = self
            .step(most)
            .max(if matches!(self.ticks, Ticks::Whole | Ticks::Names(_)) {
                1.0
            } else {
                0.0
            });
        let first = (self.low / step - 1e-9).ceil();
        let values =
            (0..=most as usize + 1).map(|index| round_to_step((first + index as f64) * step, step));
        let text = |value: f64| match &self.ticks {
            Ticks::Numbers | Ticks::Whole | Ticks::None => numbers.shown(value),
            Ticks::Shares => words::percent(numbers.precise(value * 100.0)),
            Ticks::Names(_) => numbers.datum(&self.datum(value)),
        };
        values
            .filter(|&value| self.holds(value) && !matches!(self.ticks, Ticks::None))
            .map(|value| (value, text(value)))
            .collect()
    }

    pub fn datum(&self, value: f64) -> Datum {
        match &self.ticks {
            Ticks::Numbers | Ticks::Whole | Ticks::None => Datum::Number(value),
            Ticks::Shares => Datum::Share(value, 1),
            Ticks::Names(names) => Datum::Text(
                names
                    .get(value.round() as usize)
                    .cloned()
                    .unwrap_or_default(),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_ends_on_round_numbers_and_survives_a_single_value() {
        let texts = |axis: Axis| {
            axis.ticks(6.0, Numbers::default())
                .into_iter()
                .map(|tick| tick.1)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            texts(Axis::around("", [0.712, 0.805]).shares()),
            ["70%", "72%", "74%", "76%", "78%", "80%", "82%"]
        );
        assert_eq!(
            texts(Axis::around("", [0.0])),
            ["−0.6", "−0.4", "−0.2", "0", "0.2", "0.4", "0.6"]
        );
    }
}
