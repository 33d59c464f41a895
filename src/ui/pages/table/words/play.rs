//! The words of playing a strategy step by step.

use crate::model::strategy::{Strategy, Verdict, Weights};
use crate::ui::language::Joint;
pub use crate::ui::messages::table_play::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::list;

pub fn comparison_columns() -> [&'static str; 3] {
    [column_strategy(), column_picks(), column_cells_needed()]
}

pub fn score(analysis: &Analysis, score: f64) -> String {
    analysis
        .numbers()
        .decimals(score, if score.fract() == 0.0 { 0 } else { 2 })
}

/// Under the name of one of `count` options that are left at the end.
pub fn chosen(count: usize, score: Option<String>) -> String {
    match (count > 1, score) {
        (true, Some(score)) => status_tied_with_total(score),
        (true, None) => status_tied().to_owned(),
        (false, Some(score)) => status_chosen_with_total(score),
        (false, None) => status_chosen().to_owned(),
    }
}

pub fn added_up(analysis: &Analysis, strategy: Strategy, option: usize, score: f64) -> String {
    let (name, sum) = (
        analysis.option_name(option),
        analysis.numbers().decimals(score, 2),
    );
    match strategy {
        Strategy::Tallying => counts_good_values(name, score as usize),
        Strategy::WeightedAdditive => adds_scores_shown(name, sum),
        _ if analysis.model(strategy).weights == Weights::Cue => adds_weighted_scores(name, sum),
        _ => adds_scores(name, sum),
    }
}

/// `None` for weighted additive itself, and where no option is left.
pub fn beside_weighted_additive(
    analysis: &Analysis,
    strategy: Strategy,
    verdict: &Verdict,
) -> Option<String> {
    let full = &analysis.heuristics.strategies.wadd.chosen;
    (strategy != Strategy::WeightedAdditive && !full.is_empty()).then(|| {
        match *full == verdict.chosen {
            true => weighted_additive_agrees().to_owned(),
            false => weighted_additive_picks(list(&analysis.option_names(full), Joint::Or)),
        }
    })
}
