//! The text of one cell: what it shows, and what typing into it does.

use super::{CueKind, Entry, Place, Selection, Sheet, SheetCell, Spot, WordIndex};
use crate::import::{Decimal, End, Phrase, Token, tidy};
use crate::model::invalid::Bound;
use crate::model::table::{Interval, MAX_LEVELS, Prior};
use serde::{Deserialize, Serialize};

/// Typed before a value, these make it an estimate.
pub const ESTIMATE_SIGNS: [char; 2] = ['~', '≈'];

/// A number that was read with a thousands mark, or with a decimal comma, but might have meant the other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AmbiguousNumber {
    pub spot: Spot,
    pub text: String,
    pub taken: f64,
    pub other: f64,
}

/// A range as one would type it.
pub fn range_text(range: Interval, write: &dyn Fn(f64) -> String) -> String {
    match (range.min, range.max) {
        (Some(min), Some(max)) => {
            let (low, high) = (write(min), write(max));
            let is_plain = [&low, &high]
                .iter()
                .all(|end| end.starts_with(|letter: char| letter.is_ascii_digit()));
            format!("{low}{}{high}", if is_plain { "–" } else { " to " })
        }
        (Some(min), None) => format!("≥{}", write(min)),
        (None, _) => format!("≤{}", write(range.high())),
    }
}

/// The part of a text that says what kind of value it holds: the `47 €` of `42-47 €`, or else all of it.
fn telling_part(text: &str) -> &str {
    let unit_of = |part: &str| match Token::read(&tidy(part)) {
        Token::Number(number) => Some(number.unit.len()),
        _ => None,
    };
    Phrase::all(text)
        .into_iter()
        .find(|phrase| phrase.parts().all(|part| unit_of(part).is_some()))
        .and_then(|phrase| phrase.parts().max_by_key(|part| unit_of(part)))
        .unwrap_or(text.trim_start_matches(ESTIMATE_SIGNS))
}

impl Sheet {
    /// A value as its word, or as one would type it.
    pub fn value_text(&self, cue: usize, value: f64) -> String {
        self.cues[cue]
            .label(value)
            .map_or_else(|| self.decimal.write(value), str::to_owned)
    }

    /// The text that would give a spot what it holds now.
    pub fn text_at(&self, spot: Spot) -> String {
        match spot.place() {
            Place::Corner => String::new(),
            Place::Option(option) => self.options[option].name.clone(),
            Place::Cue(cue) => self.cues[cue].name.clone(),
            Place::Cell(option, cue) => match self.entry(option, cue) {
                Entry::Known(value) | Entry::SetAside(value) => self.value_text(cue, *value),
                Entry::Estimate(value) => format!("~{}", self.value_text(cue, *value)),
                Entry::Between { range, .. } => {
                    range_text(*range, &|value| self.value_text(cue, value))
                }
                Entry::Typo { text, .. } => text.to_string(),
                Entry::Unknown | Entry::Unobtainable => String::new(),
            },
        }
    }

    /// Makes every selected cell a plain unknown. Names stay.
    pub fn clear(&mut self, selection: Selection) {
        for row in selection.rows().filter(|&row| row > 0) {
            for column in selection.columns().filter(|&column| column > 0) {
                self.cell_mut(row - 1, column - 1).entry = Entry::Unknown;
            }
        }
    }

    /// Types into a spot. Text that cannot be read is kept as a typo, and a name cannot be made blank.
    pub fn enter(&mut self, spot: Spot, text: &str) -> Option<AmbiguousNumber> {
        self.enter_with(spot, text, &mut WordIndex::default())
    }

    /// As [`Self::enter`], for one of many texts that share the index of their cue's words.
    pub(super) fn enter_with(
        &mut self,
        spot: Spot,
        text: &str,
        words: &mut WordIndex,
    ) -> Option<AmbiguousNumber> {
        let text = text.trim();
        match spot.place() {
            Place::Cell(option, cue) => return self.enter_value(option, cue, text, words),
            Place::Option(option) if !text.is_empty() => {
                text.clone_into(&mut self.options[option].name)
            }
            Place::Cue(cue) if !text.is_empty() => text.clone_into(&mut self.cues[cue].name),
            _ => {}
        }
        None
    }

