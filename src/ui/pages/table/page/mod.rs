//! The page's state on screen, and how actions change it and the sheet.

mod clipboard;
mod editing;
mod intent;
mod jobs;
mod results;

use super::action::{Action, Measure, Overlay, Panel};
use super::analysis::{Analysis, Strategy};
use super::cursor::{Selection, Spot};
use super::edit::cells::{self, Guess};
use super::edit::range;
use super::paste::{self, Review};
use super::view::{self, LazyPanels};
use crate::api::Sheet;
use crate::model::table::Prior;
use crate::ui::kit::Focus;
use crate::ui::state::{Change, PageProps};
use crate::web::dom;
use crate::web::job::HeldFile;
use gloo_events::EventListener;
use jobs::Jobs;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties)]
pub struct Props {
    pub page: PageProps,
    /// Only the full download has them.
    #[prop_or_default]
    pub lazy_panels: Option<&'static LazyPanels>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.page == other.page
    }
}

pub struct TablePage {
    pub analysis: Analysis,
    /// The results before the last change, while they are of the same options.
    pub before: Option<Analysis>,
    pub jobs: Jobs,
    pub selection: Selection,
    pub editor: Option<Editor>,
    pub notice: Option<Notice>,
    pub review: Option<Review>,
    pub panels: Vec<Panel>,
    pub why: Option<Strategy>,
    pub worth: Option<Measure>,
    pub overlay: Option<Overlay>,
    pub dismissed: Vec<String>,
    /// The last press of the mouse moved the cursor, so its click opens no editor.
    press_moved: bool,
    focus: Option<Focus>,
    /// The host has been told of these results.
    is_announced: bool,
    _listeners: Vec<EventListener>,
}

pub struct Editor {
    pub text: String,
    /// It was opened by typing, not on the cell's own text.
    pub overtyping: bool,
    /// A lesson locks the text. On a phone the editor still opens, for its buttons.
    pub locked: bool,
}

/// A remark on the last action.
pub enum Notice {
    Refused(String),
    Removed(String),
    /// Any later action ends the job, so a slow file never replaces newer work.
    Reading(HeldFile, Option<String>),
    /// Every number in the last input that could be read either way.
    Guessed(Vec<Guess>),
    Swapped {
        cue: usize,
        now_ahead: usize,
        was_ahead: usize,
        earlier: Prior,
    },
}

pub enum Message {
    Act(Action),
    JobChanged,
    Copy(Event),
}

impl Component for TablePage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let sheet: Rc<Sheet> = context.props().page.state();
        let table = sheet.table().expect("only valid sheets are kept");
        let mut page = Self {
            analysis: Analysis::new(sheet, table, None),
            before: None,
            jobs: Jobs::new(
                &context.props().page.host,
                context.link().callback(|()| Message::JobChanged),
            ),
            selection: Selection::at(Spot::cell(0, 0)),
            editor: None,
            notice: None,
            review: None,
            panels: Vec::new(),
            why: None,
            worth: None,
            overlay: None,
            dismissed: Vec::new(),
            press_moved: false,
            focus: None,
            is_announced: false,
            _listeners: clipboard::listeners(context),
        };
        page.follow_intent(&context.props().page.intent);
        page.follow_jobs(context);
        page
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let sheet: Rc<Sheet> = context.props().page.state();
        if !Rc::ptr_eq(&sheet, &self.analysis.sheet) {
            let table = sheet.table().expect("only valid sheets are kept");
            (self.editor, self.review) = (None, None);
            self.show(sheet, table);
        }
        if old.page.lesson.draft != context.props().page.lesson.draft {
            self.before = None;
        }
        if dom::focus_is_in(&context.props().page.host, ".grid") {
            self.focus = self.focus.or(Some(if self.editor.is_some() {
                Focus::Editor { select: false }
            } else {
                Focus::Cursor
            }));
        }
        self.follow_jobs(context);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => self.act(context, action),
            Message::JobChanged => {}
            Message::Copy(event) => {
                dom::set_copied_text(
                    &event,
                    &range::copy(
                        &self.analysis.sheet,
                        self.selection,
                        context.props().page.narrow,
                    ),
                );
                return false;
            }
        }
        self.follow_jobs(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        view::view(self, context)
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let host = &context.props().page.host;
        if let Some(focus) = self.focus.take() {
            focus.take(host);
        }
        self.announce(host);
    }
}

impl TablePage {
    pub fn is_open(&self, panel: Panel) -> bool {
        self.panels.contains(&panel)
    }

    fn last_spot(&self) -> Spot {
        Spot {
            row: self.analysis.option_count(),
            column: self.analysis.cue_count(),
        }
    }

