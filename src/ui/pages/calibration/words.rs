//! The words of this page.

use super::Part;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::calibration::*;
use std::cmp::Ordering;
use std::fmt::Display;

pub fn help() -> Vec<&'static str> {
    vec![help_the_quiz_compares(), help_the_other_parts()]
}

pub const PARTS: Labels<Part> = labels![Part {
    Quiz => parts_quiz(),
    Friends => parts_friends(),
    Insight => parts_insight(),
}];
pub const IS_RIGHT: Labels<bool> = labels![false => is_right_false(), true => is_right_true()];

pub fn answer_columns() -> [&'static str; 4] {
    [
        answer_columns_larger(),
        answer_columns_smaller(),
        answer_columns_you_were(),
        answer_columns_confidence(),
    ]
}

pub fn bin_columns() -> [&'static str; 5] {
    [
        bin_columns_confidence(),
        bin_columns_answers(),
        bin_columns_right(),
        bin_columns_95_from(),
        bin_columns_to(),
    ]
}

pub fn score_columns() -> [&'static str; 2] {
    [score_columns_score(), score_columns_value()]
}

pub fn friends_together(both: impl Display, gain: Ordering) -> String {
    match gain {
        Ordering::Equal => {
            format!("Following the surer one gives {both}, about the same as the better one alone.")
        }
        Ordering::Greater => {
            format!("Following the surer one gives {both}, which is better than either alone.")
        }
        Ordering::Less => format!(
            "Following the surer one gives {both}, which is worse than the better one alone."
        ),
    }
}

pub fn answer_file() -> [&'static str; 2] {
    [answer_file_csv_a_row(), answer_file_answers()]
}
