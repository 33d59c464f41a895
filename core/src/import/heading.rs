//! What a cue's heading says: its unit, its scale, its weight and its direction.

use super::cell::{key, unit};
use super::{Decimal, Number, Token};
use crate::model::table::{Direction, Prior};
use crate::vocabulary::headings::{
    BEST, DOUBTS, DRAWBACK, MEANS_HIGHER, MEANS_LOWER, OTHER_CUES, QUALIFIES, RATING, SAYS_HIGHER,
    SAYS_LOWER, WORST,
};
use crate::vocabulary::lines::WEIGHT;
use crate::vocabulary::{cells, words_of};

/// The tops that ratings commonly have.
const TOPS: [i32; 9] = [3, 4, 5, 6, 7, 9, 10, 20, 100];

/// A rating's lowest and highest value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span(pub i32, pub i32);

impl Span {
    /// The whole scale as a cue's usual values. `None` if one of the values lies outside it.
    pub fn prior(self, values: &[f64]) -> Option<Prior> {
        let (min, max) = (f64::from(self.0), f64::from(self.1));
        let is_whole = max - min <= 10.0 && values.iter().all(|value| value.fract() == 0.0);
        values
            .iter()
            .all(|value| (min..=max).contains(value))
            .then(|| match is_whole {
                true => even_prior((self.0..=self.1).map(f64::from).collect()),
                false => Prior::Range { min, max },
            })
    }
}

