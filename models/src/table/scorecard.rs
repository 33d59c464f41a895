//! Each option's expected score, what each cue adds to it, and which options are out.

use super::{CellPrior, Expectations, Table};
use serde::Serialize;

/// Scores count from a value of 0, so with `per` 1 they are a scorecard's own sums of weight × value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Scorecard {
    /// Each option's expected score, which is the sum of its parts. Only the gaps between scores matter to the choice.
    pub totals: Vec<f64>,
    /// By option and cue: weight × value ÷ per, negated where lower is better. With a sweet spot the value is minus the
    /// distance from it. An unknown value counts as its mean, given that it meets its must.
    pub parts: Vec<Vec<f64>>,
    /// For each cue, the part that its prior's mean would have. A part less this is what the cue adds beyond the usual.
    pub baselines: Vec<f64>,
    /// For each option, the first cue whose must it is sure to fail; `null` while it is in. For the must of a total it is
    /// that total's first part.
    pub out_by: Vec<Option<usize>>,
    /// By option, what each of the scenario's `totals` is expected to come to.
    pub sums: Vec<Vec<f64>>,
    /// One for each group of cues, in the order in which they first appear.
    pub groups: Vec<Subtotals>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Subtotals {
    pub name: String,
    pub cues: Vec<usize>,
    /// For each option, the sum of those cues' parts.
    pub scores: Vec<f64>,
}

/// At the table's stated weights.
pub fn scorecard(table: &Table) -> Scorecard {
    let cues = table.cues();
    let mut card = Scorecard {
        totals: Vec::new(),
        parts: Vec::new(),
        baselines: Vec::new(),
        out_by: Vec::new(),
        sums: Vec::new(),
        groups: Vec::new(),
    };
    for cue in cues {
        card.baselines.push(cue.worth_of(cue.merit(cue.mean)));
    }
    let mut expectations = Expectations::new(table);
    for option in 0..table.rows().len() {
        let (mut parts, cells) = (Vec::new(), expectations.of_option(option).cells);
        for (cell, cue) in cells.iter().zip(cues) {
            parts.push(cue.worth_of(cell.merit));
        }
        let value = |cue: usize| cues[cue].direction.sign() * cells[cue].merit;
        card.sums.push(
            table
                .totals()
                .iter()
                .map(|total| total.sum(value))
                .collect(),
        );
        card.totals.push(parts.iter().sum());
        card.parts.push(parts);
        card.out_by.push(failed_cue(table, option));
    }
    for cue in cues {
        if let Some(name) =
            (cue.group.as_ref()).filter(|&name| card.groups.iter().all(|group| group.name != *name))
        {
            let members =
                Vec::from_iter((0..cues.len()).filter(|&other| cues[other].group == cue.group));
            let subtotal = |parts: &Vec<f64>| members.iter().map(|&cue| parts[cue]).sum();
            card.groups.push(Subtotals {
                name: name.clone(),
                scores: card.parts.iter().map(subtotal).collect(),
                cues: members,
            });
        }
    }
    card
}

/// The first cue that puts an option out: its value, or every value that it can have, is outside the must.
/// A total that does so goes by its first part.
pub fn failed_cue(table: &Table, option: usize) -> Option<usize> {
    let by_total = || {
        table
            .totals()
            .iter()
            .find(|total| total.puts_out(table, option))
    };
    (0..table.cues().len())
        .find(|&cue| {
            table.cues()[cue]
                .must
                .is_some_and(|must| match table.rows()[option][cue].value() {
                    Some(value) => !must.contains(value),
                    None => CellPrior::new(table, option, cue).chance_of(must) == 0.0,
                })
        })
        .or_else(|| Some(by_total()?.parts[0].cue))
}
