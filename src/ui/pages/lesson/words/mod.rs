//! The words of a lesson, as a student meets it, and those that name a flaw in its draft.

pub use crate::ui::messages::lesson::*;
pub mod editor;
pub mod report;

use super::progress::Progress;
use crate::classroom::{Flaw, Question, QuestionKind, Reply};
use crate::model::numeric::mean;
use crate::ui::format::Numbers;
use crate::ui::kit::sentences;
use crate::ui::words::count;

pub fn help() -> Vec<&'static str> {
    vec![
        help_a_lesson_is(),
        help_preview_shows_the(),
        help_your_draft_is(),
    ]
}

pub fn flaw(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::NoText => "The question has no wording yet.",
        Flaw::TooFewAnswers => "The question needs at least two answers.",
        Flaw::SameAnswers => "Two of the answers are the same.",
        Flaw::NoRightAnswer => "The question has no key. Mark its right answer.",
        Flaw::NoRightNumber => "The question has no key. Enter the right number.",
    }
}

pub fn heading(index: usize, count: usize, title: &str) -> String {
    match title.trim() {
        "" => format!("Step {} of {count}", index + 1),
        title => format!("Step {} of {count}: {title}", index + 1),
    }
}

pub fn numbered(index: usize, title: &str) -> String {
    match title.trim() {
        "" => format!("Step {}", index + 1),
        title => format!("{}. {title}", index + 1),
    }
}

pub fn step_button(index: usize, title: &str, is_done: bool) -> String {
    match is_done {
        true => format!("{} (done)", numbered(index, title)),
        false => numbered(index, title),
    }
}

pub fn go_to_step(index: usize) -> String {
    format!("Go to step {}", index + 1)
}

pub fn time_allowed(seconds: usize, is_for_page: bool) -> String {
    let time = match (seconds / 60, seconds % 60) {
        (minutes @ 2.., 0) => count(minutes, "minute"),
        _ => count(seconds, "second"),
    };
    match is_for_page {
        true => format!("You have {time} for this task. The clock cannot be stopped."),
        false => format!("You have {time} for this question. The clock cannot be stopped."),
    }
}

pub fn time_left(seconds: usize) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn letters_left(letters: usize) -> String {
    format!("You have room for {}.", count(letters, "more letter"))
}

/// `None` for a question that has none.
pub fn key(question: &Question, numbers: Numbers) -> Option<String> {
    Some(match question.kind {
        QuestionKind::Choice => match question.answers[question.right?].text.as_str() {
            sentence if sentence.ends_with(['.', '?', '!']) => {
                format!("The right answer is “{sentence}”")
            }
            words => format!("The right answer is “{words}”."),
        },
        QuestionKind::Number if question.tolerance == 0.0 => {
            format!("The right answer is {}.", numbers.exact(question.number?))
        }
        QuestionKind::Number => format!(
            "The right answer is {}, give or take {}.",
            numbers.exact(question.number?),
            numbers.exact(question.tolerance)
        ),
        QuestionKind::Text => return None,
    })
}

/// Why the key is right.
pub fn explanation(question: &Question) -> String {
    let remark = question
        .right
        .map(|right| question.answers[right].remark.as_str());
    sentences![remark, question.explanation].trim().to_owned()
}

/// There is no `reply` where the time ran out.
pub fn verdict(question: &Question, reply: Option<&Reply>, numbers: Numbers) -> String {
    let (key, why) = (key(question, numbers), explanation(question));
    let remark = match reply {
        Some(&Reply::Choice(place)) => {
            Some(question.answers[place].remark.as_str()).filter(|remark| !remark.is_empty())
        }
        _ => None,
    };
    match (question.is_right(reply), reply) {
        (None, None) => sentences!["You gave no answer in time.", why],
        (None, _) => sentences!["Your answer is kept, and is not marked.", why],
        (_, None) => sentences![key, why],
        (Some(true), _) => sentences![
            "That is right.",
            key.filter(|_| question.tolerance > 0.0),
            why
        ],
        (Some(false), _) => sentences!["Not quite.", remark, key, why],
    }
}

/// With no `progress`, the step asks nothing.
pub fn standing(progress: Option<&Progress>, marks: &[f64], numbers: Numbers) -> String {
    match progress {
        None => "",
        Some(progress) if progress.is_open() => "not done",
        Some(progress) if progress.is_late && marks.iter().all(|&mark| mark == 0.0) => {
            "✗ out of time"
        }
        Some(_) if marks.is_empty() => "done",
        Some(_) if marks.iter().all(|&mark| mark == 1.0) => "✓ right",
        Some(_) if marks.iter().all(|&mark| mark == 0.0) => "✗ wrong",
        Some(_) => return format!("{} right", numbers.share(mean(marks), 0)),
    }
    .to_owned()
}

pub fn score(earned: f64, all: usize, numbers: Numbers) -> String {
    format!(
        "You got {} of {}.",
        numbers.rounded(earned + 0.0),
        count(all, "point")
    )
}

pub fn still_open(steps: usize, is_handed_in: bool) -> String {
    let open = match steps {
        1 => "One step is still open.".to_owned(),
        _ => format!("{steps} steps are still open."),
    };
    sentences![
        open,
        is_handed_in.then_some("Each must be done before you can hand in.")
    ]
}
