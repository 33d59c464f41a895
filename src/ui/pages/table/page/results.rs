//! Keeping a change, and bringing the results up to date with it.

use super::{Message, Notice, TablePage, Task};
use crate::api::{Sheet, from_stored_json, to_json};
use crate::model::table::Table;
use crate::ui::pages::table::action::Overlay;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::cursor::Selection;
use crate::ui::pages::table::{lesson, words};
use crate::ui::state::Change;
use crate::web::host::Host;
use crate::web::job::{Job, Report};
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
        let table =
            match allowed.and_then(|()| sheet.table().map_err(|error| words::refusal(&error))) {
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
        self.show(context, sheet, table);
        true
    }

    pub(super) fn show(&mut self, context: &Context<Self>, sheet: Rc<Sheet>, table: Table) {
        let analysis = Analysis::new(sheet, table, Some(&self.analysis));
        let before = std::mem::replace(&mut self.analysis, analysis);
        if before.sheet.scenario.options != self.analysis.sheet.scenario.options
            || before.cue_name(0) != self.analysis.cue_name(0)
        {
            self.before = None;
        } else if before.outlook.is_some() {
            self.before = Some(before.clone());
        }
        if !Rc::ptr_eq(&before.table, &self.analysis.table) {
            self.start_job(context);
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
        if let Some(outlook) = self
            .analysis
            .outlook
            .as_ref()
            .filter(|_| !self.is_announced)
        {
            // `Advice` is these two side by side. Joining the texts spares the first page a copy of their code.
            let advice = || {
                format!(
                    "{},{}",
                    to_json(&**outlook).strip_suffix('}').unwrap_or_default(),
                    &to_json(&*self.analysis.heuristics)[1..]
                )
            };
            host.announce((!host.owns_page()).then(advice));
            self.is_announced = true;
        }
    }

    pub(super) fn start_job(&mut self, context: &Context<Self>) {
        self.task = Task::None;
        if self.analysis.outlook.is_none() {
            let (link, table) = (context.link().clone(), self.analysis.table.clone());
            let report =
                Box::new(move |report| link.send_message(Message::Report(table.clone(), report)));
            self.task = Task::Running {
                _job: Job::start(
                    &context.props().page.host,
                    "outlook",
                    &to_json(&self.analysis.sheet.request()),
                    None,
                    report,
                ),
                progress: 0.0,
            };
        }
    }

    pub(super) fn take_report(&mut self, report: Report) {
        let result = match report {
            Report::Progress(share) => {
                if let Task::Running { progress, .. } = &mut self.task {
                    *progress = share;
                }
                return;
            }
            Report::Done(value) => from_stored_json(&value).map_err(|error| error.to_string()),
            Report::Failed(reason) => Err(reason),
        };
        match result {
            Ok(outlook) => {
                (self.analysis, self.task) =
                    (self.analysis.clone().with_outlook(outlook), Task::None)
            }
            Err(reason) => self.task = Task::Halted(crate::ui::words::job_failed(&reason)),
        }
    }
}
