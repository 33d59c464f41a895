//! What the text of one cell is, before its column has a say.

use super::Number;
use crate::model::letters::{narrow, plain_letters};
use std::borrow::Cow;

/// As people type it and as spreadsheets, R and pandas write it.
const UNKNOWN: [&str; 21] = [
    "?", "??", "-", "--", "–", "—", ".", "na", "n/a", "n.a.", "<na>", "nan", "nat", "null",
    "unknown", "tbd", "#n/a", "#nv", "#n/d", "#n/b", "#н/д",
];

/// A spreadsheet writes its truth values in its own language.
const YES: [&str; 15] = [
    "yes",
    "y",
    "true",
    "ja",
    "oui",
    "sí",
    "wahr",
    "vrai",
    "verdadero",
    "verdadeiro",
    "vero",
    "waar",
    "sant",
    "prawda",
    "истина",
];
const NO: [&str; 13] = [
    "no", "n", "false", "nein", "nee", "non", "falsch", "faux", "falso", "onwaar", "falskt",
    "fałsz", "ложь",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Unknown,
    YesNo(bool),
    Number(Number<'a>),
    Word,
    /// It starts like a number, or is a spreadsheet's error, but is no number.
    Garbled,
}

impl<'a> Token<'a> {
    pub fn read(text: &'a str) -> Self {
        let text = text.trim();
        if text.is_empty() {
            return Self::Unknown;
        }
        if let Some(number) = Number::read(text) {
            return Self::Number(number);
        }
        let lower = text.to_lowercase();
        let is_one_of = |words: &[&str]| words.contains(&lower.as_str());
        if is_one_of(&UNKNOWN) {
            Self::Unknown
        } else if is_one_of(&YES) || is_one_of(&NO) {
            Self::YesNo(is_one_of(&YES))
        } else if text.starts_with('#')
            || text
                .trim_start_matches(['-', '+', '−', '.', ','])
                .starts_with(|letter: char| letter.is_ascii_digit())
        {
            Self::Garbled
        } else {
            Self::Word
        }
    }

    /// Whether it could stand in a column of numbers or of yes and no.
    pub fn is_value(self) -> bool {
        matches!(self, Self::Unknown | Self::YesNo(_) | Self::Number(_))
    }
}

/// Words match whatever their letter case and width, and with or without a full stop.
pub fn same_word(a: &str, b: &str) -> bool {
    plain_letters(a).eq(plain_letters(b))
}

/// A cell as it is kept: trimmed, and with plain digits if it is a number from an East Asian keyboard.
pub fn tidy(text: &str) -> String {
    tidied(text).into_owned()
}

/// [`tidy`], without a copy where none is needed.
pub fn tidied(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if !text.is_ascii() {
        let narrowed: String = text.chars().map(narrow).collect();
        if Number::read(&narrowed).is_some() {
            return Cow::Owned(narrowed);
        }
    }
    Cow::Borrowed(text)
}
