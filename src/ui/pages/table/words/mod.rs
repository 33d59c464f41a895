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
pub mod merge;
pub mod play;
pub mod preferences;
pub mod question;
pub mod record;
pub mod review;
pub mod settings;
pub mod step;
pub mod tools;
pub mod totals;
pub mod what_if;
pub mod why;
pub mod working;

use super::analysis::Analysis;
use super::parts::Tab;
use crate::ui::kit::{Labels, labels};

pub const PAGE_TITLE: &str = "Cue table";
pub const PAGE_QUESTION: &str = "What should you find out next?";
pub const HELP: &[&str] = &[
    "The table holds your options and the cues, or facts, that you judge them by.",
    "The box at the top says what to do next, and “Why this?” gives the reason.",
    "Green values are good and purple ones poor. A dot shows an option’s worth, and its band shows the uncertainty.",
    "Select a cell to enter a value, a range such as 40-45, or a sum such as =560*1.2. Weights and limits are under “What matters”.",
    "To use your own table, paste it here with its headings. “Record” writes up your choice for others.",
    "The arrow keys move, Enter edits a cell, and Delete makes it unknown.",
];
pub const OPTION: &str = "Option";
pub const CUE: &str = "Cue";
pub const TABS: Labels<Tab> = labels![Tab {
    WhatMatters => "What matters",
    FindOut => "To find out",
    WhatIf => "What if",
    Strategies => "Strategies",
    PastCases => "Past cases",
    Record => "Record"
}];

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