pub fn even_prior(values: Vec<f64>) -> Prior {
    Prior::Levels {
        probabilities: vec![1.0 / values.len() as f64; values.len()],
        values,
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heading {
    /// Without the parts that the other fields hold.
    pub name: String,
    pub unit: Option<String>,
    pub span: Option<Span>,
    /// In so many words, or by an arrow.
    pub says: Option<Direction>,
    /// As it is written, such as `30%`.
    pub weight: Option<String>,
}

impl Heading {
    /// A share in brackets may be part of a name, and so is left there.
    pub fn read(text: &str) -> Self {
        Self::default().taking(text, false)
    }

    pub fn read_with_weight(text: &str) -> Self {
        Self::default().taking(text, true)
    }

    fn taking(mut self, text: &str, with_weight: bool) -> Self {
        let mut name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        // Each round takes one part off the end.
        for _ in 0..4 {
            let bracket = name
                .strip_suffix([')', ']'])
                .and_then(|rest| rest.rsplit_once(['(', '[']));
            let shorter = match bracket.filter(|(before, _)| !before.trim().is_empty()) {
                Some((before, inside)) => {
                    let pieces: Vec<&str> = inside
                        .split(", ")
                        .flat_map(|piece| piece.split(';'))
                        .map(str::trim)
                        .collect();
                    let kept: Vec<&str> = pieces
                        .iter()
                        .copied()
                        .filter(|piece| !self.take(piece, true, with_weight))
                        .collect();
                    match kept.len() {
                        0 => Some(before.to_owned()),
                        count => {
                            (count < pieces.len()).then(|| format!("{before}({})", kept.join(", ")))
                        }
                    }
                }
                None => {
                    let starts = name
                        .char_indices()
                        .filter(|&(place, letter)| place > 0 && " /↑↓".contains(letter));
                    let mut starts = starts.rev().take(5).collect::<Vec<_>>().into_iter().rev();
                    starts
                        .find(|(place, _)| self.take(name[*place..].trim(), false, false))
                        .map(|(place, _)| name[..place].to_owned())
                }
            };
            match shorter {
                Some(shorter) => name = shorter.trim_end_matches([' ', ',', '-', '–']).to_owned(),
                None => break,
            }
        }
        Self { name, ..self }
    }

    /// Says whether it understood the piece.
    fn take(&mut self, piece: &str, is_bracketed: bool, with_weight: bool) -> bool {
        let word = key(piece);
        let unit = piece.strip_prefix("in ").unwrap_or(piece);
        // Outside brackets, “Sign in”, “Plan B” and “Price/month” have no unit.
        let is_unit = unit::is_known(unit)
            && !unit.contains(' ')
            && (is_bracketed || unit != piece || !piece.contains(char::is_alphanumeric));
        if SAYS_LOWER.has(&word) || SAYS_HIGHER.has(&word) {
            self.says = Some(if SAYS_LOWER.has(&word) {
                Direction::Lower
            } else {
                Direction::Higher
            });
        } else if let Some(span) = span_in(&word) {
            self.span = Some(span);
        } else if is_unit
            && self.unit.is_none()
            && (unit.len() > 1 || !["b", "x", "t", "y", "j"].contains(&word.as_str()))
        {
            self.unit = Some(unit.to_owned());
        } else if let Some(direction) = legend(&word) {
            self.says = Some(direction);
        } else if let Some(weight) = weight_in(&word).filter(|_| with_weight) {
            self.weight = Some(weight.to_owned());
        } else {
            return false;
        }
        true
    }
}

/// “1-5”, “0 to 10”, “/5” or “out of 10”. The `/100` of `l/100` is none.
fn span_in(text: &str) -> Option<Span> {
    let text = text
        .replace(" to ", "-")
        .replace(" bis ", "-")
        .replace(" - ", "-");
    let top = |text: &str| text.trim().parse().ok().filter(|top| TOPS.contains(top));
    match text.split_once('-') {
        Some((low @ ("0" | "1"), high)) => Some(Span(i32::from(low == "1"), top(high)?)),
        _ => cells::OUT_OF
            .iter()
            .find_map(|words| top(text.strip_prefix(words.trim_start())?))
            .filter(|top| *top < 100)
            .map(|top| Span(0, top)),
    }
}

/// “1 = best” or “5 = worst”.
fn legend(text: &str) -> Option<Direction> {
    let (number, word) = text.split_once('=').or_else(|| text.split_once(" is "))?;
    let (is_bottom, word) = (number.trim().parse::<u8>().ok()? <= 1, word.trim());
    (BEST.has(word) || WORST.has(word)).then(|| {
        if BEST.has(word) == is_bottom {
            Direction::Lower
        } else {
            Direction::Higher
        }
    })
}

/// The number of “30%”, “×3”, “w=3” or “weight: 3”.
fn weight_in(text: &str) -> Option<&str> {
    let (before, number) = text.split_at(text.find(|letter: char| letter.is_ascii_digit())?);
    let before = before.trim_end_matches([' ', ':', '=']);
    let number = number.trim_end_matches(" weight");
    let is_weight = |found: Number| {
        ["%", "x", "×"].contains(&found.unit.as_str())
            || (found.unit.is_empty() && (!before.is_empty() || found.value(Decimal::Point) < 1.0))
    };
    let is_named = ["", "w", "x", "×"].contains(&before) || WEIGHT.has(before);
    (is_named && matches!(Token::read(number), Token::Number(found) if is_weight(found.clone())))
        .then_some(number)
}

/// The direction that a name implies for amounts of what it names. A rating of the same thing may run the other way.
pub fn implied_direction(name: &str) -> Option<Direction> {
    let all = words_of(name);
    let head = all
        .iter()
        .skip(1)
        .position(|word| QUALIFIES.has(word))
        .map_or(&all[..], |place| &all[..=place]);
    let by = |words: &[String]| {
        let rank =
            |place: Option<std::ops::Range<usize>>| place.map(|place| (place.end, place.len()));
        let (lower, higher) = (
            rank(MEANS_LOWER.last_in(words)),
            rank(MEANS_HIGHER.last_in(words)),
        );
        match (lower > higher, RATING.is_in(words)) {
            (true, is_rated) => Some((!is_rated).then_some(Direction::Lower)),
            (false, is_rated) => (is_rated || higher.is_some()).then_some(Some(Direction::Higher)),
        }
    };
    by(head).flatten().filter(|_| !DOUBTS.is_in(head))
}

/// Whether a yes under this name may be bad.
pub fn may_be_a_drawback(name: &str) -> bool {
    DRAWBACK.is_in(&words_of(name)) || implied_direction(name) == Some(Direction::Lower)
}

/// Whether a name is much likelier to be a cue's than an option's.
pub fn sounds_like_a_cue(text: &str) -> bool {
    let (heading, words) = (Heading::read_with_weight(text), words_of(text));
    heading.name.len() < text.trim().len()
        || [&MEANS_LOWER, &MEANS_HIGHER, &RATING, &OTHER_CUES]
            .iter()
            .any(|list| list.is_in(&words))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Higher, Lower};

    #[test]
    fn a_name_implies_a_direction_only_where_it_is_plain() {
        for (name, direction) in [
            ("Unit price", Some(Lower)),
            ("Kaltmiete", Some(Lower)),
            ("Lead time", Some(Lower)),
            ("On-time rate", Some(Higher)),
            ("Délai de livraison", Some(Lower)),
            ("Cost savings", Some(Higher)),
            ("Cost of support", Some(Lower)),
            ("Battery charging time", Some(Lower)),
            ("Battery time", Some(Higher)),
            ("Price rating", None),
            ("Rent included", None),
            ("Parent", None),
            ("Size", None),
        ] {
            assert_eq!(implied_direction(name), direction, "{name}");
        }
    }

    #[test]
    fn what_a_heading_says_is_taken_off_its_name() {
        for (text, name, unit, span, says) in [
            ("Comfort (1-5)", "Comfort", None, Some(Span(1, 5)), None),
            ("Taste 0 to 10", "Taste", None, Some(Span(0, 10)), None),
            ("Reviews /5", "Reviews", None, Some(Span(0, 5)), None),
            ("Fit (out of 10)", "Fit", None, Some(Span(0, 10)), None),
            ("Price in € ↓", "Price", Some("€"), None, Some(Lower)),
            (
                "Size (gzip, kB, lower is better)",
                "Size (gzip)",
                Some("kB"),
                None,
                Some(Lower),
            ),
            (
                "Grade [1-6; 1 = best]",
                "Grade",
                None,
                Some(Span(1, 6)),
                Some(Lower),
            ),
            ("Fuel l/100", "Fuel l/100", None, None, None),
            ("Sales 2021-5", "Sales 2021-5", None, None, None),
            ("Sign in", "Sign in", None, None, None),
            ("Discount (10%)", "Discount (10%)", None, None, None),
        ] {
            let found = Heading::read(text);
            assert_eq!(
                (
                    found.name.as_str(),
                    found.unit.as_deref(),
                    found.span,
                    found.says
                ),
                (name, unit, span, says)
            );
        }
    }
}
