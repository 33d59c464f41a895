//! Draws the page. Nothing here changes state or computes a result.

mod amount_form;
pub mod banner;
mod cell;
mod cell_buttons;
pub mod cue;
mod editor;
mod first_card;
mod gap;
mod grid;
pub mod heading;
mod hints;
mod measures;
mod results;
mod uncover;

use super::action::{Action, Actions, Input};
use super::analysis::Analysis;
use super::parts::{Overlay, Panel, Tool};
use super::screen::Screen;
use super::state::{Reader, TableState};
use super::typing::TYPING;
use super::words;
use crate::document::{Lock, Section};
use crate::model::strategy::{Strategy, Verdict};
use crate::sheet::Axis;
use crate::ui::controls::{button, disclosure, fold, group};
use crate::ui::state::PageProps;
use crate::web::dom;
use crate::web::host::Host;
use crate::web::piece::Piece;
use yew::prelude::*;

/// A grid with more cues than this takes the whole width, and the results go under it.
const CUES_BESIDE_RESULTS: usize = 4;

type Content = fn(&TableView) -> Vec<Html>;

pub struct TablePieces {
    pub reader: Piece<&'static Reader>,
    pub reviewing: Piece<&'static Reviewing>,
    pub panels: Piece<&'static Panels>,
    pub tool: Piece<fn(&TableView, Tool) -> Html>,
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

/// The dialogs, and what stands in the folds.
pub struct Panels {
    pub overlay: fn(&TableView, Overlay) -> Html,
    pub cue_panel: fn(&TableView, usize) -> Html,
    pub preferences: Content,
    pub look_ups: Content,
    pub why_this: Content,
    pub working: fn(&TableView, Strategy, &Verdict) -> Html,
    pub measures: Content,
    pub assumptions: Content,
    pub own_strategy: Content,
}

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

    /// The scores are weighted additive's, and would give its pick away.
    pub fn shows_scores(&self) -> bool {
        self.shows(Section::Chances) && self.shows(Section::Strategies)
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

    /// A panel's content, drawn only while it is open.
    pub fn if_open(&self, panel: Panel, pick: fn(&Panels) -> Content) -> Html {
        match self.screen.is_open(panel) {
            true => self.lazy(|panels| group("div", "panel", pick(panels)(self))),
            false => Html::default(),
        }
    }

    fn section(&self, title: &str, panel: Panel, pick: fn(&Panels) -> Content) -> Html {
        self.fold(title, panel, self.if_open(panel, pick))
    }

    fn fold(&self, title: &str, panel: Panel, content: Html) -> Html {
        fold("h2", self.disclosure("fold-head", title, panel), content)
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
    let editing = vec![
        grid::view(view),
        editor::bar(view),
        state
            .cue_at_cursor()
            .filter(|_| view.shows(Section::Assumptions) && !view.locks(Lock::Assumptions))
            .map(|cue| view.lazy(|panels| (panels.cue_panel)(view, cue)))
            .unwrap_or_default(),
        hints::view(view),
        asking
            .map(|asking| (asking.below)(view))
            .unwrap_or_default(),
        toolbar(view),
        measures::view(view),
    ];

    let overlay = screen.overlay.and_then(|overlay| match overlay {
        Overlay::Paste => Some((props.pieces.want(&pieces.reviewing)?.paste_dialog)(view)),
        _ => Some((props.pieces.want(&pieces.panels)?.overlay)(view, overlay)),
    });
    if let Some(offer_exports) = pieces.offer_exports.get() {
        offer_exports(view);
    }
    let overlay = match overlay {
        Some(record) if screen.overlay == Some(Overlay::Record) => {
            return group("div", "page", vec![record]);
        }
        other => other.unwrap_or_default(),
    };
    let shown = |section: Section, draw: &dyn Fn() -> Html| {
        if view.shows(section) {
            draw()
        } else {
            Html::default()
        }
    };
    let parts = [
        (pieces.reviewing.get())
            .map(|reviewing| (reviewing.review)(view))
            .unwrap_or_default(),
        asking
            .map(|asking| (asking.above)(view))
            .unwrap_or_default(),
        shown(Section::Advice, &|| banner::view(view)),
        group(
            "div",
            if analysis.cue_count() > CUES_BESIDE_RESULTS {
                "columns stacked"
            } else {
                "columns"
            },
            vec![
                group("div", "desk", editing),
                results::view(&view.latest_whole().0),
            ],
        ),
        shown(Section::Assumptions, &|| {
            view.section(words::grid::WHAT_MATTERS, Panel::Preferences, |panels| {
                panels.preferences
            })
        }),
        shown(Section::Assumptions, &|| match analysis.sheet.looks.len() {
            0 => Html::default(),
            count => view.section(&words::grid::look_ups(count), Panel::LookUps, |panels| {
                panels.look_ups
            }),
        }),
        shown(Section::Assumptions, &|| {
            view.section(
                &words::settings::assumptions(cue::defaults_in_use(view)),
                Panel::Assumptions,
                |panels| panels.assumptions,
            )
        }),
        shown(Section::Tools, &|| {
            let tool = |(tool, title)| {
                // A tool is drawn even while closed, so that it keeps its file and its results.
                let draw = match screen.is_open(Panel::Tool(tool)) {
                    true => props.pieces.want(&pieces.tool),
                    false => pieces.tool.get(),
                };
                let content = draw.map(|draw| draw(view, tool));
                view.fold(title, Panel::Tool(tool), content.unwrap_or_default())
            };
            words::TOOLS.iter().map(tool).collect()
        }),
        shown(Section::OwnStrategy, &|| {
            view.section(words::settings::OWN, Panel::OwnStrategy, |panels| {
                panels.own_strategy
            })
        }),
        overlay,
    ];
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

fn toolbar(view: &TableView) -> Html {
    let add = |text: &str, axis: Axis| {
        button(
            "",
            text,
            axis.can_grow(&view.analysis.sheet)
                .then(|| view.actions.on(Action::Add(axis))),
        )
    };
    let mut buttons = Vec::new();
    if !view.props.lesson.locks_structure(&view.analysis.sheet) {
        buttons.extend([
            add(words::grid::ADD_OPTION, Axis::Options),
            add(words::grid::ADD_CUE, Axis::Cues),
        ]);
    }
    if view.shows(Section::Assumptions) && !view.locks(Lock::Assumptions) {
        buttons.push(view.button("", words::grid::LIMITS, Action::Show(Some(Overlay::Limits))));
    }
    if !view.is_fixed {
        buttons.push(view.button("", words::grid::PASTE, Action::Show(Some(Overlay::Paste))));
        buttons.push(view.button("", words::grid::COPY, Action::Show(Some(Overlay::Copy))));
    }
    if view.shows(Section::Advice) && view.shows(Section::Chances) {
        buttons.push(view.button("", words::step::RECORD, Action::Show(Some(Overlay::Record))));
    }
    group("div", "buttons", buttons)
}
