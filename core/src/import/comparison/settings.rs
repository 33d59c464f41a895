//! The lines that give a setting for each cue: its direction, its must and its usual values.

use crate::import::cell::{Content, Decimal, Format, Scale, THREE_STATES, Token, key, same_word};
use crate::import::heading::{Heading, even_prior};
use crate::model::table::{Cue, Direction, Interval, Prior};
use crate::vocabulary::cells::STATES;
use crate::vocabulary::lines::{HIGHER, IDEAL, LOWER, MUST};

pub fn direction(text: &str) -> Option<Direction> {
    let word = key(text);
    match () {
        () if HIGHER.has(&word) => Some(Direction::Higher),
        () if LOWER.has(&word) => Some(Direction::Lower),
        () => Heading::read(&format!("x ({text})")).says,
    }
}

/// What follows the word for a sweet spot.
pub fn ideal(text: &str) -> Option<&str> {
    let (word, rest) = text.split_once(' ')?;
    IDEAL.has(word).then_some(rest)
}

/// The stored labels for those that a page has written in its language. Any others stay as they are.
pub fn stored_labels(words: Vec<String>) -> Vec<String> {
    if STATES.iter().any(|[no, _, yes]| words == [*no, *yes]) {
        Cue::yes_no_labels()
    } else if STATES.iter().any(|states| words == *states) {
        THREE_STATES.map(str::to_owned).into()
    } else {
        words
    }
}

/// A sweet spot may stand among them, and a `?` for one that is not yet known.
pub fn are_directions(texts: &[&str]) -> bool {
    let filled = || texts.iter().filter(|text| !text.is_empty());
    filled().count() > 0
        && filled().all(|text| direction(text).is_some() || *text == "?" || ideal(text).is_some())
}

pub fn interval(text: &str, format: &mut Format, direction: Option<Direction>) -> Option<Interval> {
    match format.read(text.trim_start_matches('=')).content {
        Content::Between(range) => Some(range),
        Content::Known(value) => Some(
            match (
                text.starts_with('=') || format.scale == Scale::YesNo,
                direction,
            ) {
                (true, _) => Interval::new(value, value),
                (false, Some(Direction::Higher)) => Interval::new(value, f64::INFINITY),
                (false, Some(Direction::Lower)) => Interval::new(f64::NEG_INFINITY, value),
                (false, None) => return None,
            },
        ),
        _ => None,
    }
}

/// Whether a cell of a line of musts only says that its cue is one.
pub fn is_must(text: &str) -> bool {
    MUST.has(&key(text)) || Token::read(text) == Token::YesNo(true) || same_word(text, "x")
}

/// A cue of yes and no must be yes, unless no is better.
pub fn plain_must(cue: &Cue) -> Option<Interval> {
    let labels = cue
        .labels
        .as_ref()
        .filter(|labels| labels.last().is_some_and(|top| top == "Yes"))?;
    let best = if cue.direction == Some(Direction::Lower) {
        0.0
    } else {
        labels.len() as f64 - 1.0
    };
    Some(Interval::new(best, best))
}

/// The entries of `Red < Amber < Green` or of `1 < 2 < 3`.
pub fn levels(text: &str) -> Option<Vec<String>> {
    let entries: Vec<String> = text
        .split(" < ")
        .map(|entry| entry.trim().to_owned())
        .collect();
    let is_distinct = || {
        (0..entries.len()).all(|index| {
            !entries[..index]
                .iter()
                .any(|other| same_word(other, &entries[index]))
        })
    };
    (entries.len() > 1 && entries.len() <= 200 && is_distinct()).then_some(entries)
}

/// From `1 < 2 < 3`, `38–56` or `50 ± 8`.
pub fn prior(text: &str, format: &mut Format, decimal: Decimal) -> Option<Prior> {
    let number = |text: &str| match Token::read(text) {
        Token::Number(number) => Some(number.value(decimal)),
        _ => None,
    };
    match (
        levels(text),
        text.split_once('±'),
        format.read(text).content,
    ) {
        (Some(levels), ..) => Some(even_prior(
            levels
                .iter()
                .map(|level| number(level))
                .collect::<Option<_>>()?,
        )),
        (_, Some((mean, sd)), _) => Some(Prior::Normal {
            mean: number(mean)?,
            sd: number(sd)?,
        }),
        (
            ..,
            Content::Between(Interval {
                min: Some(min),
                max: Some(max),
            }),
        ) => Some(Prior::Range { min, max }),
        _ => None,
    }
}
