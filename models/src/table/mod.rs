//! The cue table: options by cues, with some cells unknown.
//!
//! A [`Scenario`] is the table as a caller wrote it. [`Table::new`] checks it once and fills in the
//! defaults; the models take only a [`Table`].

mod cell;
mod cell_prior;
mod checked;
mod cue;
mod derived;
mod expectation;
mod forecast;
mod interval;
mod look_up;
mod measures;
mod possible;
mod predictive;
mod preferences;
mod prior;
mod quantity;
mod quantity_words;
mod related;
mod repeats;
mod rules;
mod scale;
mod scenario;
mod scorecard;
mod spread;
mod total;
mod variants;

pub use cell::Cell;
pub use cell_prior::CellPrior;
pub use checked::{MAX_CUES, MAX_OPTIONS, Table};
pub use cue::{CheckedCue, PriorOrigin};
pub use expectation::{Expectation, Expectations, Prospect, RowExpectation};
pub use forecast::{Forecast, RowForecast, forecasts, reading_prior};
pub use interval::Interval;
pub use look_up::{LookUp, MAX_LOOKS, is_affordable};
pub use measures::{Counts, Fractions, Measures, measures};
pub use possible::Possible;
pub use preferences::{
    Improvement, MAX_ANSWERS, OpenWeights, Preferences, RatioBound, TradeAnswer,
};
pub use prior::{MAX_LEVELS, Prior};
pub use quantity::Quantity;
pub use related::Covariance;
pub use rules::{Rules, rules};
pub use scenario::{Cue, Direction, Mark, Scenario};
pub use scorecard::{Scorecard, Subtotals, failed_cue, scorecard};
pub use spread::{Piece, Spread};
pub use total::{CheckedTotal, Membership, Total, TotalPart};
