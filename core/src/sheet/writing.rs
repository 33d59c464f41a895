//! Writes a table back out, the way round that it came, in a form that the reader takes in again.

use super::{CueKind, Entry, Sheet, SheetCue, range_text};
use crate::import::{Decimal, date};
use crate::model::table::{Direction, Interval, Prior};
use crate::spelling;
use crate::spreadsheet::{Datum, csv_text, spreadsheet_cell};

/// The headings and words of a written table. The vocabulary must know each, or the table will not read back.
pub struct SheetWords {
    pub option: &'static str,
    pub criterion: &'static str,
    pub unit: &'static str,
    pub better: &'static str,
    pub weight: &'static str,
    pub per: &'static str,
    pub must: &'static str,
    pub usual_values: &'static str,
    pub group: &'static str,
    pub note: &'static str,
    pub total_score: &'static str,
    pub notes: &'static str,
    pub more: &'static str,
    pub less: &'static str,
    pub ideal: &'static str,
    pub set_aside: &'static str,
    pub unobtainable: &'static str,
}

impl SheetWords {
    pub const ENGLISH: Self = Self {
        option: "Option",
        criterion: "Criterion",
        unit: "Unit",
        better: "Better",
        weight: "Weight",
        per: "Per",
        must: "Must",
        usual_values: "Usual values",
        group: "Group",
        note: "Note",
        total_score: "Total score",
        notes: "Notes",
        more: "more",
        less: "less",
        ideal: "ideal",
        set_aside: "set aside",
        unobtainable: "unobtainable",
    };
}

/// The texts of a table, row by row.
pub struct Written(Vec<Vec<String>>, Decimal);

impl Written {
    /// As a spreadsheet copies a range.
    pub fn as_range(&self) -> String {
        let line = |row: &Vec<String>| {
            row.iter()
                .map(|text| spreadsheet_cell(text, '\t'))
                .collect::<Vec<_>>()
                .join("\t")
                + "\n"
        };
        self.0.iter().map(line).collect()
    }

    pub fn as_csv(&self) -> String {
        let rows: Vec<Vec<Datum>> = self
            .0
            .iter()
            .map(|row| row.iter().cloned().map(Datum::Text).collect())
            .collect();
        csv_text(&rows, self.1)
    }

    pub fn as_markdown(&self) -> String {
        let escaped = |text: &String| {
            let mut escaped = String::new();
            for (place, letter) in text.char_indices() {
                let opens_a_tag = letter == '<'
                    && !text[place + 1..]
                        .starts_with(|next: char| next == ' ' || next.is_ascii_digit());
                escaped.extend(("\\`*_[]|~&".contains(letter) || opens_a_tag).then_some('\\'));
                escaped.push(if letter == '\n' { ' ' } else { letter });
            }
            escaped
        };
        let mut lines: Vec<String> = self
            .0
            .iter()
            .map(|row| {
                format!(
                    "| {} |\n",
                    row.iter().map(escaped).collect::<Vec<_>>().join(" | ")
                )
            })
            .collect();
        lines.insert(1, format!("|{}\n", " --- |".repeat(self.0[0].len())));
        lines.concat()
    }
}

impl Sheet {
    /// With `scores`, one for each option, it has a line of totals. Without `has_settings` it has only the values.
    pub fn write(&self, scores: Option<&[String]>, has_settings: bool) -> Written {
        self.write_in(&SheetWords::ENGLISH, scores, has_settings)
    }

