//! A document, with its state read.

use super::{Catalog, Example, Page, PageState, Sharing};
use crate::document::{Document, Lesson, PageId, Unopenable};
use std::rc::Rc;

#[derive(Clone)]
pub struct Work {
    pub page: &'static Page,
    pub title: String,
    pub note: String,
    pub lesson: Lesson,
    pub state: Rc<dyn PageState>,
}

impl Work {
    /// # Errors
    /// If the page has not arrived, or the page cannot use the state.
    pub fn open(catalog: &Catalog, document: Document) -> Result<Self, Unopenable> {
        let unknown = |page: PageId| Unopenable::UnknownPage(page.into_str().to_owned());
        if document.opens_on() != document.page {
            let open = catalog.lesson_of_tables.get();
            return Ok(open.ok_or_else(|| unknown(document.opens_on()))?(document)?);
        }
        let Document {
            page,
            title,
            note,
            lesson,
            state,
            ..
        } = document;
        let page = catalog.page(page).ok_or_else(|| unknown(page))?;
        Ok(Self {
            page,
            title,
            note,
            lesson,
            state: (page.load)(state.get())?,
        })
    }

    /// # Errors
    /// As [`Self::open`], or if the text is no document.
    pub fn read(catalog: &Catalog, json: &str) -> Result<Self, Unopenable> {
        Self::open(catalog, Document::read(json)?)
    }

    /// An example's title and description do not stay over other data. Words that the user wrote do.
    pub fn with_state(mut self, state: Rc<dyn PageState>) -> Self {
        if state.subject() != self.state.subject() {
            for example in self.page.examples.iter().map(Example::read) {
                if self.note == example.note {
                    self.note.clear();
                }
                if self.title == example.title {
                    (self.page.about.title)().clone_into(&mut self.title);
                }
            }
        }
        Self { state, ..self }
    }

    /// Whether it is a lesson in force that asks something of the student, and so keeps an attempt.
    pub fn is_exercise(&self) -> bool {
        let lesson = &self.lesson;
        !lesson.draft
            && (lesson.guess
                || lesson.hand_in
                || lesson.asks_choice()
                || self.has_steps()
                || self.state.is_for_a_class())
    }

    pub fn has_steps(&self) -> bool {
        matches!(self.page.about.id, PageId::Course | PageId::Lesson)
    }

    pub fn sharing(&self) -> &'static Sharing {
        (self.page.sharing.get()).expect("an exercise and Share wait for it")
    }

    pub fn document(&self) -> Document {
        let mut document = Document::new(self.page.about.id, &self.title, self.state.to_json());
        (document.note, document.lesson) = (self.note.clone(), self.lesson.clone());
        document
    }

    pub fn to_json(&self) -> String {
        self.document().to_json()
    }
}
