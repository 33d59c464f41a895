//! The short course on when to stop looking. It is a lesson whose steps are in `www/course.json`.
//!
//! Saved work and hand-in codes name a step and an answer by its place. So reword them freely, but never reorder them.

mod words;

use super::{ABOUT_EACH, lesson, menu};
use crate::document::PageId;
use crate::json::from_stored_json;
use crate::ui::controls::{group, tag};
use crate::ui::glossary::prose;
use crate::ui::messages::document;
use crate::ui::state::{About, Change, Group, Page, PageProps};
use crate::web::piece::Piece;
use std::rc::Rc;
use yew::prelude::*;

pub use lesson::REPORT;

/// The pages that no step visits.
const FURTHER: [PageId; 6] = [
    PageId::Practice,
    PageId::SearchStop,
    PageId::Calibration,
    PageId::Prediction,
    PageId::Feedback,
    PageId::Planning,
];

pub static PAGE: Page = Page {
    about: About {
        id: PageId::Course,
        title: words::page_title,
        question: words::page_question,
        group: Group::Learn,
    },
    help: words::help,
    examples: examples!["when-to-stop"],
    load: |json| {
        lesson::load(
            json,
            Rc::new(from_stored_json(document!("", "course")).expect("a test opens every step")),
        )
    },
    view: |page| lesson::view(page, &PAGE, ending),
    sharing: Piece::here(|| Some(&lesson::SHARING)),
};

fn ending(page: &PageProps) -> Html {
    let entry = |about: &'static About| {
        menu::entry(about, Some(page.on_change.reform(|_| Change::Go(about.id))))
    };
    let pages = FURTHER
        .iter()
        .filter_map(|&id| ABOUT_EACH.iter().find(|about| about.id == id));
    let mut parts = vec![prose("situation", words::moral())];
    if !page.lesson.hand_in {
        parts.extend([
            tag("p", "caption", words::further()),
            group("div", "examples pages", pages.map(entry).collect()),
        ]);
    }
    group("div", "panel", parts)
}
