//! Rows of text, before anything is known about their meaning.

use super::{Decimal, Note, Row};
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

/// Why nothing could be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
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
        "No cues found. Put the options' names in the first column, and each cue in a column after it."
    )]
    NoCues,
    #[error("A table needs two options or more, each in a row below the cues' names.")]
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
        "This file is not UTF-8 text. Save it as “CSV UTF-8” or as XLSX, or copy the table and paste it."
    )]
    NotUnicode,
    #[error(
        "This is an old Excel file, or has a password. Save it as a plain XLSX, or copy the table and paste it."
    )]
    OldWorkbook,
    #[error(
        "This is damaged, or is not an XLSX workbook. Save it as XLSX or CSV, or copy the table and paste it."
    )]
    BrokenWorkbook,
    #[error(
        "This workbook is over 20 MB once unpacked, which is the limit. Save the sheet as CSV."
    )]
    WorkbookTooLarge,
    #[error("This workbook's cells hold over 20 MB of text, which is the limit.")]
    TooMuchText,
    #[error("This workbook has no sheet called “{0}”.")]
    NoSuchSheet(String),
}
