//! Pressing left or right, and how the last few trials change the time.

use super::{DiffusionPage, words};
use crate::model::accumulation::{SequenceSettings, predict_sequence_effect};
use crate::model::invalid::Invalid;
use crate::model::numeric::random::{below, stream};
use crate::model::numeric::{Estimate, mean};
use crate::ui::charts::{Axis, Colour, Pen, Style};
use crate::ui::controls::{button, game_panel, group, tag, ticker};
use crate::ui::glossary::prose;
use crate::ui::kit::{Focus, Layout, PageView, Span, bind, refused};
use crate::web::dom;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

const TRIALS: usize = 200;

/// A slower response is a lapse, not a reaction.
const SLOWEST: f64 = 2.0;

/// Whether the stimulus was on the right, whether the press was too, and the seconds that it took.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Press(bool, bool, f64);

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Resting,
    Waiting,
    Showing {
        since: f64,
    },
}

/// Oldest first. Those that end in a repeat come before those that end in an alternation.
fn history(code: usize, letters: [&str; 2]) -> String {
    (0..4).map(|age| letters[code >> age & 1]).collect()
}

pub fn draw(view: &PageView<DiffusionPage>) -> Layout {
    let presses = bind!(view, presses);
    let is_running = *view.local::<Phase>() != Phase::Resting && presses.value.len() < TRIALS;
    let question = words::sequence_question().to_owned();
    if is_running {
        return Layout {
            question,
            example: vec![task(view)],
            ..Layout::default()
        };
    }
    let start = view.then_focus(
        &[Focus::Task],
        view.update(|phase: &mut Phase, _| *phase = Phase::Waiting),
    );
    let buttons = vec![
        button(
            "primary",
            &if presses.value.is_empty() {
                words::start_pressing().to_owned()
            } else {
                words::go_on(presses.value.len())
            },
            (presses.value.len() < TRIALS).then_some(start),
        ),
        button(
            "link",
            words::clear(),
            (!presses.value.is_empty()).then(|| presses.set_to(Vec::new())),
        ),
    ];
    Layout {
        question,
        situation: words::sequence_situation().to_owned(),
        example: vec![group("div", "buttons", buttons)],
        result: results(view).unwrap_or_else(|error| refused(&error)),
        controls: vec![bind!(view, sequence.delay).slider(words::gap(), Span(0.05, 1.5, 0.05))],
        more_controls: vec![view.more_settings(vec![
            bind!(view, sequence.facilitation).slider(words::facilitation(), Span(0.0, 0.6, 0.01)),
            bind!(view, sequence.expectancy).slider(words::expectancy(), Span(0.0, 0.6, 0.01)),
            bind!(view, sequence.memory).slider(words::memory(), Span(0.0, 0.9, 0.05)),
        ])],
        working: vec![prose("", words::sequence_working())],
        ..Layout::default()
    }
}

