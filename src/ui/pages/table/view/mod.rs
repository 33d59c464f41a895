//! Draws the page. Nothing here changes state or computes a result.

mod answer_form;
pub mod banner;
mod cell;
mod cell_buttons;
mod columns;
mod editor;
mod first_card;
mod gap;
mod grid;
mod heading;
mod hints;
pub mod picks;
pub mod results;
mod shading;
mod tab_row;
mod toolbar;
mod uncover;

use super::action::{Action, Actions, Input};
use super::analysis::Analysis;
use super::parts::{Overlay, Panel, Tab, Tool};
use super::screen::{Notice, Screen};
use super::state::{Reader, TableState};
use super::typing::TYPING;
use crate::document::{Lock, Section};
use crate::sheet::Sheet;
use crate::ui::controls::{button, disclosure, group};
use crate::ui::state::{PageProps, WidgetPart};
use crate::web::dom;
use crate::web::host::Host;
use crate::web::piece::{Piece, piece};
use std::rc::Rc;
use yew::prelude::*;

pub struct TablePieces {
    pub reader: Piece<&'static Reader>,
    pub reviewing: Piece<&'static Reviewing>,
    pub panels: Piece<&'static Panels>,
    pub tools: Piece<&'static Tools>,
    pub asking: Piece<&'static Asking>,
    pub offer_exports: Piece<fn(&TableView)>,
}

pub struct Reviewing {
    pub review: fn(&TableView) -> Html,
    pub paste_dialog: fn(&TableView) -> Html,
}

/// What a lesson adds above the page, and below the grid.
pub struct Asking {
    pub above: fn(&TableView) -> Html,
    pub below: fn(&TableView) -> Html,
}

/// The dialogs, and what stands in the tabs.
pub struct Panels {
    pub overlay: fn(&TableView, &Overlay) -> Html,
    pub tab: fn(&TableView, Tab) -> Vec<Html>,
    pub people: fn(&TableView) -> Html,
    pub why_this: fn(&TableView) -> Vec<Html>,
}

pub struct Tools {
    pub tool: fn(&TableView, Tool) -> Html,
    pub merge: fn(&TableView, &Rc<Sheet>, &Rc<str>) -> Html,
}

/// What is drawn only once the user has done something, and so need not delay the first result.
struct Editing {
    input: fn(&TableView) -> Option<Html>,
    bar: fn(&TableView) -> Html,
    notice: fn(&TableView, &Notice) -> Html,
}

static EDITING: Piece<&Editing> = piece!(
    typing,
    &'static Editing,
    &Editing {
        input: editor::input,
        bar: editor::bar,
        notice: hints::notice
    }
);

/// What every part of the view draws from.
#[derive(Clone)]
pub struct TableView<'a> {
    pub state: &'a TableState,
    pub screen: &'a Screen,
    pub props: &'a PageProps,
    pub analysis: &'a Analysis,
    pub actions: Actions,
    pub host: &'a Host,
    pub narrow: bool,
    /// Another table may not take this one's place.
    pub is_fixed: bool,
    pieces: &'static TablePieces,
}

impl TableView<'_> {
    /// Whether the lesson, if there is one, shows this section now.
    pub fn shows(&self, section: Section) -> bool {
        let gives_it_away = ![Section::Measures, Section::Assumptions].contains(&section);
        !self.props.lesson.hides(section) && (!gives_it_away || !self.props.lesson.awaits_guess())
    }

    /// Whether the widget's host has asked for this part.
    pub fn draws(&self, part: WidgetPart) -> bool {
        self.props.parts.has(part)
    }

    /// While a worker is briefly busy, the view of the results before it, and `true`. Otherwise this view.
    pub fn latest_whole(&self) -> (Self, bool) {
        let is_brief = matches!(self.state.jobs.advice_status, Ok(None))
            && self.analysis.open_direction.is_none();
        match self.analysis.earlier.as_deref().filter(|_| is_brief) {
            Some(analysis) => (
                Self {
                    analysis,
                    ..self.clone()
                },
                true,
            ),
            None => (self.clone(), false),
        }
    }

    pub fn shows_chances(&self) -> bool {
        self.shows(Section::Chances) && self.draws(WidgetPart::Chances)
    }

    /// The scores are weighted additive's, and would give its pick away.
    pub fn shows_scores(&self) -> bool {
        self.shows_chances() && self.shows(Section::Strategies)
    }

    pub fn locks(&self, part: Lock) -> bool {
        self.props.lesson.locks(part)
    }

    /// Controls that a lesson may disable all at once.
    pub fn lockable(&self, part: Lock, controls: Vec<Html>) -> Html {
        html! { <fieldset class="panel" disabled={self.locks(part)} role="presentation">{ Html::from_iter(controls) }</fieldset> }
    }

    pub fn button(&self, class: &'static str, text: &str, action: Action) -> Html {
        button(class, text, self.actions.on(action))
    }

    pub fn disclosure(&self, class: &'static str, text: &str, panel: Panel) -> Html {
        disclosure(
            class,
            text,
            self.screen.is_open(panel),
            self.actions.on(Action::Toggle(panel)),
        )
    }

    /// Draws nothing until the panels are here.
    pub fn lazy(&self, draw: impl FnOnce(&Panels) -> Html) -> Html {
        let panels = self.props.pieces.want(&self.pieces.panels);
        panels.map(draw).unwrap_or_default()
    }

    fn editing(&self, draw: impl FnOnce(&Editing) -> Html) -> Html {
        EDITING.get().map(draw).unwrap_or_default()
    }

    /// Draws nothing until the tools are here.
    pub fn tool(&self, tool: Tool) -> Html {
        let tools = self.props.pieces.want(&self.pieces.tools);
        tools
            .map(|tools| (tools.tool)(self, tool))
            .unwrap_or_default()
    }

    /// Draws nothing where a lesson hides the section.
    pub fn shown(&self, section: Section, draw: impl FnOnce() -> Html) -> Html {
        self.shows(section).then(draw).unwrap_or_default()
    }
}

