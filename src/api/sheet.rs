//! The state of the cue table page: a scenario, and the input that is not yet part of it.

use super::{AdviseRequest, Invalid};
use crate::import::{Decimal, Reading, Typo};
use crate::model::strategy::LinearModel;
use crate::model::table::{Mark, Scenario, Table};
use serde::{Deserialize, Serialize};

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
}

impl Sheet {
    pub fn decimal(&self) -> Decimal {
        self.decimal.unwrap_or_default()
    }

    /// The scenario to advise on. The order of words is never guessed, so an unordered cue counts as unobtainable.
    pub fn request(&self) -> AdviseRequest {
        let mut scenario = self.scenario.clone();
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
        if self.unordered.is_empty() {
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
            own_strategy: None,
            typos,
            unordered,
            decimal: Some(decimal).filter(|&mark| mark != Decimal::Point),
        }
    }
}
