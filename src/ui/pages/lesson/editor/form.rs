//! The form of one step.

use super::{page, question, words};
use crate::classroom::Question;
use crate::ui::classroom::steps::{LessonStep, MOST_STEPS, SECONDS, Steps};
use crate::ui::controls::{button, group, tag};
use crate::ui::kit::{Binding, Focus, NumberField, part};
use crate::ui::pages::lesson::exercise::for_class;
use crate::ui::pages::lesson::{LessonView, flaws};
use yew::prelude::*;

/// Each change is made to the step as it is by then.
pub fn bind<T: Clone + 'static>(
    view: &LessonView,
    index: usize,
    value: T,
    set: impl Fn(&mut LessonStep, T) + 'static,
) -> Binding<T> {
    view.bind(value, move |steps, value| {
        steps
            .all_mut()
            .get_mut(index)
            .into_iter()
            .for_each(|step| set(step, value.clone()))
    })
}

pub fn view(view: &LessonView, index: usize) -> Html {
    let step = &view.steps.all()[index];
    let whole = bind(view, index, step.clone(), |step, changed| *step = changed);
    let add_question = view.then_focus(
        &[Focus::StepQuestion],
        part!(whole, question).set_to(Some(Question::default())),
    );
    let mut adders = if step.page.is_none() {
        page::adders(view, index)
    } else {
        Vec::new()
    };
    adders.extend(
        step.question
            .is_none()
            .then(|| button("", words::add_question(), add_question)),
    );
    // A new step is empty, and need not be told so.
    let is_new = step.page.is_none() && step.question.is_none() && step.seconds.is_none();
    let flaws = if is_new {
        Vec::new()
    } else {
        flaws::of_step(step, &view.page)
    };
    let page = step.page.is_some().then(|| page::view(view, index));
    let question = step
        .question
        .is_some()
        .then(|| question::view(view, &part!(whole, question), for_class(step).has_task()));
    let parts = vec![
        part!(whole, title).line(words::title(), ""),
        part!(whole, text).paragraphs(words::text(), words::text_help(), 4),
        page.unwrap_or_default(),
        question.unwrap_or_default(),
        group("div", "buttons", adders),
        clock(&whole),
        group("div", "stack step-flaws", flaws),
        arranging(view, index),
    ];
    group("div", "card panel step-form", parts)
}

fn clock(step: &Binding<LessonStep>) -> Html {
    let given = for_class(&step.value);
    if !given.asks() && step.value.seconds.is_none() {
        return Html::default();
    }
    let seconds = step.part(
        step.value.seconds.map(|seconds| seconds as f64),
        |step, seconds| {
            step.seconds = seconds.map(|seconds| seconds.round() as usize);
        },
    );
    let field = NumberField::within(
        words::seconds(),
        *SECONDS.start() as f64..=*SECONDS.end() as f64,
    );
    let help = match given.seconds {
        None => "",
        Some(_) if given.has_task() => words::times_task(),
        Some(_) => words::times_question(),
    };
    group(
        "div",
        "stack",
        vec![
            seconds.number(field.or(words::no_limit())),
            tag("p", "muted", help),
        ],
    )
}

fn arranging(view: &LessonView, index: usize) -> Html {
    let count = view.steps.all().len();
    let tool = |text: &str, is_possible: bool, change: fn(&mut Vec<LessonStep>, usize) -> usize| {
        let change = view.bind((), move |steps: &mut Steps, ()| {
            steps.step = Some(change(steps.all_mut(), index))
        });
        button(
            "quiet",
            text,
            is_possible.then(|| view.then_focus(&[Focus::ListedStep], change.set_to(()))),
        )
    };
    let tools = vec![
        tool(words::move_up(), index > 0, |steps, index| {
            steps.swap(index, index - 1);
            index - 1
        }),
        tool(words::move_down(), index + 1 < count, |steps, index| {
            steps.swap(index, index + 1);
            index + 1
        }),
        tool(words::duplicate(), count < MOST_STEPS, |steps, index| {
            steps.insert(index, steps[index].clone());
            index + 1
        }),
        tool(words::delete(), count > 1, |steps, index| {
            steps.remove(index);
            index.min(steps.len() - 1)
        }),
    ];
    group("div", "buttons arranging", tools)
}
