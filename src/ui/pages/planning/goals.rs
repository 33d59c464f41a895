//! The landscape of two goals: compromise, split, the fork and the loop.

use super::{Planning, words};
use crate::json::to_json;
use crate::model::invalid::Invalid;
use crate::model::planning::{
    BalanceKind, BalanceSettings, GoalCurve, GoalShape, LOCAL_WEIGHTS, Landscape, SweepSettings,
    sweep_goals,
};
use crate::ui::charts::{Axis, Colour, Pen, Style, steps};
use crate::ui::controls::group;
use crate::ui::glossary::prose;
use crate::ui::kit::{Binding, Layout, PageView, Span, part, refused, sentences};
use yew::Html;

pub fn draw(view: &PageView<Planning>) -> Layout {
    // The held decision follows each change uphill.
    let goals = view.bind(view.state.goals, |state, goals: BalanceSettings| {
        state.decision = Landscape::new(goals.shape, goals.local, goals.global)
            .map_or(state.decision, |landscape| {
                landscape.climb(goals.local_weight, state.decision)
            });
        state.goals = goals;
    });
    let (local, global) = (part!(goals, local), part!(goals, global));
    let curve = |goal: &Binding<GoalCurve>, tolerance_label: &str, uncertainty_label: &str| {
        [
            part!(goal, tolerance).slider(tolerance_label, Span(0.03, 0.4, 0.01)),
            part!(goal, uncertainty).slider(uncertainty_label, Span(0.0, 0.4, 0.01)),
        ]
    };
    Layout {
        question: words::goals_question().to_owned(),
        situation: words::goals_situation().to_owned(),
        suggestion: words::goals_suggestion(),
        result: results(view, &goals).unwrap_or_else(|error| refused(&error)),
        controls: vec![
            part!(goals, local_weight).percent(words::weight(), Span(0.0, 100.0, 1.0)),
            part!(local, centre).slider(words::local_centre(), Span(0.0, 1.0, 0.01)),
        ],
        more_controls: vec![
            view.more_settings(vec![
                part!(global, centre).slider(words::global_centre(), Span(0.0, 1.0, 0.01)),
                part!(goals, shape).choice(words::shape(), &words::SHAPES),
            ]),
            view.fold(words::widths(), || {
                [
                    curve(&local, words::local_tolerance(), words::local_uncertainty()),
                    curve(
                        &global,
                        words::global_tolerance(),
                        words::global_uncertainty(),
                    ),
                ]
                .concat()
            }),
        ],
        working: vec![prose("", words::goals_working())],
        ..Layout::default()
    }
}

