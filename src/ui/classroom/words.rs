//! The words that a student meets in every exercise.

use crate::ui::state::Arrival;

pub const HAND_IN: &str = "Hand in";
pub const TRY_AGAIN: &str = "Try again";
pub const UNFINISHED: &str = "You have not finished yet. This code holds your work so far.";
pub const NAME: &str = "Your name or number (optional)";
pub const CODE: &str = "Hand-in code";
pub const QR_CODE: &str = "QR code of your hand-in";
pub const COPY: &str = "Copy the code";
pub const HOW_TO_HAND_IN: &str = "Paste the code where your lecturer asked, or show them the QR code. Nothing is sent until you do.";
pub const COPIED: &str = "The code is copied. Paste it where your lecturer asked.";
pub const NOT_COPIED: &str = "Copying was blocked. Copy the code by hand.";
pub const NO_COURSE: &str = "No course system has opened this, so no mark is sent.";
pub const NOT_REPORTED: &str =
    "Your last step has not reached the course system. Carry on, and it will be sent again.";
pub const NOT_FOR_CREDIT: &str = "This is a preview, so no mark is sent now. Your first attempt still counts, and is sent when you enter the activity on this device.";
pub const UNKEPT: &str = "This page cannot save your attempt, so a reload would lose it. Your code tells your lecturer so.";
pub const WHO: &str = "Someone has begun this on this device. Was it you?";
pub const WHO_HELP: &str =
    "Each person has their own attempt. Your code tells your lecturer if the device was shared.";
pub const NEW_STUDENT: &str = "No, I am someone else";
pub const NOT_YOURS: &str = "Not your attempt?";
pub const DOWNLOAD_SCORM: &str = "Download a SCORM package";
pub const SCORM_HELP: &str = "For homework with marks, in Moodle, Canvas or Blackboard. Set the activity to one attempt, and disable its preview mode.";
pub const WAS_UNKEPT: &str = "made where a reload begins again";

pub const PANELS: &str = "Show";
pub const LOCKS: &str = "Lock";
pub const GUESS: &str = "Ask for a guess before showing the answer";

pub fn finished(arrival: Option<Arrival>) -> &'static str {
    match arrival {
        None => "You have finished.",
        Some(Arrival::Confirmed) => "You have finished, and the course system has your mark.",
        Some(Arrival::Sent) => {
            "You have finished, and your mark was sent. If your grades do not show it, open this again on this device, or hand in your code."
        }
        Some(Arrival::Failed) => {
            "You have finished, but your mark has not reached the course system. Open this again on this device once you are online, or hand in your code."
        }
        Some(Arrival::NotForCredit) => {
            "You have finished, but a preview sends no mark. Enter the activity on this device to send it, or hand in your code."
        }
    }
}

pub fn go_on_as(name: &str, time: &str) -> String {
    match name {
        "" => format!("Yes, on {time}"),
        _ => format!("Yes, I am {name}"),
    }
}

pub fn came_after(name: Option<&str>) -> String {
    match name {
        Some(name) => format!("made on one device after {name}"),
        None => "made on one device after an attempt that is not handed in".to_owned(),
    }
}

pub fn attempt(number: u32) -> String {
    format!("This is attempt {number}. Only your first attempt counts.")
}

pub fn too_long(most: usize) -> String {
    format!("Enter at most {most} letters.")
}

pub fn student(number: usize) -> String {
    format!("Student {number}")
}

pub fn collector_title(lesson: &str) -> String {
    format!("Class results: {lesson}")
}

pub fn lone_guess(number: usize) -> String {
    format!("Other guess {number}")
}

pub fn named(name: &str, sender: &str) -> String {
    match (name, sender) {
        ("", only) | (only, "") => only.to_owned(),
        _ if name == sender => name.to_owned(),
        _ => format!("{name} (sent by {sender})"),
    }
}
