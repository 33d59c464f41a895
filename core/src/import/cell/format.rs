//! What a text means in a column of a known kind.

use super::ladder::Ladder;
use super::number::without_dust;
use super::phrase::{End, Phrase};
use super::remark::{with_plus_last, with_shared_units};
use super::{
    Decimal, Number, Token, WordIndex, date, key, leading_numbers, parts, same_word, unit,
};
use crate::model::invalid::Bound;
use crate::model::table::Interval;
use crate::spelling;
use crate::vocabulary::cells::{
    CIRCLE, LEVEL, LIKE_NO, LIKE_YES, NOT_YET_KNOWN, PARTLY, UNLIMITED, ZERO,
};

/// The words of a cue that is mostly yes or no.
pub const THREE_STATES: [&str; 3] = ["No", "Partly", "Yes"];

/// What a table as a whole makes of the signs that can mean several things.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Dialect {
    /// It has scores such as `++`, so `-` is a score too, and no blank.
    pub has_signs: bool,
    /// It has ticks, so an `x` is a cross. Otherwise an `x` is a tick itself.
    pub has_ticks: bool,
    /// A circle is a no, as beside ticks. Otherwise it is a yes.
    pub is_circle_empty: bool,
    /// It marks only what is there, so among its ticks a dash is a no.
    pub marks_only_yes: bool,
    /// The user has said that a blank is a no there too.
    pub is_blank_no: bool,
    /// For dates such as 03/04/2027.
    pub is_day_first: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Numeric {
    pub unit: Option<String>,
    /// The top of its scale, to which a mark such as `4/5` is brought.
    pub top: Option<f64>,
    /// Its only values, where it has a list of them.
    pub levels: Vec<f64>,
    /// It has had no other values, so yes and no fit it too.
    pub is_zero_or_one: bool,
    /// Its cells are in several units, so a bare number could be in any.
    pub needs_unit: bool,
    /// What “unlimited” counts as.
    pub unlimited: Option<f64>,
    /// Other currencies, each with its worth in the cue's own.
    pub rates: Vec<(String, f64)>,
}

/// What only the user can say, and without which a cell that makes good sense has no value.
#[derive(Clone, Debug, PartialEq)]
pub enum Lack {
    /// The rate of exchange for this currency.
    Rate(String),
    /// How much is as good as “unlimited”.
    Enough,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scale {
    Numbers(Numeric),
    YesNo,
    /// From least to most.
    Ordered(Vec<String>),
    /// In order of appearance, which says nothing of their rank.
    Unordered(Vec<String>),
}

impl Scale {
    /// Whether it is yes and no, with or without a step between them.
    pub fn holds_states(&self) -> bool {
        *self == Self::YesNo || matches!(self, Self::Ordered(words) if *words == THREE_STATES)
    }
}

pub struct Format {
    pub scale: Scale,
    pub decimal: Decimal,
    pub dialect: Dialect,
    words: WordIndex,
    /// The everyday scale that its words are on.
    ladder: Option<Ladder>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Unknown,
    /// For words, the word's index.
    Known(f64),
    Estimate(f64),
    Between(Interval),
    Unreadable,
}

pub struct CellReading<'a> {
    pub content: Content,
    /// What the cell says besides. It is empty for most.
    pub remark: &'a str,
}

impl Content {
    /// The value, the estimate or the ends of the range.
    pub fn numbers(self) -> impl Iterator<Item = f64> {
        match self {
            Self::Known(value) | Self::Estimate(value) => [Some(value), None],
            Self::Between(range) => [range.min, range.max],
            Self::Unknown | Self::Unreadable => [None, None],
        }
        .into_iter()
        .flatten()
    }
}

impl Format {
    pub fn new(scale: Scale, decimal: Decimal, dialect: Dialect) -> Self {
        let ladder = if let Scale::Ordered(words) = &scale {
            Ladder::of(words)
        } else {
            None
        };
        Self {
            scale,
            decimal,
            dialect,
            words: WordIndex::default(),
            ladder,
        }
    }

