//! The messages about a class's answers, and the choices between them.

use crate::ui::kit::sentences;
use crate::ui::language::Joint;
pub use crate::ui::messages::lesson_report::*;
use crate::ui::words::{list, quoted};

pub fn by_step_columns() -> [&'static str; 2] {
    [step_column(), right_column()]
}

pub fn answer_file() -> [&'static str; 2] {
    [answer_file_button(), answer_file_name()]
}

/// `counts` has each answer with the number who gave it.
pub fn commonest(counts: &[(String, usize)], all: usize) -> String {
    let most = counts.iter().map(|answer| answer.1).max().unwrap_or(0);
    let leaders = counts.iter().filter(|answer| answer.1 == most);
    match &Vec::from_iter(leaders.map(|(text, _)| quoted(text.trim_end_matches(['.', '。']))))[..]
    {
        [only] => most_answered(most, all, only),
        several => split_between(list(several, Joint::And)),
    }
}

pub fn wrote(all: usize, shown: usize) -> String {
    match shown {
        0 => wrote_unshared(all),
        _ if shown < all => sentences![wrote_answers(all), among_the_first(shown)],
        _ => wrote_answers(all),
    }
}

pub fn hardest(steps: &[String]) -> String {
    match steps {
        [only] => hardest_step(only),
        several => hardest_steps(list(several, Joint::And)),
    }
}
