//! This page’s messages, and the choices between them.

use super::Part;
use crate::model::accumulation::{StopRule, TestRule};
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::sequential::*;

pub fn help() -> Vec<&'static str> {
    vec![help_idea(), help_use()]
}

pub const PARTS: Labels<Part> = labels![Part {
    Wald => parts_wald(),
    Triangle => parts_triangle(),
    Race => parts_race(),
    Hick => parts_hick(),
    Stairs => parts_stairs(),
}];

pub fn truths() -> [&'static str; 2] {
    [truths_a_good_batch(), truths_a_faulty_batch()]
}

pub fn test_columns() -> [&'static str; 3] {
    [
        test_columns_figure(),
        test_columns_fixed_exact(),
        test_columns_wald(),
    ]
}

pub const IS_BIASED: Labels<bool> = labels![false => equal_priors(), true => unequal_priors()];

pub fn tests() -> [&'static str; 2] {
    [tests_test_a(), tests_test_b()]
}

pub const RULE_PHRASES: Labels<StopRule> = labels![StopRule {
    Absolute => rule_phrases_absolute(),
    MaxVsNext => rule_phrases_max_vs_next(),
    MaxVsAverage => rule_phrases_max_vs_average(),
    Posterior => rule_phrases_posterior(),
}];

pub fn win_columns() -> [&'static str; 4] {
    [
        win_columns_option(),
        win_columns_input(),
        win_columns_wins(),
        win_columns_standard_error(),
    ]
}

pub const RULES: Labels<StopRule> = labels![StopRule {
    Absolute => rules_absolute(),
    MaxVsNext => rules_max_vs_next(),
    MaxVsAverage => rules_max_vs_average(),
    Posterior => rules_posterior(),
}];
pub const RIVALS: Labels<TestRule> = labels![TestRule {
    Posterior => rivals_posterior(),
    MaxVsNext => rivals_max_vs_next(),
}];
pub const IS_GOOD: Labels<bool> = labels![false => poor_value(), true => good_value()];
