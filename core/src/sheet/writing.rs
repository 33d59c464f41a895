//! Writes a table back out, the way round that it came, in a form that the reader takes in again.

use super::{CueKind, Entry, Sheet, SheetCue, range_text};
use crate::model::table::{Direction, Interval, Prior};
use crate::spreadsheet::{Datum, csv_text, spreadsheet_cell};
use crate::vocabulary::cells::{SET_ASIDE, UNOBTAINABLE};

/// The texts of a table, row by row.
pub struct Written(Vec<Vec<String>>, crate::import::Decimal);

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
        let cues = 0..self.cues.len();
        let line = |name: &str, cells: Vec<String>| [vec![name.to_owned()], cells].concat();
        let corner = if self.has_options_in_columns {
            "Criterion"
        } else {
            "Option"
        };
        let mut rows = vec![line(corner, self.cue_names().map(str::to_owned).collect())];
        let has_groups = self.cues.iter().any(|cue| cue.group.is_some());
        type Setting<'a> = &'a dyn Fn(usize, &SheetCue) -> Option<String>;
        let settings: [(&str, Setting); 8] = [
            ("Unit", &|_, cue| {
                cue.unit.clone().filter(|_| cue.holds_numbers())
            }),
            ("Better", &|index, _| Some(self.better_text(index))),
            ("Weight", &|_, cue| self.weight_text(cue)),
            ("Per", &|_, cue| {
                // Without one, a weight is for the sd of the usual values, which the reader of fixed weights would round.
                let sd = || Some(cue.prior.as_ref()?.checked().ok()?.sd()).filter(|sd| *sd > 0.0);
                cue.per
                    .or_else(|| sd().filter(|_| !self.has_open_weights))
                    .map(|per| self.decimal.write_plainly(per))
            }),
            ("Must", &|index, cue| {
                cue.must.map(|must| self.interval_text(index, must))
            }),
            ("Usual values", &|_, cue| self.usual_text(cue)),
            ("Group", &|_, cue| {
                (cue.group.clone()).or(has_groups.then(|| "?".to_owned()))
            }),
            ("Note", &|_, cue| cue.note.clone()),
        ];
        for (name, text) in &settings[..if has_settings { settings.len() } else { 1 }] {
            let cells: Vec<Option<String>> =
                cues.clone().map(|cue| text(cue, &self.cues[cue])).collect();
            if cells
                .iter()
                .flatten()
                .any(|text| *name != "Weight" || text != "?")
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
                    .map(|cue| self.cell_text(option, cue))
                    .collect(),
            )
        }));

        let notes: Vec<String> = self
            .options
            .iter()
            .map(|option| option.note.clone())
            .collect();
        for (name, texts) in [("Total score", scores), ("Notes", Some(&notes[..]))] {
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
        Written(rows, self.decimal)
    }

    fn cell_text(&self, option: usize, cue: usize) -> String {
        let (cell, text) = (self.cell(option, cue), self.plain_text(option, cue));
        // Among unordered words, a word with a remark would be read as another word.
        let can_have_note =
            !matches!(cell.entry, Entry::Typo { .. }) && !self.cues[cue].is_unordered();
        let text = if text.is_empty() {
            "?".to_owned()
        } else {
            text
        };
        let mark = (cell.entry.is_set_aside().then_some(SET_ASIDE))
            .or(cell.entry.is_unobtainable().then_some(UNOBTAINABLE));
        let remarks: Vec<&str> = mark.into_iter().chain(cell.note.as_deref()).collect();
        match can_have_note && !remarks.is_empty() {
            true => format!("{text} ({})", remarks.join("; ")),
            false => text,
        }
    }

    fn interval_text(&self, cue: usize, interval: Interval) -> String {
        match interval.min.filter(|_| interval.min == interval.max) {
            Some(value) => format!("={}", self.value_text(cue, value)),
            None => range_text(interval, &|value| self.value_text(cue, value)),
        }
    }

    fn better_text(&self, index: usize) -> String {
        let cue = &self.cues[index];
        match (cue.ideal, cue.direction) {
            (Some(ideal), _) => format!("ideal {}", self.interval_text(index, ideal)),
            (None, Some(Direction::Lower)) => "less".to_owned(),
            (None, None) if cue.is_direction_guessed => "?".to_owned(),
            (None, _) => "more".to_owned(),
        }
    }

    fn weight_text(&self, cue: &SheetCue) -> Option<String> {
        Some(match self.has_open_weights && cue.counts() {
            true => "?".to_owned(),
            false => self.decimal.write(cue.weight.unwrap_or(1.0)),
        })
    }

    fn usual_text(&self, cue: &SheetCue) -> Option<String> {
        let write = |value: &f64| self.decimal.write(*value);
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
                Some(format!("{} to {}", write(min), write(max)))
            }
            (CueKind::Numbers, Some(Prior::Levels { values, .. })) => {
                Some(values.iter().map(write).collect::<Vec<_>>().join(" < "))
            }
            (CueKind::Numbers, None) => None,
        }
    }
}
