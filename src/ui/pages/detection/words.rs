//! This page’s messages, and the choices between them.

use super::Part;
use super::fitting::Leaning;
use crate::model::detection::{Status, Variance};
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::detection::*;

pub fn help() -> Vec<&'static str> {
    vec![help_idea(), help_use()]
}

pub fn responses() -> [&'static str; 2] {
    [responses_says_no(), responses_says_yes()]
}

pub const PARTS: Labels<Part> = labels![Part {
    Fit => parts_fit(),
    Best => parts_best(),
    Examiners => parts_examiners(),
    Scales => parts_scales(),
}];

pub fn fit_working() -> [&'static str; 2] {
    [fit_working_model(), fit_working_limits()]
}

pub const VARIANCES: Labels<Variance> = labels![Variance {
    Equal => variances_equal(),
    Unequal => variances_unequal(),
}];

pub fn estimate_columns() -> [&'static str; 4] {
    [
        estimate_columns_estimate(),
        estimate_columns_value(),
        estimate_columns_95_from(),
        estimate_columns_to(),
    ]
}

pub fn ratio_columns() -> [&'static str; 3] {
    [
        ratio_columns_response(),
        ratio_columns_how_many_times(),
        ratio_columns_the_ratio_from(),
    ]
}

pub fn picks() -> [&'static str; 4] {
    [
        picks_who_is_best(),
        picks_who_is_second(),
        picks_who_is_third(),
        picks_and_last(),
    ]
}

pub fn examiner_columns() -> [&'static str; 4] {
    [
        examiner_columns_examiner_and_pair(),
        examiner_columns_exclude(),
        examiner_columns_unsure(),
        examiner_columns_identify(),
    ]
}

pub fn fit_columns() -> [&'static str; 6] {
    [
        fit_columns_who(),
        fit_columns_d(),
        fit_columns_from(),
        fit_columns_to(),
        fit_columns_unsure(),
        fit_columns_identify(),
    ]
}

pub fn conclusions() -> [&'static str; 5] {
    [
        conclusions_exclusion(),
        conclusions_different_sources(),
        conclusions_inconclusive(),
        conclusions_common_source(),
        conclusions_identification(),
    ]
}

pub fn scale_truths() -> [&'static str; 2] {
    [scale_truths_different_fingers(), scale_truths_same_finger()]
}

pub fn bias_finding(bias: String, leaning: Leaning) -> String {
    match leaning {
        Leaning::Bold => bias_bold(bias),
        Leaning::Neutral => bias_neutral(bias),
        Leaning::Cautious => bias_cautious(bias),
    }
}

pub fn goodness(is_rejected: bool, statistic: String, df: usize, p: String) -> String {
    match is_rejected {
        true => bad_fit(statistic, df, p),
        false => good_fit(statistic, df, p),
    }
}

pub fn sensitivity_shift(has_changed: bool, p: String) -> String {
    match has_changed {
        true => sensitivity_changed(p),
        false => sensitivity_unchanged(p),
    }
}

pub fn no_estimate(status: Status) -> &'static str {
    match status {
        Status::Ok => "",
        Status::OneCategory => no_estimate_one_response(),
        Status::Separated => no_estimate_separated(),
        Status::VarianceNotIdentified => no_estimate_no_spread(),
        Status::NotConverged => no_estimate_too_extreme(),
    }
}
