//! The ways in which a cell can say that its value is only roughly known: `about 25`, `25?`, `<20`, `42-47`.
//!
//! Whether the parts are values is for the cell's cue to say, so a text gives every phrase that it could be.

use crate::vocabulary::cells::{
    ABOUT, ABOUT_AFTER, AT_LEAST, AT_LEAST_AFTER, AT_MOST, AT_MOST_AFTER, BEFORE_A_RANGE,
    BETWEEN_ENDS, OVER, UNDER,
};
use crate::vocabulary::is_east_asian;

/// No phrase is longer than this many bytes, so a long remark is not searched.
const LONGEST: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct End<'a> {
    pub text: &'a str,
    /// As in `≤20`, and not in `<20`.
    pub is_included: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phrase<'a> {
    Exactly(&'a str),
    About(&'a str),
    /// The lower end and the upper one.
    Between(Option<End<'a>>, Option<End<'a>>),
}

impl<'a> Phrase<'a> {
    /// The plainest first.
    pub fn all(text: &'a str) -> Vec<Self> {
        let mut phrases = vec![Self::Exactly(text)];
        if text.len() > LONGEST {
            return phrases;
        }
        let end = |text: &'a str, is_included: bool| {
            Some(End {
                text: text.trim(),
                is_included,
            })
        };
        phrases.extend(after(ABOUT, text).map(Self::About));
        phrases.extend(before(ABOUT_AFTER, text).map(Self::About));
        phrases
            .extend(before(AT_MOST_AFTER, text).map(|rest| Self::Between(None, end(rest, true))));
        phrases
            .extend(before(AT_LEAST_AFTER, text).map(|rest| Self::Between(end(rest, true), None)));
        for (words, is_included) in [(AT_MOST, true), (UNDER, false)] {
            phrases
                .extend(after(words, text).map(|rest| Self::Between(None, end(rest, is_included))));
        }
        for (words, is_included) in [(AT_LEAST, true), (OVER, false)] {
            phrases
                .extend(after(words, text).map(|rest| Self::Between(end(rest, is_included), None)));
        }
        phrases.extend(
            text.strip_suffix('+')
                .map(|rest| Self::Between(end(rest.trim_start_matches('~'), true), None)),
        );
        for range in [Some(text), after(BEFORE_A_RANGE, text)]
            .into_iter()
            .flatten()
        {
            for (place, _) in range
                .char_indices()
                .skip(1)
                .filter(|(_, letter)| !letter.is_alphanumeric() || is_east_asian(*letter))
            {
                let high = after(BETWEEN_ENDS, &range[place..]);
                phrases.extend(
                    high.map(|high| Self::Between(end(&range[..place], true), end(high, true))),
                );
            }
        }
        phrases
    }

    /// The texts that must be values.
    pub fn parts(self) -> impl Iterator<Item = &'a str> {
        match self {
            Self::Exactly(text) | Self::About(text) => [Some(text), None],
            Self::Between(low, high) => [low, high].map(|end| Some(end?.text)),
        }
        .into_iter()
        .flatten()
    }
}

/// Whether it ends in a word that makes a value rough, and so is no unit.
pub fn ends_roughly(text: &str) -> bool {
    let ends = [ABOUT_AFTER, AT_LEAST_AFTER, AT_MOST_AFTER];
    ends.iter().any(|entries| before(entries, text).is_some())
}

fn before<'a>(entries: &[&str], text: &'a str) -> Option<&'a str> {
    (entries.iter()).find_map(|entry| Some(text.strip_suffix(entry)?.trim_end()))
}

/// What follows the first of these entries that the text starts with.
fn after<'a>(entries: &[&str], text: &'a str) -> Option<&'a str> {
    let first = text.as_bytes().first()?.to_ascii_lowercase();
    entries
        .iter()
        .filter(|entry| entry.as_bytes()[0] == first)
        .find_map(|entry| {
            let (start, rest) = text.split_at_checked(entry.len())?;
            let runs_on =
                entry.ends_with(char::is_alphabetic) && rest.starts_with(char::is_alphabetic);
            (start.eq_ignore_ascii_case(entry) && !runs_on).then(|| rest.trim_start())
        })
}
