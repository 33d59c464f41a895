//! What typing into a cell does. It goes through the same reader as a pasted table.

use super::{CueKind, Entry, Place, Sheet, SheetCell, Spot};
use crate::import::{
    Content, Decimal, Dialect, Format, Heading, Numeric, Scale, Span, are_of_like_size,
    distinct_words, leading_numbers, scale_of, tidy, unit,
};
use crate::model::numeric::highest;
use crate::model::table::Prior;
use serde::{Deserialize, Serialize};

/// A number that was read with a thousands mark, or with a decimal comma, but might have meant the other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AmbiguousNumber {
    pub spot: Spot,
    pub text: String,
    pub taken: f64,
    pub other: f64,
}

impl Entry {
    pub(super) fn of(content: Content, text: &str) -> Self {
        match content {
            Content::Unknown => Self::Unknown,
            Content::Known(value) => Self::Known(value),
            Content::Estimate(value) => Self::Estimate(value),
            Content::Between(range) => Self::Between {
                range,
                is_unobtainable: false,
            },
            Content::Unreadable => Self::Typo {
                text: text.into(),
                is_unobtainable: false,
            },
        }
    }
}

impl Sheet {
    /// Types into a spot. Text that cannot be read is kept as a typo, and a name cannot be made blank.
    pub fn enter(&mut self, spot: Spot, text: &str) -> Option<AmbiguousNumber> {
        let text = &tidy(text);
        let Place::Cell(option, cue) = spot.place() else {
            self.keep_unread(spot, text);
            if let Place::Cue(cue) = spot.place() {
                self.take_scale_from_heading(cue);
                self.guess_direction(cue);
            }
            return None;
        };
        if let Some(entry) = self.plain_entry(cue, text) {
            self.cell_mut(option, cue).entry = entry;
            return None;
        }
        // Where other cells show a decimal mark already, one typed the other way must not change how later numbers are read.
        let has_a_fraction =
            |cell: &SheetCell| cell.entry.value().is_some_and(|value| value.fract() != 0.0);
        let is_mark_open = !self
            .cells()
            .any(|(row, column, cell)| (row, column) != (option, cue) && has_a_fraction(cell));
        let ambiguous = self.enter_values(cue, &[(option, text)]).pop();
        let mark = leading_numbers(text)
            .iter()
            .find_map(|number| number.proves());
        if let Some(mark) =
            mark.filter(|_| is_mark_open && self.entry(option, cue).landmark().is_some())
        {
            self.decimal = mark;
        }
        ambiguous
    }

    /// Takes the other reading of each number, and the other decimal mark from now on.
    pub fn read_other_way(&mut self, numbers: &[AmbiguousNumber]) {
        self.decimal = self.decimal.other();
        for number in numbers {
            self.enter(number.spot, &number.text);
        }
    }

    /// Types several texts into one cue, each with its option. Returns those that could be read either way.
    pub(super) fn enter_values(
        &mut self,
        cue: usize,
        texts: &[(usize, &str)],
    ) -> Vec<AmbiguousNumber> {
        for &(option, _) in texts {
            self.cell_mut(option, cue).entry = Entry::Unknown;
        }
        self.adapt_cue(cue, &texts.iter().map(|entry| entry.1).collect::<Vec<_>>());
        let (mut format, mut ambiguous) = (self.format(cue), Vec::new());
        for &(option, text) in texts {
            let reading = format.read(text);
            let (entry, decimal) = (Entry::of(reading.content, text), self.decimal);
            let is_plain_point = decimal == Decimal::Point && text.contains('.');
            let doubtful = leading_numbers(text).into_iter().find(|number| {
                number.is_ambiguous()
                    && number.proves() != Some(decimal)
                    && !is_plain_point
                    && entry.landmark().is_some()
            });
            ambiguous.extend(doubtful.map(|number| AmbiguousNumber {
                spot: Spot::cell(option, cue),
                text: text.to_owned(),
                taken: number.value(decimal),
                other: number.value(decimal.other()),
            }));
            let cell = self.cell_mut(option, cue);
            cell.entry = entry;
            if !reading.remark.is_empty()
                && !cell
                    .note
                    .as_deref()
                    .is_some_and(|note| note.contains(reading.remark))
            {
                cell.note = Some(
                    cell.note
                        .as_deref()
                        .map_or(reading.remark.to_owned(), |note| {
                            format!("{note}; {}", reading.remark)
                        })
                        .into(),
                );
            }
        }
        self.guess_direction(cue);
        ambiguous
    }

