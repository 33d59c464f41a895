//! Every word on the cue table page.

pub mod advice;
mod amounts;
pub mod cue_settings;
pub mod exercise;
pub mod exports;
pub mod first_card;
pub mod grid;
pub mod hints;
pub mod learning;
pub mod lesson;
pub mod look_ups;
pub mod play;
pub mod preferences;
pub mod question;
pub mod record;
pub mod review;
pub mod settings;
pub mod step;
pub mod tools;
pub mod totals;
pub mod why;
pub mod working;

use super::analysis::Analysis;
use super::parts::Tool;
use crate::ui::kit::{Labels, labels};

pub const PAGE_TITLE: &str = "Cue table";
pub const PAGE_QUESTION: &str = "What should you find out next?";
pub const HELP: &[&str] = &[
    "This page helps you choose when you do not know everything. The table holds your options, and the facts by which you judge them, which are called cues.",
    "The box at the top says what to do next: find out one value, answer a question, or choose. “Why this?” gives its reason.",
    "Select a cell to enter a value, a range such as 40-45, or nothing if it is unknown. Select a cue’s name to set its weight. “Set limits” rules out the options that break a cap or a must.",
    "To use a comparison of your own, copy it with its headings and press “Paste or open”. At the end, “Decision record” sets out the choice for others to read.",
    "By keyboard, the arrows move in the table, Enter edits a cell, and Delete makes it unknown.",
];
pub const OPTION: &str = "Option";
pub const CUE: &str = "Cue";
pub const TOOLS: Labels<Tool> = labels![Tool { WhatIf => "What if", Plan => "Plan what to find out", Learn => "Learn from past cases", Validities => "Use validities in place of weights", OpenInPage => "Use this table in another model" }];

/// "Commute for Flat B".
pub fn cell(analysis: &Analysis, option: usize, cue: usize) -> String {
    crate::ui::words::cell(analysis.cue_name(cue), analysis.option_name(option))
}

pub fn was(earlier: &str) -> String {
    format!("was {earlier}")
}

pub fn not_read(problem: &dyn std::fmt::Display) -> String {
    format!("{problem} Your table is unchanged.")
}