    pub fn read<'a>(&mut self, text: &'a str) -> CellReading<'a> {
        let reading = |content, remark| CellReading { content, remark };
        if let Some(value) = self.value(text) {
            return reading(
                Content::Known(value),
                if self.stands_in(text, value) {
                    text
                } else {
                    ""
                },
            );
        }
        if Token::read(text.trim_start_matches(['~', '≈']).trim_end_matches('?')) == Token::Unknown
        {
            return reading(Content::Unknown, "");
        }
        if let Some(text) = with_plus_last(text).filter(|_| matches!(self.scale, Scale::Numbers(_)))
        {
            return reading(self.read(&text).content, "");
        }
        for part in parts(text) {
            if let Some(content) = Phrase::all(part.value)
                .into_iter()
                .find_map(|phrase| self.phrase(phrase))
            {
                let is_converted = self.needs_answer(part.value).is_some();
                return reading(content, if is_converted { text } else { part.remark });
            }
        }
        match parts(text).find(|part| text.starts_with(part.value) && is_unknown(part.value)) {
            Some(part) if Token::read(part.value) == Token::Unknown => {
                reading(Content::Unknown, part.remark)
            }
            Some(_) => reading(Content::Unknown, text),
            None => reading(Content::Unreadable, ""),
        }
    }

    /// Whether the value is shown as something other than what was written, which is then worth keeping as a remark.
    fn stands_in(&self, text: &str, value: f64) -> bool {
        match &self.scale {
            Scale::Ordered(words) => {
                self.ladder.is_some() && !same_word(&words[value as usize], text)
            }
            _ => self.needs_answer(text).is_some(),
        }
    }

    fn needs_answer(&self, text: &str) -> Option<Lack> {
        let Scale::Numbers(numeric) = &self.scale else {
            return None;
        };
        if !text.contains(|letter: char| letter.is_ascii_digit()) {
            return parts(text)
                .any(|part| UNLIMITED.has(&key(part.value)))
                .then_some(Lack::Enough);
        }
        let own = numeric.unit.as_deref().filter(|own| unit::is_money(own))?;
        let foreign = leading_numbers(text)
            .into_iter()
            .find(|number| unit::is_foreign(&number.unit, own))?;
        Some(Lack::Rate(unit::head(&foreign.unit).to_owned()))
    }

    /// For a text that cannot be read: the answer with which it could be.
    pub fn lack(&self, text: &str) -> Option<Lack> {
        let (lack, Scale::Numbers(mut numeric)) = (self.needs_answer(text)?, self.scale.clone())
        else {
            return None;
        };
        match &lack {
            Lack::Rate(currency) => numeric.rates.push((currency.clone(), 1.0)),
            Lack::Enough => numeric.unlimited = Some(1.0),
        }
        let mut answered = Self::new(Scale::Numbers(numeric), self.decimal, self.dialect);
        (answered.read(text).content != Content::Unreadable).then_some(lack)
    }

    fn phrase(&mut self, phrase: Phrase) -> Option<Content> {
        match phrase {
            Phrase::Exactly(text) => self.value(text).map(Content::Known),
            Phrase::About(text) => self.part(text).map(Content::Estimate),
            Phrase::Between(Some(low), Some(high)) if matches!(self.scale, Scale::Numbers(_)) => {
                let shared = with_shared_units(low.text, high.text);
                let mut range = |low: &str, high: &str| {
                    self.part(low)
                        .zip(self.part(high))
                        .filter(|ends| ends.0 <= ends.1)
                };
                // 2024-01 is no range.
                let (low, high) =
                    range(&shared[0], &shared[1]).or_else(|| range(low.text, high.text))?;
                Some(between(low, high))
            }
            Phrase::Between(low, high) => {
                let (low, high) = (self.end(low, 1.0)?, self.end(high, -1.0)?);
                Some(between(low.min(high), low.max(high)))
            }
        }
    }

    /// A value within a phrase, which is never a blank or a dash.
    fn part(&mut self, text: &str) -> Option<f64> {
        self.value(text)
            .filter(|_| text.contains(char::is_alphanumeric) || !text.is_ascii())
    }

    /// `inwards` is 1 for the lower end and -1 for the upper. An end that is left out moves to the next value that the
    /// cue can have. Where it can have any, it stays.
    fn end(&mut self, end: Option<End>, inwards: f64) -> Option<f64> {
        let Some(End { text, is_included }) = end else {
            return Some(-inwards * f64::INFINITY);
        };
        let value = self.part(text)?;
        let next_of =
            |count: usize| Some(value + inwards).filter(|next| (0.0..count as f64).contains(next));
        match &self.scale {
            _ if is_included => Some(value),
            Scale::Numbers(numeric) if numeric.levels.is_empty() => Some(value),
            Scale::Numbers(numeric) => {
                let past = numeric
                    .levels
                    .iter()
                    .map(|level| level * inwards)
                    .filter(|level| *level > value * inwards);
                past.reduce(f64::min).map(|level| level * inwards)
            }
            Scale::YesNo => next_of(2),
            Scale::Ordered(words) | Scale::Unordered(words) => next_of(words.len()),
        }
    }

    fn value(&mut self, text: &str) -> Option<f64> {
        match &self.scale {
            Scale::Numbers(numeric) => Bound::Any.check("", self.number(numeric, text)?).ok(),
            Scale::YesNo => self
                .state(text)
                .filter(|state| *state != 1)
                .map(|state| f64::from(state / 2)),
            Scale::Unordered(words) => self.words.find(words, text).map(|index| index as f64),
            Scale::Ordered(words) => {
                let as_state = (*words == THREE_STATES)
                    .then(|| self.state(text))
                    .flatten()
                    .map(usize::from);
                let by_rung = || {
                    let ladder = self.ladder.filter(|ladder| ladder.rung(text).is_some())?;
                    words
                        .iter()
                        .position(|word| ladder.rung(word) == ladder.rung(text))
                };
                as_state
                    .or_else(|| self.words.find(words, text))
                    .or_else(by_rung)
                    .map(|index| index as f64)
            }
        }
    }

    /// The place among the [`THREE_STATES`].
    fn state(&self, text: &str) -> Option<u8> {
        let (word, shown) = (key(text), &spelling::current().no_partly_yes);
        if let Some(state) = shown.iter().position(|own| own == text) {
            return Some(state as u8);
        }
        match Token::read(text) {
            Token::YesNo(yes) => Some(2 * u8::from(yes)),
            Token::Number(number) if number.unit.is_empty() => [0, 2]
                .into_iter()
                .find(|&state| f64::from(state / 2) == number.value(self.decimal)),
            Token::Unknown => (self.dialect.marks_only_yes
                && (["-", "—"].contains(&word.as_str())
                    || word.is_empty() && self.dialect.is_blank_no))
                .then_some(0),
            _ if CIRCLE.has(&word) => Some(if self.dialect.is_circle_empty { 0 } else { 2 }),
            _ if word == "x" && self.dialect.has_ticks => Some(0),
            _ if word == "x" => self.dialect.marks_only_yes.then_some(2),
            _ => [&LIKE_NO, &PARTLY, &LIKE_YES]
                .iter()
                .position(|words| words.has(&word))
                .map(|state| state as u8),
        }
    }

    fn number(&self, numeric: &Numeric, text: &str) -> Option<f64> {
        if self.dialect.has_signs
            && let Some(score) = signs(text)
        {
            return Some(score);
        }
        let holds_data = || numeric.unit.as_deref().is_some_and(unit::is_data);
        let is_short = text.ends_with(|letter: char| letter.is_ascii_alphabetic()) && holds_data();
        match Token::read(&unit::spelled_out(text, is_short)) {
            Token::Number(number)
                if number.unit.is_empty()
                    && text.ends_with(char::is_alphabetic)
                    && let Some(multiple) = numeric.unit.as_deref().and_then(unit::multiple_of) =>
            {
                Some(without_dust(number.value(self.decimal) / multiple))
            }
            Token::Number(number) => self.in_unit(numeric, &number),
            Token::Date(date) => Some(
                date.days(self.dialect.is_day_first)? - date::origin(numeric.unit.as_deref()?)?,
            ),
            Token::YesNo(yes) if numeric.is_zero_or_one => Some(f64::from(yes)),
            Token::Word if ZERO.has(&key(text)) && numeric.top.is_none() => Some(0.0),
            Token::Word if UNLIMITED.has(&key(text)) => numeric.unlimited,
            _ => None,
        }
    }

    fn in_unit(&self, numeric: &Numeric, number: &Number) -> Option<f64> {
        let value = number.value(self.decimal);
        let factor = match (number.out_of(), &numeric.unit) {
            _ if number.unit.is_empty() => (!numeric.needs_unit || value == 0.0).then_some(1.0)?,
            (Some(top), None) => numeric.top.map_or(1.0, |own| own / top),
            (None, Some(own)) => unit::factor(&number.unit, own)
                .or_else(|| exchanged(&number.unit, own, &numeric.rates))?,
            _ => return None,
        };
        Some(if factor == 1.0 {
            value
        } else {
            without_dust(value * factor)
        })
    }
}

