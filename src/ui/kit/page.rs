//! The frame of every page but the cue table. A page is then a state, and one function from that to a [`Layout`].
//!
//! The frame stores the state, applies the lecturer's settings, and puts the parts in one order: the question, the
//! answer, the picture, the controls, and then the working and its source.

mod cases;
mod controls;
mod first;
mod frame;
mod playback;
mod tables;
mod words;

use super::desk::{Desk, desk};
use super::format::Numbers;
use super::state::{Change, Example, Page, PageProps, PageState, Sharing};
use crate::api::{Document, Invalid, Sheet, TABLE_PAGE, from_stored_json, to_json};
use crate::model::table::Scenario;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

pub use cases::{BuiltIn, CaseChoice, Chosen, PENGUINS};
pub use controls::{Binding, Span};
pub use first::FirstAnswer;
pub use frame::{Layout, refused};
pub use tables::SavedTable;

/// A page's state. It may come from any link, so it is drawn only through calls that check their input.
pub trait Model: Clone + Serialize + DeserializeOwned + 'static {
    fn draw(scene: &Scene<Self>) -> Layout;

    /// Refuses a stored state that could not be drawn at all.
    fn check(&self) -> Result<(), Invalid> {
        Ok(())
    }

    /// The state as a class should get it.
    fn for_class(self) -> Self {
        self
    }
}

struct Stored<M>(Rc<M>);

impl<M: Model> PageState for Stored<M> {
    fn to_json(&self) -> String {
        to_json(&self.0)
    }
}

pub const fn page<M: Model>(id: &'static str, examples: &'static [Example]) -> Page {
    Page {
        id,
        examples,
        load: |json| {
            let state: M = from_stored_json(json)?;
            state.check()?;
            Ok(stored(state))
        },
        view: view::<M>,
        sharing: Some(
            &const {
                Sharing {
                    panels: &frame::PANELS,
                    locks: &frame::LOCKS,
                    can_guess: true,
                    settings: |_| Html::default(),
                    convert: |page, is_for_class| match is_for_class {
                        true => stored((*page.state::<Stored<M>>().0).clone().for_class()),
                        false => page.state.clone(),
                    },
                }
            },
        ),
    }
}

fn stored<M: Model>(state: M) -> Rc<dyn PageState> {
    Rc::new(Stored(Rc::new(state)))
}

/// The newest state. A drawing that is waiting for a worker still has its old callbacks, and they must not undo newer edits.
struct Latest<M>(RefCell<Option<Rc<M>>>);

impl<M> Default for Latest<M> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

fn view<M: Model>(page: PageProps) -> Html {
    let draw = |desk: &Desk| {
        let (state, latest) = (
            desk.page.state::<Stored<M>>().0.clone(),
            desk.local::<Latest<M>>(),
        );
        latest.0.replace(Some(state.clone()));
        desk.page.host.announce(None);
        frame::view(
            desk,
            M::draw(&Scene {
                desk,
                state,
                latest,
            }),
        )
    };
    desk("page", &page, Numbers::default(), Rc::new(draw))
}

/// Takes a key, if the change is an adjustment, and the change.
type Changer<M> = Box<dyn Fn(Option<String>, &mut dyn FnMut(&mut M))>;

/// One drawing of a page.
pub struct Scene<'a, M> {
    desk: &'a Desk,
    pub state: Rc<M>,
    latest: Rc<Latest<M>>,
}

impl<M> std::ops::Deref for Scene<'_, M> {
    type Target = Desk;

    fn deref(&self) -> &Desk {
        self.desk
    }
}

/// A field of the page's state, for a control to show and change.
macro_rules! bind {
    ($scene:expr, $($field:tt)+) => {
        $scene.bind(Clone::clone(&$scene.state.$($field)+), move |state, value| state.$($field)+ = value)
    };
}
pub(crate) use bind;

/// A field of a binding's value.
macro_rules! part {
    ($whole:expr, $field:ident) => {
        $whole.part(Clone::clone(&$whole.value.$field), |whole, value| {
            whole.$field = value
        })
    };
    ($whole:expr, [$index:literal]) => {
        $whole.part(Clone::clone(&$whole.value[$index]), |whole, value| {
            whole[$index] = value
        })
    };
}
pub(crate) use part;

impl<M: Model> Scene<'_, M> {
    fn changer(&self) -> Changer<M> {
        let (latest, on_change) = (self.latest.clone(), self.page.on_change.clone());
        Box::new(move |key, change| {
            let mut state = latest
                .0
                .borrow()
                .as_deref()
                .expect("a scene has a state")
                .clone();
            change(&mut state);
            on_change.emit(match key {
                Some(key) => Change::Adjust(key, stored(state)),
                None => Change::Edit(stored(state)),
            });
        })
    }

    pub fn bind<T: Clone + 'static>(
        &self,
        value: T,
        set: impl Fn(&mut M, T) + 'static,
    ) -> Binding<T> {
        let changer = self.changer();
        Binding::new(value, move |key, value: T| {
            changer(key, &mut |state| set(state, value.clone()))
        })
    }

    /// Starts other work on this page. The present work stays saved.
    pub fn replace<Event: 'static>(&self, title: &str, state: M) -> Callback<Event> {
        let title = title.to_owned();
        self.page
            .on_change
            .reform(move |_| Change::Replace(title.clone(), stored(state.clone())))
    }
}

impl Desk {
    /// Whether a lesson has locked the settings, and so the drags too.
    pub fn is_locked(&self) -> bool {
        self.page.lesson.locks(frame::CONTROLS)
    }

    /// Opens a state on another page, as new work.
    pub fn opener_of(&self, page: &'static str, title: &str, note: &str) -> Callback<String> {
        let (title, note) = (title.to_owned(), note.to_owned());
        self.page.on_change.reform(move |state: String| {
            let mut document = Document::new(page, &title, state);
            document.note.clone_from(&note);
            Change::Open(to_json(&document))
        })
    }

    pub fn table_opener(&self, title: &str, note: &str) -> Callback<Scenario> {
        self.opener_of(TABLE_PAGE, title, note).reform(|scenario| {
            to_json(&Sheet {
                scenario,
                ..Sheet::default()
            })
        })
    }
}
