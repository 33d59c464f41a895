//! The words about totals.

use crate::model::table::Interval;
pub use crate::ui::messages::table_totals::*;
use crate::ui::pages::table::analysis::Analysis;

/// "× 36 in the total", or in "Total cost" where there are several.
pub fn part(analysis: &Analysis, total: usize, times: f64) -> String {
    let name = match &analysis.sheet.totals[..] {
        [_] => "the total",
        totals => &totals[total].name,
    };
    match times {
        1.0 => format!("in {name}"),
        _ => format!("×\u{a0}{} in {name}", analysis.numbers().precise(times)),
    }
}

/// "Setup + 36 × Licence − Rebate".
pub fn formula(analysis: &Analysis, total: usize) -> String {
    let mut formula = String::new();
    for part in &analysis.sheet.totals[total].parts {
        formula += match (formula.is_empty(), part.times < 0.0) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        if part.times.abs() != 1.0 {
            formula += &format!(
                "{}\u{a0}×\u{a0}",
                analysis.numbers().precise(part.times.abs())
            );
        }
        formula += analysis.cue_name(part.cue);
    }
    formula
}

pub fn limit(analysis: &Analysis, total: usize, must: Interval) -> String {
    let amount = |amount: f64| analysis.total_with_unit(total, analysis.numbers().shown(amount));
    match (must.min, must.max) {
        (Some(min), Some(max)) => format!("{} to {}", amount(min), amount(max)),
        (Some(min), None) => format!("at least {}", amount(min)),
        (None, _) => format!("at most {}", amount(must.high())),
    }
}

/// Its name, what it is made of, and its limit.
pub fn in_full(analysis: &Analysis, total: usize) -> String {
    let own = &analysis.sheet.totals[total];
    let must = own
        .must
        .map(|must| format!(" It must be {}.", limit(analysis, total, must)));
    format!(
        "{} is {}.{}",
        own.name,
        formula(analysis, total),
        must.unwrap_or_default()
    )
}

/// What it comes to for an option, roughly if a part is unknown.
pub fn sum(analysis: &Analysis, total: usize, option: usize, with_unit: bool) -> String {
    let sum = analysis.heuristics.scores.sums[option][total];
    let mut parts = analysis.sheet.totals[total].parts.iter();
    let is_known = parts.all(|part| analysis.sheet.entry(option, part.cue).value().is_some());
    let step = match is_known {
        true if sum.abs() < 1000.0 => 0.01,
        true => 1.0,
        false => crate::model::numeric::round_step(sum.abs().max(1e-9)) / 10.0,
    };
    let digits = analysis
        .numbers()
        .shown(crate::model::numeric::round_to_step(sum, step));
    let amount = if with_unit {
        analysis.total_with_unit(total, digits)
    } else {
        digits
    };
    if is_known {
        amount
    } else {
        format!("~{amount}")
    }
}
