//! The words of this page.

use crate::ui::words::count;
use std::fmt::Display;

pub const PAGE_TITLE: &str = "Anchoring";
pub const PAGE_QUESTION: &str = "Why do estimates stay near the start?";
pub const HELP: &[&str] = &[
    "Estimate a number, then see how a model adjusts its own guess step by step.",
    "Other questions are under “More settings”.",
];
pub const SUGGESTION: &str =
    "Make thinking cheaper. Does the estimate get further from the anchor?";
pub const MODEL: &str =
    "The model starts at the anchor and adjusts in small steps, each costing time.";
pub const HALVES: &str = "Half your class first saw a low number, and half a high one. Estimates tend to stay near that anchor.";
pub const ANCHOR: &str = "Anchor";
pub const MEAN: &str = "What you would believe after long thought";
pub const SD: &str = "How unsure you would still be (sd)";
pub const TIME_COST: &str = "Cost of one step of thought";
pub const PROMPT: &str = "Question";
pub const WORKING: &str = "The estimate takes small random steps, and tends to keep those that make it more plausible. It falls short most when little is known. Higher stakes make more steps worthwhile, unless you know too little for any to pay.";
pub const SOURCE: &str = "Lieder, Griffiths, Huys and Goodman 2018, with questions from Epley and Gilovich 2005. The beliefs, steps and costs are our illustration, not a fit to data.";
pub const YOUR_ESTIMATE: &str = "Your estimate";
pub const CLOUD_TITLE: &str = "Step by step, estimates move from the anchor to the belief";
pub const ESTIMATE: &str = "Estimate";
pub const STEPS: &str = "Steps taken";
pub const BELIEF: &str = "Belief";
pub const DECILES: &str = "The spread of estimates";
pub const STOP: &str = "Where it pays to stop";
pub const COST: &str = "Cost, in the estimate’s units";
pub const COST_TITLE: &str = "It pays to stop where error plus time is lowest";
pub const TOTAL: &str = "Error plus time";
pub const ERROR: &str = "Error";
pub const NO_STEPS: &str = "No step is worth its time, so it pays not to adjust.";
pub const BEST: &str = "Best";

pub fn more_or_less(anchor: impl Display) -> String {
    format!("Ask yourself first: is it more or less than {anchor}?")
}

pub fn half(is_low: bool, anchor: impl Display) -> String {
    format!("{} anchor of {anchor}", if is_low { "Low" } else { "High" })
}

pub fn said(guess: impl Display) -> String {
    format!("You said {guess}.")
}

pub fn truth(answer: impl Display) -> String {
    format!("We take {answer} as the right answer.")
}

pub fn unfinished(steps: usize, estimate: impl Display, share: impl Display) -> String {
    format!(
        "It pays to take all {steps} steps shown and reach about {estimate}: {share} of the way to where long thought would lead."
    )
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
