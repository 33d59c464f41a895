//! The page's state on screen, and how actions change it and the sheet.

use super::action::{Action, Measure, Overlay, Panel};
use super::analysis::{Analysis, Strategy};
use super::cursor::{Place, Selection, Spot};
use super::edit::cells::{self, Guess};
use super::edit::range;
use super::edit::shape::{self, Axis};
use super::paste::{self, Review};
use super::{view, words};
use crate::api::{Sheet, to_json};
use crate::import::{Reading, Unreadable, split_range};
use crate::model::advice::rescaled_swap;
use crate::model::table::{Prior, Table};
use crate::ui::state::{Change, PageProps};
use crate::web::dom;
use crate::web::job::{Job, Report};
use gloo_events::EventListener;
use std::rc::Rc;
use yew::prelude::*;

pub struct TablePage {
    pub analysis: Analysis,
    /// The results before the last change, while they are of the same options.
    pub before: Option<Analysis>,
    pub task: Task,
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
    _listeners: [EventListener; 2],
}

pub struct Editor {
    pub text: String,
    /// It was opened by typing, not on the cell's own text.
    pub overtyping: bool,
}

/// A remark on the last action.
pub enum Notice {
    Refused(String),
    Removed(String),
    /// Every number in the last input that could be read either way.
    Guessed(Vec<Guess>),
    Swapped {
        cue: usize,
        now_ahead: usize,
        was_ahead: usize,
        earlier: Prior,
    },
}

/// The worker's part.
pub enum Task {
    None,
    Running { _job: Job, progress: f64 },
    Halted(String),
}

#[derive(Clone, Copy)]
enum Focus {
    Cursor,
    Editor { select: bool },
    Review,
    Assumptions,
}

pub enum Message {
    Act(Action),
    /// A report on the job for this table.
    Report(Rc<Table>, Report),
    Copy(Event),
}

impl Component for TablePage {
    type Message = Message;
    type Properties = PageProps;

    fn create(context: &Context<Self>) -> Self {
        let sheet: Rc<Sheet> = context.props().state();
        let table = sheet.table().expect("only valid sheets are kept");
        let mut page = Self {
            analysis: Analysis::new(sheet, table, None),
            before: None,
            task: Task::None,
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
            _listeners: clipboard_listeners(context),
        };
        page.start_job(context);
        page
    }

