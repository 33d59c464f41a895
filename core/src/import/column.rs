//! Reads the cells of one cue together, since they settle each other's meaning.

use super::{Decimal, Note, Number, Token};
use crate::model::invalid::Bound;
use crate::model::letters::{Places, plain_letters};
use crate::model::table::MAX_LEVELS;

/// Which decimal marks some cells prove.
#[derive(Clone, Copy, Debug, Default)]
pub struct Evidence {
    point: bool,
    comma: bool,
}

impl Evidence {
    pub fn add(&mut self, token: &Token) {
        if let Token::Number(number) = token {
            self.point |= number.proves() == Some(Decimal::Point);
            self.comma |= number.proves() == Some(Decimal::Comma);
        }
    }

    pub fn of<'a>(tokens: impl Iterator<Item = &'a Token<'a>>) -> Self {
        let mut evidence = Self::default();
        tokens.for_each(|token| evidence.add(token));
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

/// A note on the first number that could be read either way, for a column in which nothing proves a mark.
/// `is_beyond_doubt` is for a file in which commas separate the cells, and so a point is a decimal mark.
pub fn ambiguity(
    cue: &str,
    texts: &[&str],
    tokens: &[Token],
    decimal: Decimal,
    is_beyond_doubt: bool,
) -> Option<Note> {
    let text = texts[tokens.iter().position(is_ambiguous)?];
    let thousands = text.contains(',') == (decimal == Decimal::Point);
    (thousands || !is_beyond_doubt).then(|| Note::Ambiguous {
        cue: cue.to_owned(),
        text: text.to_owned(),
        thousands,
    })
}

pub fn is_ambiguous(token: &Token) -> bool {
    matches!(token, Token::Number(number) if number.is_ambiguous())
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Numbers {
        unit: Option<String>,
    },
    YesNo,
    /// In order of appearance, which says nothing of their rank.
    Words(Vec<String>),
}

pub struct Column {
    pub kind: Kind,
    pub values: Vec<Option<f64>>,
    /// The rows that could not be read. Their values are unknown.
    pub typos: Vec<usize>,
}

pub fn read(texts: &[&str], tokens: &[Token], decimal: Decimal) -> Column {
    let mut kind = kind_of_values(tokens, decimal).unwrap_or(Kind::Words(Vec::new()));
    let mut places: Places = Places::default();
    let is_money = numbers(tokens)
        .find(|number| !number.unit.is_empty())
        .is_some_and(Number::has_currency);
    let (mut values, mut typos) = (Vec::with_capacity(texts.len()), Vec::new());
    for (row, (text, token)) in texts.iter().zip(tokens).enumerate() {
        let value = match (&mut kind, token) {
            (_, Token::Unknown) => None,
            (Kind::Words(words), _) => {
                let place = places.place(plain_letters(text).collect());
                if place == words.len() && place < MAX_LEVELS {
                    words.push((*text).to_owned());
                }
                (place < MAX_LEVELS).then_some(place as f64)
            }
            (Kind::YesNo, Token::YesNo(yes)) => Some(f64::from(*yes)),
            (Kind::YesNo, Token::Number(number)) => Some(number.value(decimal)),
            (Kind::Numbers { unit }, Token::Number(number))
                if number.unit == unit.as_deref().unwrap_or("")
                    || (is_money && number.unit.is_empty()) =>
            {
                Bound::Any.check("", number.value(decimal)).ok()
            }
            _ => None,
        };
        if value.is_none() && *token != Token::Unknown {
            typos.push(row);
        }
        values.push(value);
    }
    Column {
        kind,
        values,
        typos,
    }
}

fn numbers<'a>(tokens: &'a [Token]) -> impl Iterator<Item = &'a Number<'a>> {
    tokens.iter().filter_map(|token| {
        if let Token::Number(number) = token {
            Some(number)
        } else {
            None
        }
    })
}

/// `None` for a column of words.
pub fn kind_of_values(tokens: &[Token], decimal: Decimal) -> Option<Kind> {
    let count = |is: fn(&Token) -> bool| tokens.iter().filter(|token| is(token)).count();
    let (yes_no, words, garbled) = (
        count(|token| matches!(token, Token::YesNo(_))),
        count(|token| *token == Token::Word),
        count(|token| *token == Token::Garbled),
    );
    let is_zero_or_one =
        |number: &Number| number.unit.is_empty() && [0.0, 1.0].contains(&number.value(decimal));
    if yes_no > 0 && words == 0 && numbers(tokens).all(is_zero_or_one) {
        return Some(Kind::YesNo);
    }

    let first_unit = numbers(tokens).find(|number| !number.unit.is_empty());
    let has_bare_number = numbers(tokens).any(|number| number.unit.is_empty());
    let share_a_unit =
        first_unit.is_some_and(|first| numbers(tokens).all(|number| number.unit == first.unit));
    if has_bare_number {
        // Beside bare numbers, 1.2k or 35% is on another scale, and so is marked.
        let unit = first_unit.filter(|first| first.has_currency());
        return Some(Kind::Numbers {
            unit: unit.map(|first| first.unit.to_owned()),
        });
    }
    if (share_a_unit && numbers(tokens).count() >= words + garbled)
        || (first_unit.is_none() && words == 0 && garbled <= 1)
    {
        return Some(Kind::Numbers {
            unit: first_unit.map(|first| first.unit.to_owned()),
        });
    }
    None
}
