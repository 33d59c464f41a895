//! The editor of a lesson: its list of steps, beside the form of one of them.

mod form;
mod page;
mod question;

use super::words::{self as lesson_words, editor as words};
use super::{LessonView, flaws};
use crate::document::{Lesson, PageId};
use crate::ui::classroom::collector::Collector;
use crate::ui::classroom::lessons;
use crate::ui::classroom::steps::{LessonStep, MOST_STEPS, Steps};
use crate::ui::controls::{Click, button, group, tag};
use crate::ui::kit::{Binding, Focus};
use crate::ui::pages::{ABOUT_EACH, CATALOG};
use crate::ui::state::{Change, Page, Work, state_as};
use std::rc::Rc;
use yew::prelude::*;

/// “Give it out” has been refused, so the flaws of all steps are listed until they are mended.
#[derive(Clone, Default)]
struct Refused(bool);

pub fn view(view: &LessonView, page: &'static Page) -> Html {
    let props = &view.page;
    let draft = Work {
        page,
        title: props.title.to_string(),
        note: props.note.to_string(),
        lesson: Lesson::clone(&props.lesson),
        state: props.state.clone(),
    };
    // The element's `locked` shows a draft as no draft, and it must not then be edited or give its keys away.
    if !draft.lesson.draft {
        return tag("p", "hint", words::locked_draft());
    }
    // A page that is being added is fetched without the form leaving the screen.
    let is_whole = !props.pieces.lack(CATALOG.missing_within(&draft));
    props.host.announce(None);
    let index = view.steps.step.unwrap_or(0).min(view.steps.all().len() - 1);
    let flaws = is_whole.then(|| flaws::view(&draft, props));
    let actions = vec![
        button(
            "",
            words::preview(),
            is_whole.then(|| preview(view, &draft, index)),
        ),
        button(
            "primary",
            words::give_out(),
            flaws
                .as_ref()
                .map(|flaws| give_out(view, &draft, flaws.is_none())),
        ),
    ];
    let top = vec![title(view, &draft), group("div", "buttons", actions)];
    let body = vec![
        list(view, index),
        Html::from_iter([html! { <div key={index}>{ form::view(view, index) }</div> }]),
    ];
    let parts = vec![
        group("div", "fields at-foot editor-top", top),
        flaws
            .flatten()
            .filter(|_| view.local::<Refused>().0)
            .unwrap_or_default(),
        (is_whole.then(|| change_notice(view, &draft)).flatten()).unwrap_or_default(),
        group("div", "editor-body", body),
    ];
    group("div", "editor", vec![group("div", "panel", parts)])
}

/// Codes name their lesson by its fingerprint, so a change splits a class that has begun.
fn change_notice(view: &LessonView, draft: &Work) -> Option<Html> {
    let collected = view.remembered(draft.title.clone(), || {
        Collector::lessons_collected_as(&draft.title, view.page.host.storage())
    });
    let is_changed =
        !collected.is_empty() && !collected.contains(&lessons::id(&lessons::for_class(draft)));
    is_changed.then(|| tag("p", "hint", words::changed()))
}

fn title(view: &LessonView, draft: &Work) -> Html {
    let (on_change, draft, latest) = (
        view.page.on_change.clone(),
        draft.clone(),
        view.latest.clone(),
    );
    let title = Binding::new(
        draft.title.clone(),
        view.numbers,
        Callback::noop(),
        move |_, title| {
            let draft = Work {
                state: latest.0.borrow().clone(),
                ..draft.clone()
            };
            on_change.emit(Change::Revise(Work {
                title,
                ..lessons::ready_to_rename(draft)
            }));
            Ok(())
        },
    );
    title.text(words::lesson_title())
}

/// The very lesson that a class gets, at this step.
fn preview(view: &LessonView, draft: &Work, index: usize) -> Click {
    let draft = draft.clone();
    let show = view.page.on_change.reform(move |_| {
        let mut shared = lessons::for_class(&draft);
        shared.state = Rc::new(Steps {
            step: Some(index),
            ..Steps::clone(&state_as(&shared.state))
        });
        Change::Preview(shared)
    });
    view.then_focus(&[Focus::Question], show)
}

fn give_out(view: &LessonView, draft: &Work, is_ready: bool) -> Click {
    let (draft, host) = (draft.clone(), view.page.host.clone());
    match is_ready {
        true => (view.page.on_change).reform(move |_| {
            Change::Open(Collector::document_for(
                &lessons::to_share(&draft),
                host.storage(),
            ))
        }),
        false => view.then_focus(
            &[Focus::Flaws],
            view.update(|refused: &mut Refused, _| refused.0 = true),
        ),
    }
}

fn list(view: &LessonView, present: usize) -> Html {
    let steps = view.steps.all();
    let entry = |(index, step): (usize, &LessonStep)| {
        let about = step
            .page
            .as_ref()
            .and_then(|own| ABOUT_EACH.iter().find(|about| about.id == own.page));
        let is_flawed = index != present && !flaws::of_step(step, &view.page).is_empty();
        let onclick = (index != present).then(|| {
            view.bind(index, |steps, index| steps.step = Some(index))
                .set_to(index)
        });
        html! {
            <li>
                <button type="button" class="example" aria-current={(index == present).then_some("step")} {onclick}>
                    { tag("strong", "", &lesson_words::numbered(index, &step.title)) }
                    { tag("span", "", &words::contents(step, about.map(|about| (about.title)()))) }
                    { tag("span", "error", if is_flawed { words::needs_mending() } else { "" }) }
                </button>
            </li>
        }
    };
    let add = view.bind((), |steps, ()| {
        steps.step = Some(steps.all().len());
        steps.all_mut().push(LessonStep::default());
    });
    let add =
        (steps.len() < MOST_STEPS).then(|| view.then_focus(&[Focus::StepTitle], add.set_to(())));
    let is_blank =
        matches!(steps, [only] if words::contents(only, None).is_empty() && only.page.is_none());
    let adapt = is_blank.then(|| {
        button(
            "link",
            words::adapt(),
            view.page.on_change.reform(|_| Change::Go(PageId::Class)),
        )
    });
    let parts = vec![
        html! { <ol aria-label={lesson_words::steps()}>{ for steps.iter().enumerate().map(entry) }</ol> },
        group(
            "div",
            "buttons",
            vec![
                button("", words::add_step(), add),
                adapt.unwrap_or_default(),
            ],
        ),
    ];
    group("div", "stack step-list", parts)
}
