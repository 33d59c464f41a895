//! What stands around a page during an attempt: where the student is, the way on, and the hand-in.

use super::{hand_in, lessons, words};
use crate::classroom::Attempt;
use crate::ui::controls::{button, group, line, panel, tag};
use crate::ui::format::Numbers;
use crate::ui::kit::{Focus, PageContext, sentences, with_context};
use crate::ui::state::{Attempting, Change, PageProps, Step};
use crate::web::host::{Course, Host};
use std::rc::Rc;
use yew::prelude::*;

pub fn view(attempting: &Attempting, props: PageProps) -> Html {
    let Attempting {
        attempt,
        shown,
        is_unreported,
        ..
    } = attempting;
    let (turn, turns) = (lessons::turn(shown, attempt), shown.lesson.tables.len() + 1);
    let course = props.host.setting().course;
    let place = sentences![
        (turns > 1).then(|| words::turn(turn + 1, turns)),
        (attempt.number > 1).then(|| words::attempt(attempt.number)),
        (course == Course::Missing).then_some(words::NO_COURSE),
        is_unreported.then_some(words::NOT_REPORTED)
    ];
    let debrief = shown.sharing().exercise.debrief(&props);
    let stage = format!("{} {turn} {}", attempt.number, debrief.is_some());
    let go_on = (debrief.is_some() && turn + 1 < turns).then(|| {
        button(
            "primary",
            words::NEXT_TABLE,
            props.on_change.reform(|_| Change::Attempt(Step::GoOn)),
        )
    });
    let (finished, is_reported) = (
        attempt.clone(),
        course == Course::Connected && !is_unreported,
    );
    let end = attempt.is_finished().then(|| {
        with_context(
            "hand-in",
            &props,
            Numbers::default(),
            Rc::new(move |context| end(context, &finished, is_reported)),
        )
    });
    let host = props.host.clone();
    let page = debrief.unwrap_or_else(|| (shown.page.view)(props));
    let parts = vec![
        html! { <p class="attempt-place" role="status" tabindex="-1">{ place }</p> },
        end.unwrap_or_default(),
        // Each table and each attempt starts on a fresh screen.
        Html::from_iter([html! { <div key={stage.clone()} class="attempt-page">{ page }</div> }]),
        panel("buttons", go_on.into_iter().collect()),
        html! { <FocusOnNews {stage} host={SameHost(host)} /> },
    ];
    group("div", "attempt", parts)
}

fn end(context: &PageContext, attempt: &Attempt, is_reported: bool) -> Html {
    let again = button(
        "link",
        words::TRY_AGAIN,
        context
            .page
            .on_change
            .reform(|_| Change::Attempt(Step::TryAgain)),
    );
    if !context.page.lesson.hand_in || is_reported {
        let text = match is_reported {
            true if attempt.is_first() => words::REPORTED,
            true => words::REPORTED_UNMARKED,
            false => "",
        };
        return line("line attempt-end", text, vec![again]);
    }
    let (opener, is_open) = context.opener("primary", words::HAND_IN, words::HAND_IN);
    let parts = vec![
        group(
            "div",
            "line",
            vec![
                tag("p", "", words::FINISHED),
                group("div", "buttons", vec![opener, again]),
            ],
        ),
        if is_open {
            hand_in::view(context, attempt)
        } else {
            Html::default()
        },
    ];
    group("div", "advice stack attempt-end", parts)
}

/// A widget keeps its host.
struct SameHost(Host);

impl PartialEq for SameHost {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    stage: String,
    host: SameHost,
}

/// The button that led to a new stage has gone with the old one, and the reader starts again at the top.
#[component]
fn FocusOnNews(props: &Props) -> Html {
    let (has_begun, host) = (use_mut_ref(|| false), props.host.0.clone());
    use_effect_with(props.stage.clone(), move |_| {
        if has_begun.replace(true) {
            Focus::AttemptPlace.take(&host);
        }
    });
    Html::default()
}
