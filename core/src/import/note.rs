//! What the reader assumed or left out. The API says it in the words here, and the page in its own.

use super::{Decimal, Line, Role, Unreadable, Way};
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
        reason: Unreadable,
    },
    MoreLeftOut {
        rows: usize,
    },
    Hidden {
        rows: usize,
        columns: usize,
    },
    /// With the row's number and the column's index of the first.
    Uncomputed {
        count: usize,
        row: usize,
        column: usize,
    },
    RowNumbers,
    OptionsInColumns {
        is_open: bool,
    },
    /// A line that is neither names nor values.
    Role {
        line: Line,
        name: String,
        role: Role,
    },
    Scorecard {
        low: i32,
        high: i32,
        /// Higher is better for every cue.
        is_rising: bool,
    },
    TotalsAgree,
    WrongTotal {
        option: String,
        stated: String,
        found: String,
    },
    /// A cue among weighted ones that has no weight of its own.
    NoWeight {
        cue: String,
    },
    /// A must for which the table gives no limit that can be used.
    NoLimit {
        cue: String,
    },
    /// Blanks in a table that has ticks and no crosses.
    BlanksAmongTicks {
        are_no: bool,
    },
    OpenDate {
        text: String,
    },
    NoHeader,
    DecimalComma,
    /// The table does not settle whether `text` has a decimal mark or a thousands mark.
    Ambiguous {
        cue: String,
        text: String,
        /// As it is read.
        decimal: Decimal,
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
            Self::MoreLeftOut { rows } => write!(out, "So are {rows} more around the table."),
            Self::Hidden { rows, columns } => {
                let counted = |(count, noun): (&usize, &str)| {
                    (*count > 0)
                        .then(|| format!("{count} {noun}{}", if *count == 1 { "" } else { "s" }))
                };
                let parts: Vec<String> = [(rows, "row"), (columns, "column")]
                    .into_iter()
                    .filter_map(counted)
                    .collect();
                write!(
                    out,
                    "What the sheet hides is left out: {}.",
                    parts.join(" and ")
                )
            }
            Self::Uncomputed { count, row, column } => {
                let others = if *count > 1 {
                    format!(" and {} more", count - 1)
                } else {
                    String::new()
                };
                write!(
                    out,
                    "The file stores no result for the formula in {}{row}{others}, so that counts as unknown. To get the results, open the file in a spreadsheet and save it again.",
                    column_letters(*column)
                )
            }
            Self::OptionsInColumns { is_open: false } => {
                out.write_str("The options are read from the columns.")
            }
            Self::OptionsInColumns { is_open: true } => {
                out.write_str("The options are read from the columns, but could be in the rows.")
            }
            Self::Role { line, name, role } => {
                let name = if name.is_empty() {
                    String::new()
                } else {
                    format!(", “{name}”,")
                };
                write!(out, "{line}{name} {}.", role_in_words(*role))
            }
            Self::Scorecard {
                low,
                high,
                is_rising: true,
            } => write!(
                out,
                "It is read as a scorecard: every cue is a score from {low} to {high}, and higher is better."
            ),
            Self::Scorecard { low, high, .. } => write!(
                out,
                "It is read as a scorecard: every cue is on a scale from {low} to {high}."
            ),
            Self::TotalsAgree => out.write_str("The scores agree with the sheet’s own totals."),
            Self::WrongTotal {
                option,
                stated,
                found,
            } => write!(
                out,
                "The sheet gives {option} a total of {stated}, but its scores and weights come to {found}."
            ),
            Self::NoWeight { cue } => write!(
                out,
                "{cue} has no weight in the sheet, so it gets the lowest of the others."
            ),
            Self::NoLimit { cue } => write!(
                out,
                "{cue} is a must, but the sheet gives no limit for it. Set one at its heading."
            ),
            Self::OpenDate { text } => write!(
                out,
                "Nothing says whether the day or the month comes first in “{text}”."
            ),
            Self::BlanksAmongTicks { are_no: true } => {
                out.write_str("A blank among the ticks is read as no.")
            }
            Self::BlanksAmongTicks { are_no: false } => {
                out.write_str("A blank among the ticks is read as unknown, but could mean no.")
            }
            Self::NoHeader => {
                out.write_str("The first row is read as values, so the cues are numbered.")
            }
            Self::DecimalComma => out.write_str("Commas are read as decimal marks."),
            Self::Ambiguous { cue, text, decimal } => {
                let (taken, other) = if !text.contains(decimal.mark()) {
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

fn role_in_words(role: Role) -> &'static str {
    match role {
        Role::Names => "holds the names",
        Role::Values => "holds values",
        Role::Weight => "gives the weights",
        Role::Per => "gives the amounts that the weights are for",
        Role::Direction => "says which way is better",
        Role::Must => "gives the musts",
        Role::Unit => "gives the units",
        Role::Group => "gives the groups of the cues",
        Role::Usual => "gives the usual values",
        Role::Note => "is kept as notes",
        Role::Total => "is left out as totals",
        Role::LeftOut => "is left out",
    }
}

/// As a spreadsheet names the column at this index.
pub fn column_letters(index: usize) -> String {
    let before = (index / 26)
        .checked_sub(1)
        .map_or(String::new(), column_letters);
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.way {
            Way::Rows => write!(out, "Row {}", self.number),
            Way::Columns => write!(
                out,
                "Column {}",
                column_letters(self.number.saturating_sub(1))
            ),
        }
    }
}
