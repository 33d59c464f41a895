//! Copying and pasting a block of cells.

use super::{AmbiguousNumber, Axis, Selection, Sheet, Spot, WordIndex};
use crate::import::{Evidence, Token, Unreadable};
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

        let mut evidence = Evidence::default();
        block
            .iter()
            .flatten()
            .for_each(|text| evidence.add(&Token::read(text)));
        let decimal = evidence.decimal().unwrap_or(self.decimal);
        let mut ambiguous = Vec::new();
        let mut words: Vec<WordIndex> = (0..=end.column).map(|_| WordIndex::default()).collect();
        for (row, texts) in block.iter().enumerate() {
            for (column, text) in texts.iter().enumerate() {
                self.decimal = decimal;
                let spot = spot(row, column);
                ambiguous.extend(
                    self.enter_with(spot, text, &mut words[spot.column])
                        .filter(|_| evidence.decimal().is_none()),
                );
            }
        }
        Ok((covered, ambiguous))
    }
}