pub fn view(state: &TableState, send: Callback<Action>, pieces: &'static TablePieces) -> Html {
    let TableState {
        props,
        analysis,
        screen,
        ..
    } = state;
    let view = &TableView {
        state,
        screen,
        props,
        is_fixed: props.lesson.fixes_table(&analysis.sheet),
        analysis,
        actions: Actions {
            send,
            analysis: analysis.clone(),
            lesson: props.lesson.clone(),
        },
        host: &props.host,
        narrow: props.narrow,
        pieces,
    };
    let lesson = &props.lesson;
    let asks = lesson.guess || lesson.asks_choice() || analysis.sheet.budget.is_some();
    let asking = asks.then(|| props.pieces.want(&pieces.asking)).flatten();
    let overlay = screen.overlay.as_ref().and_then(|overlay| match overlay {
        Overlay::Paste => Some((props.pieces.want(&pieces.reviewing)?.paste_dialog)(view)),
        Overlay::Merge(theirs, document) => Some((props.pieces.want(&pieces.tools)?.merge)(
            view, theirs, document,
        )),
        _ => Some((props.pieces.want(&pieces.panels)?.overlay)(view, overlay)),
    });
    if let Some(offer_exports) = pieces.offer_exports.get() {
        offer_exports(view);
    }
    let is_decided = analysis.open_direction.is_none();
    let table = view.draws(WidgetPart::Table).then(|| {
        let toolbar = view.draws(WidgetPart::Tools).then(|| toolbar::view(view));
        let parts = vec![
            grid::view(view),
            view.editing(|editing| (editing.bar)(view)),
            toolbar.unwrap_or_default(),
        ];
        group("div", "card table", parts)
    });
    let results = (view.shows_chances() && (state.is_turned() || table.is_none()))
        .then(|| results::card(view));
    let desk = Vec::from([table, results].map(Option::unwrap_or_default));
    // No other part has a result until the question in the advice is answered.
    let is_asking = !is_decided || !analysis.gaps.is_empty() || analysis.money_needs.is_some();
    let has_advice = view.shows(Section::Advice) && (view.draws(WidgetPart::Advice) || is_asking);
    let parts = [
        pieces
            .reviewing
            .get()
            .map(|reviewing| (reviewing.review)(view)),
        asking.map(|asking| (asking.above)(view)),
        has_advice.then(|| banner::view(view)),
        Some(group("div", "desk", desk)),
        Some(hints::view(view)),
        asking.map(|asking| (asking.below)(view)),
        results::remark(analysis).filter(|_| view.shows_chances()),
        (!analysis.sheet.others.is_empty()
            && view.shows(Section::Assumptions)
            && view.draws(WidgetPart::Tools))
        .then(|| view.lazy(|panels| (panels.people)(view))),
        (is_decided && view.shows(Section::Strategies) && view.draws(WidgetPart::Strategies)).then(
            || {
                if view.narrow && view.draws(WidgetPart::Tools) {
                    picks::summary(view)
                } else {
                    picks::line(view)
                }
            },
        ),
        Some(tab_row::view(view)),
        overlay,
    ];
    let parts = parts.map(Option::unwrap_or_default);
    let (send, host) = (view.actions.send.clone(), props.host.clone());
    let ondrop = Callback::from(move |event: DragEvent| {
        if let Some(file) = dom::dropped_file(&event) {
            event.prevent_default();
            send.emit(Action::Read(Input::OpenFile(host.hold(&file), None)));
        }
    });
    let inert = TYPING.get().is_none() || screen.unread.is_some() && props.pieces.is_fetching();
    html! { <div class="page" {inert} {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>{ Html::from_iter(parts) }</div> }
}