fn task(view: &PageView<DiffusionPage>) -> Html {
    let (phase, done) = (*view.local::<Phase>(), view.state.presses.len());
    let is_right = below(&mut stream(view.state.seed, done), 2) == 1;
    let set = view.update(|phase: &mut Phase, next| *phase = next);
    let press = |side: bool| {
        let Phase::Showing { since } = phase else {
            return Callback::noop();
        };
        let (record, set) = (
            view.bind((), move |state, ()| {
                state.presses.push(Press(
                    is_right,
                    side,
                    ((dom::now() - since) * 1000.0).round() / 1000.0,
                ))
            })
            .setter(),
            set.clone(),
        );
        Callback::from(move |()| {
            set.emit(if done + 1 < TRIALS {
                Phase::Waiting
            } else {
                Phase::Resting
            });
            record.emit(());
        })
    };
    // A tap counts when the finger lands. A click with no pointer behind it is from the keyboard.
    let key = |side: bool| {
        let (class, press) = (
            if phase != Phase::Waiting && side == is_right {
                "primary"
            } else {
                ""
            },
            press(side),
        );
        let onpointerdown = press.reform(drop);
        html! { <button type="button" {class} {onpointerdown} onclick={move |event: MouseEvent| if event.detail() == 0 { press.emit(()) }}>{ words::IS_ON_RIGHT.of(side) }</button> }
    };
    let timer = (phase == Phase::Waiting).then(|| {
        ticker(
            (1000.0 * view.state.sequence.delay.clamp(0.05, 5.0)) as u32,
            set.reform(|()| Phase::Showing { since: dom::now() }),
        )
    });
    let pause = button(
        "link",
        words::pause(),
        view.then_focus(&[Focus::Answer], set.reform(|_| Phase::Resting)),
    );
    let progress = tag("p", "muted", &words::press_progress(done + 1));
    game_panel(
        [("ArrowLeft", press(false)), ("ArrowRight", press(true))],
        vec![
            group("div", "line", vec![progress, pause]),
            tag("p", "", words::press_help()),
            group("div", "choices tall", vec![key(false), key(true)]),
            timer.unwrap_or_default(),
        ],
    )
}

fn results(view: &PageView<DiffusionPage>) -> Result<Vec<Html>, Invalid> {
    let (state, mut times) = (&view.state, vec![Vec::new(); 16]);
    for run in state
        .presses
        .windows(5)
        .filter(|run| run[4].0 == run[4].1 && (0.0..SLOWEST).contains(&run[4].2))
    {
        times[(0..4)
            .map(|age| usize::from(run[age].0 != run[age + 1].0) << age)
            .sum::<usize>()]
        .push(1000.0 * run[4].2);
    }
    let predict = |code: usize| {
        Ok(1000.0
            * predict_sequence_effect(&SequenceSettings {
                history: history(code, ["R", "A"]),
                ..state.sequence.clone()
            })?
            .mean_decision_time)
    };
    let model = view
        .remembered(crate::api::to_json(&state.sequence), || {
            (0..16).map(predict).collect::<Result<Vec<f64>, Invalid>>()
        })
        .as_ref()
        .clone()?;
    let all: Vec<f64> = times.concat();
    let shift = if all.is_empty() {
        0.0
    } else {
        mean(&all) - mean(&model)
    };
    let own: Vec<(f64, Estimate)> = times
        .iter()
        .enumerate()
        .filter(|(_, times)| !times.is_empty())
        .map(|(code, times)| (code as f64, Estimate::of(times)))
        .collect();
    let ends = own.iter().flat_map(|(_, time)| {
        [
            time.mean - time.standard_error,
            time.mean + time.standard_error,
        ]
    });
    let x = Axis::around(
        words::milliseconds(),
        model.iter().map(|time| time + shift).chain(ends),
    );
    let letters = [words::repeat_letter(), words::alternation_letter()];
    let histories = (0..16).map(|code| history(code, letters));
    let mut plot = view.plot(
        words::sequence_title(),
        x,
        Axis::names(words::history(), histories.collect()),
    );
    plot.height(330.0).line(
        Pen::new(words::model(), Colour::Blue),
        model
            .iter()
            .enumerate()
            .map(|(code, time)| (time + shift, code as f64)),
    );
    for (code, time) in &own {
        plot.line(
            Pen::new("", Colour::Pink).with(Style::Thin),
            [-1.0, 1.0].map(|side| (time.mean + side * time.standard_error, *code)),
        );
    }
    plot.dots(
        Pen::new(words::you_with_error(), Colour::Pink),
        own.iter().map(|(code, time)| (time.mean, *code)),
    );
    let gap = |a: usize, b: usize| view.numbers.signed(model[a] - model[b], 0);
    let finding = words::sequence_finding(gap(8, 0), gap(7, 15));
    Ok(vec![
        view.finding(&finding),
        view.figure(words::sequence_title(), plot.finish()),
    ])
}
