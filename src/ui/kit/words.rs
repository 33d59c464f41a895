//! The words of the kit.

use super::{Labels, labels};
use crate::ui::language::Joint;
pub use crate::ui::messages::kit::*;

pub fn setting_columns() -> [&'static str; 2] {
    [setting_columns_setting(), setting_columns_value()]
}

pub const IS_TICKED: Labels<bool> = labels![true => is_ticked_true(), false => is_ticked_false()];

pub fn middle_answer(about: Option<&str>, answers: usize, median: &str) -> String {
    let answers = crate::ui::words::count(answers, "answer");
    match about {
        Some(about) => format!("{about}: the median of {answers} is {median}."),
        None => format!("The median of {answers} is {median}."),
    }
}

pub fn commonest_guess(guesses: &[String], most: usize, all: usize) -> String {
    match guesses {
        [only] => format!("The commonest guess is {only}, from {most} of {all}."),
        _ => format!(
            "The commonest guesses are {}, each from {most} of {all}.",
            crate::ui::words::list(guesses, Joint::And)
        ),
    }
}

pub fn one_or_two(text: &str) -> String {
    format!(
        "“{text}” could be one number or two. Enter {} or {}.",
        text.replace(',', "."),
        text.replace(',', " ")
    )
}
