//! The general linear model: score = Σ weight × utility(value or estimate).

use super::search::{self, Step};
use super::{Cutoffs, Estimates, LinearModel, Utility, Weights};
use crate::model::numeric::{falling_order, level_with_highest};
use crate::model::table::{Direction, Table};
use serde::Serialize;

/// Scores this close, with weights that sum to 1, tie. A value this many sd from a cutoff is on it.
pub(super) const TOLERANCE: f64 = 1e-9;

/// A strategy's choice and its working.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// Every option that is level at the top, rising. More than one is a tie.
    pub chosen: Vec<usize>,
    /// Each option's weighted sum. Empty for strategies that go cue by cue; see `steps`.
    pub scores: Vec<f64>,
    /// The weight of each cue. Empty for take-two, which has none.
    pub weights: Vec<f64>,
    /// The cues by falling weight.
    pub cue_order: Vec<usize>,
    /// What fills each cue's unknowns; `null` where they have utility 0.
    pub estimates: Vec<Option<f64>>,
    /// Each cue's cutoff. Empty where utilities are continuous.
    pub cutoffs: Vec<f64>,
    /// A row for each option.
    pub utilities: Vec<Vec<f64>>,
    /// The cues read, in order, by a strategy that goes cue by cue.
    pub steps: Vec<Step>,
}

pub(super) fn decide(table: &Table, model: &LinearModel) -> Verdict {
    let cue_count = table.cues().len();
    let own_weights: Vec<f64> = (0..cue_count)
        .map(|cue| {
            model
                .settings(cue)
                .weight
                .unwrap_or(table.cues()[cue].weight)
        })
        .collect();
    let cue_order = falling_order(&own_weights);
    let columns: Vec<Column> = (0..cue_count)
        .map(|cue| Column::new(table, model, cue))
        .collect();
    let utilities: Vec<Vec<f64>> = (0..table.rows().len())
        .map(|option| {
            columns
                .iter()
                .map(|column| column.utilities[option])
                .collect()
        })
        .collect();

    let weights = match model.weights {
        Weights::Cue => own_weights,
        Weights::Equal => vec![1.0; cue_count],
        Weights::Ranked => ranked_weights(&cue_order),
    };
    let (chosen, scores, steps) = if model.weights == Weights::Ranked {
        // Rows are compared cue by cue, since a sum in floating point would lose the 28th cue.
        let (chosen, steps) =
            search::take_the_best(&utilities, &cue_order, (0..utilities.len()).collect());
        (chosen, Vec::new(), steps)
    } else {
        let scores: Vec<f64> = utilities
            .iter()
            .map(|row| {
                row.iter()
                    .zip(&weights)
                    .fold(0.0, |sum, (utility, weight)| sum + utility * weight)
            })
            .collect();
        (
            level_with_highest(&scores, TOLERANCE * weights.iter().sum::<f64>()),
            scores,
            Vec::new(),
        )
    };
    Verdict {
        chosen,
        scores,
        weights,
        cue_order,
        estimates: columns.iter().map(|column| column.estimate).collect(),
        cutoffs: if model.utility == Utility::Continuous {
            Vec::new()
        } else {
            columns.iter().map(|column| column.cutoff).collect()
        },
        utilities,
        steps,
    }
}

/// 1, ¼, 1/16 and so on down the cue order.
fn ranked_weights(cue_order: &[usize]) -> Vec<f64> {
    let mut weights = vec![0.0; cue_order.len()];
    let mut weight = 1.0;
    for &cue in cue_order {
        weights[cue] = weight;
        weight /= 4.0;
    }
    weights
}

/// One cue, filled and turned into utilities.
struct Column {
    estimate: Option<f64>,
    cutoff: f64,
    utilities: Vec<f64>,
}

impl Column {
    fn new(table: &Table, model: &LinearModel, index: usize) -> Self {
        let (cue, settings) = (&table.cues()[index], model.settings(index));
        let direction = settings.direction.unwrap_or(cue.direction);
        let (low, high) = cue.prior.ends();
        let estimate =
            settings.estimate.or(match (model.estimates, direction) {
                (Estimates::Average, _) => Some(cue.prior.median()),
                (Estimates::Positive, Direction::Higher)
                | (Estimates::Negative, Direction::Lower) => Some(high),
                (Estimates::Positive, Direction::Lower)
                | (Estimates::Negative, Direction::Higher) => Some(low),
                (Estimates::None, _) => None,
            });
        let filled: Vec<Option<f64>> = table
            .rows()
            .iter()
            .map(|row| row[index].value().or(row[index].estimate()).or(estimate))
            .collect();

        let filled_count = filled.iter().flatten().count();
        let cutoff = settings.cutoff.unwrap_or_else(|| match model.cutoffs {
            Cutoffs::Relative if filled_count > 0 => {
                filled.iter().flatten().sum::<f64>() / filled_count as f64
            }
            _ => cue
                .cutoff
                .unwrap_or_else(|| cue.prior.default_cutoff(direction)),
        });
        let gap = settings.threshold.unwrap_or(0.0) + TOLERANCE * cue.sd;
        let utility = |value: f64| {
            let margin = direction.sign() * (value - cutoff);
            match model.utility {
                // Adding zero turns -0 into 0.
                Utility::Continuous => direction.sign() * cue.standardise(value) + 0.0,
                _ if margin > gap => 1.0,
                Utility::ThreeState if margin >= -gap => 0.5,
                _ => 0.0,
            }
        };
        Self {
            estimate,
            cutoff,
            utilities: filled
                .iter()
                .map(|value| value.map_or(0.0, utility))
                .collect(),
        }
    }
}
