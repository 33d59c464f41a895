//! This page’s messages, and the choices between them.

use super::Topic;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::prediction::*;

pub fn help() -> Vec<&'static str> {
    vec![help_idea(), help_use()]
}

pub const TOPICS: Labels<Topic> = labels![Topic {
    Lives => topics_lives(),
    Films => topics_films(),
    Reigns => topics_reigns(),
    Own => topics_own(),
}];
pub const QUESTIONS: Labels<Topic> = labels![Topic {
    Lives => questions_lives(),
    Films => questions_films(),
    Reigns => questions_reigns(),
    Own => questions_own(),
}];

pub fn so_far(topic: Topic) -> &'static str {
    match topic {
        Topic::Lives | Topic::Reigns => so_far_in_years(),
        Topic::Films => so_far_in_millions(),
        Topic::Own => so_far_in_units(),
    }
}

pub fn total(topic: Topic) -> &'static str {
    match topic {
        Topic::Lives | Topic::Reigns => total_in_years(),
        Topic::Films => total_in_millions(),
        Topic::Own => total_in_units(),
    }
}

pub fn finding(topic: Topic, observed: String, median: String) -> String {
    match topic {
        Topic::Lives | Topic::Reigns => finding_in_years(observed, median),
        Topic::Films => finding_in_millions(observed, median),
        Topic::Own => finding_in_units(observed, median),
    }
}

/// No guess is asked about the user's own totals.
pub fn probe(topic: Topic, probe: String) -> String {
    match topic {
        Topic::Films => probe_in_millions(probe),
        _ => probe_in_years(probe),
    }
}
