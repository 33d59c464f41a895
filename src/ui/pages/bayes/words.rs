//! The words of this page.

use super::Part;
use super::icons::Term;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::bayes::*;
use std::fmt::Display;

pub fn help() -> Vec<&'static str> {
    vec![help_bayes_rule_says(), help_guess_first_then()]
}

pub const PARTS: Labels<Part> = labels![Part {
    Cab => parts_cab(),
    Own => parts_own(),
}];

pub fn icon_columns() -> [&'static str; 3] {
    [
        icon_columns_cabs(),
        icon_columns_would_get_this(),
        icon_columns_would_not(),
    ]
}

pub const SAYS_BLUE: Labels<bool> = labels![false => green(), true => blue()];
pub const TERMS: Labels<Term> = labels![Term {
    Prior => terms_prior(),
    Likelihood => terms_likelihood(),
    Marginal => terms_marginal(),
    Posterior => terms_posterior(),
}];

pub fn belief_columns() -> [&'static str; 3] {
    [
        belief_columns_hypothesis(),
        prior(),
        belief_columns_posterior(),
    ]
}

pub fn seen(tally: &[(&str, usize)]) -> String {
    let kinds: Vec<String> = tally
        .iter()
        .map(|(name, count)| format!("{count} × {name}"))
        .collect();
    format!("Seen so far: {}.", kinds.join(", "))
}

pub fn rough_title(fitting: usize) -> String {
    match fitting {
        0 => "Hardly any of 1,000 cabs would get this report".to_owned(),
        _ => format!("About {fitting} in 1,000 cabs would get this report"),
    }
}

pub fn one_witness(accuracy: impl Display, says_blue: bool) -> String {
    match says_blue {
        true => format!("A witness who is right {accuracy} of the time says that it was blue."),
        false => format!("A witness who is right {accuracy} of the time says that it was green."),
    }
}

pub fn too_likely(hypothesis: impl Display, total: impl Display) -> String {
    format!(
        "If “{hypothesis}” is true, the observations’ chances sum to {total}. Only one is seen at a time, so make them sum to 1 or less under “{}”.",
        likelihoods()
    )
}