/// The factor from a price in another currency, which may also be for another period.
fn exchanged(from: &str, to: &str, rates: &[(String, f64)]) -> Option<f64> {
    let currency = unit::head(from);
    let rate = |(known, rate): &(String, f64)| Some(rate * unit::factor(currency, known)?);
    let period = unit::factor(&from.replacen(currency, unit::head(to), 1), to)?;
    Some(rates.iter().find_map(rate)? * period)
}

fn between(low: f64, high: f64) -> Content {
    if low == high {
        Content::Known(low)
    } else {
        Content::Between(Interval::new(low, high))
    }
}

fn is_unknown(text: &str) -> bool {
    Token::read(text) == Token::Unknown && text != "-" || NOT_YET_KNOWN.has(&key(text))
}

/// The score of `++`, `o` or `-`.
pub fn signs(text: &str) -> Option<f64> {
    let word = key(text).replace(' ', "");
    let count = word.chars().count();
    let is_all = |signs: &[char]| {
        (1..=5).contains(&count) && word.chars().all(|letter| signs.contains(&letter))
    };
    match () {
        () if is_all(&['+', '➕']) => Some(count as f64),
        () if is_all(&['-', '−', '➖']) => Some(-(count as f64)),
        () => LEVEL.has(&word).then_some(0.0),
    }
}
