//! The pages beside the cue table, drawn as text: what they say must follow from the numbers that they show.

mod bayes;
mod diffusion;
mod findings;
mod messages;
mod planning;
mod practice;
mod search_stop;
mod trees;

use super::EVERYTHING;
use crate::ui::state::{Downloaded, PageProps, Work};
use crate::ui::testing::{FakeHost, draw};
use serde_json::{Value, json};
use yew::Callback;

fn drawn(page: &str, state: Value) -> String {
    let document = json!({ "version": 1, "page": page, "title": "A test", "state": state });
    let work = Work::read(&EVERYTHING, &document.to_string()).unwrap();
    draw((work.page.view)(PageProps {
        state: work.state,
        lesson: work.lesson.into(),
        on_change: Callback::noop(),
        host: FakeHost::alone(),
        narrow: false,
        exports: Default::default(),
        downloaded: Downloaded::Everything,
        handover: Default::default(),
    }))
}

/// The text of the first element of this class.
fn text_of(html: &str, class: &str) -> String {
    let (_, rest) = html.split_once(&format!("class=\"{class}\"")).expect(class);
    rest.split(['>', '<']).nth(1).unwrap().to_owned()
}

fn answer(page: &str, state: Value) -> String {
    text_of(&drawn(page, state), "answer")
}
