//! What an option's known cells say about its unknown ones.

use super::Table;
use serde::Serialize;

/// The expected value of an unknown cell, and its sd.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Forecast {
    pub mean: f64,
    pub sd: f64,
}

/// An entry for each cue; `None` where the cell is known. Without related cues it is the prior's mean and sd.
pub fn forecasts(table: &Table, option: usize) -> Vec<Option<Forecast>> {
    let (row, cues) = (&table.rows()[option], table.cues());
    let start = row.iter().zip(cues).map(|(cell, cue)| {
        cell.estimate()
            .map_or(0.0, |estimate| cue.standardise(estimate))
    });
    let mut expected: Vec<f64> = start.collect();
    let mut covariance = table.correlation().cloned();
    if let Some(covariance) = &mut covariance {
        covariance.read_row(row, cues, &mut expected);
    }
    let forecast = |index: usize| Forecast {
        mean: cues[index].mean + cues[index].sd * expected[index],
        sd: cues[index].sd
            * covariance
                .as_ref()
                .map_or(1.0, |covariance| covariance.variance(index).max(0.0).sqrt()),
    };
    (0..cues.len())
        .map(|index| row[index].value().is_none().then(|| forecast(index)))
        .collect()
}
