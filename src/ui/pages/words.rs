//! The words that several pages share.

use crate::model::strategy::Estimates;
use crate::model::study::{Measure, StrategyName};

/// A page's id, name and question.
type Entry = (&'static str, &'static str, &'static str);

pub const GROUPS: [(&str, &[Entry]); 4] = [
    (
        "Decide",
        &[
            ("table", "Cue table", "What should you find out next?"),
            ("trees", "Trees", "Can a few questions judge a case?"),
            (
                "planning",
                "Rapid planning",
                "What kind of situation is this?",
            ),
        ],
    ),
    (
        "Test strategies",
        &[
            (
                "studies",
                "Studies",
                "Does it matter which cells are known?",
            ),
            ("practice", "Practice", "Which strategy do you use?"),
            (
                "search-stop",
                "Search and stop",
                "In what order do people look?",
            ),
        ],
    ),
    (
        "Weigh evidence",
        &[
            ("bayes", "Bayes’ rule", "What should you believe now?"),
            (
                "detection",
                "Signal detection",
                "Is it sharp senses, or only boldness?",
            ),
            (
                "diffusion",
                "Diffusion",
                "How do you trade speed for accuracy?",
            ),
            (
                "sequential",
                "Sequential tests",
                "When have you seen enough?",
            ),
        ],
    ),
    (
        "Judge yourself",
        &[
            ("prediction", "Prediction", "How long will it last?"),
            (
                "anchoring",
                "Anchoring",
                "Why do estimates stay near the start?",
            ),
            (
                "calibration",
                "Calibration",
                "Do you know how much you know?",
            ),
            ("feedback", "Feedback", "What do records teach their maker?"),
        ],
    ),
];

pub const KNOWN: &str = "Known cells";
pub const ACCURACY: &str = "Accuracy";
pub const RULES: [&str; 4] = ["OI-A", "CB-A", "OI-R", "CB-R"];

pub fn strategy(name: StrategyName) -> &'static str {
    [
        "Weighted additive",
        "Equal weights",
        "Tallying",
        "Take-two",
        "Take-the-best",
        "Your strategy",
    ][name as usize]
}

pub fn estimates(estimates: Estimates) -> &'static str {
    ["Average", "Best", "Worst", "Not good"][estimates as usize]
}

pub fn measure(measure: Measure) -> &'static str {
    ["Option imbalance", "Cue balance"][measure as usize]
}
