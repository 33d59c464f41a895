//! The messages that a student meets in every exercise, and the choices between them.

pub use crate::ui::messages::classroom::*;
use crate::ui::state::Arrival;

pub fn finished(arrival: Option<Arrival>) -> &'static str {
    match arrival {
        None => finished_plainly(),
        Some(Arrival::Confirmed) => finished_and_confirmed(),
        Some(Arrival::Sent) => finished_and_sent(),
        Some(Arrival::Failed) => finished_but_not_sent(),
        Some(Arrival::NotForCredit) => finished_in_preview(),
    }
}

pub fn go_on_as(name: &str, time: &str) -> String {
    match name {
        "" => go_on_from_time(time),
        _ => go_on_by_name(name),
    }
}

pub fn came_after(name: Option<&str>) -> String {
    match name {
        Some(name) => after_student(name),
        None => after_unknown_attempt().to_owned(),
    }
}

pub fn attempt(number: u32) -> String {
    later_attempt(number as usize)
}

pub fn named(name: &str, sender: &str) -> String {
    match (name, sender) {
        ("", only) | (only, "") => only.to_owned(),
        _ if name == sender => name.to_owned(),
        _ => sent_by(name, sender),
    }
}
