//! The words of this page.

use super::Part;
use crate::model::search_stop::SearchModel;
use crate::ui::kit::{Labels, labels};
use crate::ui::pages::words::all_quoted;
use crate::ui::words::count;
use std::fmt::Display;

pub const PAGE_TITLE: &str = "Search and stop";
pub const PAGE_QUESTION: &str = "In what order do people look?";
pub const HELP: &[&str] = &[
    "Judge which of two towns is larger. Your answers show in what order you use the cues, and when you stop.",
    "“Results” compares you with simulated people, or with a class whose files you open.",
];
pub const PARTS: Labels<Part> = labels![Part {
    Quiz => "The quiz",
    Results => "Results",
    Upload => "A class’s files",
}];
pub const SIMULATED_HELP: &str = "Each person stops early on either 90% or 10% of questions.";
pub const PEOPLE: &str = "People";
pub const STOPPERS: &str = "Who mostly stop early, %";
pub const MEAN_WEIGHT: &str = "Their usual weight on validity";
pub const GAMMA: &str = "How often they follow their rule, %";
pub const AGAIN: &str = "Take the quiz again";
pub const SIMULATED: &str = "The simulated people";
pub const OPTIONS: [&str; 2] = ["A", "B"];
pub const TOWNS: [&str; 2] = ["Town A", "Town B"];
pub const YES: &str = "Yes";
pub const NO: &str = "No";
pub const CUE: &str = "Cue";
pub const QUIZ_HELP: &str = "Each cue shows how often it is right when the towns differ (validity), and how often they differ (discrimination).";
pub const QUIZ_QUESTION: &str = "Which is larger?";
pub const QUIZ_SITUATION: &str = "Guess which of two made-up towns has more people.";
/// Each file, and its columns.
pub const TABLES: [(&str, &str); 4] = [
    ("Cues", "cue, validity, and optionally discrimination rate"),
    ("Objects", "A number or name, then 0 or 1 for each cue"),
    (
        "Questions",
        "first and second, each an object’s number or name, and optionally question",
    ),
    (
        "Choices",
        "Optionally person, then a column for each question, such as q1: 1 for the first object and 0 for the second",
    ),
];
pub const UPLOAD_QUESTION: &str = "How does your class search?";
pub const DROP: &str =
    "Drop four CSV or XLSX files here. Their contents become part of this work and its links.";
pub const FILES: &str = "The four files";
pub const FILE_COLUMNS: [&str; 2] = ["File", "Its columns"];
pub const BACK_TO_TOWNS: &str = "Back to the made-up towns";
pub const MATCHING: &str = "Choice columns are matched to questions by name or number (q10 is question 10), or else by order.";
pub const TOWNS_TITLE: &str = "The made-up towns";
pub const CLASS_TITLE: &str = "How a class searches";
pub const FIT: &str = "Fit the models";
pub const GRID_KEY: &str = "A square agrees with take-the-best by validity, and a dot does not. Those likeliest to stop early are at the top.";
pub const WHO: &str = "Who";
pub const FIRST: &str = "First";
pub const SECOND: &str = "Second";
pub const ANSWERS: &str = "Answers";
pub const NO_SPLIT: &str = "No question tells stopping early from reading on, so the results on stopping only repeat the prior.";
pub const QUESTION: &str = "In what order do people look, and when do they stop?";
pub const SITUATION: &str = "Nobody saw where these people looked, but their answers give it away. Each row is a person, and each column a question.";
pub const SUGGESTION: &str = "Change the rule, and see which answers in the top row flip.";
pub const WEIGHT: &str = "Order the cues by discrimination (0) or validity (1)";
pub const AT_DIFFERENCE: &str = "At the first difference";
pub const RULE_STOPS: Labels<bool> = labels![true => "Stop", false => "Read on"];
pub const WORKING: [&str; 2] = [
    "Each person orders the cues by a mix of validity and discrimination. They stop at the first difference (take-the-best), or read on and weigh them all. Sometimes they slip.",
    "Agreement flatters a flexible model, so also read the held-out accuracy, which predicts each answer from the others. Differences in log evidence are log Bayes factors.",
];
pub const SOURCE: &str = "van Ravenzwaaij, Moore, Lee and Newell 2014; the two-groups model is from Lee and Wagenmakers 2013. The priors and slips are ours. The towns are made up, so the figures are not the paper’s.";
pub const MODELS: Labels<SearchModel> = labels![SearchModel {
    SearchStop => "Search and stop",
    Stop => "Two groups",
    TtbWeighted => "Take-the-best, own order",
    TtbValidity => "Take-the-best by validity",
    TtbDiscrimination => "Take-the-best by discrimination",
    Wadd => "Weighted tallying",
}];
pub const YOU: &str = "You";
pub const RULE: &str = "Rule";

