//! What the shell knows of a page: one state value that it can store, and a way to draw it.

use crate::api::{Document, Invalid, from_stored_json};
use crate::web::host::Host;
use std::any::Any;
use std::rc::Rc;
use yew::prelude::*;

pub struct Page {
    /// The page opens on the first.
    pub examples: &'static [Example],
    /// Reads and checks a stored state.
    pub load: fn(&str) -> Result<Rc<dyn PageState>, Invalid>,
    pub view: fn(PageProps) -> Html,
}

pub struct Example {
    pub id: &'static str,
    /// A [`Document`] in JSON.
    pub document: &'static str,
}

impl Example {
    pub fn read(&self) -> Document {
        from_stored_json(self.document).expect("a test reads every example")
    }
}

/// All that a page shows is derived from this.
pub trait PageState: Any {}

/// One step of the history.
#[derive(Clone)]
pub struct Work {
    pub title: String,
    pub note: String,
    pub state: Rc<dyn PageState>,
}

impl Work {
    pub fn from_example(page: &Page, example: &Example) -> Self {
        let Document { title, note, state } = example.read();
        Self {
            title,
            note,
            state: (page.load)(state.get()).expect("a test loads every example"),
        }
    }
}

/// What a page asks of the shell.
pub enum Change {
    Edit(Rc<dyn PageState>),
    /// New work under a new title.
    Replace(String, Rc<dyn PageState>),
    Undo,
}

#[derive(Clone, Properties)]
pub struct PageProps {
    pub state: Rc<dyn PageState>,
    pub on_change: Callback<Change>,
    pub host: Host,
    pub narrow: bool,
}

impl PageProps {
    pub fn state<T: PageState>(&self) -> Rc<T> {
        let state: Rc<dyn Any> = self.state.clone();
        state
            .downcast()
            .expect("a page is given only its own state")
    }
}

impl PartialEq for PageProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state) && self.narrow == other.narrow
    }
}
