//! Reads tables as people type, paste and save them.
//!
//! The rule: never turn input into a different number silently. Read it rightly, note what was
//! assumed, or mark it with its place.
//!
//! The stages can be read apart. `source` turns text or a workbook into a [`Grid`], and `frame` finds the table in that.
//! `comparison` gives each row and column a role. `column` finds what a cue holds, and `cell` reads each of its cells.
//! `heading` and `direction` guess what a cue means. [`read_cases`] uses the same frame, columns and cells.
//!
//! Time and memory go with the cells that are filled: a [`Row`] holds no others, and nothing is laid out as a
//! rectangle until its size is known to be within the limits.

mod cases;
mod cell;
mod column;
mod comparison;
mod direction;
mod frame;
mod heading;
mod margins;
mod names;
mod note;
mod outlay;
mod pairs;
mod source;

pub use cases::{CaseReading, check_cases, read_cases};
pub use cell::{
    Content, Decimal, Dialect, Format, Lack, Number, Numeric, Scale, THREE_STATES, Token,
    WordIndex, date, key, leading_numbers, same_word, trimmed, unit, without_dust,
};
pub use column::{Column, Evidence, Ground, Habits, are_of_like_size, distinct_words, scale_of};
pub use comparison::{Layout, Line, Matrix, ReadOptions, Reading, Role, Typo, Way, read_table};
pub use direction::{are_ranks, guess_direction, names_a_count, shown_by_cells};
pub use heading::{Heading, Span};
pub use note::{Note, column_letters};
pub use outlay::{Due, Outlay, outlays};
pub use pairs::{Experiment, ExperimentTable, Misfit, read_experiment};
pub use source::{
    Contents, Grid, MAX_BYTES, Row, Split, Unreadable, Wanted, file_text, is_markdown, read_file,
    split, split_plain, split_range,
};
