//! How a person searched a table and what they chose, beside the advice and the rules of thumb.

use super::advice::{Effort, advice, at_mean_weights, cell_gains, leaders_of};
use super::table::{Rules, Table, is_affordable, rules};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A cell, as its option and its cue.
pub type Look = (usize, usize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct AttemptScore {
    /// Of all the looks.
    pub cost: f64,
    /// Whether the choice is among the best options of the full table.
    pub best: bool,
    /// From 1, for a search option by option, to −1, for one cue by cue (Payne 1976). It is `null` with no step of either kind.
    pub payne_index: Option<f64>,
    /// One for each look.
    pub steps: Vec<LookScore>,
}

/// A look, judged by what was known before it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LookScore {
    /// Whether it was at a least-known option, as the rule OI-A asks.
    pub oi_acquire: bool,
    /// Whether it completed a cue, as the rule CB-A asks.
    pub cb_acquire: bool,
    /// Its probability gain, which is 0 for a value that was known.
    pub gain: f64,
    /// The highest probability gain of any cell that was open.
    pub best_gain: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rival {
    Advice,
    OiAcquire,
    CbAcquire,
}

/// What a rival does with the same table and budget.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RivalSearch {
    pub rival: Rival,
    pub looks: Vec<Look>,
    pub cost: f64,
    /// More than one is a tie.
    pub chosen: Vec<usize>,
}

/// The steps within an option less those within a cue, as a share of both. Other steps do not count.
pub fn payne_index(looks: &[Look]) -> Option<f64> {
    let count = |is: fn(Look, Look) -> bool| {
        looks.windows(2).filter(|step| is(step[0], step[1])).count() as f64
    };
    let within_option = count(|from, to| from.0 == to.0 && from.1 != to.1);
    let within_cue = count(|from, to| from.0 != to.0 && from.1 == to.1);
    (within_option + within_cue > 0.0)
        .then(|| (within_option - within_cue) / (within_option + within_cue))
}

/// What can be said once some cells have been seen.
struct Position {
    rules: Rules,
    /// The cells that can still be found out and paid for.
    open: Vec<Look>,
    /// The probability gain of each of those.
    gains: Vec<f64>,
}

/// A table whose unknown values are known to the judge. A class meets the same positions often, so it remembers them.
pub struct Judge<'a> {
    table: Table,
    truth: &'a [Vec<Option<f64>>],
    budget: Option<f64>,
    pub best: Vec<usize>,
    positions: BTreeMap<Vec<Look>, Rc<Position>>,
}

impl<'a> Judge<'a> {
    /// Open weights are taken at their means. `truth` has the table's shape.
    pub fn new(table: &Table, truth: &'a [Vec<Option<f64>>], budget: Option<f64>) -> Self {
        let table = at_mean_weights(table);
        let mut judge = Self {
            table,
            truth,
            budget,
            best: Vec::new(),
            positions: BTreeMap::new(),
        };
        judge.best = leaders_of(
            &judge.after(&judge.cells().collect::<Vec<_>>()),
            Effort::Step,
        );
        judge
    }

    fn cells(&self) -> impl Iterator<Item = Look> + use<> {
        let cues = self.table.cues().len();
        (0..self.table.rows().len()).flat_map(move |option| (0..cues).map(move |cue| (option, cue)))
    }

    fn cost(&self, looks: &[Look]) -> f64 {
        looks.iter().fold(0.0, |sum, &(option, cue)| {
            sum + self.table.cost(option, cue)
        })
    }

    fn after(&self, looks: &[Look]) -> Table {
        self.table
            .with_values(&mut looks.iter().filter_map(|&(option, cue)| {
                let is_unknown = self.table.rows()[option][cue].value().is_none();
                Some((option, cue, self.truth[option][cue].filter(|_| is_unknown)?))
            }))
    }

