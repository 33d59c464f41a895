//! A row of text that holds only its filled cells.

use serde::{Deserialize, Serialize};

/// The cells share one string, since a string each would take many times the room of a short number.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// As a spreadsheet would show it, from 1.
    pub number: usize,
    /// How many cells it has, blank ones included.
    pub width: usize,
    text: String,
    /// The column of each filled cell, rising.
    columns: Vec<usize>,
    /// Where each filled cell ends in `text`.
    ends: Vec<usize>,
}

impl Row {
    pub fn blank(number: usize, width: usize) -> Self {
        Self {
            number,
            width,
            ..Self::default()
        }
    }

    pub(super) fn of_texts<T: AsRef<str>>(number: usize, texts: &[T]) -> Self {
        let mut row = Self::blank(number, texts.len());
        for (column, text) in texts.iter().enumerate() {
            row.push(column, &crate::import::cell::tidied(text.as_ref()));
        }
        row
    }

    /// Fills a cell to the right of all that are filled. An empty text leaves it blank.
    pub fn push(&mut self, column: usize, text: &str) {
        debug_assert!(self.last_filled() < Some(column));
        if !text.is_empty() {
            self.text.push_str(text);
            self.columns.push(column);
            self.ends.push(self.text.len());
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        // Most rows have no gaps, and need no search.
        if self.columns.get(column) == Some(&column) {
            return self.nth_filled(column);
        }
        self.columns
            .binary_search(&column)
            .map_or("", |index| self.nth_filled(index))
    }

    fn nth_filled(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start..self.ends[index]]
    }

    /// The filled cells from left to right, each with its column.
    pub fn cells(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        (0..self.filled()).map(|index| (self.columns[index], self.nth_filled(index)))
    }

    pub fn filled(&self) -> usize {
        self.columns.len()
    }

    pub fn first_filled(&self) -> Option<usize> {
        self.columns.first().copied()
    }

    pub fn last_filled(&self) -> Option<usize> {
        self.columns.last().copied()
    }

    /// Moves each filled cell to the column that `place` gives for its own. That must keep their order.
    pub fn spread(&mut self, width: usize, place: &dyn Fn(usize) -> usize) {
        self.width = width;
        for column in &mut self.columns {
            *column = place(*column);
        }
    }

    pub fn drop_first_column(&mut self) {
        if self.first_filled() == Some(0) {
            self.columns.remove(0);
            let length = self.ends.remove(0);
            self.text = self.text[length..].to_owned();
            self.ends.iter_mut().for_each(|end| *end -= length);
        }
        self.spread(self.width - 1, &|column| column - 1);
    }
}
