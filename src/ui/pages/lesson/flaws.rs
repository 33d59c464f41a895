//! What keeps a draft from being given out: a question with no key, or a step that cannot be done.

use super::exercise::{drafted, for_class};
use super::words;
use crate::ui::classroom::steps::{LessonStep, Steps};
use crate::ui::controls::{button, group, tag};
use crate::ui::pages::CATALOG;
use crate::ui::state::{Change, PageProps, Work, state_as};
use crate::ui::words::not_opened;
use std::rc::Rc;
use yew::prelude::*;

/// Each as a hint. What is open in a page is answered on that page, so these change nothing.
pub fn of_step(step: &LessonStep, page: &PageProps) -> Vec<Html> {
    let page = &PageProps {
        on_change: Callback::noop(),
        ..page.clone()
    };
    let hint = |text: &str| tag("p", "hint", text);
    let is_empty = step.text.trim().is_empty() && step.page.is_none() && step.question.is_none();
    let of_page = match step.work(&CATALOG) {
        Some(Err(refusal)) => Some(hint(&not_opened(&refusal.into()))),
        _ => drafted(step).and_then(|draft| match draft.state.unkept_file() {
            Some(file) => Some(hint(&words::unkept_file(file))),
            None => draft.sharing().exercise.open_question(&draft, page),
        }),
    };
    let of_question = step.question.as_ref().and_then(|question| question.flaw());
    let is_idle = step.seconds.is_some() && !for_class(step).asks();
    [
        is_empty.then(|| hint(words::empty_step())),
        of_page,
        of_question.map(|flaw| hint(words::flaw(flaw))),
        is_idle.then(|| hint(words::idle_clock())),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// All of them, each with the way to its step.
pub fn view(draft: &Work, page: &PageProps) -> Option<Html> {
    let steps = state_as::<Steps>(&draft.state);
    let entry = |(index, step): (usize, &LessonStep)| {
        let (own, on_change) = (steps.clone(), page.on_change.clone());
        let go = on_change.reform(move |_| {
            Change::Edit(Rc::new(Steps {
                step: Some(index),
                ..Steps::clone(&own)
            }))
        });
        let flaws = of_step(step, page);
        let name = button("link closes", &words::numbered(index, &step.title), go);
        (!flaws.is_empty()).then(|| group("li", "stack", [vec![name], flaws].concat()))
    };
    let mut entries = Vec::from_iter(steps.all().iter().enumerate().filter_map(entry));
    if entries.is_empty()
        && draft.lesson.hand_in
        && !steps.all().iter().any(|step| for_class(step).asks())
    {
        entries.push(group(
            "li",
            "",
            vec![tag("p", "hint", words::asks_nothing())],
        ));
    }
    (!entries.is_empty()).then(|| {
        html! { <div class="flaws stack" tabindex="-1">{ tag("p", "caption", words::not_ready()) }{ group("ul", "stack", entries) }</div> }
    })
}
