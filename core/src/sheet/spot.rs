//! Places in the grid, headers included.

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Row 0 holds the cues' names and column 0 the options', whichever way round the grid is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub row: usize,
    pub column: usize,
}

/// What stands at a spot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Corner,
    Option(usize),
    Cue(usize),
    Cell(usize, usize),
}

impl Spot {
    pub fn cell(option: usize, cue: usize) -> Self {
        Self {
            row: option + 1,
            column: cue + 1,
        }
    }

    pub fn place(self) -> Place {
        match (self.row, self.column) {
            (0, 0) => Place::Corner,
            (row, 0) => Place::Option(row - 1),
            (0, column) => Place::Cue(column - 1),
            (row, column) => Place::Cell(row - 1, column - 1),
        }
    }

    /// Steps down and right, stopping at `last`, the bottom right cell.
    pub fn moved(self, down: isize, right: isize, last: Self) -> Self {
        Self {
            row: self.row.saturating_add_signed(down).min(last.row),
            column: self.column.saturating_add_signed(right).min(last.column),
        }
    }

    /// With rows and columns swapped, if `transposed`.
    pub fn turned(self, transposed: bool) -> Self {
        if transposed {
            Self {
                row: self.column,
                column: self.row,
            }
        } else {
            self
        }
    }
}

/// The block between where a selection began and where the cursor is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    pub anchor: Spot,
    pub cursor: Spot,
}

impl Selection {
    pub fn at(spot: Spot) -> Self {
        Self {
            anchor: spot,
            cursor: spot,
        }
    }

    pub fn rows(self) -> RangeInclusive<usize> {
        self.anchor.row.min(self.cursor.row)..=self.anchor.row.max(self.cursor.row)
    }

    pub fn columns(self) -> RangeInclusive<usize> {
        self.anchor.column.min(self.cursor.column)..=self.anchor.column.max(self.cursor.column)
    }

    pub fn top_left(self) -> Spot {
        Spot {
            row: *self.rows().start(),
            column: *self.columns().start(),
        }
    }

    pub fn contains(self, spot: Spot) -> bool {
        self.rows().contains(&spot.row) && self.columns().contains(&spot.column)
    }

    pub fn turned(self, transposed: bool) -> Self {
        Self {
            anchor: self.anchor.turned(transposed),
            cursor: self.cursor.turned(transposed),
        }
    }
}
