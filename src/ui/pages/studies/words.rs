//! The words of this page.

use super::Part;
use super::spread::Chooser;
use crate::model::strategy::{Cutoffs, Estimates, Utility, Weights};
use crate::model::study::{Contestant, Measure, Scoring, WeightSpread};
use crate::model::table::Direction;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::studies::*;
use crate::ui::pages::words::{all_of, measure_in_sentence};
use std::fmt::Display;

pub fn help() -> Vec<&'static str> {
    vec![help_these_studies_count(), help_in_the_first()]
}

pub const PARTS: Labels<Part> = labels![Part {
    Spread => parts_spread(),
    Artificial => parts_artificial(),
    OneCue => parts_one_cue(),
    Data => parts_data(),
    Contest => parts_contest(),
}];

pub fn spread_options() -> [&'static str; 2] {
    [spread_options_a(), spread_options_b()]
}

pub const KNOWN_SIGNS: Labels<bool> =
    labels![false => known_signs_false(), true => known_signs_true()];
pub const CHOOSERS: Labels<Chooser> = labels![Chooser {
    WeightedAdditive => choosers_weighted_additive(),
    TakeTheBest => choosers_take_the_best(),
    WithoutGuesses => choosers_without_guesses(),
}];
pub const IMBALANCE_TITLES: Labels<bool> = labels![
    false => imbalance_titles_false(),
    true => imbalance_titles_true(),
];
pub const BALANCE_TITLES: Labels<bool> = labels![
    false => balance_titles_false(),
    true => balance_titles_true(),
];

pub fn spread_working() -> [&'static str; 2] {
    [
        spread_working_each_value_is(),
        spread_working_take_the_best(),
    ]
}

pub const ESTIMATES: [(Option<Estimates>, &str); 4] = [
    (None, "What the strategy assumes"),
    (Some(Estimates::Negative), "The worst level"),
    (Some(Estimates::Average), "Average"),
    (Some(Estimates::Positive), "The best level"),
];
pub const SCORINGS: [(Option<Scoring>, &str); 4] = [
    (None, "As each table was published"),
    (Some(Scoring::All), "All tasks"),
    (Some(Scoring::Decided), "Decided tasks"),
    (Some(Scoring::Strict), "Decided tasks with a better option"),
];
pub const WEIGHTINGS: Labels<Weights> = labels![Weights {
    Cue => weightings_cue(),
    Equal => weightings_equal(),
    Ranked => weightings_ranked(),
}];
pub const UTILITIES: Labels<Utility> = labels![Utility {
    Continuous => utilities_continuous(),
    Binary => utilities_binary(),
    ThreeState => utilities_three_state(),
}];
pub const CUTOFFS: Labels<Cutoffs> = labels![Cutoffs {
    Prior => cutoffs_prior(),
    Relative => cutoffs_relative(),
}];

pub fn artificial_working() -> [&'static str; 4] {
    [
        artificial_working_a_task_is(),
        artificial_working_under_all_tasks(),
        artificial_working_the_four_published(),
        artificial_working_two_options_are(),
    ]
}

pub fn one_cue_columns() -> [&'static str; 5] {
    [
        one_cue_columns_known(),
        one_cue_columns_a(),
        one_cue_columns_b(),
        one_cue_columns_choice(),
        one_cue_columns_right(),
    ]
}

pub fn data_working() -> [&'static str; 4] {
    [
        data_working_a_task_is(),
        data_working_the_18_variants(),
        data_working_achievement_is_accuracy(),
        data_working_these_results_do(),
    ]
}

pub const SPREADS: Labels<WeightSpread> = labels![WeightSpread {
    Equal => spreads_equal(),
    Compensatory => spreads_compensatory(),
    Noncompensatory => spreads_noncompensatory(),
}];
pub const DIRECTIONS: Labels<Direction> =
    labels![Direction { Higher => directions_higher(), Lower => directions_lower() }];

pub fn parameter_columns() -> [&'static str; 2] {
    [parameter_columns_parameter(), parameter_columns_value()]
}

pub fn cue_columns() -> [&'static str; 3] {
    [
        cue_columns_cue(),
        cue_columns_points_to_a(),
        cue_columns_weight(),
    ]
}

pub fn five_columns() -> [&'static str; 4] {
    [
        five_columns_strategy(),
        five_columns_everything_known(),
        five_columns_all_patterns(),
        five_columns_achievement(),
    ]
}

