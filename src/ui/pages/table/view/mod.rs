//! Draws the page. Nothing here changes state or computes a result.

pub mod banner;
mod cell;
pub mod cue;
mod editor;
mod grid;
mod hints;
mod lesson;
mod measures;
mod results;
mod review;
mod working;

use super::action::{Action, Actions, Overlay, Panel};
use super::analysis::Analysis;
use super::edit::shape::Axis;
use super::lesson as rules;
use super::page::{Message, TablePage};
use super::words;
use crate::ui::controls::{button, disclosure, group};
use crate::ui::state::PageProps;
use crate::web::dom;
use crate::web::host::Host;
use yew::prelude::*;

pub use cell::cue_facts;

type Content = fn(&Scene) -> Vec<Html>;

/// What the full download adds to the page.
pub struct Extras {
    pub offer_exports: fn(&Scene),
    pub cue_dialog: fn(&Scene, usize) -> Html,
    pub assumptions: Content,
    pub own_strategy: Content,
    /// Drawn even while closed, so that it keeps its file and its results.
    pub tool: fn(&Scene, Panel) -> Html,
}

/// What every part of the view draws from.
pub struct Scene<'a> {
    pub page: &'a TablePage,
    pub props: &'a PageProps,
    pub analysis: &'a Analysis,
    pub actions: Actions,
    pub host: &'a Host,
    pub narrow: bool,
    /// Another table may not take this one's place.
    pub is_fixed: bool,
}

impl Scene<'_> {
    /// Whether the lesson, if there is one, shows this panel now.
    pub fn shows(&self, panel: &str) -> bool {
        let gives_it_away = ![rules::MEASURES, rules::ASSUMPTIONS].contains(&panel);
        !self.props.lesson.hides(panel) && (!gives_it_away || !self.props.lesson.awaits_guess())
    }

    pub fn locks(&self, part: &str) -> bool {
        self.props.lesson.locks(part)
    }

    /// Controls that a lesson may disable all at once.
    pub fn lockable(&self, part: &str, controls: Vec<Html>) -> Html {
        html! { <fieldset class="panel" disabled={self.locks(part)} role="presentation">{ Html::from_iter(controls) }</fieldset> }
    }

    pub fn button(&self, class: &'static str, text: &str, action: Action) -> Html {
        button(class, text, self.actions.on(action))
    }

    pub fn disclosure(&self, class: &'static str, text: &str, panel: Panel) -> Html {
        disclosure(
            class,
            text,
            self.page.is_open(panel),
            self.actions.on(Action::Toggle(panel)),
        )
    }

    /// A panel's content, drawn only while it is open.
    pub fn if_open(&self, panel: Panel, content: fn(&Self) -> Vec<Html>) -> Html {
        if self.page.is_open(panel) {
            group("div", "panel", content(self))
        } else {
            Html::default()
        }
    }

    fn section(&self, title: &str, panel: Panel, content: fn(&Self) -> Vec<Html>) -> Html {
        self.fold(title, panel, self.if_open(panel, content))
    }

    fn fold(&self, title: &str, panel: Panel, content: Html) -> Html {
        group(
            "section",
            "fold",
            vec![
                group("h2", "", vec![self.disclosure("fold-head", title, panel)]),
                content,
            ],
        )
    }
}

pub fn view(page: &TablePage, context: &Context<TablePage>) -> Html {
    let props = &context.props().page;
    let actions = Actions {
        send: context.link().callback(Message::Act),
        analysis: page.analysis.clone(),
    };
    let scene = &Scene {
        page,
        props,
        is_fixed: page.is_fixed(context),
        analysis: &page.analysis,
        actions,
        host: &props.host,
        narrow: props.narrow,
    };
    let desk = vec![
        grid::view(scene),
        editor::bar(scene),
        hints::view(scene),
        toolbar(scene),
        measures::view(scene),
    ];
    let extras = context.props().extras;
    let overlay = match page.overlay {
        Some(Overlay::Cue(cue)) => extras
            .map(|extras| (extras.cue_dialog)(scene, cue))
            .unwrap_or_default(),
        Some(Overlay::Paste) => review::paste_dialog(scene),
        None => Html::default(),
    };
    if let Some(extras) = extras {
        (extras.offer_exports)(scene);
    }
    // These panels open only once the full download is here.
    let panel = |pick: fn(&Extras) -> Content| extras.map_or((|_| Vec::new()) as Content, pick);
    let shown = |panel: &str, draw: &dyn Fn() -> Html| {
        if scene.shows(panel) {
            draw()
        } else {
            Html::default()
        }
    };
    let parts = [
        review::view(scene),
        lesson::view(scene),
        shown(rules::ADVICE, &|| banner::view(scene)),
        group(
            "div",
            "columns",
            vec![group("div", "desk", desk), results::view(scene)],
        ),
        shown(rules::ASSUMPTIONS, &|| {
            scene.section(
                &words::settings::assumptions(cue::defaults_in_use(scene)),
                Panel::Assumptions,
                panel(|extras| extras.assumptions),
            )
        }),
        shown(rules::TOOLS, &|| {
            let tool = |(title, panel): (&str, Panel)| {
                scene.fold(
                    title,
                    panel,
                    extras
                        .map(|extras| (extras.tool)(scene, panel))
                        .unwrap_or_default(),
                )
            };
            words::TOOLS
                .into_iter()
                .zip([
                    Panel::WhatIf,
                    Panel::Plan,
                    Panel::Learn,
                    Panel::Validities,
                    Panel::Elsewhere,
                ])
                .map(tool)
                .collect()
        }),
        shown(rules::OWN, &|| {
            scene.section(
                words::settings::OWN,
                Panel::OwnStrategy,
                panel(|extras| extras.own_strategy),
            )
        }),
        overlay,
    ];
    let send = scene.actions.send.clone();
    let ondrop = Callback::from(move |event: DragEvent| {
        if let Some(file) = dom::dropped_file(&event) {
            event.prevent_default();
            send.emit(Action::OpenFile(file, None));
        }
    });
    html! { <div class="page" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>{ Html::from_iter(parts) }</div> }
}

fn toolbar(scene: &Scene) -> Html {
    let add = |text: &str, axis: Axis| {
        button(
            "",
            text,
            axis.can_grow(&scene.analysis.sheet)
                .then(|| scene.actions.on(Action::Add(axis))),
        )
    };
    let mut buttons = Vec::new();
    if !rules::locks_structure(&scene.props.lesson, &scene.analysis.sheet) {
        buttons.extend([
            add(words::grid::ADD_OPTION, Axis::Options),
            add(words::grid::ADD_CUE, Axis::Cues),
        ]);
    }
    if !scene.is_fixed {
        buttons.push(scene.button("", words::grid::PASTE, Action::Show(Some(Overlay::Paste))));
    }
    group("div", "buttons", buttons)
}
