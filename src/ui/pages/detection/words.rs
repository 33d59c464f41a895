//! The words of this page.

use super::Part;
use super::fitting::Leaning;
use crate::model::detection::{Status, Variance};
use crate::ui::kit::{Labels, labels};
use std::fmt::Display;

pub const PAGE_TITLE: &str = "Signal detection";
pub const PAGE_QUESTION: &str = "Can they really tell, or do they just say yes a lot?";
pub const HELP: &[&str] = &[
    "Signal detection separates how well someone can tell from how readily they say yes.",
    "Drag the knobs or use the sliders. Enter your own counts under “The counts, and more settings”.",
];
pub const NOISE: &str = "Noise";
pub const SIGNAL: &str = "Signal";
pub const RESPONSES: [&str; 2] = ["Says no", "Says yes"];
pub const PARTS: Labels<Part> = labels![Part {
    Fit => "Fit a table",
    Best => "Best criterion",
    Examiners => "Four examiners",
    Scales => "Three or five levels",
}];
pub const SOURCE: &str = "Green and Swets 1966. The fingerprint tables are from Busey’s talk “Cognitive Models of Decision Making”, and the fits are ours. We leave out its other models (the 12-point rule, the SWGFAST chart, FRStat), which do not account for errors.";
pub const EVIDENCE: &str = "Strength of the impression, in sd";
pub const HOW_OFTEN: &str = "How often";
pub const FALSE_ALARMS: &str = "False-alarm rate";
pub const HITS: &str = "Hit rate";
pub const OBSERVED: &str = "Observed";
pub const CRITERIA: &str = "The criteria";
pub const ROC: &str = "ROC";
pub const USE_EQUAL: &str = "Assume equal spreads";
pub const PAD: &str = "Add 0.5 to each count";
pub const FIT_QUESTION: &str = "Can they really tell, or do they just say yes a lot?";
pub const STATISTICS: &str = "How sure is the fit?";
pub const OWN_COUNTS: &str = "The counts, and more settings";
pub const FIT_SITUATION: &str = "Someone must say whether a faint signal was there. The curves show how strong their impression is with and without it. They say yes above a line, the criterion.";
pub const FIT_SUGGESTION: &str = "Move the criterion to the left. Hits go up, but what else does?";
pub const FIT_WORKING: [&str; 2] = [
    "The evidence follows a bell curve, which a signal shifts up by d′. Moving a criterion slides its dot along the ROC, while changing the sensitivity moves the ROC itself.",
    "Fitting needs the true answer for each trial. Real tails, where false alarms lie, may be thinner than a bell curve’s. Sensitivity looks lower if the criterion wanders or several people are pooled.",
];
pub const PADDED: &str = "This is with 0.5 added to each count.";
pub const CURVES_TITLE: &str = "Trials to expect on each side of a criterion, in whole numbers";
pub const CURVES: &str = "The curves";
pub const COUNTS: &str = "Observed counts (and predicted)";
pub const RESPONSE: &str = "Response";
pub const FIT: &str = "Fit";
pub const SENSITIVITY: &str = "Sensitivity d′";
pub const SIGNAL_SD: &str = "Spread of the signal";
pub const AS_DOTS: &str = "Draw a dot for each trial, up to 300";
pub const SPREADS: &str = "The two curves’ spreads";
pub const VARIANCES: Labels<Variance> = labels![Variance {
    Equal => "Equal",
    Unequal => "Unequal",
}];
pub const NAMES: &str = "Names";
pub const RESPONSE_NAMES: &str = "Responses, with commas between";
pub const TINY_P: &str = "p < 0.001";
pub const AREA: &str = "Area under the ROC";
pub const OBSERVED_AREA: &str = "Area under the observed points";
pub const NO_TEST: &str =
    "The curves have as many settings as the table has free counts, so a close fit proves nothing.";
pub const ESTIMATES: &str = "Estimates";
pub const ESTIMATE_COLUMNS: [&str; 4] = ["Estimate", "Value", "95% from", "to"];
pub const TABLE: &str = "The table";
pub const BEST_QUESTION: &str = "How cautious should you be?";
pub const COSTS: &str = "What each error costs";
pub const BEST_SITUATION: &str = "How much evidence you need to say yes depends on how rare the signal is, and on what each error costs.";
pub const BEST_SUGGESTION: &str = "Make the signal rarer, and watch the best criterion move.";
pub const BEST_WORKING: &str = "The higher response pays once the likelihood ratio passes a limit: the odds of noise, times the response’s loss on noise, divided by its gain on a signal. So rarer signals and costlier false alarms call for more evidence. The costs are our illustration.";
pub const COSTS_IN_ORDER: &str = "must rise as a response gets further from the truth";
pub const NEEDS_SENSITIVITY: &str = "must be above 0 for any criterion to be best";
pub const NO_BEST: &str =
    "With these costs, the highest response should not depend on the evidence.";
