//! A folder for each page, and the catalog that lists them.

/// A page's examples, by their files' names in `www/examples`.
macro_rules! examples {
    ($($id:tt),*) => {
        &[$($crate::ui::state::Example { id: $id, document: || $crate::ui::messages::document!("examples", $id) }),*]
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
mod lesson;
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

use super::kit::Reporter;
use super::share;
use super::shell::{open_dialog, title_dialog};
use super::state::{About, Catalog, Classroom, DialogProps, Dialogs, Example, OpenDocument, Page};
use crate::document::PageId;
use crate::web::piece::{Piece, piece};
use std::cell::RefCell;
use yew::{Html, html};

/// In place of a result: what to change, in the page's own words.
fn problem(remedy: &str) -> Vec<Html> {
    vec![html! { <p class="hint problem" role="alert">{ remedy.to_owned() }</p> }]
}

/// A list whose length a slider sets, with what that has cut off, so that sliding back restores it.
#[derive(Default)]
struct FullList(RefCell<Vec<f64>>);

impl FullList {
    /// Entries that it never had are 1.
    fn resize(&self, list: &mut Vec<f64>, length: usize) {
        let mut full_list = self.0.borrow_mut();
        if !full_list.starts_with(list) {
            full_list.clone_from(list);
        }
        list.clone_from(&full_list);
        list.resize(length, 1.0);
    }
}

/// Each page but the cue table is a piece, named as its folder is. The menu keeps this order within each group.
macro_rules! pages {
    ($($id:ident => $folder:ident),*) => {
        fn page(id: PageId) -> Piece<&'static Page> {
            match id {
                PageId::Table => Piece::here(|| Some(&table::PAGE)),
                $(PageId::$id => piece!($folder, &'static Page, &$folder::PAGE),)*
            }
        }

        /// Only Class results asks, so a student downloads none of them.
        fn reporter(id: PageId) -> Reporter {
            match id {
                PageId::Table => table::REPORT,
                $(PageId::$id => $folder::REPORT,)*
            }
        }

        /// These are copied as the program is compiled, so that to list a page is not to download it.
        static ABOUT_EACH: &[About] = &[table::PAGE.about, $($folder::PAGE.about),*];
    };
}

pages! {
    Trees => trees,
    Planning => planning,
    Studies => studies,
    Practice => practice,
    SearchStop => search_stop,
    Bayes => bayes,
    Detection => detection,
    Diffusion => diffusion,
    Sequential => sequential,
    Prediction => prediction,
    Anchoring => anchoring,
    Calibration => calibration,
    Feedback => feedback,
    Lesson => lesson,
    Class => class,
    Course => course
}

static DIALOGS: Dialogs = Dialogs {
    open: open_dialog,
    title: title_dialog,
    menu: menu::view,
    help: super::help::view,
};

pub static CATALOG: Catalog = Catalog {
    page,
    exercises: piece!(classroom, &'static [Example], class::READY),
    dialogs: piece!(dialogs, &'static Dialogs, &DIALOGS),
    share: piece!(share, fn(DialogProps) -> Html, share::view),
    classroom: piece!(classroom, &'static Classroom, &super::classroom::CLASSROOM),
    lesson_of_tables: piece!(lesson, OpenDocument, lesson::of_tables),
};
