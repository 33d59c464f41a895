//! The words of learning from past cases, and of the race.

use super::settings;
use crate::api::{ColumnSummary, Found};
use crate::model::learning::{CueQuality, Learned, Policy, Race};
use crate::model::numeric::Estimate;
use crate::model::table::{Cue, Direction};
use crate::ui::format::Numbers;
use crate::ui::kit::{Labels, labels, sentences};
use crate::ui::language::Joint;
pub use crate::ui::messages::table_learning::*;
use crate::ui::words::list;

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
    labels![false => knows_the_model(), true => knows_a_bare_table()];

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
    columns_left_out(list(&names, Joint::And))
}

pub fn finding(numbers: Numbers, learned: &Learned) -> String {
    let fitted = numbers.share(learned.fitted.pair_accuracy, 0);
    match learned.held_out {
        Some(held_out) => tested(
            numbers.share(held_out.pair_accuracy, 0),
            numbers.decimals(held_out.r_squared, 2),
            learned.rows,
            fitted,
        ),
        None => untested(fitted, learned.rows),
    }
}

pub fn better(cue: &Cue, direction: Direction, quality: &CueQuality) -> String {
    let name = |direction: Direction| settings::better_end(cue.labels.as_deref(), direction);
    match quality.validity {
        None => "–".to_owned(),
        Some(_) if quality.direction == direction => name(direction).to_owned(),
        Some(_) => better_alone(name(direction), name(quality.direction)),
    }
}

pub fn usual(numbers: Numbers, cue: &Cue) -> String {
    let labels = (cue.labels.as_deref()).map(|labels| crate::spelling::current().labels(labels));
    match (&cue.prior, labels) {
        (Some(prior), Some([_, second])) => {
            share_with_value(numbers.share(prior.mean(), 0), second)
        }
        (Some(prior), Some(words)) => {
            about(&words[(prior.mean().round() as usize).min(words.len() - 1)])
        }
        (Some(prior), None) => format!(
            "{}\u{a0}±\u{a0}{}",
            numbers.rounded(prior.mean()),
            numbers.rounded(prior.sd())
        ),
        (None, _) => String::new(),
    }
}

pub fn adoption(shared: usize, left_out: &[String], in_model: usize, is_adopted: bool) -> String {
    let lacking =
        (!left_out.is_empty()).then(|| model_lacks(list(left_out, Joint::And), left_out.len()));
    match shared {
        _ if is_adopted => sentences![model_is_in_use(), lacking],
        0 => no_column_matches().to_owned(),
        _ => sentences![
            cues_shared(shared),
            (in_model > shared).then(|| cues_added(in_model - shared)),
            lacking
        ],
    }
}

pub fn found(found: &Found) -> String {
    match found.count {
        0 => no_name_matches().to_owned(),
        all if all > found.cases.len() => first_of_many(found.cases.len(), all),
        _ => String::new(),
    }
}

pub fn policy(policy: Policy) -> &'static str {
    match policy {
        Policy::Advice => policy_advice(),
        Policy::Random => policy_random(),
        Policy::BestCueFirst => policy_best_cue_first(),
        Policy::OiAcquire => "OI-A",
        Policy::CbAcquire => "CB-A",
        Policy::ProbabilityGain => policy_probability_gain(),
        Policy::InformationGain => policy_information_gain(),
        Policy::WorthGain => policy_worth_gain(),
    }
}

fn lead(race: &Race, policy: Policy, looks: usize) -> Estimate {
    let result = race.policies.iter().find(|result| result.policy == policy);
    result.expect("every policy races").points[looks].advice_lead
}

/// A lead counts once it is two standard errors.
pub fn race_title(race: &Race, looks: usize) -> String {
    let verdict = |policy: Policy, [beats, loses, is_level]: [&'static str; 3]| match lead(
        race, policy, looks,
    ) {
        lead if lead.mean > 2.0 * lead.standard_error => beats,
        lead if lead.mean < -2.0 * lead.standard_error => loses,
        _ => is_level,
    };
    sentences![
        verdict(
            Policy::Random,
            [beats_random(), loses_to_random(), level_with_random()]
        ),
        verdict(
            Policy::CbAcquire,
            [beats_rule(), loses_to_rule(), level_with_rule()]
        )
    ]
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
    race_outcome(
        looks,
        numbers.share(race.policies[0].points[looks].accuracy.mean, 0),
        points(Policy::Random),
        points(Policy::CbAcquire),
    )
}
