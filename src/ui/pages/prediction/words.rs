//! The words of this page.

use super::Topic;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::prediction::*;

pub fn help() -> Vec<&'static str> {
    vec![help_predict_how_far(), help_guess_first_then()]
}

pub const UNITS: Labels<Topic> = labels![Topic {
    Lives => units_lives(),
    Films => units_films(),
    Reigns => units_reigns(),
    Own => units_own(),
}];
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
