//! What the text of one cell is, before its column has a say.

use super::date::Date;
use super::{Number, amount};
use crate::model::letters::{narrow, plain_letters};
use crate::vocabulary::cells::{NO, UNKNOWN, YES};
use icu_normalizer::ComposingNormalizerBorrowed;
use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Unknown,
    YesNo(bool),
    Number(Number),
    Date(Date),
    Word,
    /// It starts like a number, or is a spreadsheet's error, but is no number.
    Garbled,
}

impl Token {
    pub fn read(text: &str) -> Self {
        let text = text.trim();
        if text.is_empty() {
            return Self::Unknown;
        }
        if let Some(number) = Number::read_plain(text).or_else(|| amount::read(text)) {
            return Self::Number(number);
        }
        let key = key(text);
        if key.is_empty() || UNKNOWN.has(&key) {
            Self::Unknown
        } else if YES.has(&key) || NO.has(&key) {
            Self::YesNo(YES.has(&key))
        } else if let Some(date) = text
            .contains(|letter: char| letter.is_ascii_digit())
            .then(|| Date::read(text))
            .flatten()
        {
            Self::Date(date)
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

    /// Whether it could stand in a column of numbers, of dates or of yes and no.
    pub fn is_value(&self) -> bool {
        !matches!(self, Self::Word | Self::Garbled)
    }
}

/// A text as the vocabulary lists it: in lower case, with no full stop, and with one form of each emoji and dash.
pub fn key(text: &str) -> String {
    if text.is_ascii() {
        return text.trim().trim_end_matches('.').to_ascii_lowercase();
    }
    let letters =
        plain_letters(text.trim()).filter(|letter| !matches!(letter, '\u{fe0e}' | '\u{fe0f}'));
    letters
        .map(|letter| if letter == '–' { '-' } else { letter })
        .collect()
}

/// Words match whatever their letter case and width, and with or without a full stop.
pub fn same_word(a: &str, b: &str) -> bool {
    plain_letters(a).eq(plain_letters(b))
}

/// A cell of a file or a paste as it is kept: [`trimmed`], and with its accents composed.
pub fn tidied(text: &str) -> Cow<'_, str> {
    match trimmed(text) {
        text if text.is_ascii() => text,
        text => Cow::Owned(
            ComposingNormalizerBorrowed::new_nfc()
                .normalize(&text)
                .into_owned(),
        ),
    }
}

/// Without the space around it, and with plain digits if it is a number from an East Asian keyboard. It loses the
/// apostrophe that keeps a spreadsheet from running it.
pub fn trimmed(text: &str) -> Cow<'_, str> {
    let text = text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{200b}');
    let text = text
        .strip_prefix('\'')
        .filter(|rest| rest.starts_with(['=', '+', '-', '@']))
        .unwrap_or(text);
    let has_wide_point = text.split_once(['。', '．']).is_some_and(|(whole, rest)| {
        !whole.contains(char::is_alphabetic) && rest.starts_with(char::is_numeric)
    });
    let plain = |letter| match letter {
        '。' if has_wide_point => '.',
        _ => narrow(letter),
    };
    match has_wide_point || text.contains(|letter| ('０'..='９').contains(&letter)) {
        true => Cow::Owned(text.chars().map(plain).collect()),
        false => Cow::Borrowed(text),
    }
}
