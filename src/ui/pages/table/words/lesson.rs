//! The words of a lesson, as students meet it and as a lecturer sets it.

use crate::document::{Lock, Section};
use crate::ui::pages::table::analysis::Analysis;

pub const OVER_BUDGET: &str = "The budget cannot pay for this.";
pub const COVERED: &str = "covered";
pub const TO_BE_COVERED: &str = "to be covered";

pub const HIDDEN_VALUES: &str = "Values to uncover";
pub const HIDDEN_HELP: &str =
    "Press a value to cover or uncover it. Anyone who decodes the link can see covered values.";
pub const TOO_LARGE_TO_COVER: &str = "Values can be covered in tables of up to 600 cells.";
pub const COVER_ALL: &str = "Cover all";
pub const COVER_NONE: &str = "Cover none";
pub const BUDGET: &str = "Budget";
pub const NO_BUDGET: &str = "no limit";
pub const SECTIONS: [(Section, &str); 7] = [
    (Section::Advice, "What to find out next"),
    (Section::Chances, "Chances"),
    (Section::Strategies, "Strategies"),
    (Section::Measures, "Measures"),
    (Section::Assumptions, "Assumptions"),
    (Section::OwnStrategy, "Own strategy"),
    (Section::Tools, "What if, plan, learning"),
];
pub const LOCKS: [(Lock, &str); 4] = [
    (Lock::Values, "Values"),
    (Lock::Marks, "Estimates and marks"),
    (Lock::Structure, "Options, cues and title"),
    (Lock::Assumptions, "Assumptions"),
];

pub fn locked(lock: Lock) -> &'static str {
    match lock {
        Lock::Structure => "The options and cues are locked in this lesson.",
        Lock::Values => "This value is locked in this lesson.",
        Lock::Marks => "Estimates and marks are locked in this lesson.",
        Lock::Assumptions => "This assumption is locked in this lesson.",
        Lock::All | Lock::Controls => "This is locked in this lesson.",
    }
}

pub fn uncover(analysis: &Analysis, option: usize, cue: usize) -> String {
    match analysis.sheet.budget {
        Some(_) => format!(
            "Uncover for {}",
            analysis.numbers().shown(analysis.sheet.cost(option, cue))
        ),
        None => "Uncover".to_owned(),
    }
}

pub fn budget(analysis: &Analysis, left: f64, all: f64) -> String {
    let numbers = analysis.numbers();
    format!(
        "Budget: {} of {} left.",
        numbers.precise(if left < all * 1e-9 { 0.0 } else { left }),
        numbers.shown(all)
    )
}