pub const PERSON: &str = "Person";
pub const SIX: &str = "The six models";
pub const MODEL_COLUMNS: [&str; 4] = ["Model", "Log evidence", "Agrees", "Held out"];
pub const ROUGH: &str = "With so many answers, the last digits are not exact.";
pub const HOW_LIKELY: &str = "How likely";
pub const SEARCH_ORDER: &str = "Search order";
pub const ORDERS: &str = "The likeliest orders";
pub const CHANCE: &str = "Chance";
pub const FOLLOWING_RULE: &str = "Following the rule";
pub const STOPPERS_STOPPING: &str = "Stopping early, among those who mostly do";
pub const OTHERS_STOPPING: &str = "Stopping early, among the rest";
pub const STOPPERS_WEIGHT: &str = "Weight on validity, among those who mostly stop";
pub const RECOVERY: &str = "What the fit recovers";
pub const TRUE: &str = "True";
pub const FITTED: &str = "Fitted";

pub fn cue_facts(validity: impl Display, rate: impl Display) -> String {
    format!("right {validity}, differs {rate}")
}

pub fn progress(number: impl Display, count: impl Display) -> String {
    format!("Question {number} of {count}")
}

pub fn found(people: usize, questions: usize, cues: usize) -> String {
    let (questions, cues) = (count(questions, "question"), count(cues, "cue"));
    match people {
        1 => format!("Read 1 person, {questions} and {cues}."),
        _ => format!("Read {people} people, {questions} and {cues}."),
    }
}

/// A bare number would pass for the person's own.
pub fn in_row(number: usize) -> String {
    format!("Row {number}")
}

pub fn grid_title(count: usize) -> String {
    match count {
        0 => "No question tells stopping early from reading on".to_owned(),
        1 => "Only the question on the right tells stopping early from reading on".to_owned(),
        _ => format!("Only the {count} questions on the right tell stopping early from reading on"),
    }
}

pub fn rule(order: impl Display, flips: impl Display) -> String {
    format!(
        "The rule looks at {order}. Answers that differ from take-the-best by validity: {flips}."
    )
}

pub fn finding(is_simulated: bool, best: &[&str]) -> String {
    let names = all_quoted(best);
    match (is_simulated, best) {
        (true, [_]) => format!("For these simulated choices, the evidence favours {names}."),
        (false, [_]) => format!("For these choices, the evidence favours {names}."),
        (true, _) => format!("For these simulated choices, {names} are level in evidence."),
        (false, _) => format!("For these choices, {names} are level in evidence."),
    }
}

pub fn agreement(share: impl Display, held_out: impl Display) -> String {
    format!("It agrees with {share} of the answers, and predicts {held_out} when each is held out.")
}

pub fn own_finding(share: impl Display) -> String {
    format!("You seem to stop early on {share} of questions.")
}

pub fn person_title(weight: impl Display, share: impl Display) -> String {
    format!("Weight on validity about {weight}; stops early on about {share} of questions")
}

pub const FIT_CLASS: &str = "See how they search and stop";
pub const ANSWER_FILE: [&str; 2] = ["CSV: a row for each answer", "Answers"];

pub fn class_answered(students: usize, questions: usize) -> String {
    format!(
        "There are answers to the {questions} questions from {}.",
        crate::ui::words::count(students, "student")
    )
}
