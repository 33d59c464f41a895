//! The words that a student meets in every exercise.

pub use crate::ui::messages::classroom::*;
use crate::ui::state::Arrival;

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

pub fn named(name: &str, sender: &str) -> String {
    match (name, sender) {
        ("", only) | (only, "") => only.to_owned(),
        _ if name == sender => name.to_owned(),
        _ => format!("{name} (sent by {sender})"),
    }
}