    /// The table in which only the open cells can be found out.
    fn within_reach(table: &Table, open: &[Look]) -> Table {
        table.without_access(&|option, cue| open.binary_search(&(option, cue)).is_err())
    }

    fn position(&mut self, looks: &[Look]) -> Rc<Position> {
        let mut seen = looks.to_vec();
        seen.sort_unstable();
        if let Some(position) = self.positions.get(&seen) {
            return position.clone();
        }
        let (table, left) = (
            self.after(&seen),
            self.budget.unwrap_or(f64::INFINITY) - self.cost(&seen),
        );
        let is_open = |&(option, cue): &Look| {
            table.rows()[option][cue].can_be_acquired()
                && self.truth[option][cue].is_some()
                && is_affordable(table.cost(option, cue), left)
        };
        let open: Vec<Look> = self.cells().filter(is_open).collect();
        let mut cells = cell_gains(&Self::within_reach(&table, &open));
        cells.retain(|cell| is_open(&(cell.option, cell.cue)));
        let position = Rc::new(Position {
            rules: rules(&table),
            gains: cells.iter().map(|cell| cell.probability_gain).collect(),
            open,
        });
        self.positions.insert(seen, position.clone());
        position
    }

    /// The looks must be at cells of the table.
    pub fn score(&mut self, looks: &[Look], choice: Option<usize>) -> AttemptScore {
        let step = |(made, look): (usize, &Look)| {
            let position = self.position(&looks[..made]);
            let index = position.open.binary_search(look);
            LookScore {
                oi_acquire: position.rules.oi_acquire.contains(look),
                cb_acquire: position.rules.cb_acquire.contains(look),
                gain: index.map_or(0.0, |index| position.gains[index]),
                best_gain: position.gains.iter().copied().fold(0.0, f64::max),
            }
        };
        let steps = looks.iter().enumerate().map(step).collect();
        AttemptScore {
            cost: self.cost(looks),
            best: choice.is_some_and(|choice| self.best.contains(&choice)),
            payne_index: payne_index(looks),
            steps,
        }
    }

    /// The advice looks until it says to choose. A rule takes the heaviest cell that it admits, or the heaviest of all if it
    /// admits none. It spends the budget, or without one looks as often as the advice. All then choose the likeliest best.
    pub fn rivals(&mut self) -> Vec<RivalSearch> {
        let advice = self.search(Rival::Advice, usize::MAX);
        let most = if self.budget.is_some() {
            usize::MAX
        } else {
            advice.looks.len()
        };
        vec![
            advice,
            self.search(Rival::OiAcquire, most),
            self.search(Rival::CbAcquire, most),
        ]
    }

    fn search(&mut self, rival: Rival, most: usize) -> RivalSearch {
        let mut looks = Vec::new();
        loop {
            let position = self.position(&looks);
            let table = Self::within_reach(&self.after(&looks), &position.open);
            let heaviest = |cells: &[Look]| {
                let weight = |look: &Look| self.table.cues()[look.1].weight;
                let open = cells
                    .iter()
                    .rev()
                    .copied()
                    .filter(|look| position.open.contains(look));
                open.max_by(|a, b| weight(a).total_cmp(&weight(b)).then(b.1.cmp(&a.1)))
            };
            let next = match rival {
                Rival::Advice => advice(&table, Effort::Step, &mut |_| {})
                    .next
                    .map(|next| (next.option, next.cue)),
                Rival::OiAcquire => {
                    heaviest(&position.rules.oi_acquire).or_else(|| heaviest(&position.open))
                }
                Rival::CbAcquire => {
                    heaviest(&position.rules.cb_acquire).or_else(|| heaviest(&position.open))
                }
            };
            match next.filter(|look| looks.len() < most && position.open.contains(look)) {
                Some(look) => looks.push(look),
                None => {
                    return RivalSearch {
                        rival,
                        cost: self.cost(&looks),
                        looks,
                        chosen: leaders_of(&table, Effort::Step),
                    };
                }
            }
        }
    }
}
