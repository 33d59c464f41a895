//! The general linear model: score = Σ weight × utility(value or estimate).

use super::search::{self, Places, Step};
use super::{CueReader, LinearModel, Utility, Weights};
use crate::numeric::{falling_order, level_with_nth};
use crate::table::{CellPrior, Table};
use serde::Serialize;

/// Scores this close, with weights that sum to 1, tie. A value this many sd from a cutoff is on it.
pub const TOLERANCE: f64 = 1e-9;

/// A strategy's choice and its working.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// Its picks, rising. More than the scenario's `choose` is a tie. None that is out is ever here.
    pub chosen: Vec<usize>,
    /// Each option's weighted sum. Empty for strategies that go cue by cue; see `steps`.
    pub scores: Vec<f64>,
    /// The weight of each cue. Empty for take-two, elimination by aspects and satisficing, which only rank the cues.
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
    /// How many cells it looked at, known or not. Each counts once.
    pub cells_read: usize,
}

impl Verdict {
    /// The verdict of another way of searching the same utilities.
    pub(super) fn after_search(&self, (chosen, steps): (Vec<usize>, Vec<Step>)) -> Self {
        Self {
            chosen,
            cells_read: search::cells_read(&steps, &self.utilities),
            steps,
            weights: Vec::new(),
            ..self.clone()
        }
    }
}

/// Chooses among the options that are `running`.
pub(super) fn decide(table: &Table, model: &LinearModel, running: &[usize]) -> Verdict {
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

    let weights = model.weights.of(own_weights, &cue_order);
    let (chosen, scores, steps) = if model.weights == Weights::Ranked {
        // Rows are compared cue by cue, since a sum in floating point would lose the 28th cue.
        let (chosen, steps) = search::take_the_best(
            &utilities,
            &cue_order,
            running.to_vec(),
            Places::new(table.choose()),
        );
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
        let among: Vec<f64> = running.iter().map(|&option| scores[option]).collect();
        let mut chosen = level_with_nth(
            &among,
            table.choose(),
            TOLERANCE * weights.iter().sum::<f64>(),
        );
        for place in &mut chosen {
            *place = running[*place];
        }
        (chosen, scores, Vec::new())
    };
    let cells_read = match model.weights {
        Weights::Ranked => search::cells_read(&steps, &utilities),
        _ => running.len() * weights.iter().filter(|&&weight| weight > 0.0).count(),
    };
    Verdict {
        chosen,
        cells_read,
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

/// One cue, filled and turned into utilities.
struct Column {
    estimate: Option<f64>,
    cutoff: f64,
    utilities: Vec<f64>,
}

impl Column {
    fn new(table: &Table, model: &LinearModel, index: usize) -> Self {
        let reader = CueReader::new(&table.cues()[index], model, index);
        let value = |option: usize| {
            let cell = table.rows()[option][index];
            let median = |_| CellPrior::new(table, option, index).spread().median();
            cell.value()
                .or(cell.estimate())
                .or(table.between(option, index).map(median))
        };
        let values: Vec<Option<f64>> = (0..table.rows().len()).map(value).collect();
        let cutoff = reader.cutoff(&values);
        Self {
            estimate: reader.estimate,
            cutoff,
            utilities: values
                .iter()
                .map(|&value| reader.utility(value, cutoff))
                .collect(),
        }
    }
}
