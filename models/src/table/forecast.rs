//! What an option's known cells say about its unknown ones.

use super::{CellPrior, Covariance, Interval, Prior, Table};
use serde::Serialize;

/// The expected value of an unknown cell, and its sd.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Forecast {
    pub mean: f64,
    pub sd: f64,
}

/// An entry for each cue; `None` where the cell is known. Under a given prior, and without related cues or a range, it is the prior's mean and sd.
pub fn forecasts(table: &Table, option: usize) -> Vec<Option<Forecast>> {
    let row = RowForecast::new(table, option);
    let forecast = |cue: usize| {
        let reading = row.reading_prior(table, option, cue);
        if reading.is_plain() {
            return row.cells[cue];
        }
        let spread = reading.spread();
        Forecast {
            mean: spread.mean(),
            sd: spread.variance().sqrt(),
        }
    };
    (0..row.cells.len())
        .map(|cue| {
            table.rows()[option][cue]
                .value()
                .is_none()
                .then(|| forecast(cue))
        })
        .collect()
}

/// What finding out an unknown cell may show, given related cues and the error of a reading.
pub fn reading_prior(table: &Table, option: usize, cue: usize) -> CellPrior {
    RowForecast::new(table, option).reading_prior(table, option, cue)
}

/// An option's true values, as far as its readings and estimates tell.
pub struct RowForecast {
    /// Before a cell's own range is taken in.
    pub cells: Vec<Forecast>,
    /// Of the standardised values, where the cues are related.
    pub covariance: Option<Covariance>,
}

impl RowForecast {
    pub fn new(table: &Table, option: usize) -> Self {
        let (row, cues) = (&table.rows()[option], table.cues());
        let mut cells = Vec::with_capacity(cues.len());
        for (cell, cue) in row.iter().zip(cues) {
            cells.push(Forecast {
                mean: cell.estimate().unwrap_or(cue.mean),
                sd: cue.sd,
            });
        }
        let mut covariance = table.correlation().cloned();
        for (index, cue) in cues.iter().enumerate() {
            let error_variance = cue.error_variance();
            let range = table.between(option, index);
            let width = range.map_or(f64::INFINITY, |range| range.high() - range.low());
            match (&mut covariance, row[index].value()) {
                (None, None) => {
                    let estimate = row[index].estimate().filter(|_| cue.error == 0.0);
                    cells[index].sd = estimate.map_or(cue.sd, |estimate| cue.sd_around(estimate));
                }
                (None, Some(value)) => {
                    let reliability = 1.0 / (1.0 + error_variance);
                    cells[index].mean += reliability * (value - cue.mean);
                    cells[index].sd *= (error_variance * reliability).sqrt();
                }
                (Some(covariance), value) => {
                    // To the other cues, a range with both ends is a rough reading of its midpoint.
                    let (reading, roughness) = match (value, range.and_then(Interval::landmark)) {
                        (Some(value), _) => (value, 0.0),
                        (_, Some(midpoint)) if width.is_finite() => (midpoint, width / cue.sd),
                        _ => continue,
                    };
                    let surprise = (reading - cells[index].mean) / cue.sd;
                    let gains =
                        covariance.read(index, error_variance + roughness * roughness / 12.0);
                    for (other, gain) in gains.iter().enumerate() {
                        cells[other].mean += cues[other].sd * (gain * surprise);
                    }
                }
            }
        }
        for (index, (cell, cue)) in cells.iter_mut().zip(cues).enumerate() {
            if let Some(covariance) = &covariance {
                cell.sd *= covariance.variance(index).max(0.0).sqrt();
            }
            // An exact reading is taken as it stands, so that rounding cannot part two equal values.
            if let Some(value) = row[index].value().filter(|_| cue.error == 0.0) {
                cell.mean = value;
            }
        }
        Self { cells, covariance }
    }

    pub fn reading_prior(&self, table: &Table, option: usize, index: usize) -> CellPrior {
        let (cue, Forecast { mean, sd }) = (&table.cues()[index], self.cells[index]);
        let sd = (sd * sd + cue.error * cue.error).sqrt();
        if (self.covariance.is_some() || cue.error > 0.0) && sd > 0.0 {
            let between = table.between(option, index);
            CellPrior::confined(Prior::Normal { mean, sd }, between, cue.word_count)
        } else {
            CellPrior::new(table, option, index)
        }
    }
}
