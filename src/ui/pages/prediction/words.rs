//! The words of this page.

use super::Topic;
use crate::ui::kit::{Labels, labels};
use std::fmt::Display;

pub const PAGE_TITLE: &str = "Prediction";
pub const PAGE_QUESTION: &str = "How long will it last?";
pub const HELP: &[&str] = &[
    "Predict how far something will go from how far it has got. The best answer depends on what totals are usual.",
    "Guess first, then compare the kinds of total at the top.",
];
pub const SITUATION: &str =
    "You have one observation and a prior: your sense of how large such totals usually are.";
pub const SUGGESTION: &str =
    "Move the slider and watch the prediction. Then try another kind of total.";
pub const THE_PRIOR: &str = "The usual totals (prior)";
pub const UNITS: Labels<Topic> = labels![Topic {
    Lives => "years",
    Films => "million",
    Reigns => "years",
    Own => "units",
}];
pub const NORMAL_RULE: &str =
    "With a bell curve, predict about the usual total, or a little more once you are near it.";
pub const SAMPLES_RULE: &str =
    "That is the middle of the totals still possible, with shorter ones counting more.";
pub const TOPICS: Labels<Topic> = labels![Topic {
    Lives => "Lives",
    Films => "Films",
    Reigns => "Reigns",
    Own => "Your own",
}];
pub const QUESTIONS: Labels<Topic> = labels![Topic {
    Lives => "You meet someone of a certain age. How long will they live?",
    Films => "A film has taken so much so far. What will it take in all?",
    Reigns => "A ruler has reigned so long. How long will the reign be?",
    Own => "Something has lasted so long. How long will it last in all?",
}];
pub const WORKING: &str = "You are as likely to meet something early in its course as late. Totals below what you have seen are ruled out. Very long ones become less likely, since you would probably have come along later. The prediction is the posterior’s median.";
pub const SOURCE: &str = "Griffiths and Tenenbaum 2006. The priors’ parameters, and the totals under “Your own”, are our illustration.";
pub const MEAN: &str = "Usual total";
pub const SD: &str = "Spread of totals (sd)";
pub const EXPONENT: &str = "Exponent";
pub const SCALE: &str = "Scale";
pub const TOTALS: &str = "Known totals: type them, or paste a column";
pub const PRIOR_TITLE: &str = "Totals below the present point are ruled out";
pub const HOW_COMMON: &str = "How common";
pub const PRIOR: &str = "Prior";
pub const POSSIBLE: &str = "Still possible";
pub const PREDICTION: &str = "Prediction";
pub const PREDICTED: &str = "Predicted total";
pub const LINE_TITLE: &str = "The prediction at every point";
pub const MODEL: &str = "The model";
pub const NOW: &str = "Now";
pub const YOURS: &str = "Your answers";

pub const NO_TOTALS: &str = "Enter one or more known totals.";

pub fn bad_total(total: impl Display) -> String {
    format!("A known total must be above 0. Change or remove {total}.")
}

pub fn past_every_total(observed: impl Display, largest: impl Display) -> String {
    format!(
        "No known total reaches {observed}. Set “So far” to {largest} or less, or add a larger total."
    )
}

pub fn power_rule(factor: impl Display) -> String {
    format!("With a power law, always multiply by {factor}.")
}

pub fn erlang_rule(amount: impl Display) -> String {
    format!("With an Erlang prior, always add {amount}.")
}

pub fn finding(observed: impl Display, unit: impl Display, median: impl Display) -> String {
    format!("At {observed} {unit} so far, predict {median} in all.")
}

pub fn so_far(unit: impl Display) -> String {
    format!("So far, in {unit}")
}

pub fn probe(probe: impl Display, unit: impl Display) -> String {
    format!("Total, if {probe} {unit} so far")
}

pub fn total(unit: impl Display) -> String {
    format!("Total, in {unit}")
}
