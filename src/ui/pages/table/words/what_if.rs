//! The words about what-ifs.

use super::{cell, grid, totals};
use crate::sheet::{DecisiveChange, WhatIf, WhatIfChange};
use crate::ui::language::Joint;
pub use crate::ui::messages::table_what_if::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::{count, list};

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
        kinds_a_cue_by(),
        kinds_a_cue_by_2(),
        kinds_a_weight(),
        kinds_a_limit(),
        kinds_drop_an_option(),
    ]
}

fn per_cent(analysis: &Analysis, factor: f64) -> String {
    let size = crate::ui::format::tidy(100.0 * (factor - 1.0).abs());
    format!(
        "{}{}%",
        if factor < 1.0 { "−" } else { "+" },
        analysis.numbers().precise(size)
    )
}

pub fn not_saved(analysis: &Analysis, change: WhatIfChange) -> String {
    format!("Trying: {}", changes(analysis, &[change]))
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
            format!("{} for all", analysis.cue_name(cue)),
            per_cent(analysis, factor),
        ],
        WhatIfChange::Shift { cue, amount } => {
            let sign = if amount < 0.0 { "" } else { "+" };
            [
                format!("{} for all", analysis.cue_name(cue)),
                format!("{sign}{}", analysis.amount_with_unit(cue, amount)),
            ]
        }
        WhatIfChange::Weight { cue, factor } => [
            format!("Weight of {}", analysis.weight_name(cue)),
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
            "dropped".to_owned(),
        ],
    }
}

pub fn changes(analysis: &Analysis, changes: &[WhatIfChange]) -> String {
    Vec::from_iter(changes.iter().map(|&own| change(analysis, own).join(" "))).join("; ")
}

pub fn name(analysis: &Analysis, what_if: &WhatIf) -> String {
    match &what_if.changes[..] {
        _ if !what_if.name.is_empty() => what_if.name.clone(),
        [] => pinned().to_owned(),
        [_] => changes(analysis, &what_if.changes),
        [first, rest @ ..] => format!(
            "{}, and {}",
            changes(analysis, &[*first]),
            count(rest.len(), "more change")
        ),
    }
}

/// What the figures side by side are.
pub fn figures(analysis: &Analysis) -> String {
    let chances = super::advice::chances(analysis);
    match analysis.sheet.totals.first() {
        Some(total) => format!("{chances}. The small figure is {}.", total.name),
        None => format!("{chances}."),
    }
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
    let (names, [what, how]) = (
        analysis.option_names(&newcomers(analysis, found)),
        change(analysis, found.change),
    );
    match analysis.table.choose() {
        1 => format!("{what} {how} would make it {}.", list(&names, Joint::And)),
        _ => format!("{what} {how} would bring in {}.", list(&names, Joint::And)),
    }
}
