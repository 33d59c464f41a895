//! A lesson as a student does it: one step at a time, and then a summary.

use super::progress::{Clock, Progress};
use super::{LessonView, Record, activity, clock, question, summary, text, words};
use crate::classroom::{Act, Attempt};
use crate::ui::controls::{Click, button, group, tag};
use crate::ui::kit::{Focus, Guess, ask_guess, try_this};
use crate::ui::state::{AttemptStep, Change, PageProps};
use yew::prelude::*;

pub fn view(view: &LessonView, attempt: &Attempt, ending: fn(&PageProps) -> Html) -> Html {
    let all = Progress::of_each(&view.steps, attempt);
    // A student stays with a step while its clock runs.
    let running = all
        .iter()
        .position(|progress| matches!(progress.clock, Clock::RunsUntil(_)));
    let index = match all.len() {
        1 => 0,
        _ => running
            .or(view.steps.step)
            .unwrap_or_else(|| left_off(view, &all)),
    };
    let parts = match all.get(index) {
        _ if view.page.lesson.awaits_guess() => {
            let guess =
                (view.page.on_change).reform(|text| Change::Attempt(AttemptStep::Guess(text)));
            vec![ask_guess(Guess::Text(&view.page.host), guess)]
        }
        Some(progress) => step(view, index, progress),
        None => vec![summary::view(view, attempt, &all), ending(&view.page)],
    };
    let is_free = running.is_none();
    let ways = (all.len() > 1).then(|| {
        [
            numbers(view, &all, index, is_free),
            ways_on(view, &all, index, is_free),
        ]
    });
    let [numbers, ways_on] = ways.unwrap_or_default();
    // A step's page says for itself when it is ready.
    if (view.steps.all().get(index))
        .is_none_or(|step| step.page.is_none() || all[index].clock == Clock::Unstarted)
    {
        view.page.host.announce(None);
    }
    group(
        "div",
        "lesson",
        vec![numbers, group("div", "panel", parts), ways_on],
    )
}

/// After the last task or question that stands before the first open one.
fn left_off(view: &LessonView, all: &[Progress]) -> usize {
    let done = all
        .iter()
        .take_while(|progress| !progress.is_open())
        .count();
    let asking = view.steps.all()[..done]
        .iter()
        .rposition(|step| step.asks());
    asking.map_or(0, |index| index + 1)
}

fn step(view: &LessonView, index: usize, progress: &Progress) -> Vec<Html> {
    let (step, count) = (&view.steps.all()[index], view.steps.all().len());
    let record = recorder(view, index, progress.clock);
    let heading = match count {
        1 if step.title.is_empty() => Html::default(),
        1 => view.heading(&step.title),
        _ => view.heading(&words::heading(index, count, &step.title)),
    };
    let is_begun = progress.clock != Clock::Unstarted;
    let suggestion = (is_begun && !step.suggestion.is_empty()).then(|| try_this(&step.suggestion));
    let idea = vec![
        heading,
        text::view(&view.page, &step.text),
        suggestion.unwrap_or_default(),
    ];
    let late = progress.is_late.then(|| html! { <p class="hint check-result late" role="status" tabindex="-1">{ words::time_ran_out() }</p> });
    let page = (is_begun && step.page.is_some())
        .then(|| activity::view(view, index, progress, record.clone()));
    let question = (step
        .question
        .as_ref()
        .filter(|_| is_begun && !progress.awaits_task))
    .map(|own| question::view(view, index, own, progress, record.clone()));
    vec![
        group("div", "idea", idea),
        clock::view(view, step, progress.clock, record),
        late.unwrap_or_default(),
        page.unwrap_or_default(),
        question.unwrap_or_default(),
    ]
}

/// Puts acts into the attempt. One that comes too late is not made.
fn recorder(view: &LessonView, index: usize, clock: Clock) -> Record {
    let (page, latest) = (view.page.clone(), view.latest.clone());
    let stay = view
        .bind(index, |steps, index| steps.step = Some(index))
        .setter();
    let is_alone = view.steps.all().len() == 1;
    Callback::from(move |acts| {
        // Otherwise the lesson would move on to the next open step.
        if !is_alone && latest.0.borrow().step != Some(index) {
            stay.emit(index);
        }
        let is_late = matches!(clock, Clock::RunsUntil(end) if page.host.now() >= end);
        let acts = if is_late { vec![Act::TimeUp] } else { acts };
        page.on_change
            .emit(Change::Attempt(AttemptStep::Record(index, acts)));
    })
}

pub fn go_to(view: &LessonView, index: usize) -> Click {
    let go = view.bind(index, |steps, index| steps.step = Some(index));
    view.then_focus(&[Focus::Question], go.set_to(index))
}

fn numbers(view: &LessonView, all: &[Progress], present: usize, is_free: bool) -> Html {
    let number = |(index, progress): (usize, &Progress)| {
        let step = &view.steps.all()[index];
        let is_done = step.asks() && !progress.is_open();
        let onclick = (is_free && index != present).then(|| go_to(view, index));
        html! {
            <button type="button" class={classes!(is_done.then_some("done"))} aria-label={words::step_button(index, &step.title, is_done)}
                aria-current={(index == present).then_some("step")} aria-disabled={(!is_free).then_some("true")} {onclick}>
                { tag("span", "", &(index + 1).to_string()) }
            </button>
        }
    };
    html! { <div class="step-numbers" role="group" aria-label={words::steps()}>{ for all.iter().enumerate().map(number) }</div> }
}

fn ways_on(view: &LessonView, all: &[Progress], index: usize, is_free: bool) -> Html {
    let Some(progress) = all.get(index).filter(|_| is_free) else {
        return Html::default();
    };
    let text = if index + 1 < all.len() {
        words::next()
    } else {
        words::finish()
    };
    let next = button(
        if progress.is_open() { "" } else { "primary" },
        text,
        go_to(view, index + 1),
    );
    let back =
        (index.checked_sub(1)).map(|before| button("link", words::previous(), go_to(view, before)));
    group(
        "div",
        "buttons ways-on",
        vec![next, back.unwrap_or_default()],
    )
}
