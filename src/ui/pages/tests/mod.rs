//! The pages beside the cue table, drawn as text: what they say must follow from the numbers that they show.

mod bayes;
mod diffusion;
mod exports;
mod findings;
mod messages;
mod planning;
mod practice;
mod search_stop;
mod trees;

use super::{CATALOG, FullList};
use crate::ui::state::{Export, Exports, PageProps, Pieces, Work};
use crate::ui::testing::{FakeHost, draw};
use serde_json::{Value, json};
use yew::Callback;

fn drawn(page: &str, state: Value) -> String {
    drawn_in(json!({}), page, state).0
}

/// The page under a lesson, and what it offers for export.
fn drawn_in(lesson: Value, page: &str, state: Value) -> (String, Vec<Export>) {
    let document =
        json!({ "version": 1, "page": page, "title": "A test", "lesson": lesson, "state": state });
    let work = Work::read(&CATALOG, &document.to_string()).unwrap();
    let exports = Exports::default();
    let page = (work.page.view)(PageProps {
        state: work.state,
        title: work.title.into(),
        lesson: work.lesson.into(),
        on_change: Callback::noop(),
        host: FakeHost::alone(),
        note: Default::default(),
        parts: Default::default(),
        narrow: false,
        is_preview: false,
        attempt: None,
        exports: exports.clone(),
        pieces: Pieces::new(FakeHost::alone(), yew::Callback::noop()),
    });
    (draw(page), exports.last_withdrawn())
}

/// The text of the first element of this class.
fn text_of(html: &str, class: &str) -> String {
    let (_, rest) = html.split_once(&format!("class=\"{class}\"")).expect(class);
    rest.split(['>', '<']).nth(1).unwrap().to_owned()
}

fn answer(page: &str, state: Value) -> String {
    text_of(&drawn(page, state), "answer")
}

#[test]
fn sliding_a_count_down_and_up_gives_the_entries_back() {
    let (full_list, mut list) = (FullList::default(), vec![4.0, 3.0, 2.0]);
    for length in [2, 1, 2, 4] {
        full_list.resize(&mut list, length);
    }
    assert_eq!(list, [4.0, 3.0, 2.0, 1.0]);
}
