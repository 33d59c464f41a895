//! The words of this page.

use crate::classroom::Delivery;
use crate::ui::classroom::collector::{MOST_HAND_INS, Outcome};
use crate::ui::kit::sentences;
use crate::ui::words::count;

pub const PAGE_TITLE: &str = "Class results";
pub const PAGE_QUESTION: &str = "Set an exercise, and see what the class did";
pub const HELP: &[&str] = &[
    "Pick an exercise, and show its QR code to the class.",
    "Each student ends with a code. Collect the codes by poll, form or chat, and paste them here.",
    "Step through the results with a clicker or the arrow keys.",
];
pub const START: &str = "Which exercise will your class do?";
pub const OWN_LESSON: &str = "Use one of these, or adapt it.";
pub const WRITE: &str = "Write your own lesson";
pub const ADAPT: &str = "Adapt";
pub const USE: &str = "Use with my class";
pub const TRY: &str = "Try it";
pub const PHONE_CALLS: &str = "Students uncover two of four values and choose a flat. One good call shows that the favourite is not the best.";
pub const SEARCHES: &str = "Students search three tables, with a budget for half of each. Checking the heaviest cues first beats going option by option.";
pub const TARGET: &str =
    "Students pick the more dangerous of two targets, then see the strategies disagree.";
pub const CAB: &str = "The witness is right 80% of the time, yet the cab was more likely green.";
pub const TREE: &str = "Without knowing it, half the class gets a low anchor and half a high one.";
pub const SURE: &str = "Twenty questions show whether students are right as often as they think.";
pub const PRACTICE: &str =
    "In three minutes, a published experiment shows which strategy the class seems to use.";

pub const COURSE: &str =
    "Set the short course as homework. Its twelve marked questions show which ideas were hard.";

pub const HAND_OUT: &str =
    "Scan this code, or open the link. At the end you get a code to hand in.";
pub const HAND_OUT_LINK: &str = "This link is too long for a QR code, so send it to the class. Each student ends with a code to hand in.";
pub const QR_CODE: &str = "QR code of the lesson";
pub const LINK: &str = "Link for the class";
pub const COPY_LINK: &str = "Copy the link";
pub const EDIT: &str = "Edit this lesson";
pub const UNDER_WAY: &str =
    "Someone began this lesson on this device, so its answers stay hidden until they finish.";
pub const THE_LESSON: &str = "The lesson’s link and QR code";
pub const ANOTHER_CLASS: &str = "Begin with another class";
pub const ANOTHER_EXERCISE: &str = "Choose another exercise";
pub const WHICH_LESSON: &str = "These hand-ins have different settings. Show";

pub const NO_LESSON_YET: &str = "Paste a shared lesson’s link here to collect hand-ins or edit it.";
pub const DROP: &str = "Paste the hand-ins, or drop a file from a poll or form. Names beside the codes are kept, on this device only.";
pub const FIELD: &str = "Codes or links";
pub const ADD: &str = "Add what I typed";
pub const CAMERA: &str = "Read QR codes with the camera";
pub const CAMERA_PICTURE: &str = "What the camera sees";
pub const UNUSED: &str = "What could not be used";
pub const TOO_LARGE: &str = "This text is over the 20 MB limit.";

pub const SCREEN: &str = "Screen";
pub const BACK: &str = "Back";
pub const NEXT: &str = "Next";
pub const FULL_SCREEN: &str = "Full screen";
pub const STUDENT_FILE: [&str; 2] = ["CSV: students and marks", "Students"];

pub const ROSTER: &str = "The hand-ins, by name";
pub const ROSTER_COLUMNS: [&str; 4] = ["Student", "Attempt", "Mark", "Change"];
pub const REMOVE: &str = "Remove";
pub const SEARCH: &str = "Search by name";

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

pub fn more(hand_ins: usize) -> String {
    format!("Find the other {hand_ins} by searching, or in the CSV file.")
}

pub fn no_camera(reason: &str) -> String {
    format!("The camera did not start ({reason}). Allow it in the browser, or paste the codes.")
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