    /// Takes the other reading of each number, and the other decimal mark from now on.
    pub fn read_other_way(&mut self, numbers: &[AmbiguousNumber]) {
        self.decimal = self.decimal.other();
        for number in numbers {
            self.enter(number.spot, &number.text);
        }
    }

    fn enter_value(
        &mut self,
        option: usize,
        cue: usize,
        whole_text: &str,
        words: &mut WordIndex,
    ) -> Option<AmbiguousNumber> {
        // Among words, "10-20" is one more word.
        let has_words = self.cues[cue].is_unordered()
            && self
                .column(cue)
                .filter(|entry| entry.landmark().is_some())
                .nth(1)
                .is_some();
        let text = &tidy(if has_words {
            whole_text.trim_start_matches(ESTIMATE_SIGNS)
        } else {
            telling_part(whole_text)
        });
        self.cell_mut(option, cue).entry = Entry::Unknown;
        self.adapt_cue(cue, text, words);
        let entry = self.read_entry(cue, whole_text, words);
        let is_read = entry.landmark().is_some();
        self.cell_mut(option, cue).entry = entry;

        let (Token::Number(number), true) = (Token::read(text), is_read) else {
            return None;
        };
        let taken = number.value(self.decimal);
        // Where other cells show a decimal mark already, one typed the other way must not change how later numbers are read.
        if let Some(mark) = number.proves().filter(|&mark| mark != self.decimal) {
            let has_a_fraction =
                |cell: &SheetCell| cell.entry.value().is_some_and(|value| value.fract() != 0.0);
            if !self
                .cells()
                .any(|(row, column, cell)| (row, column) != (option, cue) && has_a_fraction(cell))
            {
                self.decimal = mark;
            }
        }
        let is_plain_point = self.decimal == Decimal::Point && text.contains('.');
        (number.is_ambiguous() && !is_plain_point).then(|| AmbiguousNumber {
            spot: Spot::cell(option, cue),
            text: whole_text.to_owned(),
            taken,
            other: number.value(self.decimal.other()),
        })
    }

    fn word_index(&self, cue: usize, text: &str, words: &mut WordIndex) -> Option<usize> {
        words.find(self.cues[cue].labels()?, text)
    }

    /// A cue's first value settles its kind and unit, and words that have no order yet take in a new one.
    fn adapt_cue(&mut self, index: usize, text: &str, words: &mut WordIndex) {
        if text.is_empty() || self.word_index(index, text, words).is_some() {
            return;
        }
        let has_a_scale = self.column(index).any(|entry| entry.landmark().is_some());
        let (token, cue) = (Token::read(text), &mut self.cues[index]);
        let is_first = !has_a_scale
            && cue.prior.is_none()
            && cue.error.is_none()
            && self.correlation.is_none();
        if is_first && token.is_value() && cue.is_unordered() {
            (cue.kind, *words) = (CueKind::Numbers, WordIndex::default());
        }
        match (token, &mut cue.kind) {
            (Token::Number(number), CueKind::Numbers)
                if cue.unit.is_none() && !number.unit.is_empty() =>
            {
                // A unit joined on, as in "9o", may be a slip of the finger.
                let is_clearly_a_unit = number.unit == "%" || text.contains(' ');
                if number.has_currency() || (is_first && is_clearly_a_unit) {
                    cue.unit = Some(number.unit.to_owned());
                }
            }
            (Token::YesNo(_), CueKind::Numbers) if is_first => cue.kind = CueKind::YesNo,
            (Token::Word, CueKind::Numbers) if is_first => {
                cue.kind = CueKind::Words {
                    words: vec![text.to_owned()],
                    is_ordered: false,
                }
            }
            (
                Token::Word | Token::YesNo(_),
                CueKind::Words {
                    words,
                    is_ordered: false,
                },
            ) if words.len() < MAX_LEVELS => words.push(text.to_owned()),
            _ => {}
        }
    }

