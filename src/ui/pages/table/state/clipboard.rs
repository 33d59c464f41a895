//! Copying and pasting.

use super::TableState;
use crate::document::Lock;
use crate::import::{Reading, Unreadable, split_range};
use crate::sheet::{Selection, Sheet, Spot};
use crate::ui::kit::Focus;
use crate::ui::pages::table::paste::{self, Review};
use crate::ui::pages::table::screen::Notice;
use crate::ui::pages::table::words;
use crate::ui::state::Change;
use std::rc::Rc;

impl TableState {
    pub fn copied_text(&self) -> String {
        self.analysis
            .sheet
            .copy(self.screen.selection, self.props.narrow)
    }

    pub(super) fn paste(&mut self, text: &str, in_grid: bool) {
        let start = self.screen.selection.top_left();
        self.screen.editor = None;
        let reading = paste::read_text(text);
        // Names without a header, pasted on the names' own column, are rows for this table.
        let is_table = |(sheet, review): &(Sheet, Review)| {
            (review.header || start.column > 0)
                && paste::brings_names(sheet, review.header, &self.analysis.sheet)
        };
        match in_grid {
            false => self.open_reading(reading),
            true if reading.as_ref().is_ok_and(is_table)
                && !self.props.lesson.fixes_table(&self.analysis.sheet) =>
            {
                self.screen.notice = Some(Notice::TableOrCells(text.to_owned()));
                self.focus = Some(Focus::NoticeAnswer);
            }
            true => self.paste_cells(text),
        }
    }

    pub(super) fn paste_cells(&mut self, text: &str) {
        let (start, transposed) = (self.screen.selection.top_left(), self.props.narrow);
        self.screen.notice = None;
        let mut pasted = Err(Unreadable::TooLarge);
        let kept = self.edit(&mut |sheet| {
            pasted = split_range(text, Reading::MAX_ROWS)
                .and_then(|block| sheet.paste(start, &block, transposed));
        });
        match pasted {
            Ok((covered, ambiguous)) if kept => {
                (self.screen.selection, self.screen.notice) = (
                    covered,
                    (!ambiguous.is_empty()).then_some(Notice::Ambiguous(ambiguous)),
                )
            }
            Ok(_) => {}
            Err(problem) => self.screen.notice = Some(Notice::Refused(words::not_read(&problem))),
        }
    }

    pub(super) fn read_other_way(&mut self) {
        if let Some(Notice::Ambiguous(ambiguous)) = self.screen.notice.take() {
            self.edit(&mut |sheet| sheet.read_other_way(&ambiguous));
        }
    }

    pub(super) fn open_reading(&mut self, reading: Result<(Sheet, Review), Unreadable>) {
        match reading {
            Ok(_) if self.props.lesson.fixes_table(&self.analysis.sheet) => {
                self.screen.notice = Some(Notice::Refused(
                    words::lesson::locked(Lock::Structure).to_owned(),
                ))
            }
            Ok((mut sheet, review)) => {
                // A table with some of the same options is a newer version, which the pin is there to be compared with.
                let shares_an_option = |pinned: &Rc<Sheet>| {
                    pinned
                        .option_names()
                        .any(|name| sheet.option_names().any(|other| other == name))
                };
                sheet.pinned = self.analysis.sheet.pinned.clone().filter(shares_an_option);
                let table = sheet.table().expect("the reader gives only valid sheets");
                let sheet = Rc::new(sheet);
                self.props
                    .on_change
                    .emit(Change::Replace(review.origin.title.clone(), sheet.clone()));
                self.show(sheet, table);
                (self.screen.review, self.screen.before, self.screen.overlay) =
                    (Some(review), None, None);
                (self.screen.selection, self.focus) =
                    (Selection::at(Spot::cell(0, 0)), Some(Focus::Review));
            }
            Err(problem) => self.screen.notice = Some(Notice::Refused(words::not_read(&problem))),
        }
    }
}
