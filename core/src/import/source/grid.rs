//! Rows of text, before anything is known about their meaning.

use super::Row;
use crate::import::{Decimal, Note};
use crate::model::invalid::Invalid;
use crate::vocabulary::cells::DITTO;
use serde::{Deserialize, Serialize};

pub const MAX_BYTES: usize = 20_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    /// Empty rows are left out.
    pub rows: Vec<Row>,
    /// The decimal mark that goes with the separator, if one does.
    pub usual_decimal: Option<Decimal>,
    /// What was passed over on the way to these rows.
    pub notes: Vec<Note>,
}

impl Grid {
    /// Puts the text of the cell above in place of each ditto mark.
    pub(super) fn repeat_dittos(&mut self) -> Result<(), Unreadable> {
        let is_ditto = |text: &str| {
            text == "\""
                || (!text.starts_with(|letter: char| letter.is_ascii_digit())
                    && text.len() < 14
                    && DITTO.has(&text.to_lowercase()))
        };
        let mut text_left = MAX_BYTES;
        for index in 1..self.rows.len() {
            let (above, row) = (&self.rows[index - 1], &self.rows[index]);
            if row.cells().any(|(_, text)| is_ditto(text)) {
                let mut repeated = Row::blank(row.number, row.width);
                for (column, text) in row.cells() {
                    let text = if is_ditto(text) {
                        above.cell(column)
                    } else {
                        text
                    };
                    text_left = text_left
                        .checked_sub(text.len())
                        .ok_or(Unreadable::TooLarge)?;
                    repeated.push(column, text);
                }
                self.rows[index] = repeated;
            }
        }
        self.rows.retain(|row| row.filled() > 0);
        Ok(())
    }
}

/// Why nothing could be read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Unreadable {
    #[error("This is over 20 MB, which is the limit.")]
    TooLarge,
    #[error("This has more than 1,000 options, which is the limit.")]
    TooManyOptions,
    #[error("This has more than 100,000 rows, which is the limit.")]
    TooManyCases,
    #[error(
        "This has {cases} cases in {columns} columns. The limit is 10 million cells, blank ones included: leave out the columns that you do not need."
    )]
    TooManyCells { cases: usize, columns: usize },
    #[error(
        "No cases found. Put the columns' names in the first row, and each case in a row below."
    )]
    NoCases,
    #[error("This has more than 200 cues, which is the limit.")]
    TooManyCues,
    #[error(
        "No cues found. A table needs the names of its options along one edge, and those of its cues along the other."
    )]
    NoCues,
    #[error("A table needs two options or more, beside the names of its cues.")]
    TooFewOptions,
    #[error(
        "Row {row} has {found} cells, but the header has {expected}. If a value holds the separator, put it in quotes."
    )]
    LongRow {
        row: usize,
        found: usize,
        expected: usize,
    },
    #[error("Row {row} opens a quotation mark that is never closed.")]
    OpenQuote { row: usize },
    #[error(
        "This is neither text nor a workbook. Save the table as XLSX or CSV, or copy it and paste it."
    )]
    NoTableFile,
    #[error(
        "This workbook is damaged, or has a password. Save it as a plain XLSX or CSV, or copy the table and paste it."
    )]
    BrokenWorkbook,
    #[error(
        "The cells of a sheet in this workbook lie too far apart. Delete any stray ones, or save it as XLSX."
    )]
    TooSpreadOut,
    #[error("The table gives a setting that cannot be used: {0}")]
    BadSetting(Invalid),
    #[error(
        "This workbook is over 20 MB once unpacked, which is the limit. Save the sheet as CSV."
    )]
    WorkbookTooLarge,
    #[error("This workbook's cells hold over 20 MB of text, which is the limit.")]
    TooMuchText,
    #[error("This workbook has no sheet called “{0}”.")]
    NoSuchSheet(String),
}