pub const VARIANT_CUTOFFS: Labels<Cutoffs> = labels![Cutoffs {
    Prior => variant_cutoffs_prior(),
    Relative => variant_cutoffs_relative(),
}];
pub const VARIANT_WEIGHTS: Labels<Weights> = labels![Weights {
    Cue => variant_weights_cue(),
    Equal => variant_weights_equal(),
    Ranked => variant_weights_ranked(),
}];

pub fn variant_columns() -> [&'static str; 5] {
    [
        variant_columns_unknown_as(),
        variant_columns_cutoff(),
        variant_columns_weights(),
        variant_columns_everything_known(),
        variant_columns_achievement(),
    ]
}

pub fn contest_working() -> [&'static str; 2] {
    [
        contest_working_each_strategy_sees(),
        contest_working_each_point_is(),
    ]
}

pub const CONTESTANTS: Labels<Contestant> = labels![Contestant {
    TakeTheBest => contestants_take_the_best(),
    UnitWeights => contestants_unit_weights(),
    Regression => contestants_regression(),
    RegressionNoIntercept => contestants_regression_no_intercept(),
}];

pub fn accuracy(now: Option<usize>, at_first: Option<usize>) -> String {
    match (now, at_first) {
        (None, _) => "–".to_owned(),
        (Some(now), Some(first)) if first != now => format!("{now}% (at first {first}%)"),
        (Some(now), _) => format!("{now}%"),
    }
}

pub fn no_trend(measure: Measure) -> String {
    format!(
        "For this strategy, {} hardly matters",
        measure_in_sentence(measure)
    )
}

pub fn falling_trend(measure: Measure, points: impl Display) -> String {
    format!(
        "Each step of {} costs {points} points of accuracy",
        measure_in_sentence(measure)
    )
}

pub fn rising_trend(measure: Measure, points: impl Display) -> String {
    format!(
        "Each step of {} adds {points} points of accuracy",
        measure_in_sentence(measure)
    )
}

pub fn by_measure_alone(measure: Measure) -> String {
    format!("Accuracy by {} alone", measure_in_sentence(measure))
}

fn scoring_in_sentence(scoring: Scoring) -> &'static str {
    match scoring {
        Scoring::All => "all tasks",
        Scoring::Decided => "decided tasks",
        Scoring::Strict => "decided tasks with a better option",
    }
}

pub fn scored(scoring: Scoring) -> String {
    format!("Scoring: {}.", scoring_in_sentence(scoring))
}

pub fn in_brackets_other(scoring: Scoring) -> String {
    format!(
        "The published figure, in brackets, scores {}.",
        scoring_in_sentence(scoring)
    )
}

pub fn map_caption(scoring: Scoring) -> String {
    format!("Percent right, scoring {}.", scoring_in_sentence(scoring))
}

pub fn data_caption(has_all_pairs: bool, pairs: impl Display, rows: impl Display) -> String {
    match has_all_pairs {
        true => format!("Percent right over all {pairs} pairs of {rows} rows, with a tie as ½."),
        false => {
            format!("Percent right over a sample of {pairs} pairs of {rows} rows, with a tie as ½.")
        }
    }
}

fn contestant_in_sentence(contestant: Contestant) -> &'static str {
    match contestant {
        Contestant::TakeTheBest => "take-the-best",
        Contestant::UnitWeights => "tallying",
        Contestant::Regression => "regression",
        Contestant::RegressionNoIntercept => "regression with no intercept",
    }
}

pub fn fit_finding(rows: impl Display, leaders: &[Contestant], accuracy: impl Display) -> String {
    let names = all_of(leaders.iter().copied().map(contestant_in_sentence));
    match leaders {
        [_] => format!("When fitting all {rows} rows, {names} does best ({accuracy})."),
        _ => {
            format!("When fitting all {rows} rows, {names} are level ({accuracy}).")
        }
    }
}

pub fn prediction_finding(rows: usize, leaders: &[Contestant], accuracy: impl Display) -> String {
    let names = all_of(leaders.iter().copied().map(contestant_in_sentence));
    match leaders {
        [_] => {
            format!("On new rows, after learning from {rows}, {names} does best ({accuracy}).")
        }
        _ => format!("On new rows, after learning from {rows}, {names} are level ({accuracy})."),
    }
}
