//! Draws the page. Nothing here changes state or computes a result.

mod assumptions;
mod banner;
mod cell;
mod cue;
mod editor;
mod grid;
mod hints;
mod measures;
mod own;
mod prior;
mod results;
mod review;
mod working;

use super::action::{Action, Actions, Overlay, Panel};
use super::analysis::Analysis;
use super::edit::shape::Axis;
use super::page::{Message, TablePage};
use super::words;
use crate::ui::controls::{button, disclosure, group};
use crate::web::host::Host;
use yew::prelude::*;

/// What every part of the view draws from.
struct Scene<'a> {
    page: &'a TablePage,
    analysis: &'a Analysis,
    actions: Actions,
    host: &'a Host,
    narrow: bool,
}

impl Scene<'_> {
    fn button(&self, class: &'static str, text: &str, action: Action) -> Html {
        button(class, text, self.actions.on(action))
    }

    fn disclosure(&self, class: &'static str, text: &str, panel: Panel) -> Html {
        disclosure(
            class,
            text,
            self.page.is_open(panel),
            self.actions.on(Action::Toggle(panel)),
        )
    }

    /// A panel's content, drawn only while it is open.
    fn if_open(&self, panel: Panel, content: fn(&Self) -> Vec<Html>) -> Html {
        if self.page.is_open(panel) {
            group("div", "panel", content(self))
        } else {
            Html::default()
        }
    }

    fn section(&self, title: &str, panel: Panel, content: fn(&Self) -> Vec<Html>) -> Html {
        group(
            "section",
            "fold",
            vec![
                group("h2", "", vec![self.disclosure("fold-head", title, panel)]),
                self.if_open(panel, content),
            ],
        )
    }
}

pub fn view(page: &TablePage, context: &Context<TablePage>) -> Html {
    let props = context.props();
    let actions = Actions {
        send: context.link().callback(Message::Act),
        analysis: page.analysis.clone(),
    };
    let scene = &Scene {
        page,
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
    let overlay = match page.overlay {
        Some(Overlay::Cue(cue)) => cue::dialog(scene, cue),
        Some(Overlay::Paste) => review::paste_dialog(scene),
        None => Html::default(),
    };
    let parts = vec![
        review::view(scene),
        banner::view(scene),
        group(
            "div",
            "columns",
            vec![group("div", "desk", desk), results::view(scene)],
        ),
        scene.section(
            &words::settings::assumptions(assumptions::defaults_in_use(scene)),
            Panel::Assumptions,
            assumptions::view,
        ),
        scene.section(words::settings::OWN, Panel::OwnStrategy, own::view),
        overlay,
    ];
    group("div", "page", parts)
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
    let buttons = vec![
        add(words::grid::ADD_OPTION, Axis::Options),
        add(words::grid::ADD_CUE, Axis::Cues),
        scene.button("", words::grid::PASTE, Action::Show(Some(Overlay::Paste))),
    ];
    group("div", "buttons", buttons)
}
