//! Paths between two bounds, with each exact density outside its bound.

use super::{DEADLINE, DRIFT, DiffusionPage, LEAK, NOISE, THRESHOLD, deadline, held_within, words};
use crate::api::call;
use crate::json::to_json;
use crate::model::accumulation::{
    Diffusion, DiffusionSimulation, DiffusionTrials, Passage, simulate_diffusion, solve,
};
use crate::model::invalid::Invalid;
use crate::model::numeric::highest;
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Colour, Pen, Plot, Style, steps};
use crate::ui::controls::tag;
use crate::ui::format::tidy;
use crate::ui::glossary::prose;
use crate::ui::kit::{Binding, JobRequest, Layout, PageView, Span, bind, part, refused, row};
use std::rc::Rc;
use yew::Html;

pub const LONGEST: f64 = 4.0;
pub const REACH: f64 = 3.2;
pub const PATHS: usize = 30;
const TRIALS: usize = 20_000;
const HOUR: f64 = 3600.0;
const UPPER_COLOUR: Colour = Colour::Blue;
const LOWER_COLOUR: Colour = Colour::Pink;

/// The height of the taller density's peak.
const PEAK: f64 = 1.1;

pub fn simulation(process: &Diffusion, seed: u32) -> DiffusionSimulation {
    DiffusionSimulation {
        seed,
        trials: TRIALS,
        max_time: 20.0,
        histogram_time: LONGEST,
        ..DiffusionSimulation::of(process)
    }
}

pub fn draw(view: &PageView<DiffusionPage>) -> Layout {
    let state = &view.state;
    let process = view.bind(state.process.clone(), |state, mut process: Diffusion| {
        let room = tidy(process.threshold - 0.02);
        process.start = process.start.clamp(-room, room);
        state.process = process;
    });
    let mut more = Vec::new();
    let result = if state.has_deadline {
        deadline::results(view, &process)
    } else {
        results(view, &process, &mut more)
    };
    let (situation, suggestion) = match state.has_deadline {
        true => (words::deadline_situation(), words::deadline_suggestion()),
        false => (words::situation(), words::suggestion()),
    };
    Layout {
        question: words::question().to_owned(),
        situation: situation.to_owned(),
        suggestion,
        result: result.unwrap_or_else(|error| refused(&error)),
        controls: vec![
            match state.has_deadline {
                true => bind!(view, deadline).slider(words::deadline(), DEADLINE),
                false => part!(process, threshold).slider(words::threshold(), THRESHOLD),
            },
            part!(process, drift).slider(words::drift(), DRIFT),
        ],
        more_controls: vec![view.more_settings(vec![
            bind!(view, has_deadline).choice(words::stop_at(), &words::HAS_DEADLINE),
            part!(process, start).slider(words::start(), Span(-2.0, 2.0, 0.01)),
            part!(process, leak).slider(words::leak(), LEAK),
            part!(process, noise).slider(words::noise(), NOISE),
            bind!(view, seed).seed(),
        ])],
        more: Vec::from_iter((!more.is_empty()).then(|| view.more_results(more))),
        working: vec![prose("", words::working())],
        ..Layout::default()
    }
}

pub fn plot(view: &PageView<DiffusionPage>, title: &str) -> Plot {
    let mut plot = view.plot(
        title,
        Axis::new(words::time(), 0.0, LONGEST),
        Axis::new(words::evidence(), -REACH, REACH),
    );
    plot.tall();
    plot
}

/// The knobs for the start and for the tip of the drift's arrow.
pub fn start_and_drift(
    view: &PageView<DiffusionPage>,
    plot: &mut Plot,
    process: &Binding<Diffusion>,
) {
    const ARROW: f64 = 0.6;
    let Diffusion { start, drift, .. } = process.value;
    let tip = (ARROW, start + drift * ARROW);
    plot.line(
        Pen::new("", Colour::Purple).with(Style::Heavy),
        [(0.0, start), tip],
    )
    .label(
        Pen::new("", Colour::Purple),
        (ARROW + 0.4, tip.1),
        words::drift_arrow(),
    );
    if !view.is_locked() {
        plot.knob(
            Colour::Grey,
            (0.0, start),
            part!(process, start)
                .adjuster("start")
                .reform(|point: (f64, f64)| point.1),
        );
        plot.knob(
            Colour::Purple,
            tip,
            part!(process, drift)
                .adjuster("drift")
                .reform(move |point: (f64, f64)| {
                    held_within(((point.1 - start) / ARROW * 20.0).round() / 20.0, DRIFT)
                }),
        );
    }
}

