//! Which of this page's messages goes with which value.

use super::Part;
use super::spread::Chooser;
use crate::model::strategy::{Cutoffs, Estimates, Utility, Weights};
use crate::model::study::{Contestant, Measure, Scoring, WeightSpread};
use crate::model::table::Direction;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::studies::*;
use crate::ui::pages::words::all_quoted;
use crate::ui::words::percent;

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

pub const KNOWN_SIGNS: Labels<bool> = labels![false => "?", true => "✓"];
pub const CHOOSERS: Labels<Chooser> = labels![Chooser {
    WeightedAdditive => choosers_weighted_additive(),
    TakeTheBest => choosers_take_the_best(),
    WithoutGuesses => choosers_without_guesses(),
}];
pub const IMBALANCE_TITLES: Labels<bool> = labels![
    false => imbalance_title(),
    true => imbalance_title_as_average(),
];
pub const BALANCE_TITLES: Labels<bool> = labels![
    false => balance_title(),
    true => balance_title_as_average(),
];

pub fn spread_working() -> [&'static str; 2] {
    [
        spread_working_each_value_is(),
        spread_working_take_the_best(),
    ]
}

pub fn estimates() -> [(Option<Estimates>, &'static str); 4] {
    [
        (None, unknown_as_assumed()),
        (Some(Estimates::Negative), unknown_as_worst()),
        (Some(Estimates::Average), unknown_as_average()),
        (Some(Estimates::Positive), unknown_as_best()),
    ]
}

pub const SCORINGS: Labels<Scoring> = labels![Scoring {
    All => scoring_all(),
    Decided => scoring_decided(),
    Strict => scoring_strict(),
}];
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
        cue_columns_direction(),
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
    let shown = |whole: usize| percent(whole.to_string());
    match (now, at_first) {
        (None, _) => "–".to_owned(),
        (Some(now), Some(first)) if first != now => changed_accuracy(shown(now), shown(first)),
        (Some(now), _) => shown(now),
    }
}

pub const NO_TRENDS: Labels<Measure> = labels![Measure {
    OptionImbalance => imbalance_hardly_matters(),
    CueBalance => balance_hardly_matters(),
}];

pub fn trend(measure: Measure, is_rising: bool, points: &str) -> String {
    match (measure, is_rising) {
        (Measure::OptionImbalance, false) => imbalance_costs(points),
        (Measure::OptionImbalance, true) => imbalance_adds(points),
        (Measure::CueBalance, false) => balance_costs(points),
        (Measure::CueBalance, true) => balance_adds(points),
    }
}

fn names(contestants: &[Contestant]) -> String {
    all_quoted(contestants.iter().map(|&one| CONTESTANTS.of(one)))
}

pub fn fit_finding(rows: usize, leaders: &[Contestant], accuracy: &str) -> String {
    match leaders {
        [_] => fits_best(rows, names(leaders), accuracy),
        _ => fit_alike(rows, names(leaders), accuracy),
    }
}

pub fn prediction_finding(rows: usize, leaders: &[Contestant], accuracy: &str) -> String {
    match leaders {
        [_] => predicts_best(rows, names(leaders), accuracy),
        _ => predict_alike(rows, names(leaders), accuracy),
    }
}
