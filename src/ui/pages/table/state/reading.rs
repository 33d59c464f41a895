//! Reading what is pasted or opened.

use super::TableState;
use crate::api::{FileOptions, GridRequest, OpenedFile, ReadGrid, call, title_of_file};
use crate::document::{Document, Lock, PageId, unpack_link};
use crate::import::{
    Grid, MAX_BYTES, ReadOptions, Reading, Role, Row, Unreadable, Way, is_markdown, split_range,
};
use crate::sheet::{Selection, Sheet, Spot, Take, WhatIf};
use crate::ui::kit::{Data, Focus, JobRequest, JobState};
use crate::ui::pages::table::action::Input;
use crate::ui::pages::table::parts::{Overlay, Panel};
use crate::ui::pages::table::paste::{self, Origin, Review};
use crate::ui::pages::table::screen::Notice;
use crate::ui::pages::table::words;
use crate::ui::refusals;
use crate::ui::refusals::reading::{not_read, unreadable};
use crate::ui::state::Change;
use crate::web::html_table;
use crate::web::job::HeldFile;
use std::rc::Rc;

/// A grid with more filled cells than this is read by a worker.
const READ_AT_ONCE: usize = 2000;

/// A grid to read as a table.
pub(super) struct Source {
    grid: Rc<Grid>,
    options: ReadOptions,
    origin: Origin,
    purpose: Purpose,
}

enum Purpose {
    Open,
    /// This text was pasted at this place in the grid, and may be no table but a block of cells.
    TableOrCells(String, Selection),
    /// Another reading of the table under review.
    Correct,
}

pub struct Reader {
    pub(super) read: fn(&mut TableState, Input),
    pub(super) follow: fn(&mut TableState),
}

pub static READER: Reader = Reader {
    read: TableState::read,
    follow: TableState::follow_reading,
};

impl TableState {
    fn read(&mut self, input: Input) {
        match input {
            Input::Paste(ref text, _) | Input::PasteHtml { ref text, .. }
                if is_markdown(text) && self.props.pieces.want(&paste::MARKDOWN).is_none() =>
            {
                self.screen.unread = Some(input)
            }
            Input::Paste(text, in_grid) => self.paste(&text, in_grid),
            Input::PasteHtml {
                text,
                html,
                in_grid,
            } => self.paste(
                &paste::best_text(text, html_table::as_range(&html)),
                in_grid,
            ),
            Input::Version(take) => self.take_version(take),
            Input::NewRound => self.start_round(),
            Input::PasteCells(text) => self.paste_cells(&text),
            Input::OpenFile(file, sheet) => self.open_file(file, sheet),
            Input::Again(options) => self.read_again(options),
        }
    }

    fn read_source(&mut self, source: Source) {
        let (grid, options) = (&source.grid, source.options.clone());
        if grid.rows.iter().map(Row::filled).sum::<usize>() <= READ_AT_ONCE {
            let read = ReadGrid::new(grid, &options);
            return self.take_reading(source, read);
        }
        let grid = Grid::clone(grid);
        let job = JobRequest::new(call::ReadLargeGrid, &GridRequest { grid, options });
        (self.awaited, self.screen.notice) = (Some((source, job)), Some(Notice::ReadingGrid));
    }

    fn take_reading(&mut self, source: Source, read: Result<ReadGrid, Unreadable>) {
        let review = read.map(|read| Review::new(source.grid, source.options, source.origin, read));
        match (source.purpose, review) {
            (Purpose::TableOrCells(text, selection), review) => {
                self.screen.selection = selection;
                self.paste_into_grid(text, review.ok())
            }
            (_, Err(problem)) => self.refuse_reading(&unreadable(&problem)),
            (Purpose::Open, Ok(review)) => self.open_reading(review),
            (Purpose::Correct, Ok(review)) => self.correct(review),
        }
    }

    fn refuse_reading(&mut self, problem: &str) {
        self.screen.notice = Some(Notice::Refused(not_read(problem)));
    }

    fn read_again(&mut self, options: ReadOptions) {
        if let Some(Review { grid, origin, .. }) = self.review.clone() {
            self.read_source(Source {
                grid,
                options,
                origin,
                purpose: Purpose::Correct,
            });
        }
    }

    /// A correction is an edit of the same work, and keeps all that the user has changed since the table was read.
    fn correct(&mut self, review: Review) {
        let present = self.analysis.sheet.clone();
        let Some(old) = (self.review.clone()).filter(|old| old.sheet.has_names_of(&present)) else {
            return;
        };
        let merged = Sheet::clone(&review.sheet).with_edits(&old.sheet, &present);
        if self.edit(&mut |sheet| sheet.clone_from(&merged)) {
            self.review = Some(Review {
                corner: old.corner,
                earlier: Some(Rc::new(old)),
                ..review
            });
        }
    }

