//! The reward-rate hill with the player on it, and free response against interrogation.

use super::{DiffusionPage, game, words};
use crate::model::accumulation::{
    ProtocolSettings, Protocols, compare_protocols, optimise_threshold,
};
use crate::model::invalid::Invalid;
use crate::model::numeric::mean;
use crate::ui::charts::{Axis, Colour, Pen, steps};
use crate::ui::controls::{button, group, tag};
use crate::ui::glossary::prose;
use crate::ui::kit::{Focus, Layout, PageView, Span, bind, part, refused, sentences};
use yew::Html;

pub fn draw(view: &PageView<DiffusionPage>) -> Layout {
    Layout {
        question: words::reward_question().to_owned(),
        situation: words::reward_situation().to_owned(),
        example: vec![game::view(view)],
        result: results(view).unwrap_or_else(|error| refused(&error)),
        more_controls: vec![view.more_settings(controls(view))],
        working: vec![prose("", words::reward_working())],
        ..Layout::default()
    }
}

/// Plays under other settings would not belong on the same hill, so those are for a new game, which is new work.
fn controls(view: &PageView<DiffusionPage>) -> Vec<Html> {
    let (task, numbers) = (bind!(view, task), view.numbers);
    if view.state.plays.is_empty() {
        return vec![
            part!(task, drift).slider(words::drift(), Span(0.2, 2.0, 0.05)),
            part!(task, delay).slider(words::delay(), Span(0.0, 10.0, 0.5)),
            part!(task, error_penalty).slider(words::penalty(), Span(0.0, 20.0, 0.5)),
        ];
    }
    let settings = words::game_settings(
        numbers.shown(task.value.drift),
        numbers.shown(task.value.delay),
        numbers.shown(task.value.error_penalty),
    );
    let unplayed = DiffusionPage {
        plays: Vec::new(),
        ..(*view.state).clone()
    };
    let start = view.then_focus(
        &[Focus::NextTask],
        view.replace(words::another_game(), unplayed),
    );
    vec![
        tag("p", "muted", &settings),
        group("div", "buttons", vec![button("", words::new_game(), start)]),
    ]
}

fn results(view: &PageView<DiffusionPage>) -> Result<Vec<Html>, Invalid> {
    let (task, plays, numbers) = (view.state.task, &view.state.plays, view.numbers);
    let best = optimise_threshold(&task)?;
    let over_plays =
        |of: &dyn Fn(&game::Play) -> f64| mean(&plays.iter().map(of).collect::<Vec<_>>());
    let (accuracy, seconds) = (
        over_plays(&|play| f64::from(play.is_right)),
        over_plays(&|play| play.seconds.clamp(0.01, 60.0)),
    );
    let own = (!plays.is_empty()).then(|| {
        (
            over_plays(&|play| play.evidence.clamp(0.0, 5.0)),
            60.0 * accuracy / (seconds + task.delay + task.error_penalty * (1.0 - accuracy)),
        )
    });
    let y = Axis::around(
        words::rate(),
        [0.0, 66.0 * best.reward_rate]
            .into_iter()
            .chain(own.map(|own| own.1)),
    );
    let mut hill = view.plot(
        words::hill_title(),
        Axis::new(words::hill_axis(), 0.0, 5.0),
        y,
    );
    hill.line(
        Pen::new(words::model(), Colour::Blue),
        steps(0.0, 5.0, 100).map(|threshold| (threshold, 60.0 * task.at(threshold).reward_rate)),
    );
    hill.vertical(words::best(), best.threshold)
        .dots(Pen::new(words::you(), Colour::Pink), own);

    let protocols = |accuracy: f64| {
        compare_protocols(&ProtocolSettings {
            drift: task.drift,
            noise: task.noise,
            accuracy,
        })
        .map(|times| (accuracy, times))
    };
    let curve: Vec<(f64, Protocols)> = steps(0.505, 0.99, 60)
        .map(protocols)
        .collect::<Result<_, _>>()?;
    let y = Axis::around(
        words::time(),
        curve
            .iter()
            .map(|point| point.1.interrogation_time)
            .chain([0.0]),
    );
    let mut times = view.plot(
        words::protocols_title(),
        Axis::new(words::accuracy(), 0.5, 1.0).shares(),
        y,
    );
    times.line(
        Pen::new(words::free(), Colour::Blue),
        curve
            .iter()
            .map(|point| (point.0, point.1.free_response_time)),
    );
    times.line(
        Pen::new(words::fixed(), Colour::Green),
        curve
            .iter()
            .map(|point| (point.0, point.1.interrogation_time)),
    );
    times.dots(
        Pen::new(words::you(), Colour::Pink),
        own.map(|_| (accuracy, (seconds - task.non_decision_time).max(0.0))),
    );

    let finding = words::reward_finding(
        numbers.decimals(best.threshold, 2),
        numbers.share(best.error_rate, 0),
        numbers.decimals(60.0 * best.reward_rate, 1),
    );
    let own_finding = own
        .filter(|_| plays.len() >= game::ROUNDS)
        .map(|(threshold, rate)| {
            words::own_reward(numbers.decimals(threshold, 2), numbers.decimals(rate, 1))
        });
    Ok(vec![
        view.finding(&sentences![finding, own_finding]),
        view.figure(words::rate(), hill.finish()),
        view.more_results(vec![view.figure(words::protocols_title(), times.finish())]),
    ])
}
