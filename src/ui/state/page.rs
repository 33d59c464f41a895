//! What the shell knows of a page: one state value that it can store, and a way to draw it.

use super::{Exercise, PageProps, Work};
use crate::document::{Document, Lock, PageId, Section};
use crate::import::Decimal;
use crate::model::invalid::Invalid;
use crate::ui::language::Text;
use crate::web::piece::Piece;
use std::any::Any;
use std::rc::Rc;
use yew::prelude::*;

/// A page's entry in the menu.
#[derive(Clone, Copy)]
pub struct About {
    pub id: PageId,
    pub title: Text,
    pub question: Text,
    pub group: Group,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Learn,
    Decide,
    TestStrategies,
    WeighEvidence,
    JudgeYourself,
    Teach,
}

pub struct Page {
    pub about: About,
    /// What the page is for, and how to use it.
    pub help: fn() -> Vec<&'static str>,
    /// The page opens on the first.
    pub examples: &'static [Example],
    /// Reads and checks a stored state.
    pub load: fn(&str) -> Result<Rc<dyn PageState>, Invalid>,
    pub view: fn(PageProps) -> Html,
    pub sharing: Piece<&'static Sharing>,
}

impl Page {
    /// The id of the example that this document is.
    pub fn example_of(&self, json: &str) -> Option<&'static str> {
        let found = self.examples.iter().find(|example| example.json() == json);
        found.map(|example| example.id)
    }
}

/// What a lecturer can set on a page.
pub struct Sharing {
    pub sections: &'static [(Section, Text)],
    pub locks: &'static [(Lock, Text)],
    /// The page's further settings for this work.
    pub settings: fn(&Work, &PageProps) -> Html,
    /// The state as a class gets it.
    pub for_class: fn(&State) -> State,
    /// The state back as its lecturer edits it.
    pub for_lecturer: fn(&State) -> State,
    /// The state without whatever [`PageState::names_people`] finds.
    pub anonymous: fn(&State) -> State,
    pub exercise: &'static dyn Exercise,
}

pub struct Example {
    pub id: &'static str,
    /// A [`Document`] in JSON.
    pub document: Text,
}

impl Example {
    pub fn json(&self) -> &'static str {
        (self.document)()
    }

    pub fn read(&self) -> Document {
        Document::read(self.json()).expect("a test reads every example")
    }
}

pub type State = Rc<dyn PageState>;

pub fn state_as<T: PageState>(state: &State) -> Rc<T> {
    let state: Rc<dyn Any> = state.clone();
    state
        .downcast()
        .expect("a page is given only its own state")
}

/// All that a page shows is derived from this.
pub trait PageState: Any {
    fn to_json(&self) -> String;

    /// Whether it holds something that only a class should meet, such as covered values.
    fn is_for_a_class(&self) -> bool {
        false
    }

    /// The other pages that must be here before it can be done, or before its draft can be given out.
    fn inner_pages(&self, _is_draft: bool) -> Vec<PageId> {
        Vec::new()
    }

    /// The decimal mark of the user's own numbers.
    fn decimal(&self) -> Decimal {
        crate::ui::language::decimal()
    }

    /// Tells one set of data from another. An example's title and description hold only while this stays the same.
    fn subject(&self) -> String {
        String::new()
    }

    /// Whether it says who did what, as a class's results do.
    fn names_people(&self) -> bool {
        false
    }

    /// `theirs`, with the changes that led from `base` to this. `None` on a page whose versions cannot be joined.
    fn joined(&self, _base: &State, _theirs: &State) -> Option<State> {
        None
    }

    /// The name of a file that the work rests on but does not hold.
    fn unkept_file(&self) -> Option<&str> {
        None
    }
}
