//! The words about a class's answers.

use crate::ui::words::{count, list};

pub const NO_ANSWERS: &str = "Nobody has answered this yet.";
pub const ANSWER: &str = "Answer";
pub const ANSWERS: &str = "What the class answered";
pub const ANSWERS_MARKED: &str = "The class’s answers, and the right one";
pub const THE_CLOCK: &str = "Against the clock";
pub const OUT_OF_TIME: &str = "Out of time";
pub const THE_OTHERS: &str = "The others";
pub const TIME_OUTS_COUNT: &str = "Here, running out of time counts as wrong.";
pub const WHOLE_LESSON: &str = "The whole lesson";
pub const BY_STEP: &str = "Right answers, by step";
pub const BY_STEP_COLUMNS: [&str; 2] = ["Step", "Right"];
pub const ANSWER_FILE: [&str; 2] = ["CSV: a row for each answer", "Answers"];

pub fn late(late: usize, all: usize) -> String {
    format!("{late} of {all} ran out of time.")
}

/// `counts` has each answer with the number who gave it.
pub fn commonest(counts: &[(String, usize)], all: usize) -> String {
    let most = counts.iter().map(|answer| answer.1).max().unwrap_or(0);
    let leaders = counts.iter().filter(|answer| answer.1 == most);
    match &Vec::from_iter(leaders.map(|(text, _)| format!("“{}”", text.trim_end_matches('.'))))[..]
    {
        [only] => format!("{most} of {all} answered {only}."),
        several => format!("The class is split between {}.", list(several, "and")),
    }
}

pub fn median(median: &str, answers: usize) -> String {
    format!("The median of {} is {median}.", count(answers, "answer"))
}

pub fn were_right(right: usize, all: usize) -> String {
    format!("{right} of {all} had it right.")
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

pub fn overall(share: &str) -> String {
    format!("Of the class’s answers, {share} are right.")
}

pub fn hardest(steps: &[String]) -> String {
    match steps {
        [only] => format!("The hardest step was {only}."),
        several => format!("The hardest steps were {}.", list(several, "and")),
    }
}
