//! What each cell is expected to bring, whatever the weights: its merit, the doubt about it, and its chance of
//! meeting a must.
//!
//! A merit is a value turned so that more is better, in the cue's own unit. See [`super::CheckedCue::merit`].

use super::forecast::RowForecast;
use super::{CheckedCue, Covariance, Forecast, Spread, Table};
use std::rc::Rc;

/// A must that a bell curve fails with less chance than this leaves it a bell curve.
const HARDLY_CUT: f64 = 1e-9;

#[derive(Clone)]
pub struct Expectation {
    /// The expected merit, given that the cell meets its must if it can.
    pub merit: f64,
    /// The sd of the part of the merit that is normal, and that [`RowExpectation::covariance`] leaves out.
    pub sd: f64,
    /// The chance that the cell meets its must.
    pub passes: f64,
    /// For an unknown cell whose merit is not simply normal.
    pub prospect: Option<Rc<Prospect>>,
    /// How much the merit rises with the standardised value in [`RowExpectation::covariance`]; 0 if it is left out.
    pub loading: f64,
}

/// The merits that an unknown cell may turn out to have, given that it meets its must.
pub struct Prospect {
    pub merits: Spread,
    /// The least and the most. A bell curve goes on beyond its pieces, so these may be infinite.
    pub ends: (f64, f64),
}

pub struct RowExpectation {
    pub cells: Vec<Expectation>,
    /// Where the cues are related. It leaves out the unknown cells that have a prospect.
    pub covariance: Option<Covariance>,
}

pub struct Expectations<'a> {
    table: &'a Table,
    /// For each cue, that of an unknown cell of which nothing else is known. All such cells share it.
    blanks: Vec<Option<Expectation>>,
}

impl<'a> Expectations<'a> {
    pub fn new(table: &'a Table) -> Self {
        let blanks = table.cues().iter().map(|_| None).collect();
        Self { table, blanks }
    }

    pub fn of_option(&mut self, option: usize) -> RowExpectation {
        let table = self.table;
        let row = RowForecast::new(table, option);
        let is_related = row.covariance.is_some();
        let mut cells = Vec::with_capacity(row.cells.len());
        for (index, cue) in table.cues().iter().enumerate() {
            let cell = table.rows()[option][index];
            let is_blank =
                !is_related && cell.estimate().is_none() && table.between(option, index).is_none();
            cells.push(match cell.value() {
                Some(value) => Expectation {
                    passes: f64::from(cue.allows(value)),
                    ..normal(cue, row.cells[index], is_related)
                },
                None if is_blank => self.blanks[index]
                    .get_or_insert_with(|| unknown(table, &row, option, index))
                    .clone(),
                None => unknown(table, &row, option, index),
            });
        }
        RowExpectation {
            cells,
            covariance: row.covariance,
        }
    }
}

fn normal(cue: &CheckedCue, forecast: Forecast, is_related: bool) -> Expectation {
    let (sd, loading) = if is_related && cue.ideal.is_none() {
        (0.0, cue.direction.sign() * cue.sd)
    } else {
        (forecast.sd, 0.0)
    };
    Expectation {
        merit: cue.merit(forecast.mean),
        sd,
        passes: 1.0,
        prospect: None,
        loading,
    }
}

fn unknown(table: &Table, row: &RowForecast, option: usize, index: usize) -> Expectation {
    let (cue, forecast) = (&table.cues()[index], row.cells[index]);
    let reading = row.reading_prior(table, option, index);
    let passes = cue.must.map_or(1.0, |must| reading.chance_of(must));
    let is_whole = reading.is_plain() && passes > 1.0 - HARDLY_CUT;
    if reading.prior.is_normal() && is_whole && cue.ideal.is_none() {
        return normal(cue, forecast, row.covariance.is_some());
    }

    let allowed = cue.must.filter(|_| passes > 0.0).unwrap_or_default();
    let (mut values, (mut low, mut high)) = (reading.spread_in(allowed), reading.ends_in(allowed));
    let mut sd = 0.0;
    if cue.error > 0.0 {
        // Ranges and musts speak of the reading. The true value lies nearer to the forecast, and stays in some doubt.
        let (mean, variance) = (forecast.mean, forecast.sd * forecast.sd);
        let reliability = (variance / (variance + cue.error * cue.error)).max(f64::MIN_POSITIVE);
        values = values.mapped(mean, reliability, mean);
        [low, high] = [low, high].map(|end| mean + reliability * (end - mean));
        sd = cue.error * reliability.sqrt();
    }
    let merits = match cue.ideal {
        Some(ideal) => values.distance_from(ideal).mapped(0.0, -1.0, 0.0),
        None => values.mapped(0.0, cue.direction.sign(), 0.0),
    };
    let mut ends = merits.ends();
    for end in [low, high].into_iter().filter(|end| end.is_infinite()) {
        if !cue.ideal.is_some_and(|ideal| ideal.contains(end)) {
            ends = (ends.0.min(cue.merit(end)), ends.1.max(cue.merit(end)));
        }
    }
    Expectation {
        merit: merits.mean(),
        sd,
        passes,
        prospect: Some(Rc::new(Prospect { merits, ends })),
        loading: 0.0,
    }
}
