//! One step of the history: a document, with its state read.

use super::{Catalog, Page, PageState};
use crate::api::{Document, Lesson, Unopenable, to_json};
use std::rc::Rc;

#[derive(Clone)]
pub struct Work {
    pub page: &'static Page,
    pub title: String,
    pub note: String,
    pub lesson: Lesson,
    pub state: Rc<dyn PageState>,
    /// The steps of one piece of work share a number, and so a place in storage.
    pub number: usize,
    /// Whether the user has put anything into it.
    pub edited: bool,
}

impl Work {
    /// # Errors
    /// If this download lacks the page, or the page cannot use the state.
    pub fn open(catalog: &Catalog, document: Document) -> Result<Self, Unopenable> {
        let Document {
            page,
            title,
            note,
            lesson,
            state,
            ..
        } = document;
        let page = catalog.page(&page).ok_or(Unopenable::UnknownPage(page))?;
        Ok(Self {
            page,
            title,
            note,
            lesson,
            state: (page.load)(state.get())?,
            number: 0,
            edited: false,
        })
    }

    /// # Errors
    /// As [`Self::open`], or if the text is no document.
    pub fn read(catalog: &Catalog, json: &str) -> Result<Self, Unopenable> {
        Self::open(catalog, Document::read(json)?)
    }

    pub fn document(&self) -> Document {
        let mut document = Document::new(self.page.id, &self.title, self.state.to_json());
        (document.note, document.lesson) = (self.note.clone(), self.lesson.clone());
        document
    }

    pub fn to_json(&self) -> String {
        to_json(&self.document())
    }
}
