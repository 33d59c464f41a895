//! The words of this page.

use crate::classroom::Delivery;
use crate::ui::classroom::collector::{MOST_HAND_INS, Outcome};
use crate::ui::kit::sentences;
pub use crate::ui::messages::class::*;
use crate::ui::words::count;

pub fn help() -> Vec<&'static str> {
    vec![
        help_pick_an_exercise(),
        help_each_student_ends(),
        help_step_through_the(),
    ]
}

pub fn student_file() -> [&'static str; 2] {
    [student_file_csv_students_and(), student_file_students()]
}

pub fn roster_columns() -> [&'static str; 4] {
    [
        roster_columns_student(),
        roster_columns_attempt(),
        roster_columns_mark(),
        roster_columns_change(),
    ]
}

pub fn screen(number: usize, count: usize, heading: &str) -> String {
    match heading {
        "" => format!("{number} of {count}"),
        _ => format!("{number} of {count} · {heading}"),
    }
}

pub fn progress(students: usize, later_attempts: usize) -> String {
    let later = (later_attempts > 0).then(|| {
        format!(
            "The pictures leave out {}.",
            count(later_attempts, "later attempt")
        )
    });
    match students {
        0 if later.is_none() => "Nobody has handed in yet.".to_owned(),
        0 => sentences!["No first attempt has been handed in yet.", later],
        1 => sentences!["1 student has handed in.", later],
        _ => sentences![format!("{students} students have handed in."), later],
    }
}

pub fn lesson(number: usize, title: &str, hand_ins: usize) -> String {
    format!("{number}. {title} ({})", count(hand_ins, "hand-in"))
}

pub fn copied(is_copied: bool) -> &'static str {
    if is_copied {
        "The link is copied."
    } else {
        "Copying was blocked. Copy the link by hand."
    }
}

pub fn attempt(number: u32, is_finished: bool) -> String {
    match (number, is_finished) {
        (1, true) => "First".to_owned(),
        (1, false) => "First, unfinished".to_owned(),
        _ => format!("Number {number}, not counted"),
    }
}

pub fn summary(added: usize, updated: usize, has_lesson: bool, unused: usize) -> String {
    sentences![
        match added {
            0 if has_lesson => "The lesson is ready for hand-ins.".to_owned(),
            0 => "Nothing was added.".to_owned(),
            _ => format!("Added {}.", count(added, "hand-in")),
        },
        (updated > 0).then(|| format!("Updated {updated}.")),
        (unused > 0).then(|| format!("Could not use {unused}:"))
    ]
}

/// Names the line, and why it was not used.
pub fn problem(outcome: &Outcome, file: Option<&str>, delivery: &Delivery) -> Option<String> {
    let reason = match outcome {
        Outcome::Added | Outcome::Updated | Outcome::Lesson => return None,
        Outcome::NoAnswers => {
            "This is the lesson’s own link, not a hand-in code.".to_owned()
        }
        Outcome::Repeat(name) if name.is_empty() => {
            "This was handed in already, with no name.".to_owned()
        }
        Outcome::Repeat(name) => format!(
            "This was handed in already by {name}. If it is not theirs, remove their hand-in and add this again."
        ),
        Outcome::OtherLesson => "This is from another lesson or version. Open its results under “Examples and saved work”.".to_owned(),
        Outcome::UnknownLesson => {
            "Its lesson is not on this device. Paste the lesson’s link, and then this again."
                .to_owned()
        }
        Outcome::DamagedCode => "The code is cut short or mistyped. Ask for it again.".to_owned(),
        Outcome::DamagedLink => "The link is cut short or damaged. Ask for it again.".to_owned(),
        Outcome::Unopenable(reason) => reason.clone(),
        Outcome::Nothing => "It has no hand-in. A code begins with NC1-.".to_owned(),
        Outcome::TooMany => {
            format!("There are {MOST_HAND_INS} hand-ins already, which is the limit.")
        }
    };
    let place = file.map_or_else(
        || format!("Line {}", delivery.line),
        |file| format!("{file}, line {}", delivery.line),
    );
    Some(match delivery.sender.as_str() {
        "" => format!("{place}: {reason}"),
        sender => format!("{place} ({sender}): {reason}"),
    })
}
