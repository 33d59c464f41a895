//! The cue table: the front page.
//!
//! `edit` changes a [`Sheet`], `analysis` derives the results from one, `page` holds what is only on
//! screen (the cursor, the open panels), and `view` draws it all in the `words`.

mod action;
mod analysis;
mod cursor;
mod edit;
mod input;
mod page;
mod paste;
mod view;
mod words;

use crate::api::{Sheet, from_stored_json};
use crate::ui::state::{Example, Page, PageState};
use std::rc::Rc;
use yew::html;

macro_rules! examples {
    ($($id:literal),*) => {
        &[$(Example { id: $id, document: include_str!(concat!("../../../../www/examples/", $id, ".json")) }),*]
    };
}

pub static PAGE: Page = Page {
    examples: examples![
        "flats",
        "blank",
        "route-choice",
        "naval-defence",
        "naval-defence-full",
        "task-a",
        "task-b",
        "task-c",
        "task-d"
    ],
    load: |json| {
        let sheet: Sheet = from_stored_json(json)?;
        sheet.table()?;
        Ok(Rc::new(sheet))
    },
    view: |props| html! { <page::TablePage ..props /> },
};

impl PageState for Sheet {}

#[cfg(test)]
mod tests {
    #[test]
    fn every_example_loads() {
        for example in super::PAGE.examples {
            assert_eq!(
                (super::PAGE.load)(example.read().state.get()).err(),
                None,
                "{}",
                example.id
            );
        }
    }
}
