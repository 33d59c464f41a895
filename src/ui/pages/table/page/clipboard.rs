//! Copying and pasting.

use super::{Focus, Message, Notice, TablePage};
use crate::api::Sheet;
use crate::import::{Reading, Unreadable, split_range};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::cursor::{Selection, Spot};
use crate::ui::pages::table::edit::{cells, range};
use crate::ui::pages::table::paste::{self, Review};
use crate::ui::pages::table::{lesson, words};
use crate::ui::state::Change;
use crate::web::dom;
use gloo_events::EventListener;
use std::rc::Rc;
use yew::prelude::*;

impl TablePage {
    pub(super) fn paste(&mut self, context: &Context<Self>, text: &str, in_grid: bool) {
        let (start, transposed) = (self.selection.top_left(), context.props().page.narrow);
        self.editor = None;
        let reading = paste::read_text(text);
        // Names without a header, pasted on the names' own column, are rows for this table.
        let is_table = |(sheet, review): &(Sheet, Review)| {
            (review.header || start.column > 0)
                && paste::brings_names(sheet, review.header, &self.analysis.sheet)
        };
        if !in_grid || reading.as_ref().is_ok_and(is_table) {
            return self.open_reading(context, reading);
        }
        let mut pasted = Err(Unreadable::TooLarge);
        let kept = self.edit(context, &mut |sheet| {
            pasted = split_range(text, Reading::MAX_ROWS)
                .and_then(|block| range::paste(sheet, start, &block, transposed));
        });
        match pasted {
            Ok((covered, guesses)) if kept => {
                (self.selection, self.notice) = (
                    covered,
                    (!guesses.is_empty()).then_some(Notice::Guessed(guesses)),
                )
            }
            Ok(_) => {}
            Err(problem) => self.notice = Some(Notice::Refused(words::not_read(&problem))),
        }
    }

    pub(super) fn read_other_way(&mut self, context: &Context<Self>) {
        if let Some(Notice::Guessed(guesses)) = self.notice.take() {
            self.edit(context, &mut |sheet| cells::read_other_way(sheet, &guesses));
        }
    }

    /// Whether a lesson forbids putting another table in this one's place.
    pub fn is_fixed(&self, context: &Context<Self>) -> bool {
        let rules = &context.props().page.lesson;
        lesson::locks_structure(rules, &self.analysis.sheet) || rules.locks(lesson::VALUES)
    }

    pub(super) fn open_reading(
        &mut self,
        context: &Context<Self>,
        reading: Result<(Sheet, Review), Unreadable>,
    ) {
        match reading {
            Ok(_) if self.is_fixed(context) => {
                self.notice = Some(Notice::Refused(words::lesson::STRUCTURE_LOCKED.to_owned()))
            }
            Ok((sheet, review)) => {
                let table = sheet.table().expect("the reader gives only valid sheets");
                let sheet = Rc::new(sheet);
                context
                    .props()
                    .page
                    .on_change
                    .emit(Change::Replace(review.origin.title.clone(), sheet.clone()));
                self.show(sheet, table);
                (self.review, self.before, self.overlay) = (Some(review), None, None);
                (self.selection, self.focus) =
                    (Selection::at(Spot::cell(0, 0)), Some(Focus::Review));
            }
            Err(problem) => self.notice = Some(Notice::Refused(words::not_read(&problem))),
        }
    }
}

pub(super) fn listeners(context: &Context<TablePage>) -> Vec<EventListener> {
    let (host, link) = (context.props().page.host.clone(), context.link().clone());
    let on_paste = move |event: &Event| {
        let Some(text) = dom::pasted_text(event).filter(|text| !text.trim().is_empty()) else {
            return;
        };
        let (in_grid, in_editor) = (
            dom::focus_is_in(&host, ".grid"),
            dom::focus_is_in(&host, ".cell-input"),
        );
        let is_ours = if in_editor {
            !paste::is_one_cell(&text)
        } else {
            !dom::is_typing(&host) && !dom::focus_is_in(&host, "dialog")
        };
        if is_ours {
            event.prevent_default();
            link.send_message(Message::Act(Action::Paste(text, in_grid || in_editor)));
        }
    };
    let (host, link) = (context.props().page.host.clone(), context.link().clone());
    let on_copy = move |event: &Event| {
        if dom::focus_is_in(&host, ".grid") && !dom::is_typing(&host) {
            link.send_message(Message::Copy(event.clone()));
        }
    };
    let (host, link) = (&context.props().page.host, context.link().clone());
    vec![
        dom::listen(host, "paste", Box::new(on_paste)),
        dom::listen(host, "copy", Box::new(on_copy)),
        // What is being typed is kept before the page goes.
        dom::on_leaving(Box::new(move |_| {
            link.send_message(Message::Act(Action::Done))
        })),
    ]
}