    fn changed(&mut self, context: &Context<Self>, _: &PageProps) -> bool {
        let sheet: Rc<Sheet> = context.props().state();
        if !Rc::ptr_eq(&sheet, &self.analysis.sheet) {
            let table = sheet.table().expect("only valid sheets are kept");
            (self.editor, self.review) = (None, None);
            self.show(context, sheet, table);
        }
        if dom::focus_is_in(&context.props().host, ".grid") {
            self.focus = self.focus.or(Some(if self.editor.is_some() {
                Focus::Editor { select: false }
            } else {
                Focus::Cursor
            }));
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => self.act(context, action),
            Message::Report(table, report) if Rc::ptr_eq(&table, &self.analysis.table) => {
                self.take_report(report)
            }
            Message::Report(..) => return false,
            Message::Copy(event) => {
                dom::set_copied_text(
                    &event,
                    &range::copy(&self.analysis.sheet, self.selection, context.props().narrow),
                );
                return false;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        view::view(self, context)
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let host = &context.props().host;
        match self.focus.take() {
            Some(Focus::Cursor) => dom::focus(host, ".grid [tabindex='0']"),
            Some(Focus::Editor { select }) => dom::focus_input(host, ".cell-input", select),
            Some(Focus::Review) => dom::focus(host, ".review"),
            Some(Focus::Assumptions) => dom::focus(host, ".cue-list button"),
            None => {}
        }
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
        let (cursor, narrow) = (self.selection.cursor, context.props().narrow);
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
        match action {
            Action::Edit(change) => drop(self.edit(context, &mut |sheet| change(sheet))),
            Action::Undo => context.props().on_change.emit(Change::Undo),

            Action::Press(spot, extend) => {
                self.press_moved = !narrow
                    && (self.selection != Selection::at(spot)
                        || !dom::focus_is_in(&context.props().host, ".grid"));
                self.select(spot, extend);
            }
            Action::Click(spot) => {
                if !std::mem::take(&mut self.press_moved) && self.editor.is_none() {
                    self.open_editor(spot, None);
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

            Action::Open(spot, text) => self.open_editor(spot, text),
            Action::Type(text) => self
                .editor
                .iter_mut()
                .for_each(|editor| editor.text.clone_from(&text)),
            Action::Enter(text) => {
                self.editor = Some(Editor {
                    text,
                    overtyping: false,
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
                if let Some(grid) = self.review.as_ref().and_then(|review| review.grid.clone()) {
                    self.open_reading(context, paste::read(grid, options));
                    self.focus = None;
                }
            }
            Action::ReadOtherWay => self.read_other_way(context),
            Action::CloseReview => (self.review, self.focus) = (None, Some(Focus::Cursor)),

            Action::Toggle(panel) if self.is_open(panel) => {
                self.panels.retain(|&other| other != panel)
            }
            Action::Toggle(panel) => self.panels.push(panel),
            Action::Reveal(panel) => {
                self.panels.push(panel);
                self.focus = Some(Focus::Assumptions);
            }
            Action::Why(strategy) => {
                self.why = Some(strategy).filter(|_| self.why != Some(strategy))
            }
            Action::Worth(measure) => self.worth = measure,
            Action::Show(overlay) => (self.overlay, self.notice) = (overlay, None),
            Action::Dismiss(key) => {
                self.dismissed.push(key);
                self.notice = None;
            }
            Action::StopJob => self.task = Task::Halted(crate::ui::words::STOPPED.to_owned()),
            Action::StartJob => self.start_job(context),
        }
        // What held the focus may be about to go, so the cursor takes it back.
        if self.editor.is_none()
            && self.overlay.is_none()
            && dom::focus_is_in(&context.props().host, ".grid, .cell-sheet, .hint")
        {
            self.focus = self.focus.or(Some(Focus::Cursor));
        }
    }

    fn select(&mut self, spot: Spot, extend: bool) {
        self.selection = Selection {
            anchor: if extend { self.selection.anchor } else { spot },
            cursor: spot,
        };
        if self.editor.is_none() {
            self.focus = Some(Focus::Cursor);
        }
    }

    fn open_editor(&mut self, spot: Spot, text: Option<String>) {
        if spot.place() != Place::Corner {
            self.selection = Selection::at(spot);
            self.focus = Some(Focus::Editor {
                select: text.is_none(),
            });
            self.editor = Some(Editor {
                overtyping: text.is_some(),
                text: text.unwrap_or_else(|| cells::text_at(&self.analysis.sheet, spot)),
            });
        }
    }

    fn close_editor(&mut self, context: &Context<Self>) {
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

    /// Changes a copy of the sheet, and keeps it if it is valid. Says whether it did.
    fn edit(&mut self, context: &Context<Self>, change: &mut dyn FnMut(&mut Sheet)) -> bool {
        let mut sheet = (*self.analysis.sheet).clone();
        change(&mut sheet);
        if sheet == *self.analysis.sheet {
            return true;
        }
        let table = sheet
            .table()
            .map_err(|error| self.notice = Some(Notice::Refused(words::refusal(&error))));
        let Ok(table) = table else {
            return false;
        };
        if let Some(review) = &mut self.review {
            review.grid = review
                .grid
                .take()
                .filter(|_| sheet.scenario.values == self.analysis.sheet.scenario.values);
        }
        let sheet = Rc::new(sheet);
        context.props().on_change.emit(Change::Edit(sheet.clone()));
        self.show(context, sheet, table);
        true
    }

    fn show(&mut self, context: &Context<Self>, sheet: Rc<Sheet>, table: Table) {
        let analysis = Analysis::new(sheet, table, Some(&self.analysis));
        let before = std::mem::replace(&mut self.analysis, analysis);
        if before.sheet.scenario.options != self.analysis.sheet.scenario.options {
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
        self.notice = None;
    }

    fn start_job(&mut self, context: &Context<Self>) {
        self.task = Task::None;
        if self.analysis.outlook.is_none() {
            let (link, table) = (context.link().clone(), self.analysis.table.clone());
            let report =
                Box::new(move |report| link.send_message(Message::Report(table.clone(), report)));
            self.task = Task::Running {
                _job: Job::start(
                    &context.props().host,
                    "outlook",
                    &to_json(&self.analysis.sheet.request()),
                    report,
                ),
                progress: 0.0,
            };
        }
    }

    fn take_report(&mut self, report: Report) {
        let result = match report {
            Report::Progress(share) => {
                if let Task::Running { progress, .. } = &mut self.task {
                    *progress = share;
                }
                return;
            }
            Report::Done(value) => {
                serde_wasm_bindgen::from_value(value).map_err(|error| error.to_string())
            }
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

    fn add(&mut self, context: &Context<Self>, axis: Axis) {
        let count = axis.count(&self.analysis.sheet) + 1;
        if self.edit(context, &mut |sheet| shape::grow(sheet, axis, count)) {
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
    fn index_on(&self, axis: Axis) -> Option<usize> {
        self.selection
            .cursor
            .turned(axis == Axis::Cues)
            .row
            .checked_sub(1)
    }

    fn reorder(&mut self, context: &Context<Self>, axis: Axis, later: bool) {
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

    fn remove(&mut self, context: &Context<Self>, axis: Axis) {
        let name = cells::text_at(&self.analysis.sheet, self.selection.cursor);
        if let Some(index) = self.index_on(axis)
            && self.edit(context, &mut |sheet| shape::remove(sheet, axis, index))
        {
            (self.notice, self.focus) = (Some(Notice::Removed(name)), Some(Focus::Cursor));
        }
    }

    fn paste(&mut self, context: &Context<Self>, text: &str, in_grid: bool) {
        let (start, transposed) = (self.selection.top_left(), context.props().narrow);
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
            Err(problem) => self.notice = Some(Notice::Refused(words::not_pasted(&problem))),
        }
    }

    fn read_other_way(&mut self, context: &Context<Self>) {
        if let Some(Notice::Guessed(guesses)) = self.notice.take() {
            self.edit(context, &mut |sheet| cells::read_other_way(sheet, &guesses));
        }
    }

    fn open_reading(
        &mut self,
        context: &Context<Self>,
        reading: Result<(Sheet, Review), Unreadable>,
    ) {
        match reading {
            Ok((sheet, review)) => {
                let table = sheet.table().expect("the reader gives only valid sheets");
                let sheet = Rc::new(sheet);
                context.props().on_change.emit(Change::Replace(
                    words::PASTED_TITLE.to_owned(),
                    sheet.clone(),
                ));
                self.show(context, sheet, table);
                (self.review, self.before, self.overlay) = (Some(review), None, None);
                (self.selection, self.focus) =
                    (Selection::at(Spot::cell(0, 0)), Some(Focus::Review));
            }
            Err(problem) => self.notice = Some(Notice::Refused(words::not_pasted(&problem))),
        }
    }
}

fn swap_notice(before: &Analysis, after: &Analysis, spot: Spot) -> Option<Notice> {
    let Place::Cell(option, cue) = spot.place() else {
        return None;
    };
    let (old, new) = (
        &before.outlook.as_ref()?.posterior,
        &after.outlook.as_ref()?.posterior,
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

fn clipboard_listeners(context: &Context<TablePage>) -> [EventListener; 2] {
    let (host, link) = (context.props().host.clone(), context.link().clone());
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
    let (host, link) = (context.props().host.clone(), context.link().clone());
    let on_copy = move |event: &Event| {
        if dom::focus_is_in(&host, ".grid") && !dom::is_typing(&host) {
            link.send_message(Message::Copy(event.clone()));
        }
    };
    [
        dom::listen(&context.props().host, "paste", Box::new(on_paste)),
        dom::listen(&context.props().host, "copy", Box::new(on_copy)),
    ]
}
