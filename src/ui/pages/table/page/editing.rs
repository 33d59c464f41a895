//! The cursor and the editor, and changes of shape made at the cursor.

use super::{Editor, Focus, Notice, TablePage};
use crate::model::advice::rescaled_swap;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::cursor::{Place, Selection, Spot};
use crate::ui::pages::table::edit::cells;
use crate::ui::pages::table::edit::shape::{self, Axis};
use crate::ui::pages::table::lesson;
use yew::prelude::*;

impl TablePage {
    pub(super) fn select(&mut self, spot: Spot, extend: bool) {
        self.selection = Selection {
            anchor: if extend { self.selection.anchor } else { spot },
            cursor: spot,
        };
        if self.editor.is_none() {
            self.focus = Some(Focus::Cursor);
        }
    }

    pub(super) fn open_editor(
        &mut self,
        context: &Context<Self>,
        spot: Spot,
        text: Option<String>,
    ) {
        let (props, sheet) = (&context.props().page, self.analysis.sheet.clone());
        let locked = match spot.place() {
            Place::Corner => return,
            Place::Cell(option, cue) => {
                let is_estimate = text
                    .as_ref()
                    .is_some_and(|text| text.starts_with(cells::ESTIMATE_SIGNS))
                    && sheet.scenario.values[option][cue].is_none();
                if is_estimate {
                    props.lesson.locks(lesson::MARKS)
                } else {
                    props.lesson.locks(lesson::VALUES)
                        || lesson::is_dealt(&props.lesson, &sheet, option, cue)
                }
            }
            _ => lesson::locks_structure(&props.lesson, &sheet),
        };
        self.selection = Selection::at(spot);
        if locked && !props.narrow {
            self.editor = None;
            if let (Place::Cell(option, cue), None) = (spot.place(), text) {
                self.edit(context, &mut |sheet| lesson::uncover(sheet, option, cue));
            }
            return;
        }
        let text = text.filter(|_| !locked);
        self.focus = Some(Focus::Editor {
            select: text.is_none(),
        });
        self.editor = Some(Editor {
            overtyping: text.is_some(),
            text: text.unwrap_or_else(|| cells::text_at(&sheet, spot)),
            locked,
        });
    }

    pub(super) fn close_editor(&mut self, context: &Context<Self>) {
        let spot = self.selection.cursor;
        let is_new = |editor: &Editor| {
            editor.text != cells::text_at(&self.analysis.sheet, spot) && editor.text.trim() != "~"
        };
        let Some(Editor { text, .. }) = self.editor.take().filter(is_new) else {
            return;
        };
        let (before, mut guess) = (self.analysis.clone(), None);
        if self.edit(context, &mut |sheet| {
            guess = cells::enter(sheet, spot, &text)
        }) {
            self.notice = guess
                .map(|guess| Notice::Guessed(vec![guess]))
                .or_else(|| swap_notice(&before, &self.analysis, spot));
        }
    }

    pub(super) fn add(&mut self, context: &Context<Self>, axis: Axis) {
        let count = axis.count(&self.analysis.sheet) + 1;
        if self.edit(context, &mut |sheet| shape::grow(sheet, axis, count)) {
            self.open_editor(
                context,
                Spot {
                    row: count,
                    column: 0,
                }
                .turned(axis == Axis::Cues),
                None,
            );
        }
    }

    /// The index of the cursor's option or cue, unless it is on the other's name.
    pub(super) fn index_on(&self, axis: Axis) -> Option<usize> {
        self.selection
            .cursor
            .turned(axis == Axis::Cues)
            .row
            .checked_sub(1)
    }

    pub(super) fn reorder(&mut self, context: &Context<Self>, axis: Axis, later: bool) {
        let (step, count) = (if later { 1 } else { -1 }, axis.count(&self.analysis.sheet));
        if let Some(from) = self.index_on(axis)
            && let Some(to) = from.checked_add_signed(step).filter(|&to| to < count)
            && self.edit(context, &mut |sheet| shape::swap(sheet, axis, from, to))
        {
            let (down, right) = if axis == Axis::Options {
                (step, 0)
            } else {
                (0, step)
            };
            self.selection =
                Selection::at(self.selection.cursor.moved(down, right, self.last_spot()));
        }
    }

    pub(super) fn remove(&mut self, context: &Context<Self>, axis: Axis) {
        let name = cells::text_at(&self.analysis.sheet, self.selection.cursor);
        if let Some(index) = self.index_on(axis)
            && self.edit(context, &mut |sheet| shape::remove(sheet, axis, index))
        {
            (self.notice, self.focus) = (Some(Notice::Removed(name)), Some(Focus::Cursor));
        }
    }
}

fn swap_notice(before: &Analysis, after: &Analysis, spot: Spot) -> Option<Notice> {
    let Place::Cell(option, cue) = spot.place() else {
        return None;
    };
    let (old, new) = (
        &before.bayesian.as_ref()?.posterior,
        &after.bayesian.as_ref()?.posterior,
    );
    let (now_ahead, was_ahead) =
        rescaled_swap((&before.table, old), (&after.table, new), option, cue)?;
    Some(Notice::Swapped {
        cue,
        now_ahead,
        was_ahead,
        earlier: before.table.cues()[cue].prior.clone(),
    })
}
