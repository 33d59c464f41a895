//! A plan for a budget: where to look first, and where after that, depending on what turns up.

mod exact;
mod greedy;
mod outcomes;

use super::beliefs::Beliefs;
use super::{Effort, advice};
use crate::table::Table;
use serde::{Deserialize, Serialize};

/// So that three costs of 0.1 fit a budget of 0.3.
const BUDGET_SLACK: f64 = 1.0 + 1e-9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// Whether no plan within the budget does better. If not, each step follows `next`.
    pub exact: bool,
    /// The plan starts with the first.
    pub steps: Vec<PlanStep>,
    /// The chance of choosing the best option by following the plan.
    pub chance: f64,
    pub expected_cost: f64,
    /// Set where the plan has too many steps to list them all.
    pub cut: Option<Cut>,
}

/// Where the list of steps ends before the plan does. Such a step has a look with no branches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Cut {
    /// Every path is listed for at least this many looks.
    pub after_looks: usize,
    /// The chance of reaching such a step.
    pub probability: f64,
    /// Whether the plan's `chance` and `expectedCost` take in the steps beyond, as an estimate from some dozens of
    /// drawn paths. In a very large table they do not.
    pub is_counted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct PlanStep {
    /// The options that lead on reaching this step, and the chance of each.
    pub leaders: Vec<usize>,
    pub chance: f64,
    /// `null` means stop and choose.
    pub look: Option<Look>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Look {
    pub option: usize,
    pub cue: usize,
    /// The index of the look-up by which the cell is found out. Its other cells then follow as steps that cost 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub look: Option<usize>,
    pub cost: f64,
    /// Empty where a greedy plan has grown too large to go on: ask again from there.
    pub branches: Vec<Branch>,
}

/// What may turn up: a value from `from` to `to`, where `null` is no bound.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Branch {
    pub from: Option<f64>,
    pub to: Option<f64>,
    /// Whether a value of exactly `from` belongs here, and likewise `to`.
    pub includes_from: bool,
    pub includes_to: bool,
    pub probability: f64,
    /// The index of the step that follows.
    pub step: usize,
}

/// How a plan is made. An exact one needs every unknown that matters to have a few levels, and a table without a
/// stake, look-ups, open weights or a choice of several. Elsewhere each step follows `next`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// Exact if an exact plan starts as the advice does, so that the two tell one story.
    WithAdvice,
    Exact,
    Greedy,
}

pub fn plan(table: &Table, budget: f64, method: Method, progress: &mut dyn FnMut(f64)) -> Plan {
    let budget = budget * BUDGET_SLACK;
    let is_plain = table.stake().is_none()
        && table.looks().is_empty()
        && !Beliefs::new(table).needs_sampling(table);
    let start = || match advice(table, Effort::Step, &mut |_| {}).next {
        None => exact::Start::Stop,
        Some(next) if table.cost(next.option, next.cue) <= budget => {
            exact::Start::At(next.option, next.cue)
        }
        Some(_) => exact::Start::Anywhere,
    };
    let exact = match method {
        Method::WithAdvice if is_plain => exact::steps(table, budget, &start, progress),
        Method::Exact if is_plain => {
            exact::steps(table, budget, &|| exact::Start::Anywhere, progress)
        }
        _ => None,
    };
    match exact {
        Some(steps) => Plan::of_steps(steps, true),
        None => greedy::plan(table, budget, progress),
    }
}

impl Plan {
    fn of_steps(steps: Vec<PlanStep>, exact: bool) -> Self {
        // A step comes after every step that leads to it, so one pass from the end does.
        let mut outcomes = vec![(0.0, 0.0); steps.len()];
        for (index, step) in steps.iter().enumerate().rev() {
            outcomes[index] = match step.look.as_ref().filter(|look| !look.branches.is_empty()) {
                None => (step.chance, 0.0),
                Some(look) => look.branches.iter().fold((0.0, look.cost), |sum, branch| {
                    let (chance, cost) = outcomes[branch.step];
                    (
                        sum.0 + branch.probability * chance,
                        sum.1 + branch.probability * cost,
                    )
                }),
            };
        }
        Self {
            exact,
            steps,
            chance: outcomes[0].0,
            expected_cost: outcomes[0].1,
            cut: None,
        }
    }
}

impl Branch {
    /// From one value to another, both included. Its step is still to be set.
    fn of_values(from: f64, to: f64, probability: f64) -> Self {
        Self {
            from: Some(from),
            to: Some(to),
            includes_from: true,
            includes_to: true,
            probability,
            step: 0,
        }
    }

    /// Whether a value that turns up leads down this branch.
    pub fn holds(&self, value: f64) -> bool {
        self.from
            .is_none_or(|from| value > from || (self.includes_from && value == from))
            && self
                .to
                .is_none_or(|to| value < to || (self.includes_to && value == to))
    }
}
