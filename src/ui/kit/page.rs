//! A page beside the cue table: a state, and one function from that to a [`Layout`].

use super::exercise::PageExercise;
use super::{Asks, Binding, Layout, PageContext, layout, with_context};
use crate::document::{Document, Lock, PageId};
use crate::json::{from_stored_json, to_json};
use crate::model::invalid::Invalid;
use crate::model::table::Scenario;
use crate::sheet::Sheet;
use crate::ui::format::Numbers;
use crate::ui::refusals;
use crate::ui::state::{
    About, Change, Example, Page, PageProps, PageState, Sharing, State, state_as,
};
use crate::web::piece::Piece;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;
use yew::prelude::*;

/// A page's state. It may come from any link, so it is drawn only through calls that check their input.
pub trait Model: Asks + Clone + Serialize + DeserializeOwned + 'static {
    const ABOUT: About;
    const HELP: fn() -> Vec<&'static str>;

    fn draw(view: &PageView<Self>) -> Layout;

    /// Refuses a state that could not be drawn at all. It runs on opening, and on every change.
    fn check(&self) -> Result<(), Invalid> {
        Ok(())
    }

    /// The state as a class should get it.
    fn for_class(self) -> Self {
        self
    }

    /// See [`PageState::names_people`].
    fn names_people(&self) -> bool {
        false
    }

    /// See [`Sharing::anonymous`].
    fn anonymous(self) -> Self {
        self
    }

    /// See [`PageState::joined`].
    fn joined(&self, _base: &Self, _theirs: &Self) -> Option<Self> {
        None
    }

    /// See [`PageState::subject`].
    fn subject(&self) -> String {
        String::new()
    }

    /// See [`PageState::unkept_file`].
    fn unkept_file(&self) -> Option<&str> {
        None
    }
}

struct Stored<M>(Rc<M>);

impl<M: Model> PageState for Stored<M> {
    fn to_json(&self) -> String {
        to_json(&self.0)
    }

    fn names_people(&self) -> bool {
        self.0.names_people()
    }

    fn joined(&self, base: &State, theirs: &State) -> Option<State> {
        self.0.joined(&model(base), &model(theirs)).map(stored)
    }

    fn subject(&self) -> String {
        self.0.subject()
    }

    fn unkept_file(&self) -> Option<&str> {
        self.0.unkept_file()
    }
}

pub const fn page<M: Model>(examples: &'static [Example]) -> Page {
    Page {
        about: M::ABOUT,
        help: M::HELP,
        examples,
        load: |json| {
            let state: M = from_stored_json(json)?;
            state.check()?;
            Ok(stored(state))
        },
        view: draw::<M>,
        sharing: Piece::here(|| {
            Some(
                &const {
                    Sharing {
                        sections: &layout::SECTIONS,
                        locks: &layout::LOCKS,

                        settings: |_, _| Html::default(),
                        for_class: |state| stored(M::clone(&model(state)).for_class()),
                        for_lecturer: |state| state.clone(),
                        anonymous: |state| stored(M::clone(&model(state)).anonymous()),
                        exercise: &PageExercise::<M>(PhantomData),
                    }
                },
            )
        }),
    }
}

pub(super) fn model<M: Model>(state: &State) -> Rc<M> {
    state_as::<Stored<M>>(state).0.clone()
}

pub(super) fn stored<M: Model>(state: M) -> Rc<dyn PageState> {
    Rc::new(Stored(Rc::new(state)))
}

/// The newest state. A drawing that is waiting for a worker still has its old callbacks, and they must not undo newer edits.
struct Latest<M>(RefCell<Option<Rc<M>>>);

impl<M> Default for Latest<M> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

fn draw<M: Model>(page: PageProps) -> Html {
    let draw = |context: &PageContext| {
        let (state, latest) = (
            model::<M>(&context.page.state),
            context.local::<Latest<M>>(),
        );
        latest.0.replace(Some(state.clone()));
        context.page.host.announce(None);
        layout::view(
            context,
            M::draw(&PageView {
                context,
                state,
                latest,
            }),
        )
    };
    with_context(
        M::ABOUT.id.into_str(),
        &page,
        Numbers::default(),
        Rc::new(draw),
    )
}

/// What one drawing of a page has: its state, and the context.
pub struct PageView<'a, M> {
    context: &'a PageContext,
    pub state: Rc<M>,
    latest: Rc<Latest<M>>,
}

impl<M> std::ops::Deref for PageView<'_, M> {
    type Target = PageContext;

    fn deref(&self) -> &PageContext {
        self.context
    }
}

/// A field of the page's state, for a control to show and change.
macro_rules! bind {
    ($view:expr, $($field:tt)+) => {
        $view.bind(Clone::clone(&$view.state.$($field)+), move |state, value| state.$($field)+ = value)
    };
}
pub(crate) use bind;

impl<M: Model> PageView<'_, M> {
    pub fn bind<T: Clone + 'static>(
        &self,
        value: T,
        set: impl Fn(&mut M, T) + 'static,
    ) -> Binding<T> {
        let (latest, on_change) = (self.latest.clone(), self.page.on_change.clone());
        let on_refusal = on_change.reform(Change::Refused);
        Binding::new(value, self.numbers, on_refusal, move |key, value| {
            let mut state = latest
                .0
                .borrow()
                .as_deref()
                .expect("a page has a state")
                .clone();
            set(&mut state, value);
            state
                .check()
                .map_err(|refusal| refusals::of_settings(&refusal))?;
            on_change.emit(match key {
                Some(key) => Change::Adjust(key, stored(state)),
                None => Change::Edit(stored(state)),
            });
            Ok(())
        })
        .listed_in(&self.settings)
    }

    /// Starts other work on this page. The present work stays saved.
    pub fn replace<Event: 'static>(&self, title: &str, state: M) -> Callback<Event> {
        let title = title.to_owned();
        self.page
            .on_change
            .reform(move |_| Change::Replace(title.clone(), stored(state.clone())))
    }
}

impl PageContext {
    /// Whether a lesson has locked the settings, and so the drags too.
    pub fn is_locked(&self) -> bool {
        self.page.lesson.locks(Lock::Controls)
    }

    /// Opens a state on another page, as new work.
    pub fn opener_of<M: Model>(&self, title: &str, note: &str) -> Callback<M> {
        self.document_opener(M::ABOUT.id, title, note)
            .reform(|state| to_json(&state))
    }

    pub fn sheet_opener(&self, title: &str, note: &str) -> Callback<Sheet> {
        self.document_opener(PageId::Table, title, note)
            .reform(|sheet: Sheet| sheet.to_state())
    }

    /// For a table that a model has made.
    pub fn table_opener(&self, title: &str, note: &str) -> Callback<Scenario> {
        let (open, on_change) = (self.sheet_opener(title, note), self.page.on_change.clone());
        Callback::from(move |scenario| match Sheet::try_from(scenario) {
            Ok(sheet) => open.emit(sheet),
            Err(refusal) => on_change.emit(Change::Refused(refusals::of_settings(&refusal))),
        })
    }

    fn document_opener(&self, page: PageId, title: &str, note: &str) -> Callback<String> {
        let (title, note) = (title.to_owned(), note.to_owned());
        self.page.on_change.reform(move |state: String| {
            let mut document = Document::new(page, &title, state);
            document.note.clone_from(&note);
            Change::Open(document.to_json())
        })
    }
}
