//! The cue table: the front page.
//!
//! `edit` changes a [`Sheet`], `analysis` derives the results from one, `page` holds what is only on
//! screen (the cursor, the open panels), and `view` draws it all in the `words`. `full` and `tools`
//! wait for the full download.

mod action;
mod analysis;
mod cursor;
mod edit;
mod input;
mod lesson;
mod page;
mod paste;
mod settings;
mod tools;
mod view;
mod words;

use crate::api::{Sheet, TABLE_PAGE, from_stored_json, to_json};
use crate::model::invalid::Invalid;
use crate::ui::state::{Example, Page, PageState};
use std::rc::Rc;
use yew::html;

const EXAMPLES: &[Example] = examples![
    "flats",
    "blank",
    "route-choice",
    "naval-defence",
    "naval-defence-full",
    "task-a",
    "task-b",
    "task-c",
    "task-d"
];

/// As in the first download.
pub static FIRST: Page = Page {
    id: TABLE_PAGE,
    examples: EXAMPLES,
    load,
    view: |page| html! { <page::TablePage {page} /> },
    sharing: None,
};

pub static PAGE: Page = Page {
    id: TABLE_PAGE,
    examples: EXAMPLES,
    load,
    view: |page| html! { <page::TablePage {page} lazy_panels={&settings::LAZY_PANELS} /> },
    sharing: Some(&settings::SHARING),
};

fn load(json: &str) -> Result<Rc<dyn PageState>, Invalid> {
    let sheet: Sheet = from_stored_json(json)?;
    sheet.table()?;
    Ok(Rc::new(sheet))
}

impl PageState for Sheet {
    fn to_json(&self) -> String {
        to_json(self)
    }

    fn is_for_a_class(&self) -> bool {
        !self.hidden.is_empty()
    }
}
