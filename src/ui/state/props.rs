//! What the shell gives a page or a dialog, and what they may ask of it.

use super::{AttemptStep, Exports, PageState, Pieces, WidgetParts, Work, state_as};
use crate::classroom::Attempt;
use crate::document::{Lesson, PageId, WorkId};
use crate::web::host::Host;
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
    /// Another page, with what was last shown on it.
    Go(PageId),
    Attempt(AttemptStep),
    /// Why a change was not kept, in words.
    Refused(String),
    Undo,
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
    pub note: AttrValue,
    pub lesson: Rc<Lesson>,
    pub on_change: Callback<Change>,
    pub host: Host,
    pub narrow: bool,
    pub parts: WidgetParts,
    /// The work is on show as others will get it.
    pub is_preview: bool,
    /// In a lesson that asks something of the student.
    pub attempt: Option<Rc<Attempt>>,
    pub exports: Exports,
    pub pieces: Pieces,
}

impl PageProps {
    pub fn state<T: PageState>(&self) -> Rc<T> {
        state_as(&self.state)
    }
}

impl PartialEq for PageProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
            && (&self.title, &self.note, &self.lesson) == (&other.title, &other.note, &other.lesson)
            && (self.is_preview, self.parts) == (other.is_preview, other.parts)
            && self.attempt.as_ref().map(Rc::as_ptr) == other.attempt.as_ref().map(Rc::as_ptr)
            && (self.narrow, self.pieces.edition) == (other.narrow, other.pieces.edition)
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
