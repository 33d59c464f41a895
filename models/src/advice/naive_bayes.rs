//! Naive Bayes, for those who have cue validities and no weights (Lee and Cummins 2004).
//!
//! Each cue is good or not, and the cues are independent given which option is best. The source has two options
//! and no unknowns. Ours is the extension: the best option is good on a cue of validity v with chance
//! q = √v / (√v + √(1 − v)), and any other with chance 1 − q. The best option is taken to be one that meets every
//! must, so each option's odds are also multiplied by its chance of meeting them.

use super::leaders;
use super::worth::chance_of_all;
use crate::invalid::{Invalid, TableFault};
use crate::numeric::highest;
use crate::table::{CellPrior, Table, failed_cue};
use serde::{Deserialize, Serialize};

/// Gains below this are rounding error.
const NO_GAIN: f64 = 1e-12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct NaiveBayes {
    /// Each option's chance of being best. All are 0 if every option is out.
    pub posterior: Vec<f64>,
    pub leaders: Vec<usize>,
    /// Every obtainable unknown cell of a cue that has a validity, by option and then cue. Those of options that are
    /// out are left out, as are those whose range already shows whether they are good.
    pub cells: Vec<NaiveGains>,
    /// The cell with most probability gain for its cost, or failing any, most information gain.
    pub next: Option<NaiveGains>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NaiveGains {
    pub option: usize,
    pub cue: usize,
    pub probability_gain: f64,
    /// In bits.
    pub information_gain: f64,
}

/// A value is good if it beats its cue's cutoff, or lies in its sweet spot. Cues without a validity are left out.
///
/// # Errors
/// If no cue has a validity.
pub fn naive_bayes(table: &Table) -> Result<NaiveBayes, Invalid> {
    Invalid::unless(
        table.choose() == 1,
        "choose",
        (
            TableFault::ValiditiesPickOne,
            "must be 1, since validities pick one option",
        ),
    )?;
    for (place, total) in table.totals().iter().enumerate() {
        Invalid::unless(
            total.must.is_none(),
            "must",
            (
                TableFault::ValiditiesIgnoreTotals,
                "cannot be judged by validities, which take each cue alone",
            ),
        )
        .map_err(|error| error.at("totals", place))?;
    }
    let rated: Vec<(usize, f64)> = table
        .cues()
        .iter()
        .enumerate()
        .filter_map(|(index, cue)| Some((index, cue.validity?)))
        .collect();
    Invalid::unless(
        !rated.is_empty(),
        "cues",
        (TableFault::NoValidity, "must have one cue with a validity"),
    )?;
    let evidence = |option: usize, &(index, validity): &(usize, f64)| {
        let is_good = is_good(table, option, index)?;
        Some(libm::log(validity / (1.0 - validity)) * (f64::from(is_good) - 0.5))
    };
    let options = 0..table.rows().len();
    let mut scores: Vec<f64> = options
        .clone()
        .map(|option| rated.iter().filter_map(|cue| evidence(option, cue)).sum())
        .collect();
    for (option, score) in scores.iter_mut().enumerate() {
        *score += libm::log(chance_to_qualify(table, option));
    }
    let top = highest(&scores).max(f64::MIN);
    let total: f64 = scores.iter().map(|score| libm::exp(score - top)).sum();
    let posterior: Vec<f64> = scores
        .iter()
        .map(|score| libm::exp(score - top) / total.max(1.0))
        .collect();

    let mut cells = Vec::new();
    for option in options.filter(|&option| scores[option].is_finite()) {
        let own = posterior[option];
        let rival = posterior
            .iter()
            .enumerate()
            .filter(|(other, _)| *other != option)
            .fold(0.0, |best, (_, &chance)| chance.max(best));
        for &(cue, validity) in rated.iter().filter(|(cue, _)| {
            table.rows()[option][*cue].can_be_acquired() && is_good(table, option, *cue).is_none()
        }) {
            let q = validity.sqrt() / (validity.sqrt() + (1.0 - validity).sqrt());
            let after = (own * q).max(rival * (1.0 - q)) + (own * (1.0 - q)).max(rival * q);
            cells.push(NaiveGains {
                option,
                cue,
                probability_gain: (after - own.max(rival)).max(0.0),
                information_gain: (entropy(own * q + (1.0 - own) * (1.0 - q)) - entropy(q))
                    .max(0.0),
            });
        }
    }
    let best_by = |gain: fn(&NaiveGains) -> f64| {
        let rate = |cell: &NaiveGains| gain(cell) / table.cost(cell.option, cell.cue);
        cells
            .iter()
            .rev()
            .filter(|cell| gain(cell) > NO_GAIN)
            .max_by(|a, b| rate(a).total_cmp(&rate(b)))
            .copied()
    };
    let next =
        best_by(|cell| cell.probability_gain).or_else(|| best_by(|cell| cell.information_gain));
    Ok(NaiveBayes {
        leaders: leaders(&posterior),
        posterior,
        cells,
        next,
    })
}

/// `None` if the cell is unknown, unless its range lies wholly on one side.
fn is_good(table: &Table, option: usize, index: usize) -> Option<bool> {
    let cue = &table.cues()[index];
    let (low, high) = match table.rows()[option][index].value() {
        Some(value) => (value, value),
        None => table
            .between(option, index)
            .map(|range| (range.low(), range.high()))?,
    };
    let (all_good, none_good) = match cue.ideal {
        Some(ideal) => (
            ideal.contains(low) && ideal.contains(high),
            high < ideal.low() || low > ideal.high(),
        ),
        None => {
            let cutoff = cue
                .cutoff
                .unwrap_or_else(|| cue.prior.default_cutoff(cue.direction));
            let ends = [low, high].map(|end| cue.merit(end) > cue.merit(cutoff));
            (ends == [true; 2], ends == [false; 2])
        }
    };
    (all_good || none_good).then_some(all_good)
}

fn chance_to_qualify(table: &Table, option: usize) -> f64 {
    let mut chances = table.cues().iter().enumerate().filter_map(|(index, cue)| {
        let must = cue.must?;
        Some(match table.rows()[option][index].value() {
            Some(value) => f64::from(must.contains(value)),
            None => CellPrior::new(table, option, index).chance_of(must),
        })
    });
    chance_of_all(&mut chances) * f64::from(failed_cue(table, option).is_none())
}

/// Of a yes or no, in bits.
fn entropy(chance: f64) -> f64 {
    [chance, 1.0 - chance]
        .iter()
        .filter(|&&part| part > 0.0)
        .map(|part| -part * libm::log2(*part))
        .sum()
}
