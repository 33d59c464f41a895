//! Decision strategies, after Canellas 2017.
//!
//! Four are settings of one general linear model; take-two stands apart. None picks at random:
//! a tie comes back as a tie.

mod linear;
mod reader;
mod search;
mod settings;

use crate::model::table::Table;
use serde::Serialize;

pub use linear::{TOLERANCE, Verdict};
pub use reader::CueReader;
pub use search::{Stage, Step};
pub use settings::{CueSettings, Cutoffs, Estimates, LinearModel, Utility, Weights};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Strategies {
    /// Weighted additive.
    pub wadd: Verdict,
    pub equal_weights: Verdict,
    pub tallying: Verdict,
    pub take_two: Verdict,
    pub take_the_best: Verdict,
    /// Present when the request has an `ownStrategy`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own: Option<Verdict>,
}

/// What each strategy picks. `own` must have passed [`LinearModel::check`] for this table.
pub fn strategies(table: &Table, own: Option<&LinearModel>) -> Strategies {
    let table = table.without_set_aside();
    let take_the_best = linear::decide(&table, &LinearModel::TAKE_THE_BEST);
    let (chosen, steps) = search::take_two(&take_the_best.utilities, &take_the_best.cue_order);
    Strategies {
        wadd: linear::decide(&table, &LinearModel::WEIGHTED_ADDITIVE),
        equal_weights: linear::decide(&table, &LinearModel::EQUAL_WEIGHTS),
        tallying: linear::decide(&table, &LinearModel::TALLYING),
        take_two: Verdict {
            chosen,
            steps,
            weights: Vec::new(),
            ..take_the_best.clone()
        },
        take_the_best,
        own: own.map(|model| linear::decide(&table, model)),
    }
}
