//! The words that several pages share.

use crate::model::strategy::Estimates;
use crate::model::study::{Measure, StrategyName};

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
