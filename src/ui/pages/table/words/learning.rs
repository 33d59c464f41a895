//! The words of learning from past cases, and of the race.

use super::settings;
use crate::api::{ColumnSummary, Found};
use crate::model::learning::{CueQuality, Learned, Policy, Race};
use crate::model::numeric::Estimate;
use crate::model::table::{Cue, Direction};
use crate::ui::format::Numbers;
use crate::ui::kit::{Labels, labels};
use crate::ui::language::Joint;
pub use crate::ui::messages::table_learning::*;
use crate::ui::words::{count, list};

pub fn cue_columns() -> [&'static str; 7] {
    [
        cue_columns_cue(),
        cue_columns_better(),
        cue_columns_weight(),
        cue_columns_validity(),
        cue_columns_discrimination(),
        cue_columns_usual_values(),
        cue_columns_known_in(),
    ]
}

pub const KNOWLEDGES: Labels<bool> =
    labels![false => knowledges_false(), true => knowledges_true()];

pub fn race_columns() -> [&'static str; 5] {
    [
        race_columns_policy(),
        race_columns_chose_the_best(),
        race_columns_cost(),
        race_columns_advices_lead_points(),
        race_columns_its_standard_error(),
    ]
}

pub fn unusable(columns: &[&ColumnSummary]) -> String {
    if columns.is_empty() {
        return String::new();
    }
    let names: Vec<String> = columns.iter().map(|column| column.name.clone()).collect();
    format!(
        "Left out: {}. To use a column of words, add a cue of that name with all its words in order.",
        list(&names, Joint::And)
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
            list(several, Joint::And)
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
