//! The words of playing a strategy step by step.

use super::advice;
use crate::model::strategy::{Strategy, Verdict, Weights};
use crate::ui::language::Joint;
pub use crate::ui::messages::table_play::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::{count, list};

pub fn comparison_columns() -> [&'static str; 3] {
    [
        comparison_columns_strategy(),
        comparison_columns_picks(),
        comparison_columns_cells_needed(),
    ]
}

pub fn total(analysis: &Analysis, score: f64) -> String {
    format!(
        "total {}",
        analysis
            .numbers()
            .decimals(score, if score.fract() == 0.0 { 0 } else { 2 })
    )
}

/// Under the name of one of `count` options that are left at the end.
pub fn chosen(count: usize, total: Option<String>) -> String {
    let status = if count > 1 { "tied" } else { "chosen" };
    total.map_or(status.to_owned(), |total| format!("{status}, {total}"))
}

pub fn added_up(analysis: &Analysis, strategy: Strategy, option: usize, score: f64) -> String {
    let (name, sum) = (
        analysis.option_name(option),
        analysis.numbers().decimals(score, 2),
    );
    match strategy {
        Strategy::Tallying => format!(
            "It looks at every value of {name}, and counts {}.",
            count(score as usize, "good one")
        ),
        Strategy::WeightedAdditive => {
            format!("It looks at {name}. The weighted scores under its values add up to {sum}.")
        }
        _ if analysis.model(strategy).weights == Weights::Cue => {
            format!("It looks at {name}, whose weighted scores add up to {sum}.")
        }
        _ => format!("It looks at {name}, whose scores add up to {sum}."),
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
            true => "Weighted additive, which weighs everything, agrees.".to_owned(),
            false => format!(
                "Weighted additive, which weighs everything, picks {}.",
                list(&analysis.option_names(full), Joint::Or)
            ),
        }
    })
}

pub fn disagree_help(rival: Strategy) -> String {
    format!(
        "This makes up three flats on which {} and weighted additive disagree. Undo brings your table back.",
        advice::strategy(rival).to_lowercase()
    )
}
