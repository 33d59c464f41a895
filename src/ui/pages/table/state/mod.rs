//! The page's reducer: how an action changes the sheet and the screen. It runs without a browser.

mod editing;
mod jobs;
mod reading;
mod results;

use super::action::{Action, Input};
use super::analysis::Analysis;
use super::parts::{Overlay, Tab};
use super::paste::Review;
use super::screen::{Editor, Notice, Screen};
use super::typing::TYPING;
use crate::api::call;
use crate::sheet::{Place, Selection, Sheet, Spot};
use crate::ui::kit::{Focus, JobRequest};
use crate::ui::state::{AttemptStep, Change, PageProps};
use crate::web::dom;
use crate::web::piece::{Piece, piece};
use jobs::Jobs;
use std::rc::Rc;
use yew::Callback;

pub use reading::{READER, Reader};

static REDUCER: Piece<fn(&mut TableState, Action)> =
    piece!(typing, fn(&mut TableState, Action), TableState::apply);

pub struct TableState {
    /// As the shell last gave them.
    pub props: PageProps,
    pub analysis: Analysis,
    pub screen: Screen,
    pub jobs: Jobs,
    reader: Piece<&'static Reader>,
    has_panels: Box<dyn Fn() -> bool>,
    /// A table that has been read, and waits for the user to say whether it updates this one.
    newer: Option<Review>,
    /// The large table that a worker is reading.
    awaited: Option<(reading::Source, JobRequest<call::ReadLargeGrid>)>,
    /// How the table was read, until the user has confirmed that.
    pub review: Option<Review>,
    /// What takes the focus after the next drawing.
    pub focus: Option<Focus>,
    /// The last press of the mouse moved the cursor, so its click opens no editor.
    press_moved: bool,
    /// An entry was made in the last cell, and the user has done nothing since but type on.
    is_at_end: bool,
}

impl TableState {
    /// `on_job` hears of news from a worker, and should lead to [`Self::follow_jobs`].
    pub fn new(
        props: PageProps,
        on_job: Callback<()>,
        reader: Piece<&'static Reader>,
        panels: Piece<impl Sized + 'static>,
    ) -> Self {
        let sheet: Rc<Sheet> = props.state();
        let table = sheet.table().expect("only valid sheets are kept");
        let analysis = Analysis::new(sheet, table, None);
        let jobs = Jobs::new(&props.host, on_job);
        let mut state = Self {
            props,
            analysis,
            screen: Screen::default(),
            jobs,
            reader,
            has_panels: Box::new(move || panels.get().is_some()),
            newer: None,
            awaited: None,
            review: None,
            focus: None,
            press_moved: false,
            is_at_end: false,
        };
        state.follow_jobs();
        state
    }

    /// Takes in new properties from the shell, such as the sheet after an Undo.
    pub fn receive(&mut self, props: PageProps) {
        let (sheet, old): (Rc<Sheet>, _) =
            (props.state(), std::mem::replace(&mut self.props, props));
        if !Rc::ptr_eq(&sheet, &self.analysis.sheet) {
            let table = sheet.table().expect("only valid sheets are kept");
            (self.screen.editor, self.screen.unread) = (None, None);
            self.review = self
                .review
                .take()
                .and_then(|review| review.after_undo(&sheet));
            self.show(sheet, table);
        }
        if old.lesson.draft != self.props.lesson.draft {
            self.screen.before = None;
        }
        if dom::focus_is_in(&self.props.host, ".grid")
            && old.pieces.edition == self.props.pieces.edition
        {
            self.focus = self.focus.or(Some(if self.screen.editor.is_some() {
                Focus::Editor { select: false }
            } else {
                Focus::Cursor
            }));
        }
        self.read_what_waits();
        self.follow_jobs();
    }

