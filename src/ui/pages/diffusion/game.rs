//! The player watches evidence build up, and says which way it drifts.

use super::{DiffusionPage, words};
use crate::model::accumulation::RewardTask;
use crate::model::numeric::random::{Generator, normal, stream, uniform};
use crate::ui::charts::{Axis, Colour, Pen};
use crate::ui::controls::{button, game_panel, group, tag, ticker};
use crate::ui::format::Numbers;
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
enum Round {
    #[default]
    Resting,
    Running(Trial),
    TimedOut,
}

impl Round {
    fn advance(&mut self, task: &RewardTask, clock: f64) {
        let Self::Running(trial) = self else { return };
        let ((last, x), now) = (trial.path[trial.path.len() - 1], clock - trial.started);
        trial.path.push((
            now,
            x + trial.truth * task.drift * (now - last)
                + task.noise * (now - last).sqrt() * normal(&mut trial.generator),
        ));
        // Whoever has not answered by then has walked away, and the round does not count.
        if now > LONGEST {
            *self = Self::TimedOut;
        }
    }

    /// What is said between rounds.
    fn status(&self, state: &DiffusionPage, numbers: Numbers) -> String {
        match (self, state.plays.last()) {
            (Self::TimedOut, _) => words::timed_out(LONGEST as usize),
            (_, None) => words::game_brief(
                ROUNDS,
                numbers.shown(state.task.delay),
                numbers.shown(state.task.error_penalty),
            ),
            (_, Some(play)) => sentences![
                words::played(play.is_right, numbers.decimals(play.seconds, 1)),
                words::round(state.plays.len(), ROUNDS)
            ],
        }
    }
}

pub fn view(view: &PageView<DiffusionPage>) -> Html {
    let (state, round) = (&view.state, view.local::<Round>());
    let (task, done) = (state.task, state.plays.len());
    let Round::Running(trial) = &*round else {
        let start = view.update(|round: &mut Round, _| {
            let mut generator = stream(random::fresh_seed(), 0);
            *round = Round::Running(Trial {
                started: dom::now(),
                truth: (uniform(&mut generator) - 0.5).signum(),
                path: vec![(0.0, 0.0)],
                generator,
            });
        });
        let text = round.status(state, view.numbers);
        let next = (done < ROUNDS).then(|| {
            button(
                "primary next-task",
                if done == 0 {
                    words::play()
                } else {
                    words::next_round()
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
    let host = view.page.host.clone();
    let tick = view.update(
        move |round: &mut Round, ()| match dom::is_behind_dialog(&host) {
            true => *round = Round::Resting,
            false => round.advance(&task, dom::now()),
        },
    );
    let stop = view.update(|round: &mut Round, ()| *round = Round::Resting);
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
            .setter();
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
        words::game_title(),
        Axis::new(words::seconds(), 0.0, LONGEST),
        Axis::new(words::evidence(), -5.0, 5.0),
    );
    plot.height(160.0)
        .line(Pen::new("", Colour::Blue), trial.path.iter().copied());
    let buttons = vec![
        button("primary", words::up(), up.reform(drop)),
        button("primary", words::down(), down.reform(drop)),
    ];
    game_panel(
        [("ArrowUp", up), ("ArrowDown", down)],
        vec![
            plot.finish().picture,
            group("div", "choices", buttons),
            tag("p", "muted", words::keys()),
            ticker(60, tick),
        ],
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_that_times_out_does_not_take_the_last_verdict() {
        let state = DiffusionPage {
            plays: vec![Play {
                seconds: 1.0,
                evidence: 1.0,
                is_right: true,
            }],
            ..DiffusionPage::default()
        };
        let mut round = Round::Running(Trial {
            started: 5.0,
            truth: 1.0,
            path: vec![(0.0, 0.0)],
            generator: stream(1, 0),
        });
        round.advance(&state.task, 14.9);
        assert!(matches!(round, Round::Running(_)));
        round.advance(&state.task, 15.1);
        assert!(
            round
                .status(&state, Numbers::default())
                .starts_with("No answer came")
        );
    }
}
