//! The cursor and the editor, and changes of shape made at the cursor.

use super::TableState;
use crate::document::Lock;
use crate::sheet::{Axis, ESTIMATE_SIGNS, Place, Selection, Spot};
use crate::ui::kit::Focus;
use crate::ui::pages::table::screen::{Editor, Notice};
use crate::ui::pages::table::typing::typing;

impl TableState {
    pub(super) fn select(&mut self, spot: Spot, extend: bool) {
        self.screen.has_cursor = true;
        self.screen.selection = Selection {
            anchor: if extend {
                self.screen.selection.anchor
            } else {
                spot
            },
            cursor: spot,
        };
        if self.screen.editor.is_none() {
            self.focus = Some(Focus::Cursor);
        }
    }

    pub(super) fn advance(&mut self, down: bool) {
        // Turned so that the move is always down a column.
        let turned = down == self.is_turned();
        let (Spot { row, column }, last) = (
            self.screen.selection.cursor.turned(turned),
            self.last_spot().turned(turned),
        );
        let next = match (row < last.row, column < last.column) {
            (true, _) => Spot {
                row: row + 1,
                column,
            },
            // A name at the end is most often a new one, whose values come next.
            (false, true) if column == 0 => Spot { row, column: 1 },
            (false, true) => Spot {
                row: 1,
                column: column + 1,
            },
            (false, false) => Spot { row, column },
        };
        self.is_at_end = next == Spot { row, column };
        self.select(next.turned(turned), false);
    }

    pub(super) fn open_editor(&mut self, spot: Spot, text: Option<String>) {
        let (props, sheet) = (&self.props, self.analysis.sheet.clone());
        let locked = match spot.place() {
            Place::Corner => return,
            Place::Cell(option, cue) => {
                let is_estimate = text
                    .as_ref()
                    .is_some_and(|text| text.starts_with(ESTIMATE_SIGNS))
                    && sheet.entry(option, cue).value().is_none();
                if is_estimate {
                    props.lesson.locks(Lock::Marks)
                } else {
                    props.lesson.locks(Lock::Values) || props.lesson.deals(&sheet, option, cue)
                }
            }
            _ => props.lesson.locks_structure(&sheet),
        };
        (self.screen.selection, self.screen.has_cursor) = (Selection::at(spot), true);
        if locked && !props.narrow {
            self.screen.editor = None;
            if let (Place::Cell(option, cue), None) = (spot.place(), text) {
                self.edit(&mut |sheet| sheet.uncover(option, cue));
            }
            return;
        }
        let text = text.filter(|_| !locked);
        self.focus = Some(Focus::Editor {
            select: text.is_none(),
        });
        self.screen.editor = Some(Editor {
            overtyping: text.is_some(),
            text: text.unwrap_or_else(|| sheet.text_to_edit(spot)),
            locked,
        });
    }

    pub(super) fn close_editor(&mut self) {
        let spot = self.screen.selection.cursor;
        let is_new = |editor: &Editor| {
            editor.text != self.analysis.sheet.text_to_edit(spot) && editor.text.trim() != "~"
        };
        let Some(Editor { text, .. }) = self.screen.editor.take().filter(is_new) else {
            return;
        };
        self.enter(spot, &text);
    }

    fn enter(&mut self, spot: Spot, text: &str) {
        let (mut ambiguous, before) = (Vec::new(), self.analysis.sheet.clone());
        if self.edit(&mut |sheet| ambiguous = (typing().enter)(sheet, spot, text)) {
            let turned = (spot.column.checked_sub(1))
                .filter(|&cue| self.analysis.sheet.has_turned(cue, &before));
            self.screen.notice = match ambiguous.is_empty() {
                true => turned.map(Notice::Turned),
                false => Some(Notice::Ambiguous(ambiguous)),
            };
        }
    }

    pub(super) fn read_other_way(&mut self) {
        if let Some(Notice::Ambiguous(ambiguous)) = self.screen.notice.take() {
            self.edit(&mut |sheet| (typing().read_other_way)(sheet, &ambiguous));
        }
    }

    /// The cursor leaves a band that is folded, which would otherwise stay open.
    pub(super) fn fold(&mut self, band: String) {
        let count = self.screen.folded.len();
        self.screen.folded.retain(|other| *other != band);
        if self.screen.folded.len() == count {
            self.screen.folded.push(band);
            let row = self.screen.selection.cursor.row.max(1);
            self.screen.selection = Selection::at(Spot { row, column: 0 });
        }
    }

    pub(super) fn add(&mut self, axis: Axis) {
        let count = axis.count(&self.analysis.sheet) + 1;
        if self.edit(&mut |sheet| sheet.grow(axis, count)) {
            self.open_editor(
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
        self.screen
            .selection
            .cursor
            .turned(axis == Axis::Cues)
            .row
            .checked_sub(1)
    }

    pub(super) fn reorder(&mut self, axis: Axis, later: bool) {
        let (step, count) = (if later { 1 } else { -1 }, axis.count(&self.analysis.sheet));
        if let Some(from) = self.index_on(axis)
            && let Some(to) = from.checked_add_signed(step).filter(|&to| to < count)
            && self.edit(&mut |sheet| sheet.swap(axis, from, to))
        {
            let (down, right) = if axis == Axis::Options {
                (step, 0)
            } else {
                (0, step)
            };
            self.screen.selection = Selection::at(self.screen.selection.cursor.moved(
                down,
                right,
                self.last_spot(),
            ));
        }
    }

    pub(super) fn remove(&mut self, axis: Axis) {
        let name = self.analysis.sheet.text_at(self.screen.selection.cursor);
        if let Some(index) = self.index_on(axis)
            && self.edit(&mut |sheet| sheet.remove(axis, index))
        {
            (self.screen.notice, self.focus) = (Some(Notice::Removed(name)), Some(Focus::Cursor));
        }
    }
}
