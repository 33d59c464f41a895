//! Asking the student for a guess before the answer shows. A lesson can ask on any page, and some pages always do.

use super::{Binding, Focus, Layout, PageContext, set_entry, words};
use crate::document::Lesson;
use crate::ui::controls::{button, group, tag};
use crate::ui::state::{AttemptStep, Change};
use crate::web::dom;
use crate::web::host::Host;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use yew::prelude::*;

/// What the student is asked for.
pub enum Guess<'a> {
    /// One of these options, in one tap.
    Option(Vec<&'a str>),
    /// Anything, in their own words.
    Text(&'a Host),
    /// Numbers, in fields that keep them in the page's state.
    Numbers(Vec<Html>),
}

/// `on_guess` is given the guess in words, or nothing where it was skipped or is kept elsewhere.
pub fn ask_guess(guess: Guess, on_guess: Callback<String>) -> Html {
    let answer = |class: &'static str, text: &str, guess: &str| {
        let guess = guess.to_owned();
        button(class, text, on_guess.reform(move |_| guess.clone()))
    };
    let (question, buttons) = match guess {
        Guess::Option(names) => {
            let options = names.into_iter().map(|name| answer("word", name, name));
            (
                tag("p", "headline", words::which_option()),
                options
                    .chain([answer("link", words::skip_guess(), "")])
                    .collect(),
            )
        }
        Guess::Text(host) => {
            let host = host.clone();
            let typed =
                on_guess.reform(move |_| dom::text_in(&host, ".guess input").trim().to_owned());
            let field = html! { <label class="field">{ tag("span", "label", words::your_guess()) }<input type="text" autocomplete="off" maxlength={crate::classroom::LONGEST_GUESS.to_string()} /></label> };
            (
                group("div", "fields", vec![field]),
                vec![button("primary", words::reveal(), typed)],
            )
        }
        Guess::Numbers(fields) => (
            group("div", "fields", fields),
            vec![answer("primary", words::reveal(), "")],
        ),
    };
    group(
        "div",
        "guess stack",
        vec![
            question,
            group("div", "buttons", buttons),
            tag("p", "muted", words::guess_first()),
        ],
    )
}

/// The guess that a lesson asked for, in a sentence, once it is made.
pub fn guess_made(lesson: &Lesson) -> Option<String> {
    lesson
        .guessed
        .as_deref()
        .filter(|guess| !guess.is_empty())
        .map(words::guessed)
}

/// The answers to a page's own first question.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct FirstAnswer {
    pub values: Vec<Option<f64>>,
    pub is_revealed: bool,
}

impl FirstAnswer {
    pub fn value(&self, index: usize) -> Option<f64> {
        self.values
            .get(index)
            .copied()
            .flatten()
            .filter(|value| value.abs() < 1e15)
    }
}

impl Binding<FirstAnswer> {
    /// Until the student has answered, or chosen not to, a field for each label and range stands in for all but the question.
    pub fn before(
        &self,
        context: &PageContext,
        fields: &[(String, RangeInclusive<f64>)],
        mut layout: Layout,
    ) -> Layout {
        if self.value.is_revealed {
            let again = button(
                "link",
                words::ask_again(),
                context.then_focus(&[Focus::Guess], self.set_to(FirstAnswer::default())),
            );
            layout.more_controls.extend(
                context
                    .page
                    .attempt
                    .is_none()
                    .then(|| group("div", "buttons", vec![again])),
            );
            return layout;
        }
        let field = |(index, (label, range)): (usize, &(String, RangeInclusive<f64>))| {
            let value = self.part(self.value.value(index), move |answer, value| {
                set_entry(&mut answer.values, index, value);
            });
            value.optional(label, "", range.clone())
        };
        let reveal = self
            .part(false, |answer, is_revealed| {
                answer.is_revealed = is_revealed
            })
            .setter();
        // This question stands in for a lesson's, so that nobody is asked twice.
        let (on_change, for_lesson) = (
            context.page.on_change.clone(),
            context.page.lesson.awaits_guess(),
        );
        let host = context.page.host.clone();
        let on_guess = Callback::from(move |guess| {
            if Focus::RefusedGuess.is_on_screen(&host) {
                return;
            }
            reveal.emit(true);
            if for_lesson {
                on_change.emit(Change::Attempt(AttemptStep::Guess(guess)));
            }
        });
        let fields = Guess::Numbers(fields.iter().enumerate().map(field).collect());
        Layout {
            parts: layout.parts,
            question: layout.question,
            situation: layout.situation,
            example: layout.example,
            own_guess: Some(ask_guess(
                fields,
                context.then_focus(&[Focus::RefusedGuess, Focus::Answer], on_guess),
            )),
            ..Layout::default()
        }
    }
}
