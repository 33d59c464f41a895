//! The words about a class's answers.

use crate::ui::language::Joint;
pub use crate::ui::messages::lesson_report::*;
use crate::ui::words::{count, list};

pub fn by_step_columns() -> [&'static str; 2] {
    [by_step_columns_step(), by_step_columns_right()]
}

pub fn answer_file() -> [&'static str; 2] {
    [answer_file_csv_a_row(), answer_file_answers()]
}

/// `counts` has each answer with the number who gave it.
pub fn commonest(counts: &[(String, usize)], all: usize) -> String {
    let most = counts.iter().map(|answer| answer.1).max().unwrap_or(0);
    let leaders = counts.iter().filter(|answer| answer.1 == most);
    match &Vec::from_iter(leaders.map(|(text, _)| format!("“{}”", text.trim_end_matches('.'))))[..]
    {
        [only] => format!("{most} of {all} answered {only}."),
        several => format!("The class is split between {}.", list(several, Joint::And)),
    }
}

pub fn median(median: &str, answers: usize) -> String {
    format!("The median of {} is {median}.", count(answers, "answer"))
}

pub fn wrote(all: usize, shown: usize) -> String {
    let students = count(all, "student");
    match shown {
        0 => format!("{students} answered in words, which are not shared."),
        _ if shown < all => format!(
            "{students} answered in words. These are among the first {shown}, and the CSV file has all."
        ),
        _ => format!("{students} answered in words."),
    }
}

pub fn hardest(steps: &[String]) -> String {
    match steps {
        [only] => format!("The hardest step was {only}."),
        several => format!("The hardest steps were {}.", list(several, Joint::And)),
    }
}