    fn whole_reader(&self) -> Option<&'static Reader> {
        (self.props.pieces.want(&self.reader)).filter(|_| TYPING.get().is_some())
    }

    fn read_what_waits(&mut self) {
        if let Some(input) = self.screen.unread.take() {
            if self.whole_reader().is_some() {
                self.focus = Some(Focus::Cursor);
            }
            self.reduce(Action::Read(input));
        }
    }

    pub fn copied_text(&self) -> String {
        self.analysis
            .sheet
            .copy(self.screen.selection, self.is_turned())
    }

    /// Whether the cues are drawn as rows: on a narrow screen, or where the table came that way.
    pub fn is_turned(&self) -> bool {
        self.props.narrow || self.analysis.sheet.has_options_in_columns
    }

    /// The cue whose heading alone is selected.
    pub fn cue_at_cursor(&self) -> Option<usize> {
        let Selection { anchor, cursor } = self.screen.selection;
        match cursor.place() {
            Place::Cue(cue) if anchor == cursor => Some(cue),
            _ => None,
        }
    }

    fn last_spot(&self) -> Spot {
        Spot {
            row: self.analysis.option_count(),
            column: self.analysis.cue_count(),
        }
    }

    pub fn act(&mut self, action: Action) {
        if matches!(
            action,
            Action::Show(_)
                | Action::Toggle(_)
                | Action::Tab(_)
                | Action::Reveal(_)
                | Action::Why(_)
                | Action::Read(_)
        ) {
            self.props.pieces.try_again();
        }
        // Someone who has gone on no longer waits for a paste or a dialog, which might now meet another cell.
        if !matches!(action, Action::Leave(_) | Action::Done | Action::ShowCursor) {
            self.screen.unread = None;
            let is_drawn = |overlay: &Overlay| match overlay {
                Overlay::Paste => self.reader.get().is_some(),
                Overlay::Merge(..) => true,
                _ => (self.has_panels)(),
            };
            self.screen.overlay = self.screen.overlay.take().filter(is_drawn);
        }
        self.reduce(action);
        self.follow_jobs();
    }

    /// A strategy's marks on the cells go with its working.
    fn open_tab(&mut self, tab: Option<Tab>) {
        self.screen.why = self.screen.why.filter(|_| tab == Some(Tab::Strategies));
        self.screen.tab = tab;
    }

    /// Until the reducer is here the page is inert, and only a paste can reach it.
    fn reduce(&mut self, action: Action) {
        match (REDUCER.get(), action) {
            (Some(reduce), action) => reduce(self, action),
            (None, Action::Read(input)) => {
                self.props.pieces.want(&self.reader);
                self.screen.unread = Some(input);
            }
            (None, _) => {}
        }
    }

    fn apply(&mut self, action: Action) {
        let (cursor, narrow) = (self.screen.selection.cursor, self.props.narrow);
        let was_at_end = self.is_at_end;
        // The editor that has just closed may still report that it lost the focus.
        self.is_at_end &= matches!(action, Action::Open(_, Some(_)) | Action::Leave(_));
        if !self.is_at_end && self.screen.notice == Some(Notice::AtEnd) {
            self.screen.notice = None;
        }
        let keeps_editor = match &action {
            Action::Type(_)
            | Action::Enter(_)
            | Action::Cancel
            | Action::ShowCursor
            | Action::Clear
            | Action::Read(Input::Paste(..) | Input::PasteHtml { .. }) => true,
            Action::Press(spot, _) | Action::Click(spot) | Action::Open(spot, _) => *spot == cursor,
            Action::Leave(spot) => *spot != cursor,
            _ => false,
        };
        if !keeps_editor {
            self.close_editor();
        }
        match action {
            Action::Edit(change) => drop(self.edit(&mut |sheet| change(sheet))),
            Action::Refuse(reason) => self.screen.notice = Some(Notice::Refused(reason)),
            Action::Undo => self.props.on_change.emit(Change::Undo),

            Action::Press(spot, extend) => {
                self.press_moved = !narrow
                    && (self.screen.selection != Selection::at(spot)
                        || !dom::focus_is_in(&self.props.host, ".grid"));
                self.select(spot, extend);
            }
            // On a phone a tap on a cue's heading is for its settings, which the keyboard would hide.
            Action::Click(spot)
                if narrow
                    && matches!(spot.place(), Place::Cue(_))
                    && self.screen.editor.is_none() =>
            {
                self.select(spot, false)
            }
            Action::Click(spot) => {
                if !std::mem::take(&mut self.press_moved) && self.screen.editor.is_none() {
                    self.open_editor(spot, None);
                }
            }
            Action::Select(spot) => self.select(spot, false),
            Action::Move(down, right, extend) => {
                let (down, right) = if self.is_turned() {
                    (right, down)
                } else {
                    (down, right)
                };
                self.select(cursor.moved(down, right, self.last_spot()), extend);
            }
            Action::Advance { down } => self.advance(down),
            Action::SelectAll => {
                self.screen.selection = Selection {
                    anchor: self.last_spot(),
                    cursor: Spot { row: 0, column: 0 },
                }
            }
            Action::Clear => {
                let selection = self.screen.selection;
                self.screen.editor = None;
                self.edit(&mut |sheet| sheet.clear(selection));
            }

            Action::Open(_, Some(_)) if was_at_end => self.screen.notice = Some(Notice::AtEnd),
            Action::Open(spot, text) => self.open_editor(spot, text),
            Action::Type(text) => self
                .screen
                .editor
                .iter_mut()
                .for_each(|editor| editor.text.clone_from(&text)),
            Action::Enter(text) => {
                self.screen.editor = Some(Editor {
                    text,
                    overtyping: false,
                    locked: false,
                });
                self.close_editor();
            }
            Action::Done => {}
            Action::Leave(_) => self.focus = self.focus.filter(|_| keeps_editor),
            Action::Cancel => self.screen.editor = None,

            Action::Add(axis) => self.add(axis),
            Action::Reorder(axis, later) => self.reorder(axis, later),
            Action::Remove(axis) => self.remove(axis),
            Action::AddLookUp(name, cells) => {
                if self.edit(&mut |sheet| sheet.add_look_up(&name, cells.clone())) {
                    self.reduce(Action::Reveal(Tab::FindOut));
                }
            }

            Action::OtherWay => self.read_other_way(),
            Action::Read(input) => match self.whole_reader() {
                Some(reader) => (reader.read)(self, input),
                None => self.screen.unread = Some(input),
            },
            Action::SourceFrom(row, column) => self
                .review
                .iter_mut()
                .for_each(|review| review.corner = (row, column)),
            Action::CloseReview => (self.review, self.focus) = (None, Some(Focus::Cursor)),

            Action::Toggle(panel) if self.screen.is_open(panel) => {
                self.screen.panels.retain(|&other| other != panel)
            }
            Action::Toggle(panel) => self.screen.panels.push(panel),
            Action::Tab(tab) => self.open_tab(Some(tab).filter(|_| self.screen.tab != Some(tab))),
            Action::Reveal(tab) => {
                self.open_tab(Some(tab));
                (self.screen.overlay, self.focus) = (None, Some(Focus::OpenTab));
            }
            Action::Fold(band) => self.fold(band),
            Action::ShowCursor => self.screen.has_cursor = true,
            // Both mark the cells, so one gives way to the other.
            Action::Why(strategy) => {
                let why = Some(strategy).filter(|_| self.screen.why != Some(strategy));
                (self.screen.why, self.screen.worth, self.screen.tab) =
                    (why, None, Some(Tab::Strategies));
            }
            Action::Worth(measure) => (self.screen.worth, self.screen.why) = (measure, None),
            Action::Show(overlay) => {
                // The button that opened the dialog may be gone, and the browser then has nowhere to put the focus.
                if overlay.is_none()
                    && !dom::focus_is_in(&self.props.host, ".content :not(dialog, dialog *)")
                {
                    self.focus = Some(Focus::Cursor);
                }
                (self.screen.overlay, self.screen.notice) = (overlay, None);
            }
            Action::Dismiss(warning) => self.screen.dismissed.push(warning),
            Action::CloseNotice => self.screen.notice = None,
            Action::Guess(guess) => {
                self.props
                    .on_change
                    .emit(Change::Attempt(AttemptStep::Guess(guess)));
                self.focus = Some(Focus::GuessMade);
            }
        }
        // What held the focus may be about to go, so the cursor takes it back.
        if self.screen.editor.is_none()
            && self.screen.overlay.is_none()
            && dom::focus_is_in(&self.props.host, ".grid, .cell-sheet, .hint")
        {
            self.focus = self.focus.or(Some(Focus::Cursor));
        }
    }
}