    /// How the cue, as it now is, reads a text.
    pub(super) fn format(&self, index: usize) -> Format {
        let cue = &self.cues[index];
        let values: Vec<f64> = self.column(index).filter_map(Entry::value).collect();
        let levels = match &cue.prior {
            Some(Prior::Levels { values, .. }) => values.clone(),
            _ => Vec::new(),
        };
        let dialect = Dialect {
            has_signs: levels.iter().any(|level| *level < 0.0),
            has_ticks: true,
            ..Dialect::default()
        };
        let scale = match &cue.kind {
            CueKind::Numbers => Scale::Numbers(Numeric {
                unit: cue.unit.clone(),
                top: cue
                    .prior
                    .as_ref()
                    .filter(|prior| !prior.is_normal())
                    .map(|prior| prior.ends().1),
                is_zero_or_one: values.iter().all(|value| [0.0, 1.0].contains(value))
                    && cue
                        .prior
                        .as_ref()
                        .is_none_or(|prior| prior.ends() == (0.0, 1.0)),
                levels,
                unlimited: Some(2.0 * highest(&values)).filter(|value| *value > 0.0),
                ..Numeric::default()
            }),
            CueKind::YesNo => Scale::YesNo,
            CueKind::Words {
                words,
                is_ordered: true,
            } => Scale::Ordered(words.clone()),
            CueKind::Words {
                words,
                is_ordered: false,
            } => Scale::Unordered(words.clone()),
        };
        Format::new(scale, self.decimal, dialect)
    }

    /// A cue's first values settle its kind and its unit, and words take in more for as long as the user has not ordered them.
    fn adapt_cue(&mut self, index: usize, new: &[&str]) {
        let (cue, old) = (&self.cues[index], self.column_texts(index));
        let old_texts: Vec<&str> = old
            .iter()
            .enumerate()
            .filter(|(option, _)| self.entry(*option, index).landmark().is_some())
            .map(|entry| entry.1.as_str())
            .collect();
        // A bracket that names no known unit may still be one, if the user types it after a number.
        let typed_bracket = new
            .iter()
            .flat_map(|text| leading_numbers(text))
            .map(|number| number.unit)
            .find(|unit| cue.name.ends_with(&format!("({unit})")));
        let in_heading = Heading::read(&cue.name).unit.or(typed_bracket);
        let infer = |texts: &[&str]| {
            scale_of(
                texts,
                cue.unit.as_deref().or(in_heading.as_deref()),
                self.decimal,
                Dialect {
                    has_ticks: true,
                    ..Dialect::default()
                },
            )
        };
        let has_settings = cue.prior.is_some() || cue.error.is_some() || self.correlation.is_some();
        let mut format = self.format(index);
        let fits = new
            .iter()
            .all(|text| format.read(text).content != Content::Unreadable);
        let is_open = match &format.scale {
            Scale::Numbers(numeric) => {
                old_texts.is_empty() && !has_settings && numeric.unit.is_none()
            }
            Scale::Unordered(_) => true,
            Scale::Ordered(_) => {
                !fits
                    && !has_settings
                    && cue.is_direction_guessed
                    && cue.must.or(cue.ideal).is_none()
                    && infer(&old_texts) == format.scale
            }
            Scale::YesNo => false,
        };
        let found = infer(&[&old_texts, new].concat());
        let values: Vec<f64> = self.column(index).filter_map(Entry::landmark).collect();
        let typed: Vec<f64> = new
            .iter()
            .flat_map(|text| leading_numbers(text))
            .map(|number| number.value(self.decimal))
            .collect();
        let cue = &mut self.cues[index];
        match found {
            Scale::Numbers(Numeric { unit, top, .. }) if is_open => {
                (cue.kind, cue.unit) = (CueKind::Numbers, unit.or(cue.unit.take()));
                cue.prior = top
                    .and_then(|top| {
                        Span(i32::from(!typed.contains(&0.0)), top as i32).prior(&typed)
                    })
                    .or(cue.prior.take());
            }
            Scale::Numbers(Numeric {
                unit: Some(unit), ..
            }) if cue.holds_numbers() && cue.unit.is_none() && !fits => {
                cue.unit = Some(unit).filter(|unit| {
                    unit::is_money(unit)
                        || in_heading.as_ref() == Some(unit)
                        || are_of_like_size(&values, &typed)
                });
                return;
            }
            Scale::YesNo if is_open => cue.kind = CueKind::YesNo,
            Scale::Ordered(words)
                if is_open && (old_texts.is_empty() || cue.is_direction_guessed) =>
            {
                cue.kind = CueKind::Words {
                    words,
                    is_ordered: true,
                }
            }
            Scale::Ordered(_) | Scale::Unordered(_) if is_open => {
                let earlier: Vec<&str> = cue
                    .labels()
                    .filter(|_| cue.is_unordered())
                    .into_iter()
                    .flatten()
                    .map(String::as_str)
                    .collect();
                cue.kind = CueKind::Words {
                    words: distinct_words(&[&earlier, &old_texts, new].concat()),
                    is_ordered: false,
                };
            }
            _ => return,
        }
        self.read_again(index, &old);
    }
}
