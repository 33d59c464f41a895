//! Naive Bayes, for those who have cue validities and no weights (Lee and Cummins 2004).
//!
//! Each cue is good or not, and the cues are independent given which option is best. The source has two options
//! and no unknowns. Ours is the extension: the best option is good on a cue of validity v with chance
//! q = √v / (√v + √(1 − v)), and any other with chance 1 − q.

use super::leaders;
use crate::model::invalid::Invalid;
use crate::model::numeric::highest;
use crate::model::table::Table;
use serde::{Deserialize, Serialize};

/// Gains below this are rounding error.
const NO_GAIN: f64 = 1e-12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct NaiveBayes {
    /// Each option's chance of being best.
    pub posterior: Vec<f64>,
    pub leaders: Vec<usize>,
    /// Every obtainable unknown cell of a cue that has a validity, by option and then cue.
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

/// A value is good if it beats its cue's cutoff. Cues without a validity are left out.
///
/// # Errors
/// If no cue has a validity.
pub fn naive_bayes(table: &Table) -> Result<NaiveBayes, Invalid> {
    let rated: Vec<(usize, f64)> = table
        .cues()
        .iter()
        .enumerate()
        .filter_map(|(index, cue)| Some((index, cue.validity?)))
        .collect();
    Invalid::unless(
        !rated.is_empty(),
        "cues",
        "must have one cue with a validity",
    )?;
    let evidence = |option: usize, &(index, validity): &(usize, f64)| {
        let cue = &table.cues()[index];
        let cutoff = cue
            .cutoff
            .unwrap_or_else(|| cue.prior.default_cutoff(cue.direction));
        let is_good = cue.direction.sign() * (table.rows()[option][index].value()? - cutoff) > 0.0;
        Some(libm::log(validity / (1.0 - validity)) * (f64::from(is_good) - 0.5))
    };
    let options = 0..table.rows().len();
    let scores: Vec<f64> = options
        .clone()
        .map(|option| rated.iter().filter_map(|cue| evidence(option, cue)).sum())
        .collect();
    let top = highest(&scores);
    let total: f64 = scores.iter().map(|score| libm::exp(score - top)).sum();
    let posterior: Vec<f64> = scores
        .iter()
        .map(|score| libm::exp(score - top) / total)
        .collect();

    let mut cells = Vec::new();
    for option in options {
        let own = posterior[option];
        let rival = posterior
            .iter()
            .enumerate()
            .filter(|(other, _)| *other != option)
            .fold(0.0, |best, (_, &chance)| chance.max(best));
        for &(cue, validity) in rated
            .iter()
            .filter(|(cue, _)| table.rows()[option][*cue].can_be_acquired())
        {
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
        let rate = |cell: &NaiveGains| gain(cell) / table.cues()[cell.cue].cost;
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

/// Of a yes or no, in bits.
fn entropy(chance: f64) -> f64 {
    [chance, 1.0 - chance]
        .iter()
        .filter(|&&part| part > 0.0)
        .map(|part| -part * libm::log2(*part))
        .sum()
}
