//! A lesson in [`Steps`]: the `editor` for its lecturer, the `player` for a student, and the `report` on a class.
//!
//! A step's page is drawn inside the step, so the whole lesson is one piece of work, with one attempt and one code.

mod activity;
mod clock;
mod earlier;
mod editor;
mod exercise;
mod flaws;
mod player;
mod progress;
mod question;
mod report;
mod summary;
mod text;
mod words;

use crate::classroom::Act;
use crate::document::PageId;
use crate::json::from_stored_json;
use crate::model::invalid::Invalid;
use crate::ui::classroom::steps::{LessonStep, Steps};
use crate::ui::format::Numbers;
use crate::ui::kit::{Binding, PageContext, Reporter, with_context};
use crate::ui::refusals;
use crate::ui::state::{About, Change, Group, Page, PageProps, State};
use crate::web::piece::{Piece, piece};
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

pub use earlier::of_tables;
pub use exercise::SHARING;

pub static PAGE: Page = Page {
    about: About {
        id: PageId::Lesson,
        title: words::page_title,
        question: words::page_question,
        group: Group::Teach,
    },
    help: words::help,
    examples: examples!["new-lesson"],
    load: |json| load(json, Rc::default()),
    view: |page| view(page, &PAGE, |_| Html::default()),
    sharing: Piece::here(|| Some(&SHARING)),
};

pub const REPORT: Reporter = report::report;

/// Puts acts of one step into the attempt.
type Record = Callback<Vec<Act>>;

type Editor = fn(&LessonView, &'static Page) -> Html;

static EDITOR: Piece<Editor> = piece!(editor, Editor, editor::view);

/// # Errors
/// Names the field at fault.
pub fn load(json: &str, built_in: Rc<Vec<LessonStep>>) -> Result<State, Invalid> {
    let steps = Steps {
        built_in,
        ..from_stored_json(json)?
    };
    steps.check()?;
    Ok(Rc::new(steps))
}

/// `ending` stands under the summary.
pub fn view(props: PageProps, page: &'static Page, ending: fn(&PageProps) -> Html) -> Html {
    let draw = move |context: &PageContext| {
        let (steps, latest) = (context.page.state::<Steps>(), context.local::<Latest>());
        latest.0.replace(steps.clone());
        let view = &LessonView {
            context,
            steps,
            latest,
        };
        match &context.page.attempt {
            Some(attempt) => player::view(view, attempt, ending),
            None => (context.page.pieces.want(&EDITOR))
                .map_or_else(Html::default, |edit| edit(view, page)),
        }
    };
    with_context("lesson", &props, Numbers::default(), Rc::new(draw))
}

/// A step's page keeps its callbacks while nothing of its own changes, and they must not undo newer edits.
#[derive(Default)]
struct Latest(RefCell<Rc<Steps>>);

/// What one drawing of a lesson has.
struct LessonView<'a> {
    context: &'a PageContext,
    steps: Rc<Steps>,
    latest: Rc<Latest>,
}

impl std::ops::Deref for LessonView<'_> {
    type Target = PageContext;

    fn deref(&self) -> &PageContext {
        self.context
    }
}

impl LessonView<'_> {
    fn bind<T: Clone + 'static>(
        &self,
        value: T,
        set: impl Fn(&mut Steps, T) + 'static,
    ) -> Binding<T> {
        let (latest, on_change) = (self.latest.clone(), self.page.on_change.clone());
        let on_refusal = on_change.reform(Change::Refused);
        Binding::new(value, self.numbers, on_refusal, move |key, value| {
            let mut steps = Steps::clone(&latest.0.borrow());
            set(&mut steps, value);
            steps
                .check()
                .map_err(|refusal| refusals::of_settings(&refusal))?;
            let steps = Rc::new(steps);
            latest.0.replace(steps.clone());
            on_change.emit(match key {
                Some(key) => Change::Adjust(key, steps),
                None => Change::Edit(steps),
            });
            Ok(())
        })
    }

    fn heading(&self, text: &str) -> Html {
        let level = if self.page.host.owns_page() {
            "h2"
        } else {
            "h3"
        };
        html! { <@{level} class="question" tabindex="-1">{ text.to_owned() }</@> }
    }
}
