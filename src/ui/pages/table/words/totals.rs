//! The words about totals.

use crate::model::table::Interval;
use crate::ui::kit::sentences;
pub use crate::ui::messages::table_totals::*;
use crate::ui::pages::table::analysis::Analysis;

/// "× 36 in the total", or in "Total cost" where there are several.
pub fn part(analysis: &Analysis, total: usize, times: f64) -> String {
    let factor = analysis.numbers().precise(times);
    match (&analysis.sheet.totals[..], times) {
        ([_], 1.0) => in_the_total().to_owned(),
        ([_], _) => times_in_the_total(factor),
        (totals, 1.0) => in_total(&totals[total].name),
        (totals, _) => times_in_total(factor, &totals[total].name),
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
        (Some(min), Some(max)) => limit_between(amount(min), amount(max)),
        (Some(min), None) => limit_at_least(amount(min)),
        (None, _) => limit_at_most(amount(must.high())),
    }
}

/// Its name, what it is made of, and its limit.
pub fn in_full(analysis: &Analysis, total: usize) -> String {
    let own = &analysis.sheet.totals[total];
    let amount = |amount: f64| analysis.total_with_unit(total, analysis.numbers().shown(amount));
    let must = own.must.map(|must| match (must.min, must.max) {
        (Some(min), Some(max)) => must_be_between(amount(min), amount(max)),
        (Some(min), None) => must_be_at_least(amount(min)),
        (None, _) => must_be_at_most(amount(must.high())),
    });
    sentences![made_of(&own.name, formula(analysis, total)), must]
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
