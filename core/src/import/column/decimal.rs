//! Whether the mark in `1.299` or `1,250` parts thousands or decimals.

use crate::import::cell::{Decimal, Dialect, Number, leading_numbers, unit};
use crate::import::note::Note;
use crate::model::numeric::{highest, lowest};

/// A number is at home among others that are within this factor of it. Its two readings are 1,000 times apart.
const NEAR: f64 = 10.0;

/// Which decimal marks some cells prove.
#[derive(Clone, Copy, Debug, Default)]
pub struct Evidence {
    point: bool,
    comma: bool,
}

impl Evidence {
    pub fn of<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let mut evidence = Self::default();
        for number in texts
            .filter(|text| text.contains(['.', ',']))
            .flat_map(leading_numbers)
        {
            evidence.point |= number.proves() == Some(Decimal::Point);
            evidence.comma |= number.proves() == Some(Decimal::Comma);
        }
        evidence
    }

    /// `None` where there is no evidence, or evidence of both.
    pub fn decimal(self) -> Option<Decimal> {
        (self.point != self.comma).then_some(if self.comma {
            Decimal::Comma
        } else {
            Decimal::Point
        })
    }
}

/// Why a table is taken to have its decimal mark.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ground {
    #[default]
    Custom,
    /// Commas part its cells, or semicolons do.
    Separator,
    /// Some of its numbers can be read in no other way.
    Proof,
}

/// What the rest of a table shows of how it is written.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    pub dialect: Dialect,
    pub decimal: Decimal,
    pub ground: Ground,
    /// The user's word on the numbers that could be read either way.
    pub answer: Option<Decimal>,
}

impl Habits {
    /// `usual` is the mark that goes with the table's separator, and `custom` the one that goes with its user's language.
    pub fn of<'a>(
        texts: impl Iterator<Item = &'a str>,
        usual: Option<Decimal>,
        custom: Decimal,
        answer: Option<Decimal>,
    ) -> Self {
        let (decimal, ground) = match (Evidence::of(texts).decimal(), usual) {
            (Some(proven), _) => (proven, Ground::Proof),
            (None, Some(usual)) => (usual, Ground::Separator),
            (None, None) => (custom, Ground::Custom),
        };
        Self {
            decimal,
            ground,
            answer,
            ..Self::default()
        }
    }

    pub fn mark(self) -> Decimal {
        self.answer.unwrap_or(self.decimal)
    }
}

/// The mark with which one column is read.
#[derive(Clone, Debug)]
pub struct DecimalMark {
    pub decimal: Decimal,
    /// The first number that the user should be asked about, as it is written.
    pub doubt: Option<String>,
    /// The column's other values would fit that number's other reading better.
    pub is_contested: bool,
}

impl DecimalMark {
    pub fn of(texts: &[&str], unit: Option<&str>, habits: Habits) -> Self {
        let own = Evidence::of(texts.iter().copied()).decimal();
        let either_way = |text: &&str| {
            let numbers = text.contains(['.', ',']).then(|| leading_numbers(text))?;
            Some((
                (*text).to_owned(),
                numbers.into_iter().find(Number::is_ambiguous)?,
            ))
        };
        let Some((text, number)) = texts.iter().find_map(either_way) else {
            return Self {
                decimal: own.unwrap_or(habits.mark()),
                doubt: None,
                is_contested: false,
            };
        };
        let thousands = number.mark_for_thousands();
        let is_beside = |other: &Number| {
            !other.is_ambiguous()
                && (other.unit == number.unit || other.unit.is_empty() || number.unit.is_empty())
        };
        let others: Vec<f64> = (texts.iter().flat_map(|text| leading_numbers(text)))
            .filter(is_beside)
            .map(|other| other.value(thousands).abs())
            .filter(|size| *size > 0.0)
            .collect();
        let reaches =
            |size: f64| !others.is_empty() && NEAR * size >= number.value(thousands).abs();
        let (all_are_large, one_is_large) = (reaches(lowest(&others)), reaches(highest(&others)));
        let unit = Some(number.unit.as_str())
            .filter(|own| !own.is_empty())
            .or(unit);
        let is_money = unit.is_some_and(unit::is_money);
        // Only fuel and other prices for a unit have three decimals, and nobody writes $1.299 for over a thousand.
        let is_a_sum = is_money
            && others.is_empty()
            && unit.is_some_and(|unit| !unit.contains(['$', '£', '/']));

        let (usual, is_usual) = (habits.decimal, habits.decimal == thousands);
        let (decimal, is_open) = match (own, habits.ground) {
            (Some(own), _) => (own, own != thousands && all_are_large),
            _ if one_is_large && is_usual => (thousands, false),
            (_, Ground::Custom) if one_is_large => (thousands, !is_money),
            _ if one_is_large => (
                if is_money || all_are_large {
                    thousands
                } else {
                    usual
                },
                true,
            ),
            (_, Ground::Proof) => (usual, false),
            (_, Ground::Custom) if is_a_sum => (thousands, true),
            (_, Ground::Separator) => (usual, is_usual || usual == Decimal::Comma),
            (_, Ground::Custom) => (usual, true),
        };
        Self {
            decimal: (habits.answer.filter(|_| own.is_none() || is_open)).unwrap_or(decimal),
            doubt: is_open.then_some(text),
            is_contested: is_open && one_is_large && decimal != thousands,
        }
    }

    pub fn note(&self, cue: &str) -> Option<Note> {
        self.doubt.clone().map(|text| Note::Ambiguous {
            cue: cue.to_owned(),
            text,
            decimal: self.decimal,
        })
    }
}
