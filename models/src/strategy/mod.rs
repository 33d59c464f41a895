//! Decision strategies.
//!
//! Five follow Canellas 2017, and four of those are settings of one general linear model. Elimination by aspects and
//! satisficing check values against a standard. None picks at random: a tie comes back as a tie.

mod disagreement;
mod linear;
mod reader;
mod search;
mod settings;
mod standards;

use crate::table::{Table, failed_cue};
use search::Places;
use serde::{Deserialize, Serialize};

pub use disagreement::{MAX_REDRAWN_CELLS, redraw_until_they_disagree};
pub use linear::{TOLERANCE, Verdict};
pub use reader::CueReader;
pub use search::{Stage, Step};
pub use settings::{CueSettings, Cutoffs, Estimates, LinearModel, Utility, Weights};

/// The strategies of a cue table. `own` is the one that a request's `ownStrategy` describes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Strategy {
    #[serde(rename = "wadd")]
    WeightedAdditive,
    EqualWeights,
    Tallying,
    TakeTwo,
    TakeTheBest,
    EliminationByAspects,
    Satisficing,
    Own,
}

impl Strategy {
    pub const ALL: [Self; 8] = [
        Self::WeightedAdditive,
        Self::EqualWeights,
        Self::Tallying,
        Self::TakeTwo,
        Self::TakeTheBest,
        Self::EliminationByAspects,
        Self::Satisficing,
        Self::Own,
    ];

    /// The settings by which it scores a cell.
    pub fn model(self, own: Option<&LinearModel>) -> LinearModel {
        match self {
            Self::WeightedAdditive => LinearModel::WEIGHTED_ADDITIVE,
            Self::EqualWeights => LinearModel::EQUAL_WEIGHTS,
            Self::Tallying => LinearModel::TALLYING,
            Self::TakeTwo | Self::TakeTheBest => LinearModel::TAKE_THE_BEST,
            Self::EliminationByAspects | Self::Satisficing => LinearModel::STANDARDS,
            Self::Own => own.cloned().unwrap_or_default(),
        }
    }
}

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
    pub elimination_by_aspects: Verdict,
    pub satisficing: Verdict,
    /// Present when the request has an `ownStrategy`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own: Option<Verdict>,
}

impl Strategies {
    /// `None` only for an own strategy that was not given.
    pub fn of(&self, strategy: Strategy) -> Option<&Verdict> {
        match strategy {
            Strategy::WeightedAdditive => Some(&self.wadd),
            Strategy::EqualWeights => Some(&self.equal_weights),
            Strategy::Tallying => Some(&self.tallying),
            Strategy::TakeTwo => Some(&self.take_two),
            Strategy::TakeTheBest => Some(&self.take_the_best),
            Strategy::EliminationByAspects => Some(&self.elimination_by_aspects),
            Strategy::Satisficing => Some(&self.satisficing),
            Strategy::Own => self.own.as_ref(),
        }
    }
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
    let two = search::take_two(
        &take_the_best.utilities,
        &take_the_best.cue_order,
        running.clone(),
        Places::new(table.choose()),
    );
    let checked = decide(&LinearModel::STANDARDS);
    let mut counting = checked.cue_order.clone();
    counting.retain(|&cue| table.cues()[cue].weight > 0.0);
    Strategies {
        wadd: decide(&LinearModel::WEIGHTED_ADDITIVE),
        equal_weights: decide(&LinearModel::EQUAL_WEIGHTS),
        tallying: decide(&LinearModel::TALLYING),
        take_two: take_the_best.after_search(two),
        take_the_best,
        elimination_by_aspects: checked.after_search(standards::eliminate_by_aspects(
            &checked.utilities,
            &counting,
            &running,
            Places::new(table.choose()),
        )),
        satisficing: checked.after_search(standards::satisfice(
            &checked.utilities,
            &counting,
            &running,
            table.choose(),
        )),
        own: own.map(decide),
    }
}