    fn take_version(&mut self, take: Option<Take>) {
        let Some(review) = self.newer.take() else {
            return;
        };
        let Some(take) = take else {
            return self.open_as_new(review);
        };
        let (mut update, before) = (Default::default(), self.analysis.clone());
        if self.edit(&mut |sheet| update = sheet.update_from(&review.sheet, take)) {
            let changes = words::review::updated(&before, &self.analysis, &update, take);
            (self.review, self.screen.notice) = (None, Some(Notice::Updated(changes)));
        }
    }

    /// Work that is named after its options goes on as new work, under the names of the new ones.
    fn start_round(&mut self) {
        let (now, Some(review)) = (self.props.host.storage().now(), self.newer.take()) else {
            return;
        };
        let names = Vec::from_iter(self.analysis.sheet.option_names().map(str::to_owned));
        let title = (self.props.title == words::review::title(&names)).then(|| review.title());
        if self.edit_as(title, &mut |sheet| sheet.start_round(&review.sheet, now)) {
            let started = words::review::round_started(&self.analysis.sheet);
            (self.review, self.screen.notice) = (None, Some(Notice::Updated(started)));
        }
    }

    /// Another version of this table is offered for merging. Any other document opens.
    fn open_document(&mut self, json: &str) {
        let present = &self.analysis.sheet;
        let is_plain = |document: &Document| {
            document.lesson.draft || document.lesson == document.lesson.for_other_work()
        };
        let theirs = (Document::read(json).ok().filter(is_plain))
            .filter(|document| document.page == PageId::Table)
            .and_then(|document| Sheet::from_state(document.state.get()).ok())
            .filter(|theirs| {
                theirs.is_a_version_of(present)
                    && *theirs != **present
                    && !theirs.has_hidden_values()
            })
            .filter(|_| {
                !self.props.lesson.fixes_table(present)
                    && !self.props.lesson.locks(Lock::Assumptions)
            });
        (self.screen.notice, self.screen.overlay) = (
            None,
            theirs.map(|theirs| Overlay::Merge(Rc::new(theirs), json.into())),
        );
        if self.screen.overlay.is_none() {
            self.props.on_change.emit(Change::Open(json.to_owned()));
        }
    }

    /// Another sheet of the workbook under review is no newer version.
    fn is_under_review(&self, origin: &Origin) -> bool {
        let file = |origin: &Origin| Some(origin.workbook.as_ref()?.0.id);
        (self.review.as_ref())
            .is_some_and(|review| file(origin).is_some() && file(&review.origin) == file(origin))
    }

    fn paste(&mut self, text: &str, in_grid: bool) {
        self.screen.editor = None;
        if paste::is_link(text) {
            return match unpack_link(text.trim()) {
                Ok(json) => self.open_document(&json),
                Err(problem) => self.refuse_reading(&refusals::unopenable(&problem)),
            };
        }
        let purpose = match in_grid {
            true => Purpose::TableOrCells(text.to_owned(), self.screen.selection),
            false => Purpose::Open,
        };
        match paste::split(text, Reading::MAX_ROWS) {
            Ok(grid) => self.read_source(Source {
                grid: Rc::new(grid),
                options: paste::first_options(),
                origin: Origin::default(),
                purpose,
            }),
            Err(_) if in_grid => self.paste_cells(text),
            Err(problem) => self.refuse_reading(&unreadable(&problem)),
        }
    }

    fn paste_into_grid(&mut self, text: String, review: Option<Review>) {
        let (start, present) = (self.screen.selection.top_left(), &self.analysis.sheet);
        // Names without a header, pasted on the names' own column, are rows for this table.
        let is_table = |review: &Review| {
            (review.has_header() || start.column > 0)
                && paste::brings_names(&review.sheet, review.has_header(), present)
        };
        match review.filter(is_table) {
            Some(review) if review.has_header() && paste::is_blank(present) => {
                self.open_reading(review)
            }
            Some(review)
                if review.sheet.has_headings_of(present) && start.row.min(start.column) > 0 =>
            {
                self.open_reading(review)
            }
            Some(_) if !self.props.lesson.fixes_table(present) => {
                self.screen.notice = Some(Notice::TableOrCells(text));
                self.focus = Some(Focus::NoticeAnswer);
            }
            _ => self.paste_cells(&text),
        }
    }

