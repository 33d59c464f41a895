//! The cue table: the front page.
//!
//! `state` turns each `action` into a change of the [`Sheet`] or of the `screen`, `analysis` derives the results from
//! a sheet, and `view` draws it all in the `words`. `pieces` lists the parts that are downloaded only once they are needed.

mod action;
mod analysis;
mod component;
mod everyone;
mod exercise;
mod explain;
mod input;
mod kept;
mod parts;
mod paste;
mod pieces;
mod play;
mod reasons;
mod record;
mod review;
mod screen;
mod settings;
mod state;
mod step;
mod tabs;
#[cfg(test)]
mod tests;
mod tools;
mod typing;
mod view;
mod words;
mod worth;

use crate::document::PageId;
use crate::import::Decimal;
use crate::model::invalid::Invalid;
use crate::sheet::Sheet;
use crate::ui::kit::Reporter;
use crate::ui::state::{About, Example, Group, Page, PageProps, PageState, Sharing};
use crate::web::piece::piece;
use std::rc::Rc;
use yew::{Html, html};

pub use play::alone as player;

pub const REPORT: Reporter = exercise::report::report;

const ABOUT: About = About {
    id: PageId::Table,
    title: words::page_title,
    question: words::page_question,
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

pub static PAGE: Page = Page {
    about: ABOUT,
    help: words::help,
    examples: EXAMPLES,
    load,
    view: draw,
    sharing: piece!(classroom, &'static Sharing, &exercise::SHARING),
};

fn draw(page: PageProps) -> Html {
    // A cell that cannot be read may be waiting for an answer, on which the results rest.
    let lacks_reader = page.pieces.want(&typing::TYPING).is_none();
    match lacks_reader && page.state::<Sheet>().typos().next().is_some() {
        true => Html::default(),
        false => html! { <component::TablePage {page} pieces={&pieces::PIECES} /> },
    }
}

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

    fn decimal(&self) -> Decimal {
        self.mark()
    }
}
