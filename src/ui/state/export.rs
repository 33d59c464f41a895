//! What a page offers for export and print.

use crate::import::Decimal;
use crate::sheet::Written;
use crate::spreadsheet::Datum;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use yew::{Callback, Html};

#[derive(Clone)]
pub enum Export {
    /// A finding in words, for the print sheet.
    Sentence(String),
    /// The cue table in a form that can be read in again.
    Sheet(Rc<dyn Fn() -> Written>),
    /// The first row is the header.
    Table {
        name: String,
        rows: Vec<Vec<Datum>>,
        decimal: Decimal,
        on_paper: bool,
    },
    /// An `svg` of class `chart`.
    Chart {
        name: String,
        picture: Html,
        on_paper: bool,
    },
}

type Lister = Box<dyn Fn() -> Vec<Export>>;

/// Each part of the page leaves here, at each drawing, a way to list what it now shows. Nothing is built until Share asks.
#[derive(Clone, Default)]
pub struct Exports {
    listers: Rc<RefCell<Vec<(&'static str, Lister)>>>,
    waiting: Rc<RefCell<Vec<Weak<Callback<()>>>>>,
    #[cfg(test)]
    withdrawn: Rc<RefCell<Vec<Export>>>,
}

impl Exports {
    pub fn offer(&self, part: &'static str, list: Lister) {
        let mut listers = self.listers.borrow_mut();
        match listers.iter_mut().find(|lister| lister.0 == part) {
            Some(lister) => lister.1 = list,
            None => listers.push((part, list)),
        }
        drop(listers);
        for listener in self.waiting.take().iter().filter_map(Weak::upgrade) {
            listener.emit(());
        }
    }

    /// Calls the listener once, unless it has been dropped by then.
    pub fn tell_of_next_offer(&self, listener: &Rc<Callback<()>>) {
        self.waiting.borrow_mut().push(Rc::downgrade(listener));
    }

    /// The part has left the page.
    pub fn withdraw(&self, part: &'static str) {
        #[cfg(test)]
        for (_, list) in self.listers.borrow().iter().filter(|own| own.0 == part) {
            self.withdrawn.borrow_mut().extend(list());
        }
        self.offer(part, Box::new(Vec::new));
    }

    /// A page that is drawn as text is gone by the time that a test can look.
    #[cfg(test)]
    pub fn last_withdrawn(&self) -> Vec<Export> {
        self.withdrawn.take()
    }

    pub fn list(&self) -> Vec<Export> {
        self.listers
            .borrow()
            .iter()
            .flat_map(|(_, list)| list())
            .collect()
    }
}
