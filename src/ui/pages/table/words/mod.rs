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

pub fn not_read(problem: &dyn std::fmt::Display) -> String {
    format!("{problem} Your table is unchanged.")
}
