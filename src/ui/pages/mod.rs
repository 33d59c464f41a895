//! A folder for each page, and the list of pages in each download.

/// A page's examples, by their files' names in `www/examples`.
macro_rules! examples {
    ($($id:literal),*) => {
        &[$($crate::ui::state::Example { id: $id, document: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/www/examples/", $id, ".json")) }),*]
    };
}

mod anchoring;
mod bayes;
mod calibration;
mod class;
mod course;
mod detection;
mod diffusion;
mod feedback;
mod first_release;
mod menu;
mod planning;
mod practice;
mod prediction;
mod search_stop;
mod sequential;
mod studies;
pub mod table;
#[cfg(test)]
mod tests;
mod trees;
mod words;

use super::share;
use super::shell::{open_dialog, title_dialog};
use super::state::{Catalog, LazyDialogs};
use std::cell::RefCell;
use yew::{Html, html};

/// In place of a result: what to change, in the page's own words.
fn problem(remedy: &str) -> Vec<Html> {
    vec![html! { <p class="hint problem" role="alert">{ remedy.to_owned() }</p> }]
}

/// A list whose length a slider sets, with what that has cut off, so that sliding back restores it.
#[derive(Default)]
struct Uncut(RefCell<Vec<f64>>);

impl Uncut {
    /// Entries that it never had are 1.
    fn resize(&self, list: &mut Vec<f64>, length: usize) {
        let mut uncut = self.0.borrow_mut();
        if !uncut.starts_with(list) {
            uncut.clone_from(list);
        }
        list.clone_from(&uncut);
        list.resize(length, 1.0);
    }
}

/// Whatever this cannot reach, the linker leaves out of the first page.
pub static FIRST_DOWNLOAD: Catalog = Catalog {
    pages: &[&table::FIRST],
    exercises: &[],
    reworded_examples: &first_release::ON_THE_TABLE,
    dialogs: None,
    classroom: None,
};

/// Each group of the menu lists its pages in this order.
pub static EVERYTHING: Catalog = Catalog {
    pages: &[
        &table::PAGE,
        &trees::PAGE,
        &planning::PAGE,
        &studies::PAGE,
        &practice::PAGE,
        &search_stop::PAGE,
        &bayes::PAGE,
        &detection::PAGE,
        &diffusion::PAGE,
        &sequential::PAGE,
        &prediction::PAGE,
        &anchoring::PAGE,
        &calibration::PAGE,
        &feedback::PAGE,
        &class::PAGE,
        &course::PAGE,
    ],
    exercises: class::READY,
    reworded_examples: first_release::ON_ANY_PAGE,
    classroom: Some(super::classroom::CLASSROOM),
    dialogs: Some(LazyDialogs {
        open: open_dialog,
        share: share::view,
        title: title_dialog,
        menu: menu::view,
        help: super::help::view,
    }),
};
