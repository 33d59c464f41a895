//! What the shell knows of a page: one state value that it can store, and a way to draw it.

use super::{Exports, Work};
use crate::api::{Document, Lesson};
use crate::model::invalid::Invalid;
use crate::web::host::Host;
use std::any::Any;
use std::rc::Rc;
use yew::prelude::*;

/// The pages and panels in one download.
pub struct Catalog {
    pub pages: &'static [&'static Page],
    /// Only the full download has them.
    pub dialogs: Option<Dialogs>,
}

pub struct Dialogs {
    pub share: fn(DialogProps) -> Html,
    pub title: fn(DialogProps) -> Html,
    pub menu: fn(DialogProps) -> Html,
}

impl Catalog {
    pub fn is_complete(&self) -> bool {
        self.dialogs.is_some()
    }

    pub fn page(&self, id: &str) -> Option<&'static Page> {
        self.pages.iter().copied().find(|page| page.id == id)
    }
}

pub struct Page {
    pub id: &'static str,
    /// The page opens on the first.
    pub examples: &'static [Example],
    /// Reads and checks a stored state.
    pub load: fn(&str) -> Result<Rc<dyn PageState>, Invalid>,
    pub view: fn(PageProps) -> Html,
    pub sharing: Option<&'static Sharing>,
}

/// What a lecturer can set on a page. Panels and locks are `(id, label)`.
pub struct Sharing {
    pub panels: &'static [(&'static str, &'static str)],
    pub locks: &'static [(&'static str, &'static str)],
    pub can_guess: bool,
    /// Further settings, which live in the page's state.
    pub settings: fn(&PageProps) -> Html,
    /// The state as a class gets it (`true`), or back as its lecturer edits it.
    pub convert: fn(&PageProps, bool) -> Rc<dyn PageState>,
}

pub struct Example {
    pub id: &'static str,
    /// A [`Document`] in JSON.
    pub document: &'static str,
}

impl Example {
    pub fn read(&self) -> Document {
        Document::read(self.document).expect("a test reads every example")
    }
}

/// All that a page shows is derived from this.
pub trait PageState: Any {
    fn to_json(&self) -> String;

    /// Whether it holds something that only a class should meet, such as covered values.
    fn is_for_a_class(&self) -> bool {
        false
    }
}

/// What a page or dialog asks of the shell.
pub enum Change {
    Edit(Rc<dyn PageState>),
    /// As `Edit`, but a run of them with one key, such as a drag, is one step to undo.
    Adjust(String, Rc<dyn PageState>),
    /// New work under a new title.
    Replace(String, Rc<dyn PageState>),
    /// The same piece of work with another title, lesson or state.
    Revise(Work),
    /// A document in JSON, for this page or another.
    Open(String),
    Guess(String),
    /// Why a change was not kept, in words.
    Refused(String),
    Undo,
    /// Fetches the full download, and gives its page this intent.
    LoadEverything(String),
    /// Shows this in place of the work, until the user leaves the preview.
    Preview(Work),
}

#[derive(Clone, Properties)]
pub struct PageProps {
    pub state: Rc<dyn PageState>,
    pub lesson: Rc<Lesson>,
    pub on_change: Callback<Change>,
    pub host: Host,
    pub narrow: bool,
    pub exports: Exports,
    /// What was on screen, and what the user was about to do, when the full download was fetched.
    pub intent: String,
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
        Rc::ptr_eq(&self.state, &other.state)
            && self.lesson == other.lesson
            && self.narrow == other.narrow
    }
}

#[derive(Clone, Properties)]
pub struct DialogProps {
    pub work: Work,
    pub page: PageProps,
    pub on_close: Callback<()>,
}

impl PartialEq for DialogProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}
