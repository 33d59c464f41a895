//! What a page offers for export and print.

use crate::api::Datum;
use crate::import::Decimal;
use std::cell::RefCell;
use std::rc::Rc;
use yew::Html;

pub enum Export {
    /// A finding in words, for the print sheet.
    Sentence(String),
    /// The first row is the header.
    Table {
        name: String,
        rows: Vec<Vec<Datum>>,
        decimal: Decimal,
        on_paper: bool,
    },
    /// An `svg` of class `chart`.
    Chart { name: String, picture: Html },
}

type Lister = Box<dyn Fn() -> Vec<Export>>;

/// The page leaves here, at each drawing, a way to list what it now shows. Nothing is built until Share asks.
#[derive(Clone, Default)]
pub struct Exports(Rc<RefCell<Option<Lister>>>);

impl Exports {
    pub fn offer(&self, list: Lister) {
        self.0.replace(Some(list));
    }

    pub fn list(&self) -> Vec<Export> {
        self.0
            .borrow()
            .as_ref()
            .map(|list| list())
            .unwrap_or_default()
    }
}
