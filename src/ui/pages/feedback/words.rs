//! This page’s messages, and the choices between them.

use crate::model::bayes::PatrolPolicy;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::feedback::*;

pub fn help() -> Vec<&'static str> {
    vec![help_idea(), help_use()]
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
        PatrolPolicy::Even => patrols_are_even(),
        PatrolPolicy::Proportional => patrols_are_proportional(),
        PatrolPolicy::Greedy => patrols_are_greedy(),
    }
}
