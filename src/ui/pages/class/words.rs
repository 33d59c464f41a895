//! This page's messages, and the choices between them.

use crate::classroom::Delivery;
use crate::ui::classroom::collector::{MOST_HAND_INS, Outcome};
use crate::ui::kit::sentences;
pub use crate::ui::messages::class::*;
use crate::ui::words::{bracketed, labelled};

pub fn help() -> Vec<&'static str> {
    vec![help_setting(), help_collecting(), help_showing()]
}

pub fn student_file() -> [&'static str; 2] {
    [student_file_button(), student_file_name()]
}

pub fn roster_columns() -> [&'static str; 4] {
    [
        student_column(),
        attempt_column(),
        mark_column(),
        change_column(),
    ]
}

pub fn screen(number: usize, count: usize, heading: &str) -> String {
    match heading {
        "" => screen_number(number, count),
        _ => screen_with_heading(number, count, heading),
    }
}

pub fn progress(students: usize, later_attempts: usize) -> String {
    let later = (later_attempts > 0).then(|| attempts_left_out(later_attempts));
    match students {
        0 if later.is_none() => no_hand_ins().to_owned(),
        0 => sentences![no_first_attempts(), later],
        _ => sentences![handed_in(students), later],
    }
}

pub fn copied(is_copied: bool) -> &'static str {
    if is_copied {
        link_copied()
    } else {
        link_not_copied()
    }
}

pub fn attempt(number: u32, is_finished: bool) -> String {
    match (number, is_finished) {
        (1, true) => first_attempt().to_owned(),
        (1, false) => unfinished_attempt().to_owned(),
        _ => later_attempt(number as usize),
    }
}

pub fn summary(added: usize, updated: usize, has_lesson: bool, unused: usize) -> String {
    sentences![
        match added {
            0 if has_lesson => lesson_added().to_owned(),
            0 => nothing_added().to_owned(),
            _ => hand_ins_added(added),
        },
        (updated > 0).then(|| hand_ins_updated(updated)),
        (unused > 0).then(|| lines_unused(unused))
    ]
}

/// Names the line, and why it was not used.
pub fn problem(outcome: &Outcome, file: Option<&str>, delivery: &Delivery) -> Option<String> {
    let reason = match outcome {
        Outcome::Added | Outcome::Updated | Outcome::Lesson => return None,
        Outcome::NoAnswers => link_without_answers().to_owned(),
        Outcome::Repeat(name) if name.is_empty() => nameless_repeat().to_owned(),
        Outcome::Repeat(name) => repeat_of(name),
        Outcome::OtherLesson => other_lesson().to_owned(),
        Outcome::UnknownLesson => unknown_lesson().to_owned(),
        Outcome::DamagedCode => damaged_code().to_owned(),
        Outcome::DamagedLink => damaged_link().to_owned(),
        Outcome::Unopenable(reason) => reason.clone(),
        Outcome::Nothing => no_code().to_owned(),
        Outcome::TooMany => too_many_hand_ins(MOST_HAND_INS),
    };
    let place = file.map_or_else(
        || line(delivery.line),
        |file| line_of_file(file, delivery.line),
    );
    Some(match delivery.sender.as_str() {
        "" => labelled(place, reason),
        sender => labelled(bracketed(place, sender), reason),
    })
}
