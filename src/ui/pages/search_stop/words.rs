//! The words of this page.

use super::Part;
use crate::model::search_stop::SearchModel;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::search_stop::*;
use crate::ui::pages::words::all_quoted;
use crate::ui::words::count;

pub fn help() -> Vec<&'static str> {
    vec![help_judge_which_of(), help_results_compares_you()]
}

pub const PARTS: Labels<Part> = labels![Part {
    Quiz => parts_quiz(),
    Results => parts_results(),
    Upload => parts_upload(),
}];

pub fn options() -> [&'static str; 2] {
    [options_a(), options_b()]
}

pub fn towns() -> [&'static str; 2] {
    [towns_town_a(), towns_town_b()]
}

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

pub fn file_columns() -> [&'static str; 2] {
    [file_columns_file(), file_columns_its_columns()]
}

pub const RULE_STOPS: Labels<bool> =
    labels![true => rule_stops_true(), false => rule_stops_false()];

pub fn working() -> [&'static str; 2] {
    [working_each_person_orders(), working_agreement_flatters_a()]
}

pub const MODELS: Labels<SearchModel> = labels![SearchModel {
    SearchStop => models_search_stop(),
    Stop => models_stop(),
    TtbWeighted => models_ttb_weighted(),
    TtbValidity => models_ttb_validity(),
    TtbDiscrimination => models_ttb_discrimination(),
    Wadd => models_wadd(),
}];

pub fn model_columns() -> [&'static str; 4] {
    [
        model_columns_model(),
        model_columns_log_evidence(),
        model_columns_agrees(),
        model_columns_held_out(),
    ]
}

pub fn found(people: usize, questions: usize, cues: usize) -> String {
    let (questions, cues) = (count(questions, "question"), count(cues, "cue"));
    match people {
        1 => format!("Read 1 person, {questions} and {cues}."),
        _ => format!("Read {people} people, {questions} and {cues}."),
    }
}

pub fn grid_title(count: usize) -> String {
    match count {
        0 => "No question tells stopping early from reading on".to_owned(),
        1 => "Only the question on the right tells stopping early from reading on".to_owned(),
        _ => format!("Only the {count} questions on the right tell stopping early from reading on"),
    }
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

pub fn answer_file() -> [&'static str; 2] {
    [answer_file_csv_a_row(), answer_file_answers()]
}

pub fn class_answered(students: usize, questions: usize) -> String {
    format!(
        "There are answers to the {questions} questions from {}.",
        crate::ui::words::count(students, "student")
    )
}
