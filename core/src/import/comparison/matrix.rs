//! A table's texts, to be read by rows or by columns alike, and the role of each line.

use crate::import::{Grid, Row, Unreadable, frame};
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Way {
    Rows,
    Columns,
}

impl Way {
    pub fn across(self) -> Self {
        match self {
            Self::Rows => Self::Columns,
            Self::Columns => Self::Rows,
        }
    }
}

/// A row or a column, numbered from 1 as in its source.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub way: Way,
    pub number: usize,
}

/// What a row or a column is for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Names,
    /// Those of one option, or of one cue.
    Values,
    /// This and the next six run beside the options, and give a setting for each cue.
    Weight,
    Per,
    Direction,
    Must,
    Unit,
    Usual,
    Group,
    Note,
    Total,
    LeftOut,
}

/// The whole source, less its empty rows and columns.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    rows: Vec<Row>,
    /// The index in the source of each column.
    columns: Vec<usize>,
    /// The rows of the table itself.
    pub frame: Range<usize>,
}

impl Matrix {
    /// # Errors
    /// If a row is longer than the header.
    pub fn new(grid: &Grid) -> Result<Self, Unreadable> {
        let (frame, mut rows) = (frame::find(&grid.rows)?, grid.rows.clone());
        Ok(Self {
            columns: frame::drop_empty_columns(&mut rows),
            rows,
            frame,
        })
    }

    pub(super) fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn count(&self, way: Way) -> usize {
        match way {
            Way::Rows => self.rows.len(),
            Way::Columns => self.columns.len(),
        }
    }

    pub fn line(&self, way: Way, index: usize) -> Line {
        let number = match way {
            Way::Rows => self.rows[index].number,
            Way::Columns => self.columns[index] + 1,
        };
        Line { way, number }
    }

    /// Where the line of this index meets the one across it.
    pub fn cell(&self, way: Way, index: usize, across: usize) -> &str {
        match way {
            Way::Rows => self.rows[index].cell(across),
            Way::Columns => self.rows[across].cell(index),
        }
    }

    pub fn cells(&self, way: Way, index: usize, across: &[usize]) -> Vec<&str> {
        across
            .iter()
            .map(|&across| self.cell(way, index, across))
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// Whether each option is a row or a column.
    pub options_in: Way,
    /// The evidence for that is weak.
    pub is_way_open: bool,
    pub(super) rows: Vec<Role>,
    pub(super) columns: Vec<Role>,
    /// Each line that is an amount and the sum of some cues, with the lines of those.
    pub(super) sums: Vec<(usize, Vec<usize>)>,
}

impl Layout {
    pub fn cues_in(&self) -> Way {
        self.options_in.across()
    }

    pub fn roles(&self, way: Way) -> &[Role] {
        match way {
            Way::Rows => &self.rows,
            Way::Columns => &self.columns,
        }
    }

    pub(super) fn set(&mut self, way: Way, index: usize, role: Role) {
        match way {
            Way::Rows => self.rows[index] = role,
            Way::Columns => self.columns[index] = role,
        }
    }

    pub fn lines(&self, way: Way, role: Role) -> Vec<usize> {
        let roles = self.roles(way);
        (0..roles.len())
            .filter(|&index| roles[index] == role)
            .collect()
    }
}
