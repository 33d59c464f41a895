//! The page as a Yew component, and the events that it hears from the whole document.

use super::action::{Action, Input};
use super::paste;
use super::screen::Notice;
use super::state::TableState;
use super::view::{self, TablePieces};
use crate::ui::kit::Focus;
use crate::ui::state::PageProps;
use crate::web::{dom, scroll};
use gloo_events::EventListener;
use yew::prelude::*;

#[derive(Properties)]
pub struct Props {
    pub page: PageProps,
    pub pieces: &'static TablePieces,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.page == other.page
    }
}

pub struct TablePage {
    state: TableState,
    listeners: Vec<EventListener>,
    /// As of the last drawing, so that only a new one is scrolled to.
    notice: Option<Notice>,
    typo_count: Option<usize>,
    next: Option<(usize, usize)>,
    /// The next step has been answered, so whatever takes its place gets the focus.
    is_answered: bool,
}

impl TablePage {
    fn bring_news_into_sight(&mut self) {
        let TableState {
            props,
            screen,
            analysis,
            ..
        } = &self.state;
        if screen.notice != self.notice {
            self.notice.clone_from(&screen.notice);
            scroll::into_sight(&props.host, ".hints [role=alert] .hint");
        }
        let typo_count = analysis.sheet.typos().count();
        if self
            .typo_count
            .replace(typo_count)
            .is_some_and(|before| before + 1 == typo_count)
        {
            scroll::into_sight(&props.host, ".hints .stack .problem");
        }
        let Some(bayesian) = &analysis.bayesian else {
            return;
        };
        let next = bayesian.next.map(|next| (next.option, next.cue));
        // Someone who is working through the grid by keyboard must not lose sight of the cursor.
        let is_in_use =
            screen.editor.is_some() || (!props.narrow && dom::focus_is_in(&props.host, ".grid"));
        if std::mem::replace(&mut self.next, next) != next && !is_in_use {
            scroll::within(&props.host, ".grid-frame", ".grid .corner", ".grid .next");
        }
    }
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
        let Props { page, pieces } = context.props();
        let on_job = context.link().callback(|()| Message::JobChanged);
        let state = TableState::new(page.clone(), on_job, pieces.reader, pieces.panels);
        Self {
            state,
            listeners: Vec::new(),
            notice: None,
            typo_count: None,
            next: None,
            is_answered: false,
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.state.receive(context.props().page.clone());
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => {
                let was_in_step = dom::focus_is_in(&self.state.props.host, ".advice");
                self.is_answered = was_in_step && matches!(action, Action::Edit(_));
                self.state.act(action)
            }
            Message::JobChanged => self.state.follow_jobs(),
            Message::Copy(event) => {
                dom::set_copied_text(&event, &self.state.copied_text());
                return false;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        view::view(
            &self.state,
            context.link().callback(Message::Act),
            context.props().pieces,
        )
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first {
            self.listeners = listeners(context);
        }
        let (host, analysis) = (&context.props().page.host, &self.state.analysis);
        if let Some(focus) = self.state.focus.take() {
            focus.take(host);
        }
        if self.is_answered && !dom::focus_is_in(host, ".body *") {
            // On a phone a field would raise the keyboard over the question.
            let has_field = !context.props().page.narrow && Focus::StepField.is_on_screen(host);
            (if has_field {
                Focus::StepField
            } else {
                Focus::Step
            })
            .take(host);
        }
        self.is_answered &= analysis.bayesian.is_none();
        self.bring_news_into_sight();
        self.state.announce();
    }
}

fn listeners(context: &Context<TablePage>) -> Vec<EventListener> {
    let (host, link) = (context.props().page.host.clone(), context.link().clone());
    let on_paste = move |event: &Event| {
        let Some(text) = dom::pasted_text(event).filter(|text| !text.trim().is_empty()) else {
            return;
        };
        let (in_grid, in_editor) = (
            dom::focus_is_in(&host, ".grid"),
            dom::focus_is_in(&host, ".cell-input"),
        );
        let html = dom::pasted_table(event);
        let is_ours = if in_editor {
            !paste::is_one_cell(&text)
        } else {
            !dom::is_typing(&host) && !dom::focus_is_in(&host, "dialog")
                || (html.is_some() && dom::focus_is_in(&host, "#pasted"))
                || (dom::focus_is_in(&host, ".answer-form")
                    && (!paste::is_one_cell(&text) || paste::is_link(&text)))
        };
        if is_ours {
            event.prevent_default();
            let in_grid = in_grid || in_editor;
            link.send_message(Message::Act(Action::Read(match html {
                Some(html) => Input::PasteHtml {
                    text,
                    html,
                    in_grid,
                },
                None => Input::Paste(text, in_grid),
            })));
        }
    };
    let (host, link) = (context.props().page.host.clone(), context.link().clone());
    let on_copy = move |event: &Event| {
        if dom::focus_is_in(&host, ".grid") && !dom::is_typing(&host) {
            link.send_message(Message::Copy(event.clone()));
        }
    };
    let (host, link) = (&context.props().page.host, context.link().clone());
    vec![
        dom::listen(host, "paste", Box::new(on_paste)),
        dom::listen(host, "copy", Box::new(on_copy)),
        // What is being typed is kept before the page goes.
        dom::on_leaving(Box::new(move |_| {
            link.send_message(Message::Act(Action::Done))
        })),
    ]
}
