//! The shell's state, and what changes it.

use super::start::Start;
use crate::api::{Document, Lesson};
use crate::ui::state::{Catalog, Change, Exports, History, Work};
use crate::ui::words;
use crate::web::dom;
use crate::web::host::{Host, on_failure};
use gloo_events::EventListener;
use std::cell::OnceCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use yew::html::Scope;
use yew::prelude::*;

/// The dialogs that wait for the full download, and the intent that opens each once it is here.
const LATE_DIALOGS: [(Overlay, &str); 3] = [
    (Overlay::Share, "share"),
    (Overlay::Title, "title"),
    (Overlay::Menu, "menu"),
];

#[derive(Clone, Properties)]
pub struct AppProps {
    /// The app leaves its address here, for the host's messages.
    pub scope: Rc<OnceCell<Scope<App>>>,
    pub host: Host,
    pub catalog: &'static Catalog,
    pub narrow: bool,
}

impl PartialEq for AppProps {
    fn eq(&self, other: &Self) -> bool {
        self.host == other.host
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Open,
    Title,
    Menu,
    Share,
}

pub enum Message {
    Page(Change),
    Redo,
    Reset,
    OpenExample(&'static str),
    OpenSaved(String),
    ToggleDeleted(String),
    EndPreview,
    Show(Option<Overlay>),
    Problem(Option<String>),
    Narrow(bool),
    Refresh,
}

pub struct App {
    pub start: Start,
    /// While the lecturer tries a lesson out. It is never saved.
    pub preview: Option<History<Work>>,
    pub overlay: Option<Overlay>,
    pub narrow: bool,
    /// As [`crate::web::host::Store::save`] returns it; empty before the first change.
    pub save_status: String,
    pub differs_from_original: bool,
    pub is_loading: bool,
    pub intent: String,
    pub exports: Exports,
    /// The highest number that a piece of work has had.
    last_number: usize,
    /// The key of the last message, if that was an adjustment.
    adjusting: Option<String>,
    _shortcuts: EventListener,
}

impl Component for App {
    type Message = Message;
    type Properties = AppProps;

    fn create(context: &Context<Self>) -> Self {
        let AppProps {
            host,
            catalog,
            narrow,
            scope,
        } = context.props();
        scope.get_or_init(|| context.link().clone());
        let (link, own_host) = (context.link().clone(), host.clone());
        let on_key = move |event: &Event| {
            // A text field has an undo of its own.
            if let Some(message) =
                shortcut(event.unchecked_ref()).filter(|_| !dom::is_typing(&own_host))
            {
                event.prevent_default();
                link.send_message(message);
            }
        };
        let (start, intent) = (
            Start::new(host, catalog),
            host.setting("intent").unwrap_or_default(),
        );
        let mut app = Self {
            last_number: start
                .history
                .steps()
                .0
                .iter()
                .map(|work| work.number)
                .max()
                .unwrap_or(0),
            start,
            preview: None,
            overlay: LATE_DIALOGS
                .iter()
                .find(|dialog| intent.split(' ').any(|word| word == dialog.1))
                .map(|dialog| dialog.0),
            narrow: *narrow,
            save_status: String::new(),
            differs_from_original: false,
            is_loading: false,
            intent,
            exports: Exports::default(),
            adjusting: None,
            _shortcuts: dom::listen(host, "keydown", Box::new(on_key)),
        };
        if app.start.needs_everything {
            app.load_everything(context, "");
        }
        app.publish(host, app.work().edited);
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let AppProps { host, catalog, .. } = context.props();
        let adjusting = self.adjusting.take();
        match message {
            Message::Page(change) => self.change(context, change, adjusting),
            Message::Redo => {
                self.history().redo();
                self.publish(host, true);
            }
            Message::Reset => {
                // Under a new number, so that the student's own attempt stays among the saved work.
                let original = self.start.original.clone().unwrap_or_default();
                self.open(context, &original, false);
            }
            Message::OpenExample(json) => self.open(context, json, false),
            Message::OpenSaved(id) => {
                if let Some(json) = host.store().open(&id, self.last_number + 1) {
                    self.open(context, &json, true);
                }
            }
            Message::ToggleDeleted(id) => host.store().toggle_deleted(&id),
            Message::EndPreview => (self.preview, self.overlay) = (None, Some(Overlay::Share)),
            Message::Show(Some(overlay)) if overlay != Overlay::Open && !catalog.is_complete() => {
                self.load_everything(
                    context,
                    LATE_DIALOGS
                        .iter()
                        .find(|dialog| dialog.0 == overlay)
                        .map_or("", |dialog| dialog.1),
                );
            }
            Message::Show(overlay) => {
                // A dialog may have opened with the full download, and then has no opener to give the focus back to.
                match std::mem::replace(&mut self.overlay, overlay) {
                    Some(Overlay::Share) => dom::focus(host, ".bar > :last-child"),
                    Some(Overlay::Menu) => dom::focus(host, ".menu"),
                    _ => {}
                }
            }
            Message::Problem(problem) => (self.start.problem, self.is_loading) = (problem, false),
            Message::Narrow(narrow) => {
                return std::mem::replace(&mut self.narrow, narrow) != narrow;
            }
            Message::Refresh => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        super::view::view(self, context)
    }
}

impl App {
    pub fn shown_history(&self) -> &History<Work> {
        self.preview.as_ref().unwrap_or(&self.start.history)
    }

