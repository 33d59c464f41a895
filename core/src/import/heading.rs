//! What a cue's heading says: its unit, its scale, its weight and its direction.

use super::cell::{key, unit};
use super::{Decimal, Number, Token};
use crate::model::letters::narrow;
use crate::model::table::{Direction, Prior};
use crate::vocabulary::cells;
use crate::vocabulary::headings::{BEST, SAYS_HIGHER, SAYS_LOWER, WORST};
use crate::vocabulary::lines::WEIGHT;

/// The tops that ratings commonly have.
const TOPS: [i32; 9] = [3, 4, 5, 6, 7, 9, 10, 20, 100];

/// A rating's lowest and highest value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span(pub i32, pub i32);

impl Span {
    /// The whole scale as a cue's usual values, from 0 if one of the values is that. `None` if one lies outside it.
    pub fn prior(self, values: &[f64]) -> Option<Prior> {
        self.holding(values)
            .or_else(|| Self(self.0.min(0), self.1).holding(values))
    }

    fn holding(self, values: &[f64]) -> Option<Prior> {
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

    /// Whether its weight is a bare whole number, which may as well be a footnote's.
    pub fn has_bare_weight(text: &str) -> bool {
        let inside = text
            .trim_end()
            .strip_suffix([')', ']'])
            .and_then(|rest| rest.rsplit_once(['(', '[']));
        inside.is_some_and(|parts| parts.1.parse::<u8>().is_ok())
    }

    pub fn read_with_weight(text: &str) -> Self {
        Self::default().taking(text, true)
    }

    fn taking(mut self, text: &str, with_weight: bool) -> Self {
        let plain = |letter: char| match letter {
            '【' => '[',
            '】' => ']',
            _ => narrow(letter),
        };
        let text: String = text.chars().map(plain).collect();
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
        let is_unit = (unit::is_known(unit)
            || is_bracketed && unit::split_multiple(unit).is_some())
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

/// The number of “30%”, “3”, “×3”, “w=3” or “weight: 3”.
fn weight_in(text: &str) -> Option<&str> {
    let (before, number) = text.split_at(text.find(|letter: char| letter.is_ascii_digit())?);
    let before = before.trim_end_matches([' ', ':', '=']);
    let number = number.trim_end_matches(" weight");
    let is_weight = |found: Number| {
        ["%", "x", "×"].contains(&found.unit.as_str())
            || (found.unit.is_empty() && found.value(Decimal::Point) <= 100.0)
    };
    let is_named = ["", "w", "x", "×"].contains(&before) || WEIGHT.has(before);
    (is_named && matches!(Token::read(number), Token::Number(found) if is_weight(found.clone())))
        .then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::Lower;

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
