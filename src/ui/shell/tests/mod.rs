//! The shell with a fake host: what it draws, what it saves, and what it waits for.

mod attempts;
mod collecting;
mod course;
mod drawing;
mod heading;
mod languages;
mod lessons;
mod names;
mod package;
mod pieces;
mod saving;
mod steps;
mod students;
mod widget_parts;

use super::start;
use super::state::{Message, Shell};
use crate::ui::state::{Catalog, Change, Work};
use crate::web::host::{Content, Host, Start};
use yew::Callback;

fn open(host: Host, catalog: &'static Catalog, start: &Start) -> Shell {
    let opened = start::open(&host, catalog, start).expect("no piece is held back");
    Shell::new(host, catalog, Callback::noop(), opened, false)
}

/// The whole app, opened on a saved file.
pub fn view_of_file(json: String) -> yew::Html {
    let host = crate::ui::testing::FakeHost::alone();
    super::view::view(&open(
        host,
        &crate::ui::pages::CATALOG,
        &at(Content::File(json)),
    ))
}

fn at(content: Content) -> Start {
    Start {
        page: None,
        content: Some(content),
    }
}

fn home_of(page: &str) -> Start {
    Start {
        page: Some(page.to_owned()),
        content: None,
    }
}

/// An edit that can be told from every other.
fn rename(shell: &mut Shell, title: &str) {
    shell.update(Message::Page(Change::Revise(Work {
        title: title.to_owned(),
        ..shell.work.clone()
    })));
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!(
        "{}/tests/samples/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}
