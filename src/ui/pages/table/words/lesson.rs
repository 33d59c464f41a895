//! The words of a lesson, as students meet it and as a lecturer sets it.

use crate::document::{Lock, Section};
use crate::ui::language::Text;
pub use crate::ui::messages::table_lesson::*;
use crate::ui::pages::table::analysis::Analysis;

pub const SECTIONS: [(Section, Text); 7] = [
    (Section::Advice, section_advice),
    (Section::Chances, section_chances),
    (Section::Strategies, section_strategies),
    (Section::Measures, section_measures),
    (Section::Assumptions, section_assumptions),
    (Section::OwnStrategy, section_own_strategy),
    (Section::Tools, section_tools),
];
pub const LOCKS: [(Lock, Text); 4] = [
    (Lock::Values, lock_values),
    (Lock::Marks, lock_marks),
    (Lock::Structure, lock_structure),
    (Lock::Assumptions, lock_assumptions),
];

pub fn locked(lock: Lock) -> &'static str {
    match lock {
        Lock::Structure => locked_structure(),
        Lock::Values => locked_value(),
        Lock::Marks => locked_marks(),
        Lock::Assumptions => locked_assumption(),
        Lock::All | Lock::Controls => locked_other(),
    }
}

pub fn uncover(analysis: &Analysis, option: usize, cue: usize) -> String {
    match analysis.sheet.budget {
        Some(_) => uncover_for(analysis.numbers().shown(analysis.sheet.cost(option, cue))),
        None => uncover_free().to_owned(),
    }
}

pub fn budget(analysis: &Analysis, left: f64, all: f64) -> String {
    let numbers = analysis.numbers();
    budget_left(
        numbers.precise(if left < all * 1e-9 { 0.0 } else { left }),
        numbers.shown(all),
    )
}
