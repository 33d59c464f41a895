//! Where the shell finds each page and dialog.

use super::{Classroom, DialogProps, Example, Page, Pick, Work};
use crate::document::{Document, PageId, Workspace};
use crate::model::invalid::Invalid;
use crate::web::piece::Piece;
use strum::VariantArray;
use yew::prelude::*;

pub type OpenDocument = fn(Document) -> Result<Work, Invalid>;

pub struct Catalog {
    pub page: fn(PageId) -> Piece<&'static Page>,
    /// Lessons that are ready for a class, on any page.
    pub exercises: Piece<&'static [Example]>,
    pub dialogs: Piece<&'static Dialogs>,
    pub share: Piece<fn(DialogProps) -> Html>,
    pub classroom: Piece<&'static Classroom>,
    /// See [`Document::opens_on`].
    pub lesson_of_tables: Piece<OpenDocument>,
}

pub struct Dialogs {
    pub open: fn(DialogProps, &Workspace, Callback<Pick>) -> Html,
    pub title: fn(DialogProps) -> Html,
    pub menu: fn(DialogProps) -> Html,
    pub help: fn(DialogProps) -> Html,
}

impl Catalog {
    /// `None` until it has arrived.
    pub fn page(&self, id: PageId) -> Option<&'static Page> {
        (self.page)(id).get()
    }

    /// Those that have arrived.
    pub fn pages(&self) -> impl Iterator<Item = &'static Page> {
        PageId::VARIANTS.iter().filter_map(|&id| self.page(id))
    }

    /// There are none until they have arrived.
    pub fn exercises(&self) -> &'static [Example] {
        self.exercises.get().unwrap_or_default()
    }

    /// The pieces that must arrive before any page's work or exercise can be read.
    pub fn missing_for_all(&self) -> Vec<&'static str> {
        (PageId::VARIANTS.iter())
            .filter_map(|&id| (self.page)(id).if_missing())
            .chain(self.classroom.if_missing())
            .collect()
    }

    /// The pieces that must arrive before this page's work can be read. Class results holds lessons of any page.
    pub fn missing_for(&self, id: PageId) -> Vec<&'static str> {
        match id {
            PageId::Class => self.missing_for_all(),
            PageId::Course | PageId::Lesson => ((self.page)(id).if_missing().into_iter())
                .chain(self.classroom.if_missing())
                .collect(),
            _ => Vec::from_iter((self.page)(id).if_missing()),
        }
    }

    /// The pieces that must arrive before this work can be done as an exercise, or given out as one.
    pub fn missing_within(&self, work: &Work) -> Vec<&'static str> {
        let inner = work.state.inner_pages(work.lesson.draft).into_iter();
        (inner.filter_map(|id| (self.page)(id).if_missing()))
            .chain(work.page.sharing.if_missing())
            .collect()
    }
}