fn results(
    view: &PageView<Planning>,
    goals: &Binding<BalanceSettings>,
) -> Result<Vec<Html>, Invalid> {
    let (
        BalanceSettings {
            shape,
            local_weight: weight,
            local,
            global,
        },
        numbers,
    ) = (goals.value, view.numbers);
    Invalid::unless_within("localWeight", weight, LOCAL_WEIGHTS)?;
    let landscape = Landscape::new(shape, local, global)?;
    let (balance, held) = (
        landscape.balance(weight),
        landscape.climb(weight, view.state.decision.clamp(0.0, 1.0)),
    );
    let force = || Axis::new(words::force(), 0.0, 1.0);
    let mut plot = view.plot(
        words::landscape_title(),
        force(),
        Axis::new(words::utility(), 0.0, 1.0),
    );
    let along = |height: &dyn Fn(f64) -> f64| -> Vec<(f64, f64)> {
        steps(0.0, 1.0, 80)
            .map(|force| (force, height(force)))
            .collect()
    };
    plot.area(
        Pen::new(words::both(), Colour::Purple),
        along(&|force| landscape.utility(weight, force)),
    );
    for (side, (name, goal)) in [
        (words::local(), part!(goals, local)),
        (words::global(), part!(goals, global)),
    ]
    .into_iter()
    .enumerate()
    {
        plot.line(
            Pen::of_series(name, side).with(Style::Thin),
            along(&|force| landscape.worth(force)[side]),
        );
        if !view.is_locked() {
            plot.handle(
                Colour::of_series(side),
                goal.value.centre,
                Some(landscape.worth(goal.value.centre)[side]),
                part!(goal, centre).adjuster(&format!("centre {side}")),
            );
        }
    }
    let on_top = |force: f64| [(force, landscape.utility(weight, force))];
    plot.dots(Pen::new(words::held(), Colour::Pink), on_top(held))
        .dots(
            Pen::new(words::fresh(), Colour::Pink).with(Style::Ring),
            on_top(balance.best),
        );

    let side_charts = view.remembered(to_json(&(shape, local, global)), || {
        let local_weights: Vec<f64> = steps(0.0, 1.0, 50).chain(steps(1.0, 0.0, 50)).collect();
        let decisions = sweep_goals(&SweepSettings {
            shape,
            local,
            global,
            local_weights: local_weights.clone(),
            start_decision: 0.0,
        })
        .map(|sweep| sweep.decisions)
        .unwrap_or_default();
        local_weights.into_iter().zip(decisions).collect::<Vec<_>>()
    });
    let mut sweep = view.small_plot(
        words::loop_title(),
        Axis::new(words::weight_axis(), 0.0, 1.0).shares(),
        force(),
    );
    for ((name, colour), points) in [
        (words::rising(), Colour::Olive),
        (words::falling(), Colour::Cyan),
    ]
    .into_iter()
    .zip(side_charts.chunks(51))
    {
        sweep.line(Pen::new(name, colour), points.iter().copied());
    }
    sweep.dots(Pen::new("", Colour::Pink), [(weight, held)]);
    let mut fork = view.small_plot(
        words::fork_title(),
        Axis::new(words::separation(), -0.8, 0.8),
        force(),
    );
    let peaks_at = |gap: f64| {
        let apart = Landscape::new(
            shape,
            GoalCurve {
                centre: 0.5 + 0.5 * gap,
                ..local
            },
            GoalCurve {
                centre: 0.5 - 0.5 * gap,
                ..global
            },
        );
        apart
            .map(|landscape| landscape.balance(weight).peaks)
            .unwrap_or_default()
            .into_iter()
            .map(move |peak| (gap, peak))
    };
    fork.specks(
        Pen::new(words::hilltops(), Colour::Purple),
        steps(-0.8, 0.8, 32).flat_map(peaks_at),
    )
    .vertical("", local.centre - global.centre);

    let at = |force: f64| numbers.decimals(force, 2);
    let gap = (local.centre - global.centre).abs();
    let is_one_sided = shape == GoalShape::Bell
        && gap >= 0.1
        && [local, global]
            .iter()
            .any(|goal| (balance.best - goal.centre).abs() < 0.1 * gap);
    let finding = match balance.kind {
        BalanceKind::Compromise if is_one_sided => words::one_sided(at(balance.best)),
        BalanceKind::Compromise => words::compromise(at(balance.best)),
        BalanceKind::Extreme => words::extreme(at(balance.best)),
        BalanceKind::Split => words::split(
            at(balance.peaks[0]),
            at(balance.peaks[balance.peaks.len() - 1]),
            at(held),
            at(balance.best),
        ),
        BalanceKind::Indifferent => words::indifferent().to_owned(),
    };
    let is_skewed = (balance.effective_local_weight - weight).abs() >= 0.005;
    let effective =
        is_skewed.then(|| words::effective(numbers.share(balance.effective_local_weight, 0)));
    Ok(vec![
        view.finding(&sentences![finding, effective]),
        view.figure(words::landscape(), plot.finish()),
        view.more_results(vec![group(
            "div",
            "side-by-side",
            vec![
                view.figure(words::hysteresis_loop(), sweep.finish()),
                view.figure(words::fork(), fork.finish()),
            ],
        )]),
    ])
}