    pub fn work(&self) -> &Work {
        self.shown_history().present()
    }

    /// The work's lesson, with the element's `locked` and `theme` on top.
    pub fn lesson(&self, host: &Host) -> Lesson {
        let mut lesson = self.work().lesson.clone();
        if let Some(locked) = host.setting("locked").filter(|locked| locked != "false") {
            if lesson.draft {
                lesson = Lesson {
                    theme: lesson.theme,
                    ..Lesson::default()
                };
            }
            let all = ["", "true", "locked"].contains(&locked.as_str());
            lesson.lock.extend(
                if all { "all" } else { &locked }
                    .split([' ', ','])
                    .map(str::to_owned),
            );
        }
        lesson.theme = host.setting("theme").unwrap_or(lesson.theme);
        lesson
    }

    fn history(&mut self) -> &mut History<Work> {
        self.preview.as_mut().unwrap_or(&mut self.start.history)
    }

    fn change(&mut self, context: &Context<Self>, change: Change, adjusting: Option<String>) {
        let mut work = Work {
            edited: true,
            ..self.work().clone()
        };
        match change {
            Change::Edit(state) => work.state = state,
            Change::Adjust(key, state) => (work.state, self.adjusting) = (state, Some(key)),
            Change::Replace(title, state) => {
                self.last_number += 1;
                work = Work {
                    title,
                    note: String::new(),
                    state,
                    number: self.last_number,
                    ..work
                };
            }
            Change::Revise(revised) => {
                work = Work {
                    edited: true,
                    ..revised
                }
            }
            Change::Refused(reason) => return self.start.problem = Some(reason),
            Change::Guess(guess) => work.lesson.guessed = Some(guess),
            Change::Open(json) => return self.open(context, &json, true),
            Change::LoadEverything(intent) => return self.load_everything(context, &intent),
            Change::Preview(work) => {
                return (self.preview, self.overlay) = (Some(History::new(work)), None);
            }
            Change::Undo => {
                self.history().undo();
                return self.publish(&context.props().host, true);
            }
        }
        if adjusting.is_some() && adjusting == self.adjusting {
            self.history().replace(work);
        } else {
            self.history().push(work);
        }
        self.publish(&context.props().host, true);
    }

    fn open(&mut self, context: &Context<Self>, json: &str, edited: bool) {
        let AppProps { host, catalog, .. } = context.props();
        self.last_number += 1;
        let opened = match Document::read(json) {
            Ok(document) if document.page != self.work().page.id => {
                return host.go(&document.page, Some(json.to_owned()));
            }
            document => document.and_then(|document| Work::open(catalog, document)),
        };
        match opened {
            Ok(work) => {
                let work = Work {
                    number: self.last_number,
                    edited,
                    ..work
                };
                self.history().push(work);
                self.start.problem = None;
                self.publish(host, true);
            }
            Err(refusal) => self.start.problem = Some(words::not_opened(&refusal)),
        }
    }

    /// Tells the host what is on show, and saves it if asked.
    fn publish(&mut self, host: &Host, save: bool) {
        if self.preview.is_none() {
            let (work, json) = (self.work(), self.work().to_json());
            host.show(&json, &work.title);
            if save {
                self.save_status = host.store().save(work.number, work.edited, &json);
            }
            self.differs_from_original = self
                .start
                .original
                .as_ref()
                .is_some_and(|original| *original != json);
        }
    }

    fn load_everything(&mut self, context: &Context<Self>, intent: &str) {
        let link = context.link().clone();
        let report = move |reason: String| {
            link.send_message(Message::Problem(Some(words::not_loaded(&reason))))
        };
        context
            .props()
            .host
            .load_everything(intent, &on_failure(Box::new(report)));
        (self.is_loading, self.start.problem) = (true, None);
    }
}

fn shortcut(event: &KeyboardEvent) -> Option<Message> {
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() {
        return None;
    }
    match (event.key().as_str(), event.shift_key()) {
        ("z" | "Z", false) => Some(Message::Page(Change::Undo)),
        ("z" | "Z", true) | ("y" | "Y", false) => Some(Message::Redo),
        _ => None,
    }
}
