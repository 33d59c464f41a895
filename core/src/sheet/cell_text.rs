//! The text that a spot shows, and the names of options and cues.

use super::{Entry, Place, Selection, Sheet, SheetCue, Spot};
use crate::import::{Decimal, date};
use crate::model::table::Interval;
use crate::spelling;

/// Typed before a value, these make it an estimate.
pub const ESTIMATE_SIGNS: [char; 2] = ['~', '≈'];

/// A range as one would type it.
pub fn range_text(range: Interval, write: &dyn Fn(f64) -> String) -> String {
    match (range.min, range.max) {
        (Some(min), Some(max)) => {
            let (low, high) = (write(min), write(max));
            let is_plain = [&low, &high].iter().all(|end| {
                end.starts_with(|letter: char| letter.is_ascii_digit()) && !end.contains('-')
            });
            match is_plain {
                true => format!("{low}–{high}"),
                false => (spelling::current().range)(&low, &high),
            }
        }
        (Some(min), None) => format!("≥{}", write(min)),
        (None, _) => format!("≤{}", write(range.high())),
    }
}

impl SheetCue {
    /// The word or the date that a value stands for, if it stands for one.
    pub fn spell(&self, value: f64) -> Option<String> {
        match self.labels() {
            Some(_) => self.label(value).map(str::to_owned),
            None => date::of_value(self.unit.as_deref()?, value),
        }
    }
}

impl Sheet {
    /// A value as one would type it.
    pub fn value_text(&self, cue: usize, value: f64) -> String {
        self.cues[cue]
            .spell(value)
            .unwrap_or_else(|| self.mark().write(value))
    }

    /// The text that would give a spot what it holds now.
    pub fn text_at(&self, spot: Spot) -> String {
        match spot.place() {
            Place::Corner => String::new(),
            Place::Option(option) => self.options[option].name.clone(),
            Place::Cue(cue) => self.cues[cue].name.clone(),
            Place::Cell(option, cue) => self.entry_text(option, cue, Decimal::write),
        }
    }

    /// A cell's text in a form that can be read in one way only.
    pub(super) fn plain_text(&self, option: usize, cue: usize) -> String {
        self.entry_text(option, cue, Decimal::write_plainly)
    }

    fn entry_text(&self, option: usize, cue: usize, write: fn(Decimal, f64) -> String) -> String {
        let text =
            |value: f64| (self.cues[cue].spell(value)).unwrap_or_else(|| write(self.mark(), value));
        match self.entry(option, cue) {
            Entry::Known(value) | Entry::SetAside(value) => text(*value),
            Entry::Estimate(value) => format!("~{}", text(*value)),
            Entry::Between { range, .. } => range_text(*range, &text),
            Entry::Typo { text, .. } => text.to_string(),
            Entry::Unknown | Entry::Unobtainable => String::new(),
        }
    }

    /// Makes every selected cell a plain unknown. Names stay.
    pub fn clear(&mut self, selection: Selection) {
        for row in selection.rows().filter(|&row| row > 0) {
            for column in selection.columns().filter(|&column| column > 0) {
                let cell = self.cell_mut(row - 1, column - 1);
                (cell.entry, cell.written) = (Entry::Unknown, None);
            }
        }
    }

    /// Names an option or a cue. A name cannot be made blank.
    pub(super) fn rename(&mut self, spot: Spot, text: &str) {
        let text = text.trim();
        match spot.place() {
            Place::Option(option) if !text.is_empty() => {
                text.clone_into(&mut self.options[option].name)
            }
            Place::Cue(cue) if !text.is_empty() => text.clone_into(&mut self.cues[cue].name),
            _ => {}
        }
        self.number_repeated_name(spot);
    }

    /// Two options or cues of one name could not be told apart, so the one at this spot gets a number.
    pub(super) fn number_repeated_name(&mut self, spot: Spot) {
        let (own, mut number) = (self.text_at(spot), 1);
        loop {
            let (count, name) = match spot.place() {
                Place::Option(option) => (
                    self.option_names()
                        .filter(|name| *name == self.options[option].name)
                        .count(),
                    &mut self.options[option].name,
                ),
                Place::Cue(cue) => (
                    self.cue_names()
                        .filter(|name| *name == self.cues[cue].name)
                        .count(),
                    &mut self.cues[cue].name,
                ),
                _ => return,
            };
            if count == 1 {
                return;
            }
            number += 1;
            *name = format!("{own} ({number})");
        }
    }
}
