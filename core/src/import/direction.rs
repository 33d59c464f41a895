//! Guesses which way a cue is better, from its name and from what it holds.

use super::cell::ladder::Ladder;
use super::cell::unit;
use super::heading::{Heading, implied_direction};
use crate::model::table::{Cue, Direction};
use crate::vocabulary::headings::{EARNINGS, MEANS_LOWER};
use crate::vocabulary::words_of;

/// Whole numbers up to this, with no unit, may be marks out of ten. A “Price” of 8 is then a good one.
const HIGHEST_MARK: f64 = 10.0;

/// `None` where it has to be asked. Words must be in their order.
pub fn guess_direction(cue: &Cue, values: &[f64]) -> Option<Direction> {
    let heading = Heading::read(&cue.name);
    let implied = implied_direction(&heading.name);
    let unit = cue.unit.as_deref().or(heading.unit.as_deref());
    heading.says.or_else(|| match (&cue.labels, unit) {
        (Some(labels), _) => match Ladder::of(labels) {
            Some(ladder) if ladder.is_verdict() => Some(Direction::Higher),
            Some(_) => implied,
            None => implied.filter(|&way| {
                way == Direction::Higher && labels.last().is_some_and(|top| top == "Yes")
            }),
        },
        // “Delivery” in percent is a share that is on time.
        (None, Some("%")) if heading.name.eq_ignore_ascii_case("delivery") => None,
        (None, Some(unit)) if unit::is_money(unit) => match implied {
            Some(Direction::Higher) if EARNINGS.is_in(&words_of(&heading.name)) => implied,
            _ if is_for_a_period(unit) || is_for_a_period(&heading.name) => Some(Direction::Lower),
            _ => implied.filter(|&way| way == Direction::Lower),
        },
        (None, _) if heading.name.ends_with("/s") => Some(Direction::Higher),
        (None, Some(unit)) => by_unit(unit, implied),
        (None, None) => {
            let is_rating = heading.span.is_some()
                || cue
                    .prior
                    .as_ref()
                    .is_some_and(|prior| !prior.is_normal() && prior.ends().1 <= HIGHEST_MARK);
            let may_be_marks = is_rating
                || values
                    .iter()
                    .all(|value| value.fract() == 0.0 && (0.0..=HIGHEST_MARK).contains(value));
            match implied {
                Some(Direction::Lower) if may_be_marks => None,
                None if is_rating && !MEANS_LOWER.is_in(&words_of(&heading.name)) => {
                    Some(Direction::Higher)
                }
                _ => implied,
            }
        }
    })
}

/// As in “€/month” or “Monthly”.
fn is_for_a_period(text: &str) -> bool {
    text.contains('/')
        || words_of(text)
            .iter()
            .any(|word| word.ends_with("ly") && unit::in_minutes(word).is_some())
}

/// Milliseconds are waited for, even under “Speed”, and what is counted by the second is a throughput.
fn by_unit(unit: &str, implied: Option<Direction>) -> Option<Direction> {
    let is_brief = |unit: &str| unit::in_minutes(unit).is_some_and(|minutes| minutes < 1.0);
    match unit.rsplit_once('/') {
        None if is_brief(unit) => Some(Direction::Lower),
        Some((_, base)) if is_brief(base) => Some(Direction::Higher),
        _ => implied,
    }
}
