//! The cue table: options by cues, with some cells unknown.
//!
//! A [`Scenario`] is the table as a caller wrote it. [`Table::new`] checks it once and fills in the
//! defaults; the models take only a [`Table`].

mod checked;
mod derived;
mod forecast;
mod measures;
mod prior;
mod related;
mod rules;
mod scenario;

pub use checked::{Cell, CheckedCue, MAX_CUES, MAX_OPTIONS, PriorOrigin, Table};
pub use derived::{are_close, derive_prior};
pub use forecast::{Forecast, forecasts};
pub use measures::{Counts, Fractions, Measures, measures};
pub use prior::{MAX_LEVELS, Prior};
pub use related::Covariance;
pub use rules::{Rules, rules};
pub use scenario::{Cue, Direction, Mark, Scenario};
