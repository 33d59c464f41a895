//! Values that a lecturer covers, and that a class uncovers against a budget.

use super::{Entry, Sheet, SheetCell};
use crate::model::numeric::{round_step, round_to_step};
use crate::model::table::{Prior, is_affordable};

impl Sheet {
    pub fn has_hidden_values(&self) -> bool {
        self.cells().any(|(_, _, cell)| cell.hidden.is_some())
    }

    pub fn cover_all(&mut self) {
        self.cells_mut()
            .for_each(|cell| cell.hidden = cell.entry.value());
    }

    /// The budget, less the cost of what has been uncovered.
    pub fn budget_left(&self) -> Option<f64> {
        let uncovered = self
            .cells()
            .filter(|(_, _, cell)| cell.hidden.is_some() && !cell.is_covered());
        Some(uncovered.fold(self.budget?, |left, (option, cue, _)| {
            left - self.cost(option, cue)
        }))
    }

    /// Says, by option and cue, whether the budget can still pay for a value. Three costs of 0.1 fit a budget of 0.3.
    pub fn can_pay(&self) -> impl Fn(usize, usize) -> bool {
        let left = self.budget_left().unwrap_or(f64::INFINITY);
        move |option, cue| is_affordable(self.cost(option, cue), left)
    }

    /// Reveals a covered value, if the budget allows.
    pub fn uncover(&mut self, option: usize, cue: usize) {
        let cell = self.cell(option, cue);
        if let Some(value) = cell
            .hidden
            .filter(|_| cell.is_covered() && self.can_pay()(option, cue))
        {
            self.cell_mut(option, cue).entry = Entry::Known(value);
        }
    }

    /// The cells that have been uncovered, in the order in which they were.
    pub fn uncovered(&self) -> Vec<(usize, usize)> {
        let mut cells: Vec<_> = self
            .cells()
            .filter(|(_, _, cell)| cell.hidden.is_some() && !cell.is_covered())
            .collect();
        cells.sort_by_key(|(_, _, cell)| cell.found);
        cells
            .into_iter()
            .map(|(option, cue, _)| (option, cue))
            .collect()
    }

    /// The sheet with these cells uncovered, as far as the budget allows, and no others.
    pub fn after_looks(&self, looks: &[(usize, usize)]) -> Self {
        let mut sheet = self.clone();
        for (option, cue) in self
            .uncovered()
            .into_iter()
            .filter(|cell| !looks.contains(cell))
        {
            let cell = sheet.cell_mut(option, cue);
            (cell.entry, cell.found) = (Entry::Unknown, None);
        }
        for &(option, cue) in looks {
            if sheet
                .find_cell(option, cue)
                .is_some_and(|cell| cell.is_covered())
            {
                let number = sheet.next_finding();
                sheet.uncover(option, cue);
                let cell = sheet.cell_mut(option, cue);
                cell.found = (!cell.is_covered()).then_some(number);
            }
        }
        sheet
    }

    /// Whether any covered value can still be paid for.
    pub fn can_uncover(&self) -> bool {
        let can_pay = self.can_pay();
        self.cells()
            .any(|(option, cue, cell)| cell.is_covered() && can_pay(option, cue))
    }

    /// Every value that the lecturer knows.
    pub fn truth(&self) -> Vec<Vec<Option<f64>>> {
        let value = |cell: &SheetCell| cell.entry.value().or(cell.hidden);
        self.options
            .iter()
            .map(|option| option.cells.iter().map(value).collect())
            .collect()
    }

    /// A value that the lecturer has cleared is no longer there to cover.
    pub fn forget_cleared_covers(&mut self) {
        self.cells_mut()
            .filter(|cell| cell.is_covered())
            .for_each(|cell| cell.hidden = None);
    }

    /// A cue's usual values are guessed from its known ones. Where covering would leave too few of those, the guess is written
    /// in first. It is rounded, so that no covered value can be worked out from it.
    pub fn with_usual_values_fixed(&self) -> Self {
        let (mut sheet, Ok(table)) = (self.clone(), self.table()) else {
            return self.clone();
        };
        for (index, cue) in sheet
            .cues
            .iter_mut()
            .enumerate()
            .filter(|(_, cue)| cue.prior.is_none() && cue.holds_numbers())
        {
            let known = || {
                self.options
                    .iter()
                    .map(|option| &option.cells[index])
                    .filter(|cell| cell.entry.value().is_some())
            };
            if known().any(|cell| cell.hidden.is_some())
                && known().filter(|cell| cell.hidden.is_none()).count() < 2
            {
                cue.prior = Some(match table.cues()[index].prior.clone() {
                    Prior::Normal { mean, sd } => {
                        let step = round_step(sd) / 2.0;
                        Prior::Normal {
                            mean: round_to_step(mean, step),
                            sd: round_to_step(sd, step),
                        }
                    }
                    other => other,
                });
            }
        }
        sheet
    }

    /// The sheet as a class gets it, with the chosen values covered.
    pub fn for_class(&self) -> Self {
        if !self.has_hidden_values() {
            return Self {
                budget: None,
                ..self.clone()
            };
        }
        // What-ifs and earlier rounds would give the covered values away, and they are uncovered one at a time.
        let mut sheet = Self {
            what_ifs: Vec::new(),
            rounds: Vec::new(),
            remarks: String::new(),
            looks: Vec::new(),
            plan_budget: None,
            ..self.clone()
        };
        for cell in sheet.cells_mut() {
            (cell.found, cell.written, cell.formula) = (None, None, None);
            match (true_value(cell), &cell.entry) {
                // A note is about the value, and would give it away.
                (Some(value), _) => {
                    (cell.entry, cell.hidden, cell.note) = (Entry::Unknown, Some(value), None)
                }
                // What even the lecturer does not know cannot be uncovered, so the advice must not ask for it.
                (
                    None,
                    Entry::Unknown
                    | Entry::Between {
                        is_unobtainable: false,
                        ..
                    }
                    | Entry::Typo {
                        is_unobtainable: false,
                        ..
                    },
                ) => cell.entry.toggle_mark(),
                (None, _) => {}
            }
        }
        sheet
    }

    /// The sheet as its lecturer edits it, with the covered values back in sight.
    pub fn for_lecturer(&self) -> Self {
        let mut sheet = self.clone();
        sheet.has_readers_mark = false;
        for cell in sheet.cells_mut() {
            if let Some(value) = true_value(cell) {
                (cell.entry, cell.hidden) = (Entry::Known(value), Some(value));
            }
        }
        sheet
    }
}

/// Of a hidden cell. The lecturer may have changed it since choosing to cover it.
fn true_value(cell: &SheetCell) -> Option<f64> {
    cell.hidden
        .map(|hidden| cell.entry.value().unwrap_or(hidden))
}
