//! What the shell gives a page or a dialog, and what they may ask of it.

use super::{Exports, PageState, Step, Work, state_as};
use crate::classroom::Attempt;
use crate::document::{Lesson, WorkId};
use crate::web::host::Host;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::prelude::*;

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
    Attempt(Step),
    /// Why a change was not kept, in words.
    Refused(String),
    Undo,
    /// Fetches the full download.
    LoadEverything,
    /// Shows this in place of the work, until the user leaves the preview.
    Preview(Work),
}

/// What the dialog of examples and saved work asks of the shell.
pub enum Pick {
    /// In JSON.
    Example(&'static str),
    Saved(WorkId),
    Delete(WorkId),
    Restore(WorkId),
}

#[derive(Clone, Properties)]
pub struct PageProps {
    pub state: Rc<dyn PageState>,
    pub title: AttrValue,
    pub lesson: Rc<Lesson>,
    pub on_change: Callback<Change>,
    pub host: Host,
    pub narrow: bool,
    /// The work is on show as others will get it.
    pub is_preview: bool,
    /// In a lesson that asks something of the student.
    pub attempt: Option<Rc<Attempt>>,
    pub exports: Exports,
    pub downloaded: Downloaded,
    pub handover: Rc<ScreenHandover>,
}

impl PageProps {
    pub fn state<T: PageState>(&self) -> Rc<T> {
        state_as(&self.state)
    }
}

impl PartialEq for PageProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
            && (&self.title, &self.lesson) == (&other.title, &other.lesson)
            && self.is_preview == other.is_preview
            && self.attempt.as_ref().map(Rc::as_ptr) == other.attempt.as_ref().map(Rc::as_ptr)
            && (self.narrow, self.downloaded) == (other.narrow, other.downloaded)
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

/// How much of the app is here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Downloaded {
    First,
    /// The rest has been asked for. What the user wants of it waits, also across the swap.
    Fetching,
    Everything,
}

type Describe = Box<dyn Fn() -> Option<String>>;

/// Carries a page's screen state, in JSON, from the first download to the full one.
#[derive(Default)]
pub struct ScreenHandover {
    /// The page leaves here a way to describe its screen.
    pub describe: RefCell<Option<Describe>>,
    /// The page takes this when it is first drawn.
    pub received: Cell<Option<String>>,
}
