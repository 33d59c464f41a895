//! The kit's messages, and the choices between them.

use super::{Labels, labels};
use crate::ui::language::Joint;
pub use crate::ui::messages::kit::*;

pub fn setting_columns() -> [&'static str; 2] {
    [setting_column(), value_column()]
}

pub const IS_TICKED: Labels<bool> = labels![true => ticked(), false => not_ticked()];

pub fn middle_answer(about: Option<&str>, answers: usize, median: &str) -> String {
    match about {
        Some(about) => median_answer_about(about, answers, median),
        None => median_answer(answers, median),
    }
}

pub fn commonest_guess(guesses: &[String], most: usize, all: usize) -> String {
    match guesses {
        [only] => one_commonest_guess(only, most, all),
        _ => commonest_guesses(crate::ui::words::list(guesses, Joint::And), most, all),
    }
}

pub fn one_or_two(text: &str) -> String {
    one_number_or_two(text, text.replace(',', "."), text.replace(',', " "))
}
