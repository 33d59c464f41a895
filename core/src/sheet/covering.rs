//! Values that a lecturer covers, and that a class uncovers against a budget.

use super::{Entry, Sheet, SheetCell};

impl Sheet {
    pub fn has_hidden_values(&self) -> bool {
        self.cells().any(|(_, _, cell)| cell.hidden.is_some())
    }

    /// The budget, less the cost of what has been uncovered.
    pub fn budget_left(&self) -> Option<f64> {
        let uncovered = self
            .cells()
            .filter(|(_, _, cell)| cell.hidden.is_some() && !cell.is_covered());
        Some(uncovered.fold(self.budget?, |left, (_, cue, _)| {
            left - self.cues[cue].look_cost()
        }))
    }

    /// For each cue, whether the budget can still pay for a value. Three costs of 0.1 fit a budget of 0.3.
    pub fn affordable_cues(&self) -> Vec<bool> {
        let left = self.budget_left().unwrap_or(f64::INFINITY);
        self.cues
            .iter()
            .map(|cue| cue.look_cost() * (1.0 - 1e-9) <= left)
            .collect()
    }

    /// Reveals a covered value, if the budget allows.
    pub fn uncover(&mut self, option: usize, cue: usize) {
        let cell = self.cell(option, cue);
        if let Some(value) = cell
            .hidden
            .filter(|_| cell.is_covered() && self.affordable_cues()[cue])
        {
            self.cell_mut(option, cue).entry = Entry::Known(value);
        }
    }

    /// A value that the lecturer has cleared is no longer there to cover.
    pub fn forget_cleared_covers(&mut self) {
        self.cells_mut()
            .filter(|cell| cell.is_covered())
            .for_each(|cell| cell.hidden = None);
    }

    /// The sheet as a class gets it, with the chosen values covered.
    pub fn for_class(&self) -> Self {
        if !self.has_hidden_values() {
            return Self {
                budget: None,
                ..self.clone()
            };
        }
        // A pinned version would give the covered values away.
        let mut sheet = Self {
            pinned: None,
            ..self.clone()
        };
        for cell in sheet.cells_mut() {
            match (true_value(cell), &cell.entry) {
                (Some(value), _) => {
                    *cell = SheetCell {
                        entry: Entry::Unknown,
                        hidden: Some(value),
                        found: None,
                    }
                }
                // What even the lecturer does not know cannot be uncovered, so the advice must not ask for it.
                (
                    None,
                    Entry::Unknown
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
        for cell in sheet.cells_mut() {
            if let Some(value) = true_value(cell) {
                *cell = SheetCell {
                    entry: Entry::Known(value),
                    hidden: Some(value),
                    found: None,
                };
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