fn results(
    view: &PageView<DiffusionPage>,
    process: &Binding<Diffusion>,
    more: &mut Vec<Html>,
) -> Result<Vec<Html>, Invalid> {
    let (numbers, threshold, settings) = (
        view.numbers,
        process.value.threshold,
        simulation(&process.value, view.state.seed),
    );
    // Closer together at first, where the densities are steep.
    let times: Vec<f64> = steps(0.0, 1.0, 90)
        .map(|share| LONGEST * share * share)
        .collect();
    let worked = view.remembered(to_json(&settings), || {
        let exact = solve(
            &Diffusion {
                non_decision_time: 0.0,
                ..process.value.clone()
            },
            &times,
        )?;
        Ok((
            exact,
            simulate_diffusion(
                &DiffusionSimulation {
                    trials: PATHS,
                    paths: PATHS,
                    max_time: LONGEST,
                    time_step: 0.02,
                    ..settings
                },
                &mut |_| {},
            )?,
        ))
    });
    let (exact, few): &(Passage, DiffusionTrials) =
        worked.as_ref().as_ref().map_err(Invalid::clone)?;
    let mut many = None;
    more.push(view.computed(
        JobRequest::new(call::SimulateDiffusion, &settings),
        |trials: &Rc<DiffusionTrials>| {
            many = Some(trials.clone());
            beside_exact(view, exact, trials)
        },
    ));

    let (played, play) = view.playback(LONGEST);
    let mut plot = plot(view, words::paths_title());
    let scale = PEAK
        / highest(&exact.upper_density)
            .max(highest(&exact.lower_density))
            .max(0.25);
    for path in &few.paths {
        let colour = match path.last() {
            Some(&end) if end >= threshold => UPPER_COLOUR,
            Some(&end) if end <= -threshold => LOWER_COLOUR,
            _ => Colour::Grey,
        };
        let every = path.len().div_ceil(200);
        let points = path
            .iter()
            .enumerate()
            .filter(|(step, _)| step % every == 0 || step + 1 == path.len())
            .map(|(step, &x)| (step as f64 * few.time_step, x));
        plot.line(
            Pen::new("", colour).with(Style::Faint),
            points.take_while(|point| point.0 <= played * LONGEST),
        );
    }
    let sides = [
        (1.0, UPPER_COLOUR, &exact.upper_density, words::upper()),
        (-1.0, LOWER_COLOUR, &exact.lower_density, words::lower()),
    ];
    for (side, colour, densities, name) in sides {
        let outside = |density: f64| side * (threshold + scale * density);
        if let Some(counts) = many.as_ref().map(|trials| {
            if side > 0.0 {
                &trials.upper_counts
            } else {
                &trials.lower_counts
            }
        }) {
            let width = LONGEST / counts.len() as f64;
            let tops = counts
                .iter()
                .enumerate()
                .take((played * counts.len() as f64) as usize)
                .flat_map(|(bin, &count)| {
                    [0.0, 1.0].map(|edge| {
                        (
                            (bin as f64 + edge) * width,
                            outside(count as f64 / (TRIALS as f64 * width)),
                        )
                    })
                });
            let feet = [tops.clone().last(), tops.clone().next()]
                .into_iter()
                .flatten()
                .map(|top| (top.0, outside(0.0)));
            plot.patch(Pen::new("", colour).with(Style::Strip), tops.chain(feet));
        }
        plot.line(
            Pen::new("", Colour::Grey),
            [0.0, LONGEST].map(|time| (time, outside(0.0))),
        );
        plot.line(
            Pen::new(name, colour),
            times
                .iter()
                .zip(densities)
                .map(|(&time, &density)| (time, outside(density))),
        );
        if !view.is_locked() {
            plot.knob(
                Colour::Grey,
                (0.9 * LONGEST, outside(0.0)),
                part!(process, threshold)
                    .adjuster("threshold")
                    .reform(move |point: (f64, f64)| held_within(side * point.1, THRESHOLD)),
            );
        }
    }
    start_and_drift(view, &mut plot, process);
    let rows = times
        .iter()
        .zip(exact.upper_density.iter().zip(&exact.lower_density))
        .map(|(&time, (&upper, &lower))| row![time, upper, lower]);
    let figure = plot.finish_with(&words::density_columns(), rows.collect());
    let errors = numbers.share(exact.error_rate, 1);
    let finding = if exact.mean_decision_time > HOUR {
        words::slow_finding(errors)
    } else {
        words::finding(errors, numbers.rounded(exact.mean_decision_time))
    };
    Ok(vec![
        view.finding(&finding),
        view.figure(words::paths(), figure),
        play,
    ])
}

fn beside_exact(
    view: &PageView<DiffusionPage>,
    exact: &Passage,
    trials: &DiffusionTrials,
) -> Vec<Html> {
    let fixed = |value: Option<f64>| value.map_or("–".into(), |value| Datum::Fixed(value, 4));
    let rows = vec![
        row![
            words::error_rate(),
            fixed(Some(exact.error_rate)),
            fixed(trials.error_rate),
            fixed(trials.error_rate_se)
        ],
        row![
            words::mean_time(),
            if exact.mean_decision_time > HOUR {
                words::over_an_hour().into()
            } else {
                fixed(Some(exact.mean_decision_time))
            },
            fixed(trials.mean_decision_time),
            fixed(trials.mean_decision_time_se)
        ],
    ];
    vec![
        view.table(words::simulated(), &words::simulated_columns(), rows),
        tag("p", "muted", &words::undecided(TRIALS, trials.undecided)),
    ]
}
