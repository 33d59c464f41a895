//! Keeping a change, and bringing the results up to date with it.

use super::TableState;
use crate::api::Advice;
use crate::json::to_json;
use crate::model::table::Table;
use crate::sheet::{Selection, Sheet};
use crate::ui::pages::table::action::check_change;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::parts::{Panel, Tab, Tool};
use crate::ui::pages::table::screen::{EarlierResults, Notice};
use crate::ui::state::Change;
use std::rc::Rc;

impl TableState {
    /// Changes a copy of the sheet, and keeps it if it is valid. Says whether it did.
    pub(super) fn edit(&mut self, change: &mut dyn FnMut(&mut Sheet)) -> bool {
        self.edit_as(None, change)
    }

    /// With a title, the changed sheet is new work.
    pub(super) fn edit_as(
        &mut self,
        title: Option<String>,
        change: &mut dyn FnMut(&mut Sheet),
    ) -> bool {
        let mut sheet = (*self.analysis.sheet).clone();
        change(&mut sheet);
        if sheet == *self.analysis.sheet {
            return true;
        }
        // The plan on show spends its budget, even if that was never typed.
        let shows_plan =
            self.screen.tab == Some(Tab::FindOut) && self.screen.is_open(Panel::Tool(Tool::Plan));
        if shows_plan && sheet.plan_budget.is_none() {
            sheet.set_plan_budget(sheet.plan_amount());
        }
        let table = match check_change(&self.props.lesson, &self.analysis.sheet, &mut sheet) {
            Ok(table) => table,
            Err(reason) => {
                self.screen.notice = Some(Notice::Refused(reason));
                return false;
            }
        };
        let sheet = Rc::new(sheet);
        self.props.on_change.emit(match title {
            Some(title) => Change::Replace(title, sheet.clone()),
            None => Change::Edit(sheet.clone()),
        });
        self.show(sheet, table);
        true
    }

    pub(super) fn show(&mut self, sheet: Rc<Sheet>, table: Table) {
        let analysis = Analysis::new(sheet, table, Some(&self.analysis));
        let before = std::mem::replace(&mut self.analysis, analysis);
        if before
            .sheet
            .option_names()
            .ne(self.analysis.sheet.option_names())
            || before.cue_name(0) != self.analysis.cue_name(0)
        {
            self.screen.before = None;
        } else if let Some(results) = EarlierResults::of(&before) {
            self.screen.before = Some(results);
        }

        self.keep_selection_inside();
        self.screen.overlay = self
            .screen
            .overlay
            .take()
            .filter(|overlay| overlay.fits(&self.analysis.sheet));
        (self.screen.notice, self.screen.is_announced) = (None, false);
    }

    pub(super) fn keep_selection_inside(&mut self) {
        let last = self.last_spot();
        self.screen.selection = Selection {
            anchor: self.screen.selection.anchor.moved(0, 0, last),
            cursor: self.screen.selection.cursor.moved(0, 0, last),
        };
    }

    /// Gives the element its events, once for each result. The app's own page has no listeners for the advice.
    pub fn announce(&mut self) {
        let host = &self.props.host;
        if let Some(bayesian) = self
            .analysis
            .bayesian
            .as_ref()
            .filter(|_| !self.screen.is_announced)
        {
            let advice = || {
                to_json(&Advice {
                    outlook: (**bayesian).clone(),
                    heuristics: (*self.analysis.heuristics).clone(),
                })
            };
            host.announce((!host.owns_page()).then(advice));
            self.screen.is_announced = true;
        }
    }
}
