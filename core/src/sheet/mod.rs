//! The cue table as its user edits it: a scenario, and the input that is not yet part of one.
//!
//! A sheet can be changed freely. Whoever changes one asks [`Sheet::settle`] before keeping it.

pub mod adopt;
mod block;
mod cell;
mod cell_text;
mod colleague;
mod covering;
mod cue;
mod far_values;
mod findings;
mod formula;
mod gaps;
mod group;
mod kinds;
mod look_ups;
mod merging;
mod money;
mod new_table;
mod payment;
mod people;
mod rounds;
mod scenario;
mod settling;
mod shape;
mod smallest_changes;
mod spot;
#[cfg(test)]
mod tests;
mod totals;
mod typing;
mod updating;
mod weighing;
mod what_if;
mod writing;

use crate::import::Decimal;
use crate::model::strategy::LinearModel;
use crate::model::table::{LookUp, Preferences, Total};
use crate::spelling;

pub use cell::{Entry, SheetCell};
pub use cell_text::{ESTIMATE_SIGNS, range_text};
pub use colleague::{Conflict, Merge};
pub use cue::{CueKind, CueSetting, SheetCue};
pub use findings::{Finding, PlanBudget};
pub use formula::{BadFormula, Formula, LONGEST_FORMULA, is_formula};
pub use gaps::{Gap, Rate};
pub use kinds::Holds;
pub use money::MoneyNeeds;
pub use payment::Payment;
pub use people::{MAX_PEOPLE, Person};
pub use rounds::{MAX_ROUNDS, Round};
pub use shape::Axis;
pub use smallest_changes::DecisiveChange;
pub use spot::{Place, Selection, Spot};
pub use typing::AmbiguousNumber;
pub use updating::{Take, Update};
pub use weighing::{Answer, Said};
pub use what_if::{MAX_WHAT_IFS, WhatIf, WhatIfChange};
pub use writing::{SheetWords, Written};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub options: Vec<SheetOption>,
    pub cues: Vec<SheetCue>,
    /// This and the next two are as in a [`crate::model::table::Scenario`].
    pub noise: Option<f64>,
    pub stake: Option<f64>,
    pub correlation: Option<Vec<Vec<f64>>>,
    pub looks: Vec<LookUp>,
    /// One that has no direction takes that of its first part.
    pub totals: Vec<Total>,
    /// The user has not said which cues add up, so the totals follow the headings.
    pub are_totals_guessed: bool,
    /// The months over which such totals count what is due again and again.
    pub horizon: Option<f64>,
    /// How many options are to be chosen, if that is more than one.
    pub choose: Option<usize>,
    /// The advice asks about the weights, in place of taking them as stated.
    pub has_open_weights: bool,
    /// Every answer that has been given, also those that do not apply just now.
    pub preferences: Preferences,
    /// The name of whoever's weights are in use. It is empty until a second person is added.
    pub person: String,
    pub others: Vec<Person>,
    /// Everyone is among the `others`, and the weights in use are the mean of theirs.
    pub is_for_group: bool,
    pub own_strategy: Option<LinearModel>,
    /// The mark that its own numbers have shown. See [`Self::mark`].
    pub decimal: Decimal,
    /// A student reads it and cannot type in it, so their language's mark holds. This is never stored.
    pub has_readers_mark: bool,
    /// The rates of exchange that the user has given.
    pub rates: Vec<Rate>,
    /// It came with its options across the top, and goes back out that way.
    pub has_options_in_columns: bool,
    /// The most that uncovering may cost in all.
    pub budget: Option<f64>,
    pub plan_budget: Option<PlanBudget>,
    pub what_ifs: Vec<WhatIf>,
    /// The earliest first.
    pub rounds: Vec<Round>,
    /// The author's own words for the record.
    pub remarks: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SheetOption {
    pub name: String,
    pub note: String,
    /// One for each cue.
    pub cells: Vec<SheetCell>,
}

impl Sheet {
    /// The mark with which numbers are shown, and ambiguous ones read: a comma if the table or the language has one.
    pub fn mark(&self) -> Decimal {
        match self.decimal {
            Decimal::Comma if !self.has_readers_mark => Decimal::Comma,
            _ => spelling::current().decimal,
        }
    }

    pub fn cell(&self, option: usize, cue: usize) -> &SheetCell {
        &self.options[option].cells[cue]
    }

    pub fn cell_mut(&mut self, option: usize, cue: usize) -> &mut SheetCell {
        &mut self.options[option].cells[cue]
    }

    pub fn entry(&self, option: usize, cue: usize) -> &Entry {
        &self.cell(option, cue).entry
    }

    /// Every cell with its option and cue, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, &SheetCell)> {
        let rows = self.options.iter().enumerate();
        rows.flat_map(|(option, row)| {
            row.cells
                .iter()
                .enumerate()
                .map(move |(cue, cell)| (option, cue, cell))
        })
    }

    pub fn cells_mut(&mut self) -> impl Iterator<Item = &mut SheetCell> {
        self.options.iter_mut().flat_map(|option| &mut option.cells)
    }

    /// What it costs to find out one value.
    pub fn cost(&self, option: usize, cue: usize) -> f64 {
        self.cell(option, cue)
            .cost
            .unwrap_or(self.cues[cue].look_cost())
    }

    pub fn column(&self, cue: usize) -> impl Iterator<Item = &Entry> {
        self.options
            .iter()
            .map(move |option| &option.cells[cue].entry)
    }

    /// Whether a cue is known to hold numbers, and does not just do so until its first value.
    pub fn has_numbers(&self, index: usize) -> bool {
        let cue = &self.cues[index];
        cue.holds_numbers()
            && (cue.prior.is_some()
                || cue.unit.is_some()
                || self.column(index).any(|entry| entry.landmark().is_some()))
    }

    /// Each cell that cannot be read, with its option, its cue and its text.
    pub fn typos(&self) -> impl Iterator<Item = (usize, usize, &str)> {
        self.cells()
            .filter_map(|(option, cue, cell)| Some((option, cue, cell.entry.typo()?)))
    }

    /// The cues whose words the user has yet to put in order.
    pub fn unordered(&self) -> impl Iterator<Item = usize> {
        (0..self.cues.len()).filter(|&cue| self.cues[cue].is_unordered())
    }

    /// Whether both have the same options and cues, in the same order.
    pub fn has_names_of(&self, other: &Self) -> bool {
        self.option_names().eq(other.option_names()) && self.cue_names().eq(other.cue_names())
    }

    pub fn cue_names(&self) -> impl Iterator<Item = &str> {
        self.cues.iter().map(|cue| cue.name.as_str())
    }

    pub fn option_names(&self) -> impl Iterator<Item = &str> {
        self.options.iter().map(|option| option.name.as_str())
    }
}
