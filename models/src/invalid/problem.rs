//! What is wrong with a value. The API says it in the words here, and a page in its own.

use super::{Entries, Fault};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Problem {
    Negative,
    NotPositive,
    /// So large or so small that a product could overflow.
    ExtremeSize,
    /// Both ends are allowed.
    OutOfRange {
        min: f64,
        max: f64,
    },
    /// A chance that may be neither 0 nor 1.
    NotStrictlyAChance,
    /// A list is too short or too long.
    Count {
        min: usize,
        max: Option<usize>,
        entries: Entries,
    },
    /// A list lacks its one entry for `each` thing.
    Length {
        each: String,
        expected: usize,
        found: usize,
    },
    OptionCount(usize),
    CueCount(usize),
    NoWeight,
    /// A range whose highest value is not above its lowest.
    EmptyRange,
    NoisyWithoutBellCurve,
    RelatedWithoutBellCurve,
    /// No weights fit all of these answers, given by their rising indices.
    Contradiction {
        answers: Vec<usize>,
        with_ranking: bool,
    },
    /// A rule that a person can break through a page. The API's words follow the field's name, as in "must lie between the bounds".
    /// They are given where the rule is checked, so that they are downloaded with their model.
    Fault(Fault, String),
    /// A rule that only a malformed request or a damaged document can break, in words that follow the field's name.
    Rule(String),
    /// A request, link or file is malformed. The reason stands on its own.
    Unreadable(String),
    /// A file that a person chose cannot be used. The models do not know the reader's types, so its `fault` travels as JSON.
    File {
        fault: String,
        reason: String,
    },
}

impl<F: Into<Fault>, Words: Into<String>> From<(F, Words)> for Problem {
    fn from((fault, words): (F, Words)) -> Self {
        Self::Fault(fault.into(), words.into())
    }
}

impl From<&str> for Problem {
    fn from(rule: &str) -> Self {
        Self::Rule(rule.to_owned())
    }
}

impl From<String> for Problem {
    fn from(rule: String) -> Self {
        Self::Rule(rule)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Negative => out.write_str("must be a number of 0 or more"),
            Self::NotPositive => out.write_str("must be a number above 0"),
            Self::ExtremeSize => {
                out.write_str("must be between 1e-50 and 1e50 in size; use other units")
            }
            Self::OutOfRange { min, max } => {
                write!(out, "must be from {min} to {max}")
            }
            Self::NotStrictlyAChance => out.write_str("must be above 0 and below 1"),
            Self::Count { min, max, entries } => {
                match (*min, max.map(with_commas)) {
                    (0, Some(max)) => write!(out, "must list at most {max}")?,
                    (min, Some(max)) => write!(out, "must list {min} to {max}")?,
                    (1, None) => out.write_str("must list one or more")?,
                    (min, None) => write!(out, "must list {min} or more")?,
                }
                match entries.noun() {
                    "" => Ok(()),
                    noun => write!(out, " {noun}"),
                }
            }
            Self::Length {
                each,
                expected,
                found,
            } => {
                write!(
                    out,
                    "must have one entry for each {each} ({expected}), but has {found}"
                )
            }
            Self::OptionCount(found) => {
                write!(out, "must list 2 to 1,000 options, but lists {found}")
            }
            Self::CueCount(found) => write!(out, "must list 1 to 200 cues, but lists {found}"),
            Self::NoWeight => out.write_str("must have one cue with a weight above 0"),
            Self::EmptyRange => out.write_str("must be above the lowest value"),
            Self::NoisyWithoutBellCurve => out.write_str("needs the cue to have a normal prior"),
            Self::RelatedWithoutBellCurve => {
                out.write_str("must be normal, because the cues are correlated")
            }
            Self::Contradiction {
                answers,
                with_ranking,
            } => {
                out.write_str("is in a contradiction: no weights fit")?;
                for (place, answer) in answers.iter().enumerate() {
                    let joint = if place == 0 { "" } else { " and" };
                    write!(out, "{joint} answers[{answer}]")?;
                }
                out.write_str(if *with_ranking {
                    " and the ranking"
                } else {
                    ""
                })
            }
            Self::Fault(_, text)
            | Self::Rule(text)
            | Self::Unreadable(text)
            | Self::File { reason: text, .. } => out.write_str(text),
        }
    }
}

fn with_commas(count: usize) -> String {
    if count < 1000 {
        count.to_string()
    } else {
        format!("{},{:03}", with_commas(count / 1000), count % 1000)
    }
}
