//! The words of this page.

pub use crate::ui::messages::anchoring::*;
use crate::ui::words::count;
use std::fmt::Display;

pub fn help() -> Vec<&'static str> {
    vec![help_estimate_a_number(), help_other_questions_are()]
}

pub fn half(is_low: bool, anchor: impl Display) -> String {
    format!("{} anchor of {anchor}", if is_low { "Low" } else { "High" })
}

pub fn finding(steps: usize, estimate: impl Display, share: impl Display) -> String {
    let steps = count(steps, "step");
    format!(
        "It pays to stop after {steps}, at about {estimate}: {share} of the way to where long thought would lead."
    )
}

/// What is asked in one prompt.
pub struct Wording {
    pub name: &'static str,
    pub question: &'static str,
    pub hint: &'static str,
}

pub const WASHINGTON: Wording = Wording {
    name: "Washington’s election",
    question: "In what year was George Washington first elected president?",
    hint: "You may know that independence was declared in 1776.",
};
pub const EXPLORER: Wording = Wording {
    name: "The second explorer",
    question: "In what year did the second European explorer land in the West Indies?",
    hint: "You may know that Columbus landed in 1492.",
};
pub const VODKA: Wording = Wording {
    name: "Freezing vodka",
    question: "At how many °F does vodka freeze?",
    hint: "You may know that water freezes at 32 °F.",
};
pub const BOILING: Wording = Wording {
    name: "Boiling on Everest",
    question: "At how many °F does water boil on top of Everest?",
    hint: "You may know that it boils at 212 °F at sea level.",
};
pub const CHICAGO: Wording = Wording {
    name: "Chicago",
    question: "How many thousand people live in Chicago?",
    hint: "First: is it more or less than 200 thousand?",
};
pub const REDWOOD: Wording = Wording {
    name: "The tallest redwood",
    question: "How many feet tall is the tallest redwood?",
    hint: "First: is it more or less than 65 feet?",
};
pub const MISSISSIPPI: Wording = Wording {
    name: "The Mississippi",
    question: "How many miles long is the Mississippi?",
    hint: "First: is it more or less than 2,000 miles?",
};
pub const EVEREST: Wording = Wording {
    name: "Everest’s height",
    question: "How many feet high is Everest?",
    hint: "First: is it more or less than 45,500 feet?",
};
