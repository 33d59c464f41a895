//! Reading what is pasted or opened. The first download has none of this, and so stays small.

use super::TableState;
use crate::api::{FileOptions, OpenedFile, call, title_of_file};
use crate::document::Lock;
use crate::import::{MAX_BYTES, ReadOptions, Reading, Unreadable, split_range};
use crate::sheet::{Selection, Sheet, Spot};
use crate::ui::kit::{Data, Focus, JobRequest, JobState, failure_in_words};
use crate::ui::pages::table::action::Input;
use crate::ui::pages::table::paste::{self, Origin, Review};
use crate::ui::pages::table::screen::Notice;
use crate::ui::pages::table::words;
use crate::ui::state::Change;
use crate::web::job::HeldFile;
use std::rc::Rc;

pub struct Reader {
    pub(super) read: fn(&mut TableState, Input),
    pub(super) follow_file: fn(&mut TableState),
}

pub static READER: Reader = Reader {
    read: TableState::read,
    follow_file: TableState::follow_file,
};

impl TableState {
    fn read(&mut self, input: Input) {
        match input {
            Input::Paste(text, in_grid) => self.paste(&text, in_grid),
            Input::PasteCells(text) => self.paste_cells(&text),
            Input::OpenFile(file, sheet) => self.open_file(file, sheet),
            Input::Again(options) => self.read_again(options),
        }
    }

    fn read_again(&mut self, options: ReadOptions) {
        if let Some(Review {
            grid: Some(grid),
            origin,
            ..
        }) = self.review.clone()
        {
            let reading = paste::read(grid, options, origin);
            self.open_reading(reading.map(|(sheet, review)| {
                (
                    paste::with_directions_of(&self.analysis.sheet, sheet),
                    review,
                )
            }));
            self.focus = None;
        }
    }

    fn paste(&mut self, text: &str, in_grid: bool) {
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

    fn paste_cells(&mut self, text: &str) {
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

    fn open_reading(&mut self, reading: Result<(Sheet, Review), Unreadable>) {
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
                (self.review, self.screen.before, self.screen.overlay) = (Some(review), None, None);
                (self.screen.selection, self.focus) =
                    (Selection::at(Spot::cell(0, 0)), Some(Focus::Review));
            }
            Err(problem) => self.screen.notice = Some(Notice::Refused(words::not_read(&problem))),
        }
    }

    fn open_file(&mut self, file: HeldFile, sheet: Option<String>) {
        self.screen.notice = Some(match file.size > MAX_BYTES as f64 {
            true => Notice::Refused(words::not_read(&Unreadable::TooLarge)),
            false => Notice::Reading(file, sheet),
        });
    }

    fn follow_file(&mut self) {
        let Some(Notice::Reading(file, sheet)) = &self.screen.notice else {
            return self.jobs.file.release();
        };
        let file = file.clone();
        let options = FileOptions {
            name: Some(file.name.clone()),
            sheet: sheet.clone(),
            ..FileOptions::default()
        };
        match self.jobs.file.want(JobRequest::on_file(
            call::OpenFile,
            &options,
            Data::File(file.clone()),
        )) {
            JobState::Running(_) => {}
            JobState::Failed(failure) => {
                self.screen.notice = Some(Notice::Refused(words::not_read(&failure_in_words(
                    &failure,
                ))))
            }
            JobState::Done(opened) => self.take_file(file, &opened),
        }
    }

    fn take_file(&mut self, file: HeldFile, opened: &OpenedFile) {
        self.screen.notice = None;
        if let Some(json) = &opened.document {
            self.screen.overlay = None;
            return self.props.on_change.emit(Change::Open(json.clone()));
        }
        let origin = Origin {
            title: title_of_file(&file.name).to_owned(),
            workbook: (opened.sheets.len() > 1)
                .then(|| (file, opened.sheets.clone(), opened.sheet)),
        };
        self.open_reading(paste::read(
            Rc::new(opened.grid.clone()),
            ReadOptions::default(),
            origin,
        ));
    }
}
