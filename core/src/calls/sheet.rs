//! The state of the cue table page: a scenario, and the input that is not yet part of it.

use super::AdviseRequest;
use crate::import::{Decimal, Reading, Typo};
use crate::model::invalid::{Bound, Invalid};
use crate::model::strategy::LinearModel;
use crate::model::table::{Mark, Scenario, Table};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Sheet {
    pub scenario: Scenario,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_strategy: Option<LinearModel>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub typos: Vec<Typo>,
    /// The cues whose words the user has yet to put in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unordered: Vec<usize>,
    /// The mark with which numbers are shown, and ambiguous ones read. A point by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decimal: Option<Decimal>,
    /// Values for a class to uncover. One is covered while its cell is unknown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hidden: Vec<Hidden>,
    /// The most that uncovering may cost in all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<f64>,
    /// An earlier version, kept to compare with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pinned: Option<Rc<Sheet>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hidden {
    pub option: usize,
    pub cue: usize,
    pub value: f64,
}

impl Sheet {
    pub fn decimal(&self) -> Decimal {
        self.decimal.unwrap_or_default()
    }

    pub fn cost(&self, cue: usize) -> f64 {
        self.scenario.cues[cue].cost.unwrap_or(1.0)
    }

    pub fn covered(&self) -> impl Iterator<Item = &Hidden> {
        self.hidden
            .iter()
            .filter(|hidden| self.scenario.values[hidden.option][hidden.cue].is_none())
    }

    /// The budget, less the cost of what has been uncovered.
    pub fn budget_left(&self) -> Option<f64> {
        let uncovered = self
            .hidden
            .iter()
            .filter(|hidden| self.scenario.values[hidden.option][hidden.cue].is_some());
        Some(uncovered.fold(self.budget?, |left, hidden| left - self.cost(hidden.cue)))
    }

    /// The cues whose values the budget can still pay for. Three costs of 0.1 fit a budget of 0.3.
    pub fn affordable_cues(&self) -> Vec<bool> {
        let left = self.budget_left().unwrap_or(f64::INFINITY);
        (0..self.scenario.cues.len())
            .map(|cue| self.cost(cue) * (1.0 - 1e-9) <= left)
            .collect()
    }

    /// The scenario to advise on. A covered value that the budget cannot pay for is unobtainable.
    /// The order of words is never guessed, so an unordered cue counts as unobtainable.
    pub fn request(&self) -> AdviseRequest {
        let mut scenario = self.scenario.clone();
        let affordable = self.affordable_cues();
        for &Hidden { option, cue, .. } in self.covered().filter(|hidden| !affordable[hidden.cue]) {
            scenario
                .marks
                .retain(|mark| (mark.option, mark.cue) != (option, cue));
            scenario.marks.push(Mark {
                option,
                cue,
                unobtainable: Some(true),
                ..Mark::default()
            });
        }
        scenario
            .marks
            .retain(|mark| !self.unordered.contains(&mark.cue));
        for &cue in &self.unordered {
            for (option, row) in scenario.values.iter_mut().enumerate() {
                row[cue] = None;
                scenario.marks.push(Mark {
                    option,
                    cue,
                    unobtainable: Some(true),
                    ..Mark::default()
                });
            }
        }
        AdviseRequest {
            scenario,
            own_strategy: self.own_strategy.clone(),
        }
    }

    /// The table to advise on.
    ///
    /// # Errors
    /// Names the field at fault.
    pub fn table(&self) -> Result<Table, Invalid> {
        let table = AdviseRequest {
            scenario: self.scenario.clone(),
            own_strategy: self.own_strategy.clone(),
        }
        .table()?;
        let is_unknown = |typo: &Typo| {
            self.scenario
                .values
                .get(typo.option)
                .and_then(|row| row.get(typo.cue))
                == Some(&None)
        };
        if let Some(index) = self.typos.iter().position(|typo| !is_unknown(typo)) {
            return Err(Invalid::new("", "must be in an unknown cell").at("typos", index));
        }
        let has_words = |cue: usize| {
            self.scenario
                .cues
                .get(cue)
                .is_some_and(|cue| cue.labels.is_some())
        };
        if let Some(index) = self.unordered.iter().position(|&cue| !has_words(cue)) {
            return Err(
                Invalid::new("", "must be the index of a cue with labels").at("unordered", index)
            );
        }
        let has_a_cell = |hidden: &Hidden| {
            self.scenario
                .values
                .get(hidden.option)
                .is_some_and(|row| hidden.cue < row.len())
        };
        if let Some(index) = self.hidden.iter().position(|hidden| !has_a_cell(hidden)) {
            return Err(Invalid::new("", "must be in the table").at("hidden", index));
        }
        Bound::ZeroOrMore.check_optional("budget", self.budget)?;
        if self.unordered.is_empty() && self.budget.is_none() {
            Ok(table)
        } else {
            self.request().table()
        }
    }
}

impl From<Scenario> for Sheet {
    fn from(scenario: Scenario) -> Self {
        Self {
            scenario,
            ..Self::default()
        }
    }
}

impl From<Reading> for Sheet {
    fn from(reading: Reading) -> Self {
        let Reading {
            scenario,
            typos,
            unordered,
            decimal,
            ..
        } = reading;
        Self {
            scenario,
            typos,
            unordered,
            decimal: Some(decimal).filter(|&mark| mark != Decimal::Point),
            ..Self::default()
        }
    }
}
