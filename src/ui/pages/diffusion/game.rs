//! The player watches evidence build up, and says which way it drifts.

use super::{DiffusionPage, words};
use crate::model::numeric::random::{Generator, normal, stream, uniform};
use crate::ui::charts::{Axis, Colour, Pen};
use crate::ui::controls::{button, game_panel, group, tag, ticker};
use crate::ui::kit::{Focus, PageView, sentences};
use crate::web::dom;
use crate::web::random;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

pub const ROUNDS: usize = 15;
const LONGEST: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Play {
    pub seconds: f64,
    /// The size of the evidence when the player answered.
    pub evidence: f64,
    pub is_right: bool,
}

#[derive(Clone)]
struct Trial {
    started: f64,
    /// 1 for up and −1 for down.
    truth: f64,
    path: Vec<(f64, f64)>,
    generator: Generator,
}

#[derive(Clone, Default)]
struct Running(Option<Trial>);

pub fn view(view: &PageView<DiffusionPage>) -> Html {
    let (state, running) = (&view.state, view.local::<Running>());
    let (task, done) = (state.task, state.plays.len());
    let Some(trial) = &running.0 else {
        let start = view.update(|running: &mut Running, _| {
            let mut generator = stream(random::fresh_seed(), 0);
            running.0 = Some(Trial {
                started: dom::now(),
                truth: (uniform(&mut generator) - 0.5).signum(),
                path: vec![(0.0, 0.0)],
                generator,
            });
        });
        let text = match state.plays.last() {
            None => words::game_brief(ROUNDS, task.delay, task.error_penalty),
            Some(play) => sentences![
                words::played(play.is_right, view.numbers.decimals(play.seconds, 1)),
                words::round(done, ROUNDS)
            ],
        };
        let next = (done < ROUNDS).then(|| {
            button(
                "primary next-task",
                if done == 0 {
                    words::PLAY
                } else {
                    words::NEXT_ROUND
                },
                view.then_focus(&[Focus::Task], start),
            )
        });
        return group(
            "div",
            "stack",
            vec![
                html! { <p role="status">{ text }</p> },
                group("div", "buttons", next.into_iter().collect()),
            ],
        );
    };
    let tick = view.update(move |running: &mut Running, ()| {
        let Some(trial) = &mut running.0 else { return };
        let ((last, x), now) = (trial.path[trial.path.len() - 1], dom::now() - trial.started);
        trial.path.push((
            now,
            x + trial.truth * task.drift * (now - last)
                + task.noise * (now - last).sqrt() * normal(&mut trial.generator),
        ));
        // Whoever has not answered by then has walked away, and the round does not count.
        running.0.take_if(|_| now > LONGEST);
    });
    let stop = view.update(|running: &mut Running, ()| running.0 = None);
    let answer = |side: f64| {
        let (started, evidence, is_right, stop) = (
            trial.started,
            trial.path[trial.path.len() - 1].1.abs(),
            side == trial.truth,
            stop.clone(),
        );
        let record = view
            .bind((), move |state, ()| {
                state.plays.push(Play {
                    seconds: ((dom::now() - started) * 100.0).round() / 100.0,
                    evidence: (evidence * 100.0).round() / 100.0,
                    is_right,
                })
            })
            .adjuster("game");
        view.then_focus(
            &[Focus::NextTask, Focus::Answer],
            Callback::from(move |()| {
                stop.emit(());
                record.emit(());
            }),
        )
    };
    let (up, down) = (answer(1.0), answer(-1.0));
    let mut plot = view.small_plot(
        words::GAME_TITLE,
        Axis::new(words::SECONDS, 0.0, LONGEST),
        Axis::new(words::EVIDENCE, -5.0, 5.0),
    );
    plot.height(160.0)
        .line(Pen::new("", Colour::Blue), trial.path.iter().copied());
    let buttons = vec![
        button("primary", words::UP, up.reform(drop)),
        button("primary", words::DOWN, down.reform(drop)),
    ];
    game_panel(
        [("ArrowUp", up), ("ArrowDown", down)],
        vec![
            plot.finish().picture,
            group("div", "choices", buttons),
            tag("p", "muted", words::KEYS),
            ticker(60, tick),
        ],
    )
}
