//! Chooses the messages of the cue table page.

pub use crate::ui::messages::table::*;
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
use crate::ui::kit::{Labels, labels, sentences};

pub fn help() -> Vec<&'static str> {
    vec![
        help_table(),
        help_next_step(),
        help_colours(),
        help_entering(),
        help_own_table(),
        help_keys(),
    ]
}

pub const TABS: Labels<Tab> = labels![Tab {
    WhatMatters => tabs_what_matters(),
    FindOut => tabs_find_out(),
    WhatIf => tabs_what_if(),
    Strategies => tabs_strategies(),
    PastCases => tabs_past_cases(),
    Record => tabs_record()
}];

/// "Commute for Flat B".
pub fn cell(analysis: &Analysis, option: usize, cue: usize) -> String {
    crate::ui::words::cell(analysis.cue_name(cue), analysis.option_name(option))
}
