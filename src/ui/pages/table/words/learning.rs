//! The words of learning from past cases, and of the race.

use super::settings;
use crate::api::{ColumnSummary, Found};
use crate::model::learning::{CueQuality, Learned, Policy, Race};
use crate::model::numeric::Estimate;
use crate::model::table::{Cue, Direction};
use crate::ui::format::Numbers;
use crate::ui::kit::{Labels, labels};
use crate::ui::words::{count, list};

pub const PROMPT: &str = "Drop a CSV or XLSX file here, with a row of cues and an outcome for each past case. It stays out of your saved work and links.";
pub const TRY_EXAMPLE: &str = "Try made-up cases";
pub const EXAMPLE_NAME: &str = "Past flats (made up)";
pub const OUTCOME: &str = "Outcome";

pub const OUTCOME_HELP: &str = "The outcome says how well each case turned out.";
pub const CUES: &str = "Learn from these cues. Untick any that give the outcome away.";
pub const LEARNED: &str = "What was learned";
pub const CUE_COLUMNS: [&str; 7] = [
    "Cue",
    "Better",
    "Weight",
    "Validity",
    "Discrimination",
    "Usual values",
    "Known in",
];
pub const CUE_HELP: &str = "Discrimination is how often a cue tells two cases apart. Validity is how often it alone is then right. Weight and direction allow for the other cues.";
pub const UNDEFINED: &str = "undefined";
pub const ADOPT: &str = "Use in my table";

pub const PICK: &str = "Pick options from this file";
pub const SEARCH: &str = "Search by name";
pub const WITH_VALUES: &str = "Compare these";
pub const WITHOUT_VALUES: &str = "Compare with values unknown";
pub const PICK_HELP: &str =
    "Tick two or more to start a table with this model. Undo brings yours back.";

pub const RACE: &str = "Is the advice any good?";
pub const RACE_HELP: &str = "Race the advice against other ways of searching, on unseen cases.";
pub const RACE_METHOD: &str = "In each of ten splits, half the cases train a model and the rest supply 100 tasks, with a quarter of the cells known. Every policy plays the same tasks at your table’s costs, and chooses the leader. Error bars show one standard error, which is too small because the splits share cases. Canellas 2017 proposed this comparison, and we designed it.";
pub const OPTIONS_IN_A_TASK: &str = "Options in a task";
pub const LOOKS: &str = "Looks";
pub const KNOWLEDGE: &str = "The advice has";
pub const KNOWLEDGES: Labels<bool> = labels![false => "The learned model", true => "A bare table"];
pub const START: &str = "Start the race";
pub const WITH_GAINS: &str = "Also draw the three gains";
pub const COST: &str = "Mean cost of the looks";
pub const ACCURACY: &str = "Chose the best";
pub const RACE_CHART: &str = "Accuracy against cost";
pub const RACE_RESULT: &str = "The race after the last look";
pub const RACE_COLUMNS: [&str; 5] = [
    "Policy",
    "Chose the best",
    "Cost",
    "Advice’s lead, points",
    "Its standard error",
];

pub fn unusable(columns: &[&ColumnSummary]) -> String {
    if columns.is_empty() {
        return String::new();
    }
    let names: Vec<String> = columns.iter().map(|column| column.name.clone()).collect();
    format!(
        "Left out: {}. To use a column of words, add a cue of that name with all its words in order.",
        list(&names, "and")
    )
}

pub fn finding(numbers: Numbers, learned: &Learned) -> String {
    let fitted = numbers.share(learned.fitted.pair_accuracy, 0);
    match learned.held_out {
        Some(held_out) => format!(
            "Of two unseen cases, the model picks the better {} of the time (R²\u{a0}{}). On its own {} cases it gets {fitted}. Guessing gets 50%.",
            numbers.share(held_out.pair_accuracy, 0),
            numbers.decimals(held_out.r_squared, 2),
            numbers.shown(learned.rows as f64)
        ),
        None => format!(
            "The model picks the better of two of its own cases {fitted} of the time. {} are too few to test it on others.",
            count(learned.rows, "case")
        ),
    }
}

