//! This page’s messages, and the choices between them.

use super::Part;
use crate::model::search_stop::SearchModel;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::search_stop::*;
use crate::ui::pages::words::all_quoted;

pub fn help() -> Vec<&'static str> {
    vec![help_idea(), help_use()]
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
pub fn tables() -> [(&'static str, &'static str); 4] {
    [
        (cues_file(), cues_file_columns()),
        (objects_file(), objects_file_columns()),
        (questions_file(), questions_file_columns()),
        (choices_file(), choices_file_columns()),
    ]
}

pub fn file_columns() -> [&'static str; 2] {
    [file_columns_file(), file_columns_its_columns()]
}

pub const RULE_STOPS: Labels<bool> = labels![true => stop(), false => read_on()];

pub fn working() -> [&'static str; 2] {
    [working_model(), working_scores()]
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

pub fn grid_title(questions: usize) -> String {
    match questions {
        0 => none_splits().to_owned(),
        _ => some_split(questions),
    }
}

pub fn finding(is_simulated: bool, best: &[&str]) -> String {
    let names = all_quoted(best);
    match (is_simulated, best) {
        (true, [_]) => favoured_simulated(names),
        (false, [_]) => favoured(names),
        (true, _) => level_simulated(names),
        (false, _) => level(names),
    }
}

pub fn answer_file() -> [&'static str; 2] {
    [answer_file_button(), answer_file_name()]
}
