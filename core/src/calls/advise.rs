//! `advise`: everything that nextcue has to say about one table.

use crate::model::advice::{BayesianAdvice, Effort, Intervals, advice, intervals};
use crate::model::invalid::Invalid;
use crate::model::strategy::{LinearModel, Strategies, strategies};
use crate::model::table::{
    Direction, Measures, Prior, PriorOrigin, Quantity, Rules, Scenario, Scorecard, Table, measures,
    rules, scorecard,
};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct AdviseRequest {
    pub scenario: Scenario,
    /// A strategy of your own, whose verdict comes back as `strategies.own`.
    pub own_strategy: Option<LinearModel>,
}

impl AdviseRequest {
    /// # Errors
    /// Names the field at fault.
    pub fn table(&self) -> Result<Table, Invalid> {
        let table = Table::new(&self.scenario).map_err(|error| error.within("scenario"))?;
        if let Some(model) = &self.own_strategy {
            model
                .check(&table)
                .map_err(|error| error.within("ownStrategy"))?;
        }
        Ok(table)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Advice {
    /// The chances, and what to find out next.
    #[serde(flatten)]
    pub outlook: BayesianAdvice,
    #[serde(flatten)]
    pub heuristics: Heuristics,
}

/// The part of the advice that needs no integration, and is quick at any size.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Heuristics {
    pub scores: Scorecard,
    pub measures: Measures,
    pub strategies: Strategies,
    pub rules: Rules,
    pub assumptions: Assumptions,
}

/// The settings that the advice rests on, defaults included.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Assumptions {
    pub noise: f64,
    pub cues: Vec<CueAssumptions>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CueAssumptions {
    pub direction: Direction,
    /// With open weights, the mean.
    pub weight: f64,
    /// The amount that the weight is the worth of.
    pub per: f64,
    pub kind: Quantity,
    pub cost: f64,
    pub prior: Prior,
    pub prior_origin: PriorOrigin,
}

impl Heuristics {
    /// At the table's stated weights. Where those are open, pass [`Table::with_weight_shares`].
    pub fn new(table: &Table, own_strategy: Option<&LinearModel>) -> Self {
        let cues = table.cues().iter().map(|cue| CueAssumptions {
            direction: cue.direction,
            weight: cue.weight,
            per: cue.per,
            kind: cue.kind,
            cost: cue.cost,
            prior: cue.prior.clone(),
            prior_origin: cue.origin,
        });
        Self {
            scores: scorecard(table),
            measures: measures(table),
            strategies: strategies(table, own_strategy),
            rules: rules(table),
            assumptions: Assumptions {
                noise: table.noise(),
                cues: cues.collect(),
            },
        }
    }
}

/// What to find out next, each option's chance of being best, and what each strategy picks.
///
/// # Errors
/// Names the field at fault.
pub fn advise(request: &AdviseRequest) -> Result<Advice, Invalid> {
    let table = request.table()?;
    let bayesian = advice(&table, Effort::Full, &mut |_| {});
    let table = match &bayesian.weight_shares {
        Some(shares) => table.with_weight_shares(shares),
        None => table,
    };
    Ok(Advice {
        outlook: bayesian,
        heuristics: Heuristics::new(&table, request.own_strategy.as_ref()),
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdviceWithIntervals {
    pub advice: Rc<BayesianAdvice>,
    pub intervals: Rc<Intervals>,
}

impl AdviceWithIntervals {
    pub fn new(table: &Table, progress: &mut dyn FnMut(f64)) -> Self {
        Self {
            advice: Rc::new(advice(table, Effort::Full, progress)),
            intervals: Rc::new(intervals(table)),
        }
    }
}

/// The slow part of what the page shows, which it hands to a worker.
///
/// # Errors
/// Names the field at fault.
pub fn bayesian_advice(
    request: &AdviseRequest,
    progress: &mut dyn FnMut(f64),
) -> Result<AdviceWithIntervals, Invalid> {
    Ok(AdviceWithIntervals::new(&request.table()?, progress))
}
