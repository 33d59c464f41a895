//! A plan for a budget: where to look first, and where after that, depending on what turns up.

mod exact;
mod greedy;

use crate::model::table::Table;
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
    /// Empty where a greedy plan has grown too large to go on: ask again from there.
    pub branches: Vec<Branch>,
}

/// What may turn up: a value from `from` to `to`, where `null` is no bound.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Branch {
    pub from: Option<f64>,
    pub to: Option<f64>,
    pub probability: f64,
    /// The index of the step that follows.
    pub step: usize,
}

/// Exact where every unknown that matters has a few levels, unless `greedy` is asked for.
pub fn plan(table: &Table, budget: f64, greedy: bool, progress: &mut dyn FnMut(f64)) -> Plan {
    let budget = budget * BUDGET_SLACK;
    let exact = if greedy {
        None
    } else {
        exact::steps(table, budget, progress)
    };
    let is_exact = exact.is_some();
    let steps = exact.unwrap_or_else(|| greedy::steps(table, budget, progress));
    // A step comes after every step that leads to it, so one pass from the end does.
    let mut outcomes = vec![(0.0, 0.0); steps.len()];
    for (index, step) in steps.iter().enumerate().rev() {
        outcomes[index] = match step.look.as_ref().filter(|look| !look.branches.is_empty()) {
            None => (step.chance, 0.0),
            Some(look) => {
                look.branches
                    .iter()
                    .fold((0.0, table.cues()[look.cue].cost), |sum, branch| {
                        let (chance, cost) = outcomes[branch.step];
                        (
                            sum.0 + branch.probability * chance,
                            sum.1 + branch.probability * cost,
                        )
                    })
            }
        };
    }
    Plan {
        exact: is_exact,
        steps,
        chance: outcomes[0].0,
        expected_cost: outcomes[0].1,
    }
}
