//! Copying and pasting a block of cells.

use super::{AmbiguousNumber, Axis, Place, Selection, Sheet, Spot, is_formula};
use crate::import::{Evidence, Unreadable, trimmed};
use crate::model::table::{MAX_CUES, MAX_OPTIONS};
use crate::spreadsheet::spreadsheet_cell;

impl Sheet {
    /// The selection as tab-separated text, the way round that it is drawn.
    pub fn copy(&self, selection: Selection, transposed: bool) -> String {
        let drawn = selection.turned(transposed);
        let cell = |row: usize, column: usize| {
            spreadsheet_cell(&self.text_at(Spot { row, column }.turned(transposed)), '\t')
        };
        let lines: Vec<String> = drawn
            .rows()
            .map(|row| {
                drawn
                    .columns()
                    .map(|column| cell(row, column))
                    .collect::<Vec<_>>()
                    .join("\t")
            })
            .collect();
        lines.join("\n")
    }

    /// Types a block in from `start`, adding options and cues as it needs them. Returns what it covered, and its ambiguous numbers.
    ///
    /// # Errors
    /// If the table would pass a limit. The sheet is then untouched.
    pub fn paste(
        &mut self,
        start: Spot,
        block: &[Vec<String>],
        transposed: bool,
    ) -> Result<(Selection, Vec<AmbiguousNumber>), Unreadable> {
        let width = block.iter().map(Vec::len).max().unwrap_or(0);
        let spot = |row: usize, column: usize| {
            let step = Spot { row, column }.turned(transposed);
            Spot {
                row: start.row + step.row,
                column: start.column + step.column,
            }
        };
        let end = spot(block.len().saturating_sub(1), width.saturating_sub(1));
        if end.row > MAX_OPTIONS {
            return Err(Unreadable::TooManyOptions);
        }
        if end.column > MAX_CUES {
            return Err(Unreadable::TooManyCues);
        }
        self.grow(Axis::Options, end.row);
        self.grow(Axis::Cues, end.column);
        let covered = Selection {
            anchor: end,
            cursor: start,
        };
        self.clear(covered);

        let proven = Evidence::of(block.iter().flatten().map(String::as_str)).decimal();
        (0..self.cues.len()).for_each(|cue| self.fix_ambiguous(cue));
        self.decimal = proven.unwrap_or(self.decimal);
        // What a block proves of its own numbers goes before the language's custom.
        let answer = proven.filter(|proven| *proven != self.mark());
        let (mut names, mut columns) = (Vec::new(), vec![Vec::new(); end.column]);
        let mut formulas = Vec::new();
        for (row, texts) in block.iter().enumerate() {
            for (column, text) in texts.iter().enumerate() {
                match spot(row, column).place() {
                    Place::Cell(option, cue) if is_formula(text) => {
                        formulas.push((option, cue, text))
                    }
                    Place::Cell(option, cue) => columns[cue].push((option, text.as_str())),
                    _ if text.is_empty() => {}
                    _ => names.push((spot(row, column), text)),
                }
            }
        }
        // The names that are about to go must not make the new ones count as repeats.
        for (spot, _) in &names {
            match spot.place() {
                Place::Option(option) => self.options[option].name.clear(),
                Place::Cue(cue) => self.cues[cue].name.clear(),
                _ => {}
            }
        }
        for (spot, text) in names {
            self.enter(spot, text);
        }
        let mut ambiguous = Vec::new();
        for (cue, texts) in columns
            .iter()
            .enumerate()
            .filter(|column| !column.1.is_empty())
        {
            ambiguous.extend(self.enter_values(cue, texts, answer));
        }
        for (option, cue, text) in formulas {
            let mark = answer.unwrap_or(self.mark());
            self.cell_mut(option, cue).formula = None;
            ambiguous.extend(self.enter_formula(option, cue, &trimmed(text), mark));
        }
        Ok((covered, ambiguous))
    }
}
