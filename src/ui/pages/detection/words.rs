//! The words of this page.

use super::Part;
use super::fitting::Leaning;
use crate::model::detection::{Status, Variance};
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::detection::*;
use std::fmt::Display;

pub fn help() -> Vec<&'static str> {
    vec![help_signal_detection_separates(), help_drag_the_knobs()]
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
    [
        fit_working_the_evidence_follows(),
        fit_working_fitting_needs_the(),
    ]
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
        conclusions_support_for_different(),
        conclusions_inconclusive(),
        conclusions_support_for_a(),
        conclusions_identification(),
    ]
}

pub fn scale_truths() -> [&'static str; 2] {
    [scale_truths_different_fingers(), scale_truths_same_finger()]
}

pub fn bias_finding(bias: impl Display, leaning: Leaning) -> String {
    match leaning {
        Leaning::Bold => format!("The bias c is {bias}, which leans towards yes."),
        Leaning::Neutral => format!("The bias c is {bias}, which is neutral."),
        Leaning::Cautious => format!("The bias c is {bias}, which leans towards no."),
    }
}

pub fn uneven_counts([noise, signal]: &[String; 2], [first, second]: [usize; 2]) -> String {
    format!(
        "Enter as many counts for “{signal}” as for “{noise}”. They now have {second} and {first}."
    )
}

pub fn goodness(
    is_rejected: bool,
    statistic: impl Display,
    df: impl Display,
    p: impl Display,
) -> String {
    match is_rejected {
        true => format!("The curves do not fit the table (G² = {statistic}, df {df}, {p})."),
        false => format!("The curves fit the table (G² = {statistic}, df {df}, {p})."),
    }
}

pub fn sensitivity_shift(has_changed: bool, p: impl Display) -> String {
    match has_changed {
        true => format!("Their curves seem to have changed too ({p})."),
        false => format!("There is no sign that their sensitivity changed ({p})."),
    }
}

pub fn no_estimate(status: Status) -> &'static str {
    match status {
        Status::Ok => "",
        Status::OneCategory => "There is no estimate: only one response was ever given.",
        Status::Separated => {
            "There is no estimate: signal and noise overlap in at most one response, so curves further apart always fit better."
        }
        Status::VarianceNotIdentified => {
            "There is no estimate of the signal’s spread: each row needs counts strictly inside the other’s range."
        }
        Status::NotConverged => "There is no estimate: the table is too extreme to fit.",
    }
}