    /// What a text means for a cue as it now is.
    pub(super) fn read_entry(&self, cue: usize, whole_text: &str, words: &mut WordIndex) -> Entry {
        for phrase in Phrase::all(whole_text) {
            if let Some(entry) = self.read_phrase(cue, phrase, words) {
                return entry;
            }
        }
        match Token::read(whole_text.trim_start_matches(ESTIMATE_SIGNS)) {
            Token::Unknown => Entry::Unknown,
            _ => Entry::Typo {
                text: whole_text.into(),
                is_unobtainable: false,
            },
        }
    }

    fn read_phrase(&self, cue: usize, phrase: Phrase, words: &mut WordIndex) -> Option<Entry> {
        let mut value = |text: &str| self.read_value(cue, &tidy(text), words);
        let (low, high) = match phrase {
            Phrase::Exactly(text) => return value(text).map(Entry::Known),
            Phrase::About(text) => return value(text).map(Entry::Estimate),
            Phrase::Between(low, high) => (low, high),
        };
        // `inwards` is 1 for the lower end and -1 for the upper.
        let mut end = |end: Option<End>, inwards: f64| match end {
            None => Some(-inwards * f64::INFINITY),
            Some(End {
                text,
                is_included: true,
            }) => value(text),
            Some(End { text, .. }) => self.next_level(cue, value(text)?, inwards),
        };
        let (low, high) = (end(low, 1.0)?, end(high, -1.0)?);
        let range = match self.cues[cue].holds_numbers() {
            // 2024-01 is no range.
            true => (low <= high).then(|| Interval::new(low, high))?,
            false => Interval::new(low.min(high), low.max(high)),
        };
        Some(if low == high {
            Entry::Known(low)
        } else {
            Entry::Between {
                range,
                is_unobtainable: false,
            }
        })
    }

    /// The nearest value past `end`, one way, that the cue can have. Where it can have any, that is `end` itself.
    fn next_level(&self, index: usize, end: f64, way: f64) -> Option<f64> {
        let cue = &self.cues[index];
        match (&cue.prior, cue.labels()) {
            (_, Some(_)) => cue.label(end + way).map(|_| end + way),
            (Some(Prior::Levels { values, .. }), None) => {
                let past = values
                    .iter()
                    .map(|level| level * way)
                    .filter(|level| *level > end * way);
                past.reduce(f64::min).map(|level| level * way)
            }
            _ => Some(end),
        }
    }

    fn read_value(&self, index: usize, text: &str, words: &mut WordIndex) -> Option<f64> {
        if let Some(word) = self.word_index(index, text, words) {
            return Some(word as f64);
        }
        let (cue, is_0_or_1) = (&self.cues[index], |value: &f64| [0.0, 1.0].contains(value));
        match (Token::read(text), &cue.kind) {
            (Token::Number(number), CueKind::Numbers) => {
                let unit_fits = number.unit.is_empty() || cue.unit.as_deref() == Some(number.unit);
                Bound::Any
                    .check("", number.value(self.decimal))
                    .ok()
                    .filter(|_| unit_fits)
            }
            (Token::Number(number), CueKind::YesNo) if number.unit.is_empty() => {
                Some(number.value(self.decimal)).filter(is_0_or_1)
            }
            (Token::YesNo(yes), CueKind::YesNo) => Some(f64::from(yes)),
            (Token::YesNo(yes), CueKind::Numbers) => {
                let fits = self
                    .column(index)
                    .filter_map(Entry::value)
                    .all(|value| is_0_or_1(&value))
                    && cue
                        .prior
                        .as_ref()
                        .is_none_or(|prior| prior.ends() == (0.0, 1.0));
                fits.then_some(f64::from(yes))
            }
            _ => None,
        }
    }
}
