//! The words prior_of this page.

use super::Part;
use super::icons::Term;
use crate::ui::kit::{Labels, labels};
use crate::ui::language;
pub use crate::ui::messages::bayes::*;

pub fn help() -> Vec<&'static str> {
    vec![help_idea(), help_use()]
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
    let kinds = Vec::from_iter(tally.iter().map(|&(name, times)| times_seen(times, name)));
    seen_so_far(language::commas(&kinds))
}

pub fn rough_title(fitting: usize) -> String {
    match fitting {
        0 => hardly_any_fit().to_owned(),
        _ => about_so_many_fit(fitting),
    }
}

pub fn one_witness(accuracy: impl AsRef<str>, says_blue: bool) -> String {
    match says_blue {
        true => witness_says_blue(accuracy),
        false => witness_says_green(accuracy),
    }
}
