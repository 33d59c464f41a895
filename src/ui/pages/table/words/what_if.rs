//! The words about what-ifs.

use super::exports::clauses;
use super::{cell, grid, totals};
use crate::sheet::{DecisiveChange, WhatIf, WhatIfChange};
use crate::ui::kit::sentences;
use crate::ui::language::Joint;
pub use crate::ui::messages::table_what_if::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::{list, percent};

pub fn smallest_columns() -> [&'static str; 3] {
    [
        smallest_columns_what_changes(),
        smallest_columns_how(),
        smallest_columns_then_chosen(),
    ]
}

pub fn kinds() -> [&'static str; 6] {
    [
        kinds_one_value(),
        kinds_a_cue_by_percent(),
        kinds_a_cue_by_amount(),
        kinds_a_weight(),
        kinds_a_limit(),
        kinds_drop_an_option(),
    ]
}

fn per_cent(analysis: &Analysis, factor: f64) -> String {
    let size = crate::ui::format::tidy(100.0 * (factor - 1.0).abs());
    let sign = if factor < 1.0 { "−" } else { "+" };
    percent(format!("{sign}{}", analysis.numbers().precise(size)))
}

pub fn not_saved(analysis: &Analysis, change: WhatIfChange) -> String {
    trying(changes(analysis, &[change]))
}

/// What it changes, and how.
pub fn change(analysis: &Analysis, change: WhatIfChange) -> [String; 2] {
    match change {
        WhatIfChange::Value { option, cue, value } => {
            let was = analysis.sheet.entry(option, cue).value();
            let was = was.map(|was| format!("{} ", analysis.range_start(cue, was)));
            [
                cell(analysis, option, cue),
                format!(
                    "{}→ {}",
                    was.unwrap_or_default(),
                    analysis.value_with_unit(cue, value)
                ),
            ]
        }
        WhatIfChange::Factor { cue, factor } => [
            cue_for_all(analysis.cue_name(cue)),
            per_cent(analysis, factor),
        ],
        WhatIfChange::Shift { cue, amount } => {
            let sign = if amount < 0.0 { "" } else { "+" };
            [
                cue_for_all(analysis.cue_name(cue)),
                format!("{sign}{}", analysis.amount_with_unit(cue, amount)),
            ]
        }
        WhatIfChange::Weight { cue, factor } => [
            weight_of(analysis.weight_name(cue)),
            per_cent(analysis, factor),
        ],
        WhatIfChange::Limit { cue, must } => [
            analysis.cue_name(cue).to_owned(),
            grid::interval(analysis, cue, must),
        ],
        WhatIfChange::Budget { cue, must } => {
            let limit = analysis
                .sheet
                .part_of(cue)
                .map(|(total, _)| totals::limit(analysis, total, must));
            [
                analysis.weight_name(cue).to_owned(),
                limit.unwrap_or_else(|| grid::interval(analysis, cue, must)),
            ]
        }
        WhatIfChange::Drop { option } => [
            analysis.option_name(option).to_owned(),
            is_dropped().to_owned(),
        ],
    }
}

pub fn changes(analysis: &Analysis, changes: &[WhatIfChange]) -> String {
    let each = changes.iter().map(|&own| {
        let [what, how] = change(analysis, own);
        what_and_how(what, how)
    });
    clauses(&Vec::from_iter(each))
}

pub fn name(analysis: &Analysis, what_if: &WhatIf) -> String {
    match &what_if.changes[..] {
        _ if !what_if.name.is_empty() => what_if.name.clone(),
        [] => pinned().to_owned(),
        [_] => changes(analysis, &what_if.changes),
        [first, rest @ ..] => and_more_changes(changes(analysis, &[*first]), rest.len()),
    }
}

/// What the figures side by side are.
pub fn figures(analysis: &Analysis) -> String {
    let chances = match analysis.table.choose() {
        1 => figures_are_chances().to_owned(),
        wanted => figures_are_chances_among(wanted),
    };
    let total = analysis.sheet.totals.first();
    sentences![chances, total.map(|total| small_figure(&total.name))]
}

/// Those that the change brings into the choice.
pub fn newcomers(analysis: &Analysis, found: &DecisiveChange) -> Vec<usize> {
    let leads = |option: &usize| (analysis.bayesian.iter()).any(|now| now.leaders.contains(option));
    found
        .leaders
        .iter()
        .copied()
        .filter(|option| !leads(option))
        .collect()
}

pub fn decisive(analysis: &Analysis, found: &DecisiveChange) -> String {
    let names = list(
        &analysis.option_names(&newcomers(analysis, found)),
        Joint::And,
    );
    let change = changes(analysis, &[found.change]);
    match analysis.table.choose() {
        1 => would_make_it(change, names),
        _ => would_bring_in(change, names),
    }
}
