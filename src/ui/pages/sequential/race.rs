//! Leaky competing accumulators: one trial as it runs, and many in sum.

use super::{Sequential, triangle, words};
use crate::api::call;
use crate::json::to_json;
use crate::model::accumulation::{AccumulatorTrials, Accumulators};
use crate::model::invalid::Invalid;
use crate::model::numeric::{falling_order, highest, lowest, mean, root};
use crate::model::strategy::strategies;
use crate::model::table::{Scenario, Table};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Colour, Pen, Style, steps};
use crate::ui::controls::{button, group, tag};
use crate::ui::format::round;
use crate::ui::glossary::prose;
use crate::ui::kit::{JobRequest, Layout, PageView, Span, bind, refused, row};
use crate::ui::pages::FullList;
use std::rc::Rc;
use yew::Html;

const MOST_OPTIONS: usize = 16;

/// The best 16 options race. Their inputs run from 1 to 2 with their weighted additive scores.
pub fn enter(state: &mut Sequential, scenario: &Scenario) {
    let Ok(table) = Table::new(scenario) else {
        return;
    };
    let scores = strategies(&table, None).wadd.scores;
    let mut racing = falling_order(&scores);
    racing.truncate(MOST_OPTIONS);
    racing.sort_unstable();
    let (low, span) = (
        lowest(&scores),
        (highest(&scores) - lowest(&scores)).max(1e-9),
    );
    state.network.inputs = racing
        .iter()
        .map(|&option| round(1.0 + (scores[option] - low) / span))
        .collect();
    state.names = racing
        .iter()
        .map(|&option| scenario.options[option].clone())
        .collect();
}

fn name(state: &Sequential, option: usize) -> String {
    let own = state
        .names
        .get(option)
        .filter(|_| state.names.len() == state.network.inputs.len());
    own.cloned().unwrap_or_else(|| words::option(option + 1))
}

pub fn draw(view: &PageView<Sequential>) -> Layout {
    let network = Accumulators {
        seed: view.state.seed,
        ..view.state.network.clone()
    };
    let full_list = view.local::<FullList>();
    let count = view.bind(network.inputs.len(), move |state, count| {
        full_list.resize(&mut state.network.inputs, count)
    });
    let from_table = || {
        let (picker, table) = view.table_picker();
        // The page is drawn for each frame of the race, so the table is scored only on a press.
        let (state, open) = (view.state.clone(), view.opener_of(&table.title, ""));
        let race = open.reform(move |_| {
            let mut state = (*state).clone();
            enter(&mut state, &table.sheet.scenario_of_contenders());
            state
        });
        vec![
            picker,
            tag("p", "muted", words::race_help()),
            group("div", "buttons", vec![button("", words::race_them(), race)]),
        ]
    };
    Layout {
        question: words::race_question().to_owned(),
        situation: words::race_situation().to_owned(),
        suggestion: words::race_suggestion(),
        result: results(view, &network).unwrap_or_else(|error| refused(&error)),
        controls: vec![
            bind!(view, network.threshold).slider(words::threshold(), Span(0.5, 4.0, 0.05)),
        ],
        more_controls: vec![
            view.more_settings(vec![
                bind!(view, network.rule).select(words::rule(), &words::RULE_PHRASES),
                bind!(view, network.decay).slider(words::decay(), Span(0.0, 3.0, 0.1)),
                bind!(view, network.inhibition).slider(words::inhibition(), Span(0.0, 3.0, 0.1)),
                count.slider(words::options(), 2, MOST_OPTIONS),
                bind!(view, network.inputs).list(words::inputs()),
                bind!(view, network.floor_at_zero).checkbox(words::floor()),
                bind!(view, seed).seed(),
            ]),
            view.fold(words::from_table(), from_table),
        ],
        working: vec![prose("", words::race_working())],
        ..Layout::default()
    }
}

