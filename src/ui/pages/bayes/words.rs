//! The words of this page.

use super::Part;
use super::icons::Term;
use crate::ui::kit::{Labels, labels};
use std::fmt::Display;

pub const PAGE_TITLE: &str = "Bayes’ rule";
pub const PAGE_QUESTION: &str = "What should you believe now?";
pub const HELP: &[&str] = &[
    "Bayes’ rule says how far evidence should change your mind.",
    "Guess first, then count the cabs in the picture. In the second part you can enter your own hypotheses.",
];
pub const PARTS: Labels<Part> = labels![Part {
    Cab => "The taxi cab",
    Own => "Your own hypotheses",
}];
pub const ICON_COLUMNS: [&str; 3] = ["Cabs", "Would get this report", "Would not"];
pub const CABS: &str = "1,000 cabs";
pub const IMPOSSIBLE_CAB: &str = "No cab would get this report, so there is no answer.";
pub const GREEN: &str = "Green";
pub const BLUE: &str = "Blue";
pub const SAYS_BLUE: Labels<bool> = labels![false => GREEN, true => BLUE];
pub const ADD_WITNESS: &str = "Add a witness";
pub const REMOVE_WITNESS: &str = "Remove one";
pub const CAB_QUESTION: &str = "How likely is it that the cab was blue?";
pub const CAB_SUGGESTION: &str =
    "Make blue cabs more common. Why does the answer change, when the witness is no better?";
pub const BASE_RATE: &str = "Cabs that are blue, %";
pub const ACCURACY: &str = "How often a witness is right, %";
pub const CAB_WORKING: &str = "Most people give the witness’s accuracy and forget how rare blue cabs are. This is base-rate neglect. Green cabs mistaken for blue can outnumber the blue cabs seen correctly.";
pub const CAB_SOURCE: &str = "Kahneman and Tversky’s taxi cab problem, whose answer is 41%.";
pub const YOUR_CHANCE: &str = "Your answer, in %";
pub const TERMS: Labels<Term> = labels![Term {
    Prior => "prior",
    Likelihood => "likelihood",
    Marginal => "marginal likelihood",
    Posterior => "posterior",
}];
pub const COIN: &str = "The coin";
pub const OWN_SUBJECT: &str = "What is true";
pub const FAIR: &str = "Fair";
pub const BENT: &str = "Bent";
pub const TWO_HEADED: &str = "Two-headed";
pub const HEADS: &str = "Heads";
pub const TAILS: &str = "Tails";
pub const RESCALE: &str = "Rescale them";
pub const NEEDS_A_CHANCE: &str = "Enter a chance from 0 to 1, or a percentage such as 15%.";
pub const NOT_NEGATIVE: &str = "must be 0 or more";
pub const TO_TABLE: &str = "Use this belief in a cue table";
pub const TAKE_BACK: &str = "Take back the last";
pub const CLEAR: &str = "Clear";
pub const OWN_QUESTION: &str = "What should you believe after what you have seen?";
pub const HYPOTHESES: &str = "The hypotheses, and their priors";
pub const OWN_SITUATION: &str =
    "One of these hypotheses is true. What you see gives you clues to which.";
pub const OWN_SUGGESTION: &str =
    "Press a button for each thing you see, and watch the belief move.";
pub const LIKELIHOODS: &str = "What can be seen, and its chances";
pub const TYPE_RUN: &str = "Type or paste many observations";
pub const OWN_WORKING: &str = "Each prior is multiplied by the likelihood of every observation, and the results are scaled to sum to 1. This assumes the observations are independent, given the hypothesis.";
pub const OBSERVATION: &str = "observation";
pub const PATH_TITLE: &str = "Belief after each observation";
pub const OBSERVATIONS: &str = "Observations";
pub const CHANCE: &str = "Chance";
pub const BELIEFS: &str = "Beliefs";
pub const PRIOR: &str = "Prior";
pub const BELIEF_COLUMNS: [&str; 3] = ["Hypothesis", PRIOR, "Posterior"];
pub const ROUNDED: &str = "Rounded figures need not add up to 100%.";
pub const ADD_HYPOTHESIS: &str = "Add a hypothesis";
pub const ADD_KIND: &str = "Add an observation";
pub const RUN: &str = "The observations’ numbers, with spaces between";
pub const RELATED_CUES: &str =
    "This table has related cues, which must all be bell curves. Pick another.";
pub const ADD_CUE: &str = "Add it as a cue";
pub const TO_TABLE_HELP: &str = "A copy of the table gets a new cue, with your hypotheses as its values and this belief as its prior.";
pub const CUE_NAME: &str = "The cue’s name";