pub const BEST_TITLE: &str = "The criteria with the least expected cost";
pub const BEST_CRITERIA: &str = "The best criteria";
pub const UTILITY: &str = "Expected utility of a trial";
pub const FITTED: &str = "Fitted";
pub const BEST: &str = "Best";
pub const NEVER_ON_NOISE: &str = "never on noise";
pub const RATIOS: &str = "Likelihood ratios";
pub const RATIO_COLUMNS: [&str; 3] = [
    "Response",
    "How many times likelier it is under signal",
    "The ratio from which it is best",
];
pub const DIFFERENT_FINGERS: &str = "different fingers";
pub const SAME_FINGER: &str = "same finger";
pub const PICKS: [&str; 4] = [
    "Who is best?",
    "Who is second?",
    "Who is third?",
    "And last?",
];
pub const RANK_AGAIN: &str = "Rank them again";
pub const EXAMINERS_QUESTION: &str = "Which fingerprint examiner is best?";
pub const EXAMINERS_SITUATION: &str = "Four invented examiners each judged 60 pairs of prints from different fingers and 40 from the same finger. Rank them by how well they tell the two apart.";
pub const EXAMINERS: &str = "The examiners";
pub const EXAMINER_COLUMNS: [&str; 4] = ["Examiner and pair", "Exclude", "Unsure", "Identify"];
pub const EXAMINERS_WORKING: &str = "Counting errors confuses skill with caution, since saying “unsure” avoids them. The fit separates the two, assuming equal spreads. Intervals use profile likelihood, and p-values use likelihood-ratio tests.";
pub const INTERVALS_TITLE: &str = "The 95% intervals of the sensitivities overlap widely";
pub const EXAMINER: &str = "Examiner";
pub const FIT_COLUMNS: [&str; 6] = ["Who", "d′", "From", "To", "Unsure", "Identify"];
pub const CONCLUSIONS: [&str; 5] = [
    "Exclusion",
    "Support for different sources",
    "Inconclusive",
    "Support for a common source",
    "Identification",
];
pub const SCALES: &str = "The two scales";
pub const SCALE_TRUTHS: [&str; 2] = ["Different fingers", "Same finger"];
pub const BOTH_SCALES: &str = "Three levels → five";
pub const SCALES_QUESTION: &str = "Does a finer scale change what examiners say?";
pub const SCALES_SITUATION: &str = "Fingerprint examiners usually choose among three conclusions. One study also gave them a scale of five, adding two kinds of “support”.";
pub const SCALES_WORKING: &str = "Both tables share one pair of curves, but have their own criteria. The p-values are approximate: the tables pool 27 people, and with unequal spreads the sensitivity test rests on one empty cell.";
pub const STRIP_TITLE: &str =
    "Cases in the shaded strip were identifications, and became only “support”";
pub const THREE: &str = "Three levels";
pub const FIVE: &str = "Five levels";
pub const ESTIMATES_CAPTION: &str = "Sensitivity with its interval, and the two criteria";
pub const THE_TRUTH: &str = "The truth";
pub const BAYES_TITLE: &str = "What a response is worth";
pub const BAYES_NOTE: &str = "The chances come from observed ratings.";

pub fn rating(number: impl Display) -> String {
    format!("Rating {number}")
}

pub fn roc_title(area: impl Display) -> String {
    format!("The area under the ROC is {area}")
}

pub fn hand_finding(misplaced: impl Display, trials: impl Display) -> String {
    format!(
        "These curves disagree with {misplaced} of the {trials} observed answers. Move them to match, or press Fit."
    )
}

pub fn rates(hits: impl Display, false_alarms: impl Display) -> String {
    format!(
        "This criterion gives hits on {hits} of trials with a signal, and false alarms on {false_alarms} of the rest."
    )
}

pub fn fit_finding(sensitivity: impl Display, area: impl Display) -> String {
    format!(
        "The sensitivity d′ is {sensitivity}, so a signal makes a stronger impression than noise {area} of the time."
    )
}