    fn act(&mut self, context: &Context<Self>, action: Action) {
        let (cursor, narrow) = (self.selection.cursor, context.props().page.narrow);
        let keeps_editor = match &action {
            Action::Type(_)
            | Action::Enter(_)
            | Action::Cancel
            | Action::Clear
            | Action::Paste(..) => true,
            Action::Press(spot, _) | Action::Click(spot) | Action::Open(spot, _) => *spot == cursor,
            Action::Leave(spot) => *spot != cursor,
            _ => false,
        };
        if !keeps_editor {
            self.close_editor(context);
        }
        if context.props().lazy_panels.is_none()
            && let Some(intent) = self.intent_of(&action)
        {
            return context
                .props()
                .page
                .on_change
                .emit(Change::LoadEverything(intent));
        }
        match action {
            Action::Edit(change) => drop(self.edit(context, &mut |sheet| change(sheet))),
            Action::Undo => context.props().page.on_change.emit(Change::Undo),

            Action::Press(spot, extend) => {
                self.press_moved = !narrow
                    && (self.selection != Selection::at(spot)
                        || !dom::focus_is_in(&context.props().page.host, ".grid"));
                self.select(spot, extend);
            }
            Action::Click(spot) => {
                if !std::mem::take(&mut self.press_moved) && self.editor.is_none() {
                    self.open_editor(context, spot, None);
                }
            }
            Action::Select(spot) => self.select(spot, false),
            Action::Move(down, right, extend) => {
                let (down, right) = if narrow { (right, down) } else { (down, right) };
                self.select(cursor.moved(down, right, self.last_spot()), extend);
            }
            Action::SelectAll => {
                self.selection = Selection {
                    anchor: self.last_spot(),
                    cursor: Spot { row: 0, column: 0 },
                }
            }
            Action::Clear => {
                let selection = self.selection;
                self.editor = None;
                self.edit(context, &mut |sheet| cells::clear(sheet, selection));
            }

            Action::Open(spot, text) => self.open_editor(context, spot, text),
            Action::Type(text) => self
                .editor
                .iter_mut()
                .for_each(|editor| editor.text.clone_from(&text)),
            Action::Enter(text) => {
                self.editor = Some(Editor {
                    text,
                    overtyping: false,
                    locked: false,
                });
                self.close_editor(context);
            }
            Action::Done => {}
            Action::Leave(_) => self.focus = self.focus.filter(|_| keeps_editor),
            Action::Cancel => self.editor = None,

            Action::Add(axis) => self.add(context, axis),
            Action::Reorder(axis, later) => self.reorder(context, axis, later),
            Action::Remove(axis) => self.remove(context, axis),

            Action::Paste(text, in_grid) => self.paste(context, &text, in_grid),
            Action::ReadAgain(options) => {
                if let Some(Review {
                    grid: Some(grid),
                    origin,
                    ..
                }) = self.review.clone()
                {
                    self.open_reading(context, paste::read(grid, options, origin));
                    self.focus = None;
                }
            }
            Action::OpenFile(file, sheet) => self.open_file(file, sheet),
            Action::ReadOtherWay => self.read_other_way(context),
            Action::CloseReview => (self.review, self.focus) = (None, Some(Focus::Cursor)),

            Action::Toggle(panel) if self.is_open(panel) => {
                self.panels.retain(|&other| other != panel)
            }
            Action::Toggle(panel) => self.panels.push(panel),
            Action::Reveal(panel) => {
                self.panels.push(panel);
                self.focus = Some(Focus::LastOpenFold);
            }
            // Both mark the cells, so one gives way to the other.
            Action::Why(strategy) => {
                (self.why, self.worth) =
                    (Some(strategy).filter(|_| self.why != Some(strategy)), None)
            }
            Action::Worth(measure) => (self.worth, self.why) = (measure, None),
            Action::Show(overlay) => {
                (self.overlay, self.notice) = (overlay, None);
                // A dialog that opened with the full download has no opener to give the focus back to.
                if overlay.is_none()
                    && !dom::focus_is_in(
                        &context.props().page.host,
                        ".content :not(dialog, dialog *)",
                    )
                {
                    self.focus = Some(Focus::Cursor);
                }
            }
            Action::Dismiss(key) => {
                self.dismissed.push(key);
                self.notice = None;
            }
            Action::Guess(guess) => {
                context.props().page.on_change.emit(Change::Guess(guess));
                self.focus = Some(Focus::GuessMade);
            }
        }
        // What held the focus may be about to go, so the cursor takes it back.
        if self.editor.is_none()
            && self.overlay.is_none()
            && dom::focus_is_in(&context.props().page.host, ".grid, .cell-sheet, .hint")
        {
            self.focus = self.focus.or(Some(Focus::Cursor));
        }
    }
}
