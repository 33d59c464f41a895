//! Decision strategies, after Canellas 2017.
//!
//! Four are settings of one general linear model; take-two stands apart. None picks at random:
//! a tie comes back as a tie.

mod linear;
mod reader;
mod search;
mod settings;

use crate::model::table::{Table, failed_cue};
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
    // A value that is set aside still puts its option out.
    let running: Vec<usize> = (0..table.rows().len())
        .filter(|&option| failed_cue(table, option).is_none())
        .collect();
    let table = table.without_set_aside();
    let decide = |model: &LinearModel| linear::decide(&table, model, &running);
    let take_the_best = decide(&LinearModel::TAKE_THE_BEST);
    let (chosen, steps) = search::take_two(
        &take_the_best.utilities,
        &take_the_best.cue_order,
        running.clone(),
    );
    Strategies {
        wadd: decide(&LinearModel::WEIGHTED_ADDITIVE),
        equal_weights: decide(&LinearModel::EQUAL_WEIGHTS),
        tallying: decide(&LinearModel::TALLYING),
        take_two: Verdict {
            chosen,
            steps,
            weights: Vec::new(),
            ..take_the_best.clone()
        },
        take_the_best,
        own: own.map(decide),
    }
}
