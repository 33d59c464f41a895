//! Chooses the messages of a lesson as a student meets it, and those that name a flaw in its draft.

pub use crate::ui::messages::lesson::*;
pub mod editor;
pub mod report;

use super::progress::Progress;
use crate::classroom::{Flaw, Question, QuestionKind, Reply};
use crate::model::numeric::mean;
use crate::ui::format::Numbers;
use crate::ui::kit::sentences;

pub fn help() -> Vec<&'static str> {
    vec![help_steps(), help_preview(), help_draft()]
}

pub fn flaw(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::NoText => flaw_no_text(),
        Flaw::TooFewAnswers => flaw_too_few_answers(),
        Flaw::SameAnswers => flaw_same_answers(),
        Flaw::NoRightAnswer => flaw_no_right_answer(),
        Flaw::NoRightNumber => flaw_no_right_number(),
    }
}

pub fn heading(index: usize, count: usize, title: &str) -> String {
    match title.trim() {
        "" => step_of(index + 1, count),
        title => titled_step_of(index + 1, count, title),
    }
}

pub fn numbered(index: usize, title: &str) -> String {
    match title.trim() {
        "" => untitled_step(index + 1),
        title => titled_step(index + 1, title),
    }
}

pub fn step_button(index: usize, title: &str, is_done: bool) -> String {
    match is_done {
        true => done_step(numbered(index, title)),
        false => numbered(index, title),
    }
}

pub fn go_to_step(index: usize) -> String {
    go_to_step_number(index + 1)
}

pub fn time_allowed(seconds: usize, is_for_page: bool) -> String {
    let time = match (seconds / 60, seconds % 60, is_for_page) {
        (minutes @ 2.., 0, true) => minutes_for_task(minutes),
        (minutes @ 2.., 0, false) => minutes_for_question(minutes),
        (_, _, true) => seconds_for_task(seconds),
        (_, _, false) => seconds_for_question(seconds),
    };
    sentences![time, clock_runs_on()]
}

pub fn time_left(seconds: usize) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `None` for a question that has none.
pub fn key(question: &Question, numbers: Numbers) -> Option<String> {
    Some(match question.kind {
        QuestionKind::Choice => match question.answers[question.right?].text.as_str() {
            sentence if sentence.ends_with(['.', '?', '!', '。', '？', '！']) => {
                right_sentence(sentence)
            }
            words => right_words(words),
        },
        QuestionKind::Number if question.tolerance == 0.0 => {
            right_number(numbers.exact(question.number?))
        }
        QuestionKind::Number => right_number_within(
            numbers.exact(question.number?),
            numbers.exact(question.tolerance),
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
        (None, None) => sentences![verdict_no_answer(), why],
        (None, _) => sentences![verdict_unmarked(), why],
        (_, None) => sentences![key, why],
        (Some(true), _) => sentences![
            verdict_right(),
            key.filter(|_| question.tolerance > 0.0),
            why
        ],
        (Some(false), _) => sentences![verdict_wrong(), remark, key, why],
    }
}

/// With no `progress`, the step asks nothing.
pub fn standing(progress: Option<&Progress>, marks: &[f64], numbers: Numbers) -> String {
    match progress {
        None => return String::new(),
        Some(progress) if progress.is_open() => standing_open(),
        Some(progress) if progress.is_late && marks.iter().all(|&mark| mark == 0.0) => {
            standing_late()
        }
        Some(_) if marks.is_empty() => standing_done(),
        Some(_) if marks.iter().all(|&mark| mark == 1.0) => standing_right(),
        Some(_) if marks.iter().all(|&mark| mark == 0.0) => standing_wrong(),
        Some(_) => return standing_share(numbers.share(mean(marks), 0)),
    }
    .to_owned()
}

pub fn score(earned: f64, all: usize, numbers: Numbers) -> String {
    points_earned(numbers.rounded(earned + 0.0), all)
}

pub fn still_open(steps: usize, is_handed_in: bool) -> String {
    sentences![
        steps_open(steps),
        is_handed_in.then_some(finish_before_handing_in())
    ]
}
