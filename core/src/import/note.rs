//! What the reader assumed or left out, in words for the user.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    /// Rows around the table, or of units or totals.
    LeftOut {
        row: usize,
        text: String,
    },
    /// A sheet before the one that was read, whose table was refused.
    PassedOver {
        sheet: String,
        reason: String,
    },
    RowNumbers,
    NamesFrom {
        column: String,
    },
    NoHeader,
    DecimalComma,
    /// Nothing in the table says whether `text` has a decimal mark or a thousands mark.
    Ambiguous {
        cue: String,
        text: String,
        thousands: bool,
    },
    Unit {
        cue: String,
        unit: String,
    },
    Words {
        cue: String,
    },
    Renamed {
        name: String,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::LeftOut { row, text } => write!(
                out,
                "Row {row}, “{text}”, is left out as a title, remark, units or total."
            ),
            Self::PassedOver { sheet, reason } => {
                write!(out, "The sheet “{sheet}” is passed over: {reason}")
            }
            Self::RowNumbers => {
                out.write_str("The first column only numbers the rows, so it is left out.")
            }
            Self::NamesFrom { column } => write!(
                out,
                "The first column repeats itself, so the options are named by {column}."
            ),
            Self::NoHeader => {
                out.write_str("The first row is read as values, so the cues are numbered.")
            }
            Self::DecimalComma => out.write_str("Commas are read as decimal marks."),
            Self::Ambiguous {
                cue,
                text,
                thousands,
            } => {
                let (taken, other) = if *thousands {
                    ("thousands", "decimals")
                } else {
                    ("decimals", "thousands")
                };
                write!(
                    out,
                    "“{text}” in {cue} is ambiguous: its mark is read as {taken}, but could be {other}."
                )
            }
            Self::Unit { cue, unit } => write!(out, "{cue} is in {unit}."),
            Self::Words { cue } => {
                write!(out, "{cue} holds words, which you need to put in order.")
            }
            Self::Renamed { name } => write!(
                out,
                "“{name}” appears more than once, so its repeats are numbered."
            ),
        }
    }
}
