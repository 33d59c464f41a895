//! The shell's state, and what changes it.

use crate::ui::state::{Change, History, Page, Work};
use crate::web::dom;
use crate::web::host::Host;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use yew::prelude::*;

#[derive(Properties)]
pub struct AppProps {
    pub host: Host,
    pub page: &'static Page,
    pub narrow: bool,
}

impl PartialEq for AppProps {
    fn eq(&self, other: &Self) -> bool {
        self.host == other.host
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Examples,
    Title,
}

pub enum Message {
    Page(Change),
    Open(Work),
    Redo,
    Show(Option<Overlay>),
    Narrow(bool),
}

pub struct App {
    pub history: History<Work>,
    pub overlay: Option<Overlay>,
    pub narrow: bool,
    _shortcuts: EventListener,
}

impl Component for App {
    type Message = Message;
    type Properties = AppProps;

    fn create(context: &Context<Self>) -> Self {
        let AppProps { host, page, narrow } = context.props();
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
        Self {
            history: History::new(Work::from_example(page, &page.examples[0])),
            overlay: None,
            narrow: *narrow,
            _shortcuts: dom::listen(host, "keydown", Box::new(on_key)),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Page(Change::Edit(state)) => self.history.push(Work {
                state,
                ..self.history.present().clone()
            }),
            Message::Page(Change::Replace(title, state)) => self.history.push(Work {
                title,
                note: String::new(),
                state,
            }),
            Message::Page(Change::Undo) => self.history.undo(),
            Message::Redo => self.history.redo(),
            Message::Open(work) => self.history.push(work),
            Message::Show(overlay) => self.overlay = overlay,
            Message::Narrow(narrow) => self.narrow = narrow,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        super::view::view(self, context)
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
