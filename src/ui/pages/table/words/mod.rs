//! Every word on the cue table page.

pub mod advice;
pub mod exports;
pub mod grid;
pub mod hints;
pub mod learning;
pub mod lesson;
pub mod settings;
pub mod tools;
pub mod working;

use super::analysis::Analysis;
use crate::api::Invalid;
use crate::ui::words::sentence;

pub const OPTION: &str = "Option";
pub const CUE: &str = "Cue";
pub const PASTED_TITLE: &str = "Pasted table";
pub const TOOLS: [&str; 5] = [
    "What if",
    "Plan for a budget",
    "Learn from past cases",
    "Use validities in place of weights",
    "Use this table in another model",
];
pub const STARTER_WORDS: [&str; 3] = ["Low", "Medium", "High"];

/// "Commute for Flat B".
pub fn cell(analysis: &Analysis, option: usize, cue: usize) -> String {
    format!(
        "{} for {}",
        analysis.cue_name(cue),
        analysis.option_name(option)
    )
}

pub fn was(earlier: &str) -> String {
    format!("was {earlier}")
}

/// Why a change was not kept.
pub fn refusal(error: &Invalid) -> String {
    match error.path.rsplit('.').next() {
        Some("cues") => "One cue at least needs a weight above 0.".to_owned(),
        Some("validity") => "A validity must be above 0% and below 100%.".to_owned(),
        Some("max") => "The highest value must be above the lowest.".to_owned(),
        Some("prior" | "error") => {
            "Related cues and noisy readings need a bell curve for the cue’s usual values."
                .to_owned()
        }
        _ => sentence(&error.problem),
    }
}

pub fn not_read(problem: &dyn std::fmt::Display) -> String {
    format!("{problem} Your table is unchanged.")
}
