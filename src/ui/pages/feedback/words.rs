//! The words of this page.

use crate::model::bayes::PatrolPolicy;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::feedback::*;
use crate::ui::words::count;

pub fn help() -> Vec<&'static str> {
    vec![help_software_sends_patrols(), help_change_where_they()]
}

pub const POLICIES: Labels<PatrolPolicy> = labels![PatrolPolicy {
    Even => policies_even(),
    Proportional => policies_proportional(),
    Greedy => policies_greedy(),
}];

pub fn districts() -> [&'static str; 2] {
    [districts_northside(), districts_southside()]
}

pub const SHORT_POLICIES: Labels<PatrolPolicy> = labels![PatrolPolicy {
    Even => short_policies_even(),
    Proportional => short_policies_proportional(),
    Greedy => short_policies_greedy(),
}];

pub fn policy(policy: PatrolPolicy) -> &'static str {
    match policy {
        PatrolPolicy::Even => "Patrols are shared evenly.",
        PatrolPolicy::Proportional => "Patrols are shared in proportion to the records.",
        PatrolPolicy::Greedy => "All patrols go to the district with more records.",
    }
}

pub fn ask(rounds: usize) -> String {
    let rounds = count(rounds, "round");
    format!("Northside’s share of the records after {rounds}, in %")
}

pub fn bars_title(rounds: usize) -> String {
    let rounds = count(rounds, "round");
    format!("What is true, and what the software sees after {rounds}")
}
