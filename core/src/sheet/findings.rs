//! What has been found out since the table came, in order, and what that has cost.

use super::{Entry, Sheet, SheetCue};
use crate::model::numeric::{round_step, round_to_step};
use crate::model::table::LookUp;
use serde::{Deserialize, Serialize};

const USUAL_LOOKS: f64 = 3.0;

/// The cells that got their values in one change.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub number: usize,
    /// Each as its option and cue.
    pub cells: Vec<(usize, usize)>,
}

/// What the plan may spend on everything that is found out after it was set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlanBudget {
    pub amount: f64,
    /// The number of the last finding before it was set.
    pub after: usize,
}

impl Sheet {
    /// Numbers the values that `before` lacked, and forgets the number of any that is unknown again.
    pub(super) fn note_findings(&mut self, before: &Self) {
        let number = before.next_finding();
        // A value is found when it is first typed, even with a typo. Fixing that finds nothing out.
        let is_filled = |entry: &Entry| entry.value().is_some() || entry.typo().is_some();
        let is_same_table = self.has_names_of(before) && self.rounds.len() == before.rounds.len();
        for (option, row) in self.options.iter_mut().enumerate() {
            for (cue, cell) in row.cells.iter_mut().enumerate() {
                if !is_filled(&cell.entry) {
                    cell.found = None;
                } else if is_same_table && cell.found.is_none() {
                    cell.found = (!is_filled(before.entry(option, cue))).then_some(number);
                }
            }
        }
    }

    /// The number that the next finding will have.
    pub fn next_finding(&self) -> usize {
        let after_budget = self.plan_budget.map_or(0, |budget| budget.after);
        self.last_finding().max(after_budget).saturating_add(1)
    }

    fn last_finding(&self) -> usize {
        self.cells()
            .filter_map(|(_, _, cell)| cell.found)
            .max()
            .unwrap_or(0)
    }

    /// The earliest first.
    pub fn findings(&self) -> Vec<Finding> {
        let mut findings: Vec<Finding> = Vec::new();
        for (option, cue, cell) in self.cells() {
            let Some(number) = cell.found.filter(|_| cell.entry.value().is_some()) else {
                continue;
            };
            let place = findings.partition_point(|finding| finding.number < number);
            if findings
                .get(place)
                .is_none_or(|finding| finding.number != number)
            {
                findings.insert(
                    place,
                    Finding {
                        number,
                        cells: Vec::new(),
                    },
                );
            }
            findings[place].cells.push((option, cue));
        }
        findings
    }

    /// The cheapest look-up that reveals all of a finding's cells, unless they cost less one by one.
    pub fn look_up_of(&self, finding: &Finding) -> Option<&LookUp> {
        let fits = |look: &&LookUp| {
            look.cost() <= self.cost_one_by_one(finding)
                && finding.cells.iter().all(|cell| look.cells.contains(cell))
        };
        let cheaper = |a, b| {
            std::cmp::min_by(a, b, |a: &&LookUp, b: &&LookUp| {
                a.cost().total_cmp(&b.cost())
            })
        };
        self.looks.iter().filter(fits).reduce(cheaper)
    }

    fn cost_one_by_one(&self, finding: &Finding) -> f64 {
        finding
            .cells
            .iter()
            .map(|&(option, cue)| self.cost(option, cue))
            .sum()
    }

    fn cost_of(&self, finding: &Finding) -> f64 {
        self.look_up_of(finding)
            .map_or_else(|| self.cost_one_by_one(finding), LookUp::cost)
    }

    /// Gives the plan a budget. One that it has already keeps what it has spent.
    pub fn set_plan_budget(&mut self, amount: f64) {
        let after = self
            .plan_budget
            .map_or_else(|| self.last_finding(), |budget| budget.after);
        self.plan_budget = Some(PlanBudget { amount, after });
    }

    /// Until a budget is set, the plan has enough for a few looks at the mean cost.
    pub fn plan_amount(&self) -> f64 {
        self.plan_budget.map_or_else(
            || {
                let costs: f64 = self.cues.iter().map(SheetCue::look_cost).sum();
                let amount = USUAL_LOOKS * costs / self.cues.len() as f64;
                round_to_step(amount, round_step(amount) / 100.0)
            },
            |budget| budget.amount,
        )
    }

    pub fn plan_has_spent(&self) -> f64 {
        let Some(budget) = self.plan_budget else {
            return 0.0;
        };
        let findings = self.findings();
        let paid = findings
            .iter()
            .filter(|finding| finding.number > budget.after);
        paid.fold(0.0, |sum, finding| sum + self.cost_of(finding))
    }
}
