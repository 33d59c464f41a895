//! What stands around a page during an attempt: anything that keeps it from counting, and the hand-in.

use super::{claiming, hand_in, words};
use crate::classroom::Attempt;
use crate::ui::controls::{button, group, line, panel};
use crate::ui::format::Numbers;
use crate::ui::kit::{Focus, PageContext, sentences, with_context};
use crate::ui::state::{Arrival, AttemptStep, Attempting, Change, PageProps};
use crate::web::host::{Course, Host};
use std::rc::Rc;
use yew::prelude::*;

pub fn view(attempting: &Attempting, props: PageProps) -> Html {
    let host = props.host.clone();
    let (place, stage, content) = match attempting.is_unclaimed {
        true => (
            String::new(),
            String::new(),
            vec![claiming::view(attempting.attempt.lesson, &props)],
        ),
        false => {
            let (stage, content) = content(attempting, props);
            (place(attempting, &host), stage, content)
        }
    };
    let parts = vec![
        html! { <p class="attempt-place" role="status" tabindex="-1">{ place }</p> },
        html! { <FocusOnNews {stage} {host} /> },
    ];
    group("div", "attempt", [parts, content].concat())
}

/// Which attempt this is, and anything that keeps their work from counting.
fn place(attempting: &Attempting, host: &Host) -> String {
    let Attempting {
        attempt, arrival, ..
    } = attempting;
    let is_under_way = !attempt.is_finished();
    sentences![
        (attempt.number > 1).then(|| words::attempt(attempt.number)),
        (host.setting().course == Course::Missing).then_some(words::no_course()),
        (is_under_way && *arrival == Some(Arrival::NotForCredit))
            .then_some(words::not_for_credit()),
        (is_under_way && *arrival == Some(Arrival::Failed)).then_some(words::not_reported()),
        attempting.is_unkept.then_some(words::unkept())
    ]
}

/// With the name of the stage that it shows.
fn content(attempting: &Attempting, props: PageProps) -> (String, Vec<Html>) {
    let Attempting {
        attempt,
        shown,
        arrival,
        ..
    } = attempting;
    let take = |step: fn() -> AttemptStep| props.on_change.reform(move |_| Change::Attempt(step()));
    let debrief = shown.sharing().exercise.debrief(&props);
    let stage = format!(
        "{} {} {}",
        attempt.student,
        attempt.number,
        debrief.is_some()
    );
    let mut leave = (attempting.can_change_hands() && attempt.is_begun())
        .then(|| button("link", words::not_yours(), take(|| AttemptStep::Leave)));
    let (finished, arrival) = (attempt.clone(), *arrival);
    let end = attempt.is_finished().then(|| {
        // The next student at this screen looks here first.
        let leave = leave.take().unwrap_or_default();
        with_context(
            "hand-in",
            &props,
            Numbers::default(),
            Rc::new(move |context| end(context, &finished, arrival, leave.clone())),
        )
    });
    let page = debrief.unwrap_or_else(|| (shown.page.view)(props));
    let parts = vec![
        end.unwrap_or_default(),
        // Each attempt starts on a fresh screen.
        Html::from_iter([html! { <div key={stage.clone()} class="attempt-page">{ page }</div> }]),
        panel("buttons", Vec::from_iter(leave)),
    ];
    (stage, parts)
}

fn end(context: &PageContext, attempt: &Attempt, arrival: Option<Arrival>, leave: Html) -> Html {
    let page = &context.page;
    let again = button(
        "link",
        words::try_again(),
        page.on_change
            .reform(|_| Change::Attempt(AttemptStep::TryAgain)),
    );
    if !page.lesson.hand_in && !page.host.is_package() {
        return line("line attempt-end", "", vec![again]);
    }
    let class = match arrival {
        None | Some(Arrival::Failed) => "primary",
        Some(_) => "",
    };
    let (opener, is_open) = context.opener(class, words::hand_in(), words::hand_in());
    let news = html! { <p role="status">{ words::finished(arrival) }</p> };
    let parts = vec![
        group(
            "div",
            "line",
            vec![news, group("div", "buttons", vec![opener, again, leave])],
        ),
        if is_open {
            hand_in::view(context, attempt)
        } else {
            Html::default()
        },
    ];
    group("div", "advice stack attempt-end", parts)
}

#[derive(PartialEq, Properties)]
struct Props {
    stage: String,
    host: Host,
}

/// The button that led to a new stage has gone with the old one, and the reader starts again at the top.
#[component]
fn FocusOnNews(props: &Props) -> Html {
    let (has_begun, host) = (use_mut_ref(|| false), props.host.clone());
    use_effect_with(props.stage.clone(), move |_| {
        if has_begun.replace(true) {
            Focus::AttemptPlace.take(&host);
        }
    });
    Html::default()
}
