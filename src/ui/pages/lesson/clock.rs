//! A step's clock. The attempt holds when it was started, so it runs on through a reload.

use super::progress::Clock;
use super::{LessonView, Record, words};
use crate::classroom::Act;
use crate::ui::classroom::steps::LessonStep;
use crate::ui::controls::{Colour, button, coloured_bar, line, tag, ticker};
use crate::ui::kit::Focus;
use crate::web::host::Host;
use yew::prelude::*;

/// In seconds. From here on the clock says that time is short.
const HURRY: f64 = 10.0;

pub fn view(view: &LessonView, step: &LessonStep, clock: Clock, record: Record) -> Html {
    let (seconds, host) = (step.seconds.unwrap_or(0), view.page.host.clone());
    match clock {
        Clock::Off => Html::default(),
        Clock::Unstarted => {
            let start = record.reform(move |_| {
                vec![Act::Start {
                    at: (host.now() / 100.0).round() as u64,
                }]
            });
            let start = button(
                "primary start",
                words::start(),
                view.then_focus(&[Focus::Clock], start),
            );
            line(
                "line card unstarted",
                &words::time_allowed(seconds, step.has_task()),
                vec![start],
            )
        }
        Clock::RunsUntil(end) => {
            let on_end =
                view.then_focus(&[Focus::CheckResult], record.reform(|()| vec![Act::TimeUp]));
            html! { <Countdown {host} {end} {seconds} {on_end} /> }
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    host: Host,
    end: f64,
    seconds: usize,
    on_end: Callback<()>,
}

/// It draws itself, so that a tick does not draw the step's page again.
#[component]
fn Countdown(
    Props {
        host,
        end,
        seconds,
        on_end,
    }: &Props,
) -> Html {
    let (redraw, all) = (use_force_update(), *seconds as f64);
    let left = ((end - host.now()) / 1000.0).clamp(0.0, all);
    let (host, end, on_end) = (host.clone(), *end, on_end.clone());
    let on_tick = Callback::from(move |()| {
        if host.now() >= end {
            on_end.emit(())
        } else {
            redraw.force_update()
        }
    });
    let is_short = left <= HURRY && all > HURRY;
    html! {
        <div class="countdown" role="timer" aria-label={words::clock_name()} tabindex="-1">
            { coloured_bar(if is_short { Colour::Pink } else { Colour::Grey }, left / all) }
            { tag("strong", "", &words::time_left(left.ceil() as usize)) }
            <span class="spoken" role="alert">{ is_short.then_some(words::hurry()) }</span>
            { ticker(200, on_tick) }
        </div>
    }
}