pub fn better(cue: &Cue, direction: Direction, quality: &CueQuality) -> String {
    let name = |direction: Direction| settings::better_end(cue.labels.as_deref(), direction);
    match quality.validity {
        None => "–".to_owned(),
        Some(_) if quality.direction == direction => name(direction).to_owned(),
        Some(_) => format!("{} (alone: {})", name(direction), name(quality.direction)),
    }
}

pub fn usual(numbers: Numbers, cue: &Cue) -> String {
    match (&cue.prior, cue.labels.as_deref()) {
        (Some(prior), Some([_, second])) => format!("{} {second}", numbers.share(prior.mean(), 0)),
        (Some(prior), Some(words)) => format!(
            "about {}",
            words[(prior.mean().round() as usize).min(words.len() - 1)]
        ),
        (Some(prior), None) => format!(
            "{}\u{a0}±\u{a0}{}",
            numbers.rounded(prior.mean()),
            numbers.rounded(prior.sd())
        ),
        (None, _) => String::new(),
    }
}

pub fn adoption(shared: usize, left_out: &[String], in_model: usize, is_adopted: bool) -> String {
    let dropped = match left_out {
        [] => String::new(),
        [only] => format!(" The model lacks {only}, which gets weight 0."),
        several => format!(
            " The model lacks {}, which get weight 0.",
            list(several, "and")
        ),
    };
    if is_adopted {
        return format!(
            "Your table uses this model. Each unknown cell shows its estimate and spread.{dropped}"
        );
    }
    if shared == 0 {
        return "No column name matches your cues. Rename your cues, or pick options from this file.".to_owned();
    }
    let added = if in_model > shared {
        format!(" {} will be added.", count(in_model - shared, "cue"))
    } else {
        String::new()
    };
    format!("Your table has {shared} of these cues.{added}{dropped}")
}

pub fn found(found: &Found) -> String {
    match found.count {
        0 => "No name matches.".to_owned(),
        all if all > found.cases.len() => format!(
            "These are the first {} of {all}. Search for others.",
            found.cases.len()
        ),
        _ => String::new(),
    }
}

pub fn policy(policy: Policy) -> &'static str {
    match policy {
        Policy::Advice => "The advice",
        Policy::Random => "Random",
        Policy::BestCueFirst => "Best cue first",
        Policy::OiAcquire => "OI-A",
        Policy::CbAcquire => "CB-A",
        Policy::ProbabilityGain => "Probability gain",
        Policy::InformationGain => "Information gain",
        Policy::WorthGain => "Worth gain",
    }
}

fn lead(race: &Race, policy: Policy, looks: usize) -> Estimate {
    let result = race.policies.iter().find(|result| result.policy == policy);
    result.expect("every policy races").points[looks].advice_lead
}

/// A lead counts once it is two standard errors.
pub fn race_title(race: &Race, looks: usize) -> String {
    let verdict = |policy: Policy| match lead(race, policy, looks) {
        lead if lead.mean > 2.0 * lead.standard_error => "beats",
        lead if lead.mean < -2.0 * lead.standard_error => "loses to",
        _ => "is level with",
    };
    format!(
        "The advice {} random looks, and {} completing a cue (CB-A)",
        verdict(Policy::Random),
        verdict(Policy::CbAcquire)
    )
}

pub fn race_finding(numbers: Numbers, race: &Race, looks: usize) -> String {
    let points = |policy: Policy| {
        let lead = lead(race, policy, looks);
        format!(
            "{}\u{a0}±\u{a0}{}",
            numbers.signed(lead.mean * 100.0, 1),
            numbers.decimals(lead.standard_error * 100.0, 1)
        )
    };
    format!(
        "After {looks} looks the advice chose the best in {} of tasks: {} points against random looks, and {} against CB-A.",
        numbers.share(race.policies[0].points[looks].accuracy.mean, 0),
        points(Policy::Random),
        points(Policy::CbAcquire)
    )
}
