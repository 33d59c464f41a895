//! This page’s messages, and the choices between them.

use super::Part;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::calibration::*;
use std::cmp::Ordering;

pub fn help() -> Vec<&'static str> {
    vec![help_idea(), help_use()]
}

pub const PARTS: Labels<Part> = labels![Part {
    Quiz => parts_quiz(),
    Friends => parts_friends(),
    Insight => parts_insight(),
}];
pub const IS_RIGHT: Labels<bool> = labels![false => wrong(), true => right()];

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

pub fn friends_together(both: impl AsRef<str>, gain: Ordering) -> String {
    match gain {
        Ordering::Equal => together_same(both),
        Ordering::Greater => together_better(both),
        Ordering::Less => together_worse(both),
    }
}

pub fn answer_file() -> [&'static str; 2] {
    [answer_file_button(), answer_file_name()]
}