pub fn under(chance: impl Display) -> String {
    format!("under {chance}")
}

pub fn over(chance: impl Display) -> String {
    format!("over {chance}")
}

pub fn seen(tally: &[(&str, usize)]) -> String {
    let kinds: Vec<String> = tally
        .iter()
        .map(|(name, count)| format!("{count} × {name}"))
        .collect();
    format!("Seen so far: {}.", kinds.join(", "))
}

pub fn icons_title(fitting: impl Display, blue: impl Display) -> String {
    format!("Of the {fitting} cabs that would get this report, {blue} are blue")
}

pub fn rough_title(fitting: usize) -> String {
    match fitting {
        0 => "Hardly any of 1,000 cabs would get this report".to_owned(),
        _ => format!("About {fitting} in 1,000 cabs would get this report"),
    }
}

pub fn rough_posterior_line(chance: impl Display) -> String {
    format!("Posterior: {chance}, which whole cabs cannot show.")
}

pub fn prior_line(blue: impl Display) -> String {
    format!("Prior: {blue} of 1,000 cabs are blue (squares).")
}

pub fn likelihood_line(fitting: impl Display, blue: impl Display) -> String {
    format!("Likelihood: {fitting} of those {blue} would get this report (filled).")
}

pub fn marginal_line(fitting: impl Display) -> String {
    format!("Marginal likelihood: {fitting} of all 1,000 would get it.")
}

pub fn posterior_line(blue: impl Display, fitting: impl Display) -> String {
    format!("Posterior: {blue} of those {fitting} are blue.")
}

pub fn said(guess: impl Display) -> String {
    format!("Your first answer was {guess}%.")
}

pub fn cab_finding(chance: impl Display) -> String {
    format!("The chance that the cab was blue is {chance}.")
}

pub fn without_base_rate(chance: impl Display) -> String {
    format!("Ignoring how many cabs are blue would give {chance}.")
}

pub fn witness(number: impl Display) -> String {
    format!("Witness {number} says")
}

pub fn one_witness(accuracy: impl Display, says_blue: bool) -> String {
    match says_blue {
        true => format!("A witness who is right {accuracy} of the time says that it was blue."),
        false => format!("A witness who is right {accuracy} of the time says that it was green."),
    }
}

pub fn witnesses(count: impl Display, accuracy: impl Display, blue: impl Display) -> String {
    format!("Of {count} independent witnesses, each right {accuracy} of the time, {blue} say blue.")
}

pub fn story(share: impl Display) -> String {
    format!(
        "A cab was in an accident at night. In this city {share} of cabs are blue, and the rest are green."
    )
}

pub fn bad_sum(total: impl Display) -> String {
    format!("The priors sum to {total}, but should sum to 1.")
}

pub fn too_likely(hypothesis: impl Display, total: impl Display) -> String {
    format!(
        "If “{hypothesis}” is true, the observations’ chances sum to {total}. Only one is seen at a time, so make them sum to 1 or less under “{LIKELIHOODS}”."
    )
}

pub fn unlisted(hypothesis: impl Display, total: impl Display) -> String {
    format!(
        "If “{hypothesis}” is true, the observations’ chances sum to only {total}. The rest goes to something unlisted."
    )
}

pub fn impossible(number: impl Display, name: impl Display) -> String {
    format!("Observation {number}, “{name}”, is impossible: no remaining hypothesis allows it.")
}

pub fn saw(name: impl Display) -> String {
    format!("Saw: {name}")
}

pub fn tie(seen: impl Display, names: impl Display, chance: impl Display) -> String {
    format!("After {seen}, it is a tie: {names} have {chance} each.")
}

pub fn leader(seen: impl Display, name: impl Display, chance: impl Display) -> String {
    format!("After {seen}, the likeliest is {name}, at {chance}.")
}

pub fn remove(name: impl Display) -> String {
    format!("Remove {name}")
}

pub fn hypothesis(number: impl Display) -> String {
    format!("Hypothesis {number}")
}

pub fn of(name: impl Display) -> String {
    format!("of {name}")
}

pub fn if_true(name: impl Display) -> String {
    format!("If {name}")
}

pub fn chance_of(name: impl Display) -> String {
    format!("chance of {name}")
}

pub fn kind(number: impl Display) -> String {
    format!("Observation {number}")
}

pub fn bad_run(kinds: impl Display) -> String {
    format!("Enter up to 2,000 whole numbers from 1 to {kinds}.")
}

pub fn table_note(cue: impl Display) -> String {
    format!("{cue} has its usual values from Bayes’ rule. Check which of them is better.")
}