fn results(view: &PageView<Sequential>, network: &Accumulators) -> Result<Vec<Html>, Invalid> {
    let (state, numbers) = (&view.state, view.numbers);
    let trial = view.remembered(to_json(network), || network.first_trial());
    let (path, winner) = trial.as_ref().as_ref().map_err(Invalid::clone)?;
    let (played, play) = view.playback(4.0);
    let step = (played * (path.len() - 1) as f64) as usize;
    let (levels, count, time) = (
        &path[step],
        network.inputs.len(),
        numbers.decimals(step as f64 * network.time_step, 2),
    );
    let title = match winner.filter(|_| step + 1 == path.len()) {
        Some(winner) => words::won(name(state, winner), time),
        None => words::racing(time),
    };
    let finish = |levels: &Vec<f64>| {
        highest(levels) + network.threshold - network.rule.measure(levels, f64::MIN).1
    };
    let x = Axis::around(
        words::activity(),
        path.iter()
            .flatten()
            .copied()
            .chain(path.iter().map(finish)),
    );
    let start = x.value_at(0.0);
    // The first option is at the top.
    let has_names = state.names.len() == count;
    let number = |option: usize| (option + 1).to_string();
    let mut plot = view.plot(
        &title,
        x,
        Axis::names(
            words::option_heading(),
            (0..count).rev().map(number).collect(),
        ),
    );
    plot.height(if has_names {
        44.0 * count.max(3) as f64
    } else {
        22.0 * count.max(5) as f64
    });
    let half = if has_names { 0.15 } else { 0.3 };
    for (option, &level) in levels.iter().enumerate() {
        let y = (count - 1 - option) as f64;
        if has_names {
            plot.label(
                Pen::of_series("", option),
                (start, y + 0.36),
                &name(state, option),
            );
        }
        plot.patch(
            Pen::of_series("", option).with(Style::StrongWash),
            [
                (0.0, y - half),
                (level, y - half),
                (level, y + half),
                (0.0, y + half),
            ],
        );
    }
    plot.vertical(words::finish(), finish(levels));
    let bars = view.figure(
        words::one_trial(),
        plot.finish_with(
            &[words::option_heading(), words::activity()],
            levels
                .iter()
                .enumerate()
                .map(|(option, &level)| row![name(state, option), Datum::Fixed(level, 2)])
                .collect(),
        ),
    );

    let mut table = Html::default();
    let summary = view.computed(
        JobRequest::new(call::SimulateAccumulators, network),
        |trials: &Rc<AccumulatorTrials>| {
            let chances = trials
                .choice_probabilities
                .iter()
                .zip(&trials.choice_probability_ses)
                .enumerate();
            let rows = chances.map(|(option, (&chance, &error))| {
                row![
                    name(state, option),
                    network.inputs[option],
                    Datum::Share(chance, 1),
                    Datum::Share(error, 1)
                ]
            });
            table = view.table(words::wins(), &words::win_columns(), rows.collect());
            let best = falling_order(&trials.choice_probabilities)[0];
            vec![view.finding(
                &match trials.mean_decision_time.zip(trials.mean_decision_time_se) {
                    Some((time, error)) => words::race_finding(
                        name(state, best),
                        numbers.share(trials.choice_probabilities[best], 0),
                        numbers.decimals(time, 2),
                        numbers.decimals(error, 2),
                        network.trials,
                        trials.undecided,
                    ),
                    None => words::never(network.trials, trials.undecided),
                },
            )]
        },
    );
    Ok(vec![
        summary,
        bars,
        play,
        view.more_results(vec![
            if count == 3 {
                from_above(view, network, &path[..=step])
            } else {
                Html::default()
            },
            table,
        ]),
    ])
}

/// Three accumulators seen down the diagonal, inside the line at which the rule stops.
fn from_above(view: &PageView<Sequential>, network: &Accumulators, path: &[Vec<f64>]) -> Html {
    let place = |levels: [f64; 3]| {
        let ((x, y), (centre_x, centre_y)) = (
            triangle::place(levels.map(|level| level - mean(&levels) + 1.0 / 3.0)),
            triangle::place([1.0; 3]),
        );
        (x - centre_x, y - centre_y)
    };
    let (common, reach) = (mean(&path[path.len() - 1]), 1.35 * network.threshold);
    let edge = |angle: f64| {
        let levels = |distance: f64| {
            [0.0, 1.0, 2.0].map(|third| {
                common + distance * libm::cos(angle + third * std::f64::consts::TAU / 3.0)
            })
        };
        let excess =
            |distance: f64| network.rule.measure(&levels(distance), f64::MIN).1 - network.threshold;
        let distance = if excess(0.0) >= 0.0 {
            0.0
        } else if excess(1.5 * reach) <= 0.0 {
            1.5 * reach
        } else {
            root(excess, 0.0, 1.5 * reach)
        };
        place(levels(distance))
    };
    let mut plot = view.small_plot(
        words::above_title(),
        Axis::new("", -reach, reach).bare(),
        Axis::new("", -reach, reach).bare(),
    );
    plot.height(300.0).line(
        Pen::new("", Colour::Grey),
        steps(0.0, std::f64::consts::TAU, 72).map(edge),
    );
    let trail = path
        .iter()
        .step_by(path.len().div_ceil(400))
        .chain(path.last())
        .map(|levels| place([levels[0], levels[1], levels[2]]));
    plot.line(
        Pen::new(words::path(), Colour::Olive).with(Style::Thin),
        trail.clone(),
    )
    .dots(Pen::new("", Colour::Olive), trail.clone().next_back());
    for option in 0..3 {
        plot.label(
            Pen::of_series("", option),
            place(std::array::from_fn(|index| {
                if index == option { 1.5 * reach } else { 0.0 }
            })),
            &name(&view.state, option),
        );
    }
    group(
        "div",
        "small-figure",
        vec![view.figure(words::above_title(), plot.finish())],
    )
}