    fn paste_cells(&mut self, text: &str) {
        let (start, transposed) = (self.screen.selection.top_left(), self.is_turned());
        self.screen.notice = None;
        let mut pasted = Err(Unreadable::TooLarge);
        let kept = self.edit(&mut |sheet| {
            pasted = split_range(text, Reading::MAX_ROWS, paste::split)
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
            Err(problem) => self.refuse_reading(&unreadable(&problem)),
        }
    }

    fn open_reading(&mut self, review: Review) {
        let present = &self.analysis.sheet;
        if self.props.lesson.fixes_table(present) {
            let reason = words::lesson::locked(Lock::Structure).to_owned();
            self.screen.notice = Some(Notice::Refused(reason));
        } else if (review.sheet.is_a_version_of(present) || review.sheet.has_headings_of(present))
            && !self.is_under_review(&review.origin)
            && (present.cells()).any(|(_, _, cell)| cell.entry.landmark().is_some())
        {
            let mut settings = present.settings_changed_in(&review.sheet);
            // A group's weights follow from its people's.
            settings.retain(|_| !present.is_for_group);
            let question = match review.sheet.is_a_version_of(present) {
                true => {
                    Notice::NewerVersion(words::review::other_settings(&self.analysis, &settings))
                }
                false => Notice::NewRound,
            };
            self.newer = Some(review);
            (self.screen.notice, self.screen.overlay, self.focus) =
                (Some(question), None, Some(Focus::NoticeAnswer));
        } else {
            self.open_as_new(review);
        }
    }

    fn open_as_new(&mut self, review: Review) {
        let mut sheet = review.sheet.clone();
        // A pinned version is there to be compared with a table that has some of the same options.
        let shares_an_option = |what_if: &&WhatIf| {
            let mut names = what_if
                .version
                .iter()
                .flat_map(|version| version.option_names());
            names.any(|name| review.sheet.option_names().any(|other| other == name))
        };
        for pinned in self.analysis.sheet.what_ifs.iter().filter(shares_an_option) {
            Rc::make_mut(&mut sheet).what_ifs.push(pinned.clone());
        }
        let table = sheet.table().expect("the reader gives only valid sheets");
        self.props
            .on_change
            .emit(Change::Replace(review.title(), sheet.clone()));
        self.show(sheet, table);
        let is_plain = !review.layout.is_way_open
            && [Way::Rows, Way::Columns]
                .iter()
                .flat_map(|way| review.layout.roles(*way))
                .all(|role| matches!(role, Role::Names | Role::Values | Role::Group | Role::Unit));
        self.screen.panels.retain(|panel| *panel != Panel::Source);
        self.screen
            .panels
            .extend((!is_plain).then_some(Panel::Source));
        (self.review, self.screen.before, self.screen.overlay) = (Some(review), None, None);
        self.screen.has_cursor = false;
        (self.screen.selection, self.focus) =
            (Selection::at(Spot::cell(0, 0)), Some(Focus::Review));
    }

    fn open_file(&mut self, file: HeldFile, sheet: Option<String>) {
        self.screen.notice = Some(match file.size > MAX_BYTES as f64 {
            true => Notice::Refused(not_read(&unreadable(&Unreadable::TooLarge))),
            false => Notice::Reading(file, sheet),
        });
    }

    /// A file may turn out to be a large grid, which the same worker then reads.
    fn follow_reading(&mut self) {
        self.follow_file();
        self.follow_grid();
    }

    fn follow_grid(&mut self) {
        let is_wanted = self.screen.notice == Some(Notice::ReadingGrid);
        let Some((source, job)) = self.awaited.take().filter(|_| is_wanted) else {
            return;
        };
        match self.jobs.reading.want(job.clone()) {
            JobState::Running(_) => self.awaited = Some((source, job)),
            JobState::Failed(failure) => self.refuse_reading(&refusals::reading::failure(&failure)),
            JobState::Done(read) => {
                self.screen.notice = None;
                self.take_reading(source, (*read).clone());
            }
        }
    }

    fn follow_file(&mut self) {
        let (file, sheet) = match &self.screen.notice {
            Some(Notice::Reading(file, sheet)) => (file, sheet),
            Some(Notice::ReadingGrid) => return,
            _ => return self.jobs.reading.release(),
        };
        let file = file.clone();
        let options = FileOptions {
            name: Some(file.name.clone()),
            sheet: sheet.clone(),
            ..FileOptions::default()
        };
        match self.jobs.reading.want(JobRequest::on_file(
            call::OpenFile,
            &options,
            Data::File(file.clone()),
        )) {
            JobState::Running(_) => {}
            JobState::Failed(failure) => self.refuse_reading(&refusals::reading::failure(&failure)),
            JobState::Done(opened) => self.take_file(file, &opened),
        }
    }

    fn take_file(&mut self, file: HeldFile, opened: &OpenedFile) {
        self.screen.notice = None;
        if let Some(json) = &opened.document {
            return self.open_document(json);
        }
        let origin = Origin {
            title: Some(title_of_file(&file.name).to_owned()),
            workbook: (opened.sheets.len() > 1)
                .then(|| (file, opened.sheets.clone(), opened.sheet)),
        };
        self.read_source(Source {
            grid: Rc::new(opened.grid.clone()),
            options: paste::first_options(),
            origin,
            purpose: Purpose::Open,
        });
    }
}