    /// As [`Self::write`], in another language.
    pub fn write_in(
        &self,
        words: &SheetWords,
        scores: Option<&[String]>,
        has_settings: bool,
    ) -> Written {
        let cues = 0..self.cues.len();
        let line = |name: &str, cells: Vec<String>| [vec![name.to_owned()], cells].concat();
        let corner = if self.has_options_in_columns {
            words.criterion
        } else {
            words.option
        };
        let mut rows = vec![line(corner, self.cue_names().map(str::to_owned).collect())];
        let has_groups = self.cues.iter().any(|cue| cue.group.is_some());
        type Setting<'a> = &'a dyn Fn(usize, &SheetCue) -> Option<String>;
        let settings: [(&str, Setting); 8] = [
            (words.unit, &|_, cue| {
                cue.unit
                    .as_deref()
                    .map(date::shown_unit)
                    .filter(|_| cue.holds_numbers())
            }),
            (words.better, &|index, _| {
                Some(self.better_text(words, index))
            }),
            (words.weight, &|_, cue| self.weight_text(cue)),
            (words.per, &|_, cue| {
                // Without one, a weight is for the sd of the usual values, which the reader of fixed weights would round.
                let sd = || Some(cue.prior.as_ref()?.checked().ok()?.sd()).filter(|sd| *sd > 0.0);
                cue.per
                    .or_else(|| sd().filter(|_| !self.has_open_weights))
                    .map(|per| self.mark().write_plainly(per))
            }),
            (words.must, &|index, cue| {
                cue.must.map(|must| self.interval_text(index, must))
            }),
            (words.usual_values, &|_, cue| self.usual_text(cue)),
            (words.group, &|_, cue| {
                (cue.group.clone()).or(has_groups.then(|| "?".to_owned()))
            }),
            (words.note, &|_, cue| cue.note.clone()),
        ];
        for (name, text) in &settings[..if has_settings { settings.len() } else { 1 }] {
            let cells: Vec<Option<String>> =
                cues.clone().map(|cue| text(cue, &self.cues[cue])).collect();
            if cells
                .iter()
                .flatten()
                .any(|text| *name != words.weight || text != "?")
            {
                rows.push(line(
                    name,
                    cells.into_iter().map(Option::unwrap_or_default).collect(),
                ));
            }
        }
        let first_option = rows.len();
        rows.extend(self.options.iter().enumerate().map(|(option, own)| {
            line(
                &own.name,
                cues.clone()
                    .map(|cue| self.cell_text(words, option, cue))
                    .collect(),
            )
        }));

        let notes: Vec<String> = self
            .options
            .iter()
            .map(|option| option.note.clone())
            .collect();
        for (name, texts) in [(words.total_score, scores), (words.notes, Some(&notes[..]))] {
            if let Some(texts) = texts.filter(|texts| texts.iter().any(|text| !text.is_empty())) {
                rows[0].push(name.to_owned());
                (1..rows.len()).for_each(|row| {
                    rows[row].push(
                        row.checked_sub(first_option)
                            .map_or(String::new(), |option| texts[option].clone()),
                    )
                });
            }
        }
        if self.has_options_in_columns {
            rows = (0..rows[0].len())
                .map(|column| rows.iter().map(|row| row[column].clone()).collect())
                .collect();
        }
        Written(rows, self.mark())
    }

    fn cell_text(&self, words: &SheetWords, option: usize, cue: usize) -> String {
        let (cell, text) = (self.cell(option, cue), self.plain_text(option, cue));
        // Among unordered words, a word with a remark would be read as another word.
        let can_have_note =
            !matches!(cell.entry, Entry::Typo { .. }) && !self.cues[cue].is_unordered();
        let text = if text.is_empty() {
            "?".to_owned()
        } else {
            text
        };
        let mark = (cell.entry.is_set_aside().then_some(words.set_aside))
            .or(cell.entry.is_unobtainable().then_some(words.unobtainable));
        let remarks: Vec<&str> = mark.into_iter().chain(cell.note.as_deref()).collect();
        match can_have_note && !remarks.is_empty() {
            true => format!("{text} ({})", remarks.join("; ")),
            false => text,
        }
    }

    fn interval_text(&self, cue: usize, interval: Interval) -> String {
        let text = |value: f64| {
            (self.cues[cue].spell(value)).unwrap_or_else(|| self.mark().write_plainly(value))
        };
        match interval.min.filter(|_| interval.min == interval.max) {
            Some(value) => format!("={}", text(value)),
            None => range_text(interval, &text),
        }
    }

    fn better_text(&self, words: &SheetWords, index: usize) -> String {
        let cue = &self.cues[index];
        match (cue.ideal, cue.direction) {
            (Some(ideal), _) => format!("{} {}", words.ideal, self.interval_text(index, ideal)),
            (None, Some(Direction::Lower)) => words.less.to_owned(),
            (None, None) if cue.is_direction_guessed => "?".to_owned(),
            (None, _) => words.more.to_owned(),
        }
    }

    fn weight_text(&self, cue: &SheetCue) -> Option<String> {
        Some(match self.has_open_weights && cue.counts() {
            true => "?".to_owned(),
            false => self.mark().write_plainly(cue.weight.unwrap_or(1.0)),
        })
    }

    fn usual_text(&self, cue: &SheetCue) -> Option<String> {
        let write = |value: &f64| self.mark().write_plainly(*value);
        match (&cue.kind, &cue.prior) {
            (
                CueKind::Words {
                    is_ordered: false, ..
                },
                _,
            ) => None,
            (CueKind::Words { .. } | CueKind::YesNo, _) => Some(cue.labels()?.join(" < ")),
            (CueKind::Numbers, Some(Prior::Normal { mean, sd })) => {
                Some(format!("{} ± {}", write(mean), write(sd)))
            }
            (CueKind::Numbers, Some(Prior::Range { min, max })) => {
                Some((spelling::current().range)(&write(min), &write(max)))
            }
            (CueKind::Numbers, Some(Prior::Levels { values, .. })) => {
                Some(values.iter().map(write).collect::<Vec<_>>().join(" < "))
            }
            (CueKind::Numbers, None) => None,
        }
    }
}
