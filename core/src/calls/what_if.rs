//! The calls that question the advice: what if, how far, and in which order.

use crate::model::advice::{
    self, Curve, Effort, Intervals, Method, NaiveBayes, Plan, Varied, WeightRange,
};
use crate::model::invalid::{Bound, Entries, Invalid, TableFault};
use crate::model::table::{Forecast, Scenario, Table, forecasts, scorecard};
use crate::sheet::{DecisiveChange, Sheet, WhatIfChange};
use serde::{Deserialize, Serialize};

const MAX_CHANGES: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ScenarioRequest {
    pub scenario: Scenario,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct CellRequest {
    pub scenario: Scenario,
    /// Without it the whole cue is varied, by a factor.
    pub option: Option<usize>,
    pub cue: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct PlanRequest {
    pub scenario: Scenario,
    /// The most to spend, in the unit of the costs. With a stake, a look must also be worth its cost.
    pub budget: f64,
    /// `true` follows `next` at each step, and `false` gives an exact plan wherever one is within reach. By default the
    /// plan is exact only if an exact one starts with `next`.
    pub greedy: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct WeightRanges {
    pub cues: Vec<WeightRange>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct UnknownEstimates {
    /// By option and cue; `null` for a known cell.
    pub estimates: Vec<Vec<Option<Forecast>>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ChangesRequest {
    pub scenario: Scenario,
    /// At most 200.
    pub changes: Vec<WhatIfChange>,
}

/// As in the advice. An option that is dropped keeps its place, with a chance of 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct TriedChanges {
    pub posterior: Vec<f64>,
    pub leaders: Vec<usize>,
    /// The options that are then dropped, or sure to fail a must.
    pub out: Vec<usize>,
    /// By option, what each total is then expected to come to. It is empty for one that is dropped.
    pub sums: Vec<Vec<f64>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct SmallestChanges {
    /// The smallest first.
    pub changes: Vec<DecisiveChange>,
}

fn table(scenario: &Scenario) -> Result<Table, Invalid> {
    Table::new(scenario).map_err(|error| error.within("scenario"))
}

/// Each option's chance against the value of one cell, or the factor for a whole cue.
///
/// # Errors
/// Names the field at fault, as do the other calls here.
pub fn what_if(request: &CellRequest, progress: &mut dyn FnMut(f64)) -> Result<Curve, Invalid> {
    let table = table(&request.scenario)?;
    let cue = request.cue;
    Invalid::unless_within(
        "option",
        request.option.unwrap_or(0),
        0..=table.rows().len() - 1,
    )?;
    Invalid::unless_within("cue", cue, 0..=table.cues().len() - 1)?;
    let varied = (request.option).map_or(Varied::Cue(cue), |option| Varied::Cell { option, cue });
    Invalid::unless(
        request.option.is_some() || table.cues()[cue].word_count == 0,
        "cue",
        (
            TableFault::NeedsNumbers,
            "must hold numbers, to be varied for every option",
        ),
    )?;
    Ok(advice::curve(&table, varied, progress))
}

/// The chances once some changes are made.
pub fn try_changes(request: &ChangesRequest) -> Result<TriedChanges, Invalid> {
    Invalid::unless_count(
        "changes",
        request.changes.len(),
        0..=MAX_CHANGES,
        Entries::Changes,
    )?;
    let sheet = Sheet::try_from(request.scenario.clone())?;
    TriedChanges::new(&sheet, &request.changes, |table| {
        advice::chances_and_leaders(table, Effort::Full)
    })
}

impl TriedChanges {
    /// `judge` gives the chances and the leaders of the changed table.
    pub fn new(
        sheet: &Sheet,
        changes: &[WhatIfChange],
        judge: impl FnOnce(&Table) -> (Vec<f64>, Vec<usize>),
    ) -> Result<Self, Invalid> {
        let (table, kept) = (
            sheet.with_changes(changes)?.table()?,
            sheet.options_kept(changes),
        );
        let (chances, leaders) = judge(&table);
        let place = |option: usize| kept.binary_search(&option).ok();
        let scores = scorecard(&table);
        let options = 0..sheet.options.len();
        Ok(Self {
            posterior: (options.clone())
                .map(|option| place(option).map_or(0.0, |place| chances[place]))
                .collect(),
            leaders: leaders.iter().map(|&leader| kept[leader]).collect(),
            sums: (options.clone())
                .map(|option| place(option).map_or(Vec::new(), |place| scores.sums[place].clone()))
                .collect(),
            out: options
                .filter(|&option| place(option).is_none_or(|place| scores.out_by[place].is_some()))
                .collect(),
        })
    }
}

/// The smallest changes to a known value, a whole cue or a weight that would alter the choice.
pub fn smallest_changes(
    request: &ScenarioRequest,
    progress: &mut dyn FnMut(f64),
) -> Result<SmallestChanges, Invalid> {
    let changes = Sheet::try_from(request.scenario.clone())?.smallest_changes(progress)?;
    Ok(SmallestChanges { changes })
}

/// The 80% interval of each option's worth, and of each weight.
pub fn intervals(request: &ScenarioRequest) -> Result<Intervals, Invalid> {
    Ok(advice::intervals(&table(&request.scenario)?))
}

/// How far each weight can move before the choice changes.
pub fn weight_ranges(
    request: &ScenarioRequest,
    progress: &mut dyn FnMut(f64),
) -> Result<WeightRanges, Invalid> {
    Ok(WeightRanges {
        cues: advice::weight_ranges(&request.scenario, progress)
            .map_err(|error| error.within("scenario"))?,
    })
}

/// Where to look first, and where after that, within a budget.
pub fn plan_looks(request: &PlanRequest, progress: &mut dyn FnMut(f64)) -> Result<Plan, Invalid> {
    let method = match request.greedy {
        None => Method::WithAdvice,
        Some(false) => Method::Exact,
        Some(true) => Method::Greedy,
    };
    Ok(advice::plan(
        &table(&request.scenario)?,
        Bound::ZeroOrMore.check("budget", request.budget)?,
        method,
        progress,
    ))
}

/// The chances and gains from the cues' validities alone.
pub fn naive_bayes(request: &ScenarioRequest) -> Result<NaiveBayes, Invalid> {
    advice::naive_bayes(&table(&request.scenario)?).map_err(|error| error.within("scenario"))
}

/// The expected value of each unknown cell, and its sd.
pub fn estimate_unknowns(request: &ScenarioRequest) -> Result<UnknownEstimates, Invalid> {
    let table = table(&request.scenario)?;
    Ok(UnknownEstimates {
        estimates: (0..table.rows().len())
            .map(|option| forecasts(&table, option))
            .collect(),
    })
}
