//! Reads tables as people type, paste and save them.
//!
//! The rule: never turn input into a different number silently. Read it rightly, note what was
//! assumed, or mark it with its place.
//!
//! [`split`] cuts text into a [`Grid`], `layout` finds the header and the names in it, `column` reads
//! each cue's cells, and [`read_table`] puts them together. [`read_cases`] does the same for a file of past cases.
//!
//! Time and memory go with the cells that are filled: a [`Row`] holds no others, and nothing is laid out as a
//! rectangle until its size is known to be within the limits.

mod cases;
mod cell;
mod column;
mod delimited;
mod file;
mod grid;
mod heading;
mod layout;
mod margins;
mod note;
mod number;
mod pairs;
mod phrase;
mod row;
mod table;
mod workbook;

pub use cases::{CaseReading, check_cases, read_cases};
pub use cell::{Token, same_word, tidy};
pub use column::Evidence;
pub use delimited::{split, split_range};
pub use file::{Contents, Wanted, read_file};
pub use grid::{Grid, MAX_BYTES, Unreadable};
pub use heading::{Heading, Scale};
pub use note::Note;
pub use number::{Decimal, Number};
pub use pairs::{Experiment, read_experiment};
pub use phrase::{End, Phrase};
pub use row::Row;
pub use table::{ReadOptions, Reading, Typo, read_table};
