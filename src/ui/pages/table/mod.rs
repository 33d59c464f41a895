//! The cue table: the front page.
//!
//! `state` turns each `action` into a change of the [`Sheet`] or of the `screen`, `analysis` derives the results from
//! a sheet, and `view` draws it all in the `words`. `exercise`, `explain`, `play`, `record`, `review`, `settings` and `tools` wait for the full download.

mod action;
mod analysis;
mod component;
mod exercise;
mod explain;
mod input;
mod paste;
mod play;
mod record;
mod review;
mod screen;
mod settings;
mod state;
mod step;
#[cfg(test)]
mod tests;
mod tools;
mod view;
mod words;

use crate::document::PageId;
use crate::model::invalid::Invalid;
use crate::sheet::Sheet;
use crate::ui::state::{About, Example, Group, Page, PageState};
use std::rc::Rc;
use yew::html;

pub use play::alone as player;

const ABOUT: About = About {
    id: PageId::Table,
    title: words::PAGE_TITLE,
    question: words::PAGE_QUESTION,
    group: Group::Decide,
};

const EXAMPLES: &[Example] = examples![
    "flats",
    "blank",
    "suppliers",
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
    about: ABOUT,
    examples: EXAMPLES,
    load,
    view: |page| html! { <component::TablePage {page} /> },
    sharing: None,
};

pub static PAGE: Page = Page {
    about: ABOUT,
    examples: EXAMPLES,
    load,
    view: |page| html! { <component::TablePage {page} lazy_panels={&settings::LAZY_PANELS} /> },
    sharing: Some(&settings::SHARING),
};

fn load(json: &str) -> Result<Rc<dyn PageState>, Invalid> {
    Ok(Rc::new(Sheet::from_state(json)?))
}

impl PageState for Sheet {
    fn to_json(&self) -> String {
        self.to_state()
    }

    fn is_for_a_class(&self) -> bool {
        self.has_hidden_values()
    }
}
