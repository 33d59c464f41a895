//! Keeping a change, and bringing the results up to date with it.

use super::{Notice, TablePage};
use crate::api::{Sheet, to_json};
use crate::model::table::Table;
use crate::ui::pages::table::action::Overlay;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::cursor::Selection;
use crate::ui::pages::table::lesson;
use crate::ui::state::Change;
use crate::web::host::Host;
use std::rc::Rc;
use yew::prelude::*;

impl TablePage {
    /// Changes a copy of the sheet, and keeps it if it is valid. Says whether it did.
    pub(super) fn edit(
        &mut self,
        context: &Context<Self>,
        change: &mut dyn FnMut(&mut Sheet),
    ) -> bool {
        let mut sheet = (*self.analysis.sheet).clone();
        change(&mut sheet);
        if sheet == *self.analysis.sheet {
            return true;
        }
        let lesson = &context.props().page.lesson;
        if lesson.draft {
            // A value that the lecturer has cleared is no longer there to cover.
            sheet
                .hidden
                .retain(|hidden| sheet.scenario.values[hidden.option][hidden.cue].is_some());
        }
        let allowed = lesson::allows(lesson, &self.analysis.sheet, &sheet).map_err(str::to_owned);
        let table = match allowed.and_then(|()| {
            sheet
                .table()
                .map_err(|error| crate::ui::refusals::beside_field(&error.problem))
        }) {
            Ok(table) => table,
            Err(reason) => {
                self.notice = Some(Notice::Refused(reason));
                return false;
            }
        };
        if let Some(review) = &mut self.review {
            review.grid = review
                .grid
                .take()
                .filter(|_| sheet.scenario.values == self.analysis.sheet.scenario.values);
        }
        let sheet = Rc::new(sheet);
        context
            .props()
            .page
            .on_change
            .emit(Change::Edit(sheet.clone()));
        self.show(sheet, table);
        true
    }

    pub(super) fn show(&mut self, sheet: Rc<Sheet>, table: Table) {
        let analysis = Analysis::new(sheet, table, Some(&self.analysis));
        let before = std::mem::replace(&mut self.analysis, analysis);
        if before.sheet.scenario.options != self.analysis.sheet.scenario.options
            || before.cue_name(0) != self.analysis.cue_name(0)
        {
            self.before = None;
        } else if before.bayesian.is_some() {
            self.before = Some(before.clone());
        }

        let last = self.last_spot();
        self.selection = Selection {
            anchor: self.selection.anchor.moved(0, 0, last),
            cursor: self.selection.cursor.moved(0, 0, last),
        };
        self.overlay = self
            .overlay
            .filter(|overlay| !matches!(overlay, Overlay::Cue(cue) if *cue >= last.column));
        (self.notice, self.is_announced) = (None, false);
    }

    /// Gives the element its events, once for each result. The app's own page has no listeners for the advice.
    pub(super) fn announce(&mut self, host: &Host) {
        if let Some(bayesian) = self
            .analysis
            .bayesian
            .as_ref()
            .filter(|_| !self.is_announced)
        {
            // `Advice` is these two side by side. Joining the texts spares the first page a copy of their code.
            let advice = || {
                format!(
                    "{},{}",
                    to_json(&**bayesian).strip_suffix('}').unwrap_or_default(),
                    &to_json(&*self.analysis.heuristics)[1..]
                )
            };
            host.announce((!host.owns_page()).then(advice));
            self.is_announced = true;
        }
    }
}