pub fn bias_finding(bias: impl Display, leaning: Leaning) -> String {
    match leaning {
        Leaning::Bold => format!("The bias c is {bias}, which leans towards yes."),
        Leaning::Neutral => format!("The bias c is {bias}, which is neutral."),
        Leaning::Cautious => format!("The bias c is {bias}, which leans towards no."),
    }
}

pub fn criterion(response: impl Display) -> String {
    format!("Criterion for “{response}”")
}

pub fn counts_of(truth: impl Display) -> String {
    format!("Counts for “{truth}”, lowest response first")
}

pub fn needs_counts(truth: &str) -> String {
    format!("Enter 2 to 100 counts for “{truth}”, one for each response.")
}

pub fn uneven_counts([noise, signal]: &[String; 2], [first, second]: [usize; 2]) -> String {
    format!(
        "Enter as many counts for “{signal}” as for “{noise}”. They now have {second} and {first}."
    )
}

pub fn negative_count(truth: &str, count: impl Display) -> String {
    format!("Counts for “{truth}” are numbers of trials. Change {count} to 0 or more.")
}

pub fn extreme_count(truth: &str, count: impl Display) -> String {
    format!(
        "Counts for “{truth}” are numbers of trials. Change {count} to 0, or to a number from a billionth to a trillion."
    )
}

pub fn no_trials(truth: &str) -> String {
    format!("Enter at least one count above 0 for “{truth}”.")
}

pub fn p_value(p: impl Display) -> String {
    format!("p\u{a0}=\u{a0}{p}")
}

pub fn goodness(
    is_rejected: bool,
    statistic: impl Display,
    df: impl Display,
    p: impl Display,
) -> String {
    match is_rejected {
        true => format!("The curves do not fit the table (G² = {statistic}, df {df}, {p})."),
        false => format!("The curves fit the table (G² = {statistic}, df {df}, {p})."),
    }
}

pub fn share_of(truth: impl Display) -> String {
    format!("Share of “{truth}”, %")
}

pub fn cost_of(response: impl Display, truth: impl Display) -> String {
    format!("Cost of “{response}” for “{truth}”")
}

pub fn trade(
    response: impl Display,
    hits: impl Display,
    hits_now: impl Display,
    false_alarms: impl Display,
    false_alarms_now: impl Display,
) -> String {
    format!(
        "In 1,000 trials of each kind, “{response}” would be right {hits} times (now {hits_now}) and wrong {false_alarms} times (now {false_alarms_now})."
    )
}

pub fn best_finding(best: impl Display, fitted: impl Display) -> String {
    format!("The best criterion for the highest response is {best}. The observed one is {fitted}.")
}

pub fn utility_title(gain: impl Display) -> String {
    format!("Moving the top criterion to its best gains {gain} a trial")
}

pub fn examiner(number: impl Display) -> String {
    format!("Examiner {number}")
}

pub fn ranking_finding(
    own: impl Display,
    order: impl Display,
    top: impl Display,
    bottom: impl Display,
) -> String {
    format!(
        "You said {own}. By sensitivity the order is {order}. But 100 trials are too few to separate the best two ({top}). Only the last stands apart ({bottom})."
    )
}

pub fn signs(
    all: impl Display,
    cautious: impl Display,
    one: impl Display,
    two: impl Display,
) -> String {
    format!(
        "Of {all} examiners, {cautious} became more cautious. The chance of that by luck is {one}, or {two} counting both directions."
    )
}

pub fn criterion_shift(from: impl Display, to: impl Display, p: impl Display) -> String {
    format!(
        "With five levels, examiners wanted more evidence to identify: the criterion moved from {from} to {to} ({p})."
    )
}

pub fn sensitivity_shift(has_changed: bool, p: impl Display) -> String {
    match has_changed {
        true => format!("Their curves seem to have changed too ({p})."),
        false => format!("There is no sign that their sensitivity changed ({p})."),
    }
}

pub fn weigh(response: impl Display) -> String {
    format!("Weigh “{response}” by Bayes’ rule")
}

pub fn no_estimate(status: Status) -> &'static str {
    match status {
        Status::Ok => "",
        Status::OneCategory => "There is no estimate: only one response was ever given.",
        Status::Separated => {
            "There is no estimate: signal and noise overlap in at most one response, so curves further apart always fit better."
        }
        Status::VarianceNotIdentified => {
            "There is no estimate of the signal’s spread: each row needs counts strictly inside the other’s range."
        }
        Status::NotConverged => "There is no estimate: the table is too extreme to fit.",
    }
}
