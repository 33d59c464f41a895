//! Fitting the curves to a table, by hand and then by maximum likelihood.

use super::{Detection, curves, statistics, words};
use crate::api::{DetectionRequest, call};
use crate::model::detection::{DetectionFit, Observer, Status, Variance, estimate};
use crate::model::invalid::{Invalid, PathPart, Problem};
use crate::model::numeric::round_to_step;
use crate::model::tree::Side;
use crate::ui::charts::{Colour, Pen, Style};
use crate::ui::controls::{button, group, keyed, line, tag};
use crate::ui::glossary::prose;
use crate::ui::kit::{Binding, JobRequest, Layout, PageView, Span, bind, part, row, sentences};
use crate::ui::pages::problem;
use crate::ui::words::bracketed;
use std::rc::Rc;
use yew::prelude::*;

/// Beyond this many responses, their counts no longer fit on the curves.
const MOST_LABELLED: usize = 5;

/// The sensitivity, and the first criterion or the spread.
const MAIN_SLIDERS: usize = 2;

/// What to change in a table that was refused. It names each row as its field does.
fn remedy(view: &PageView<Detection>, error: &Invalid) -> String {
    let (state, [noise, signal]) = (&view.state, view.state.table.rows());
    let (truth, row) = match error.path.field() {
        Some("noise") => (state.truth(Side::Noise), noise),
        _ => (state.truth(Side::Signal), signal),
    };
    match (&error.problem, error.path.0.last()) {
        (Problem::Count { .. }, _) => words::needs_counts(truth),
        (Problem::Length { .. }, _) => words::uneven_counts(
            state.truth(Side::Noise),
            state.truth(Side::Signal),
            noise.len(),
            signal.len(),
        ),
        (_, Some(&PathPart::Index(index))) if row[index] < 0.0 => {
            words::negative_count(truth, view.numbers.shown(row[index]))
        }
        (_, Some(&PathPart::Index(index))) => {
            words::extreme_count(truth, view.numbers.shown(row[index]))
        }
        _ => words::no_trials(truth),
    }
}

/// The fit, or what to show in its place.
pub fn fitted(view: &PageView<Detection>) -> Result<Observer, Vec<Html>> {
    let state = &view.state;
    state
        .table
        .check()
        .map_err(|error| problem(&remedy(view, &error)))?;
    estimate(&state.table, state.variance, state.pad()).map_err(|status| {
        let reason = words::no_estimate(status);
        let equal = (state.variance == Variance::Unequal).then(|| button("", words::use_equal(), bind!(view, variance).set_to(Variance::Equal)));
        let pad = (!state.is_padded && status != Status::OneCategory).then(|| button("", words::pad(), bind!(view, is_padded).set_to(true)));
        vec![html! { <div role="status">{ line("hint", reason, equal.into_iter().chain(pad).collect()) }</div> }]
    })
}

fn fits_table(observer: &Observer, state: &Detection) -> bool {
    let is_sane = observer.d_prime.abs() <= 100.0
        && (0.01..=100.0).contains(&observer.signal_sd)
        && observer.criteria.is_sorted();
    is_sane && observer.criteria.len() + 1 == state.table.noise.len() && state.table.check().is_ok()
}

/// It is the situation that introduces the counts. Without it, the page is only about the curves.
fn tells_of_counts(view: &PageView<Detection>) -> bool {
    !view.page.lesson.hides(crate::document::Section::Situation)
}

pub fn draw(view: &PageView<Detection>) -> Layout {
    let state = &view.state;
    let by_hand = state
        .by_hand
        .clone()
        .filter(|observer| fits_table(observer, state));
    let (mut controls, mut more) = (Vec::new(), Vec::new());
    let result = match by_hand.clone().map_or_else(|| fitted(view), Ok) {
        Err(reason) => reason,
        Ok(observer) => {
            let observer = view.bind(observer, |state, mut observer: Observer| {
                // An infinite criterion could not be stored.
                observer
                    .criteria
                    .iter_mut()
                    .for_each(|criterion| *criterion = criterion.clamp(-200.0, 200.0));
                state.by_hand = Some(observer);
            });
            controls = sliders(view, &observer);
            if by_hand.is_none() {
                let request = DetectionRequest {
                    noise: state.table.noise.clone(),
                    signal: state.table.signal.clone(),
                    variance: Some(state.variance),
                    pad: Some(state.pad()),
                };
                let statistics = view.computed(
                    JobRequest::new(call::FitDetection, &request),
                    |fit: &Rc<DetectionFit>| statistics::view(view, fit),
                );
                more.push(view.eager_fold(words::statistics(), vec![statistics]));
            }
            let fit = button(
                "primary",
                words::fit(),
                by_hand.is_some().then(|| bind!(view, by_hand).set_to(None)),
            );
            let further = vec![
                counts(view, &observer.value),
                curves::roc(view, &observer.value, &state.table),
            ];
            vec![
                view.finding(&finding(view, &observer.value, by_hand.is_some())),
                picture(view, &observer),
                if tells_of_counts(view) {
                    group("div", "buttons", vec![fit])
                } else {
                    Html::default()
                },
                view.more_results(vec![group("div", "side-by-side", further)]),
            ]
        }
    };
    let other_sliders = controls.split_off(controls.len().min(MAIN_SLIDERS));
    // The table keeps its place, and so the focus, when the sliders come and go.
    let further = [
        table_controls(view),
        vec![
            bind!(view, as_dots).checkbox(words::as_dots()),
            Html::from_iter(keyed(other_sliders)),
        ],
    ]
    .concat();
    Layout {
        question: words::fit_question().to_owned(),
        situation: words::fit_situation().to_owned(),
        suggestion: words::fit_suggestion(),
        result,
        more_controls: vec![view.eager_fold_held_open(
            words::own_counts(),
            controls.is_empty(),
            further,
        )],
        controls,
        more,
        working: words::fit_working().map(|text| prose("", text)).to_vec(),
        ..Layout::default()
    }
}

fn predicted(state: &Detection, observer: &Observer) -> [Vec<f64>; 2] {
    let rates = observer.rates();
    [0, 1].map(|truth| {
        rates[truth]
            .iter()
            .map(|rate| rate * state.table.rows()[truth].iter().sum::<f64>())
            .collect()
    })
}

#[derive(Clone, Copy)]
pub enum Leaning {
    Bold,
    Neutral,
    Cautious,
}

impl Leaning {
    fn of(bias: f64) -> Self {
        match round_to_step(bias, 0.01) {
            shown if shown > 0.1 => Self::Cautious,
            shown if shown >= -0.1 => Self::Neutral,
            _ => Self::Bold,
        }
    }
}

fn finding(view: &PageView<Detection>, observer: &Observer, is_by_hand: bool) -> String {
    let (state, numbers) = (&view.state, view.numbers);
    let observed = state.table.rows().into_iter().flatten();
    let misplaced = 0.5
        * predicted(state, observer)
            .iter()
            .flatten()
            .zip(observed.clone())
            .map(|(predicted, observed)| (predicted - observed).abs())
            .sum::<f64>();
    if is_by_hand || !tells_of_counts(view) {
        let [noise, signal] = observer.rates();
        let rates = (observer.criteria.len() == 1)
            .then(|| words::rates(numbers.share(signal[1], 0), numbers.share(noise[1], 0)));
        let gap = words::hand_finding(
            numbers.decimals(misplaced, 0),
            numbers.rounded(observed.sum()),
        );
        return sentences![rates, tells_of_counts(view).then_some(gap)];
    }

    let sensitivity = words::fit_finding(
        numbers.decimals(observer.d_prime, 2),
        numbers.share(observer.auc(), 1),
    );
    let bias = match observer.criteria[..] {
        [criterion] => Some(criterion - 0.5 * observer.d_prime),
        _ => None,
    };
    let bias = bias.map(|bias| words::bias_finding(numbers.signed(bias, 2), Leaning::of(bias)));
    sentences![
        sensitivity,
        bias,
        state.is_padded.then_some(words::padded())
    ]
}

/// A criterion pushes its neighbours along rather than pass them.
fn criterion(observer: &Binding<Observer>, index: usize) -> Binding<f64> {
    observer.part(
        round_to_step(observer.value.criteria[index].clamp(-200.0, 200.0), 0.01),
        move |observer, value| {
            for (place, other) in observer.criteria.iter_mut().enumerate() {
                *other = if place == index || (place < index) == (*other > value) {
                    value
                } else {
                    *other
                };
            }
        },
    )
}

fn picture(view: &PageView<Detection>, observer: &Binding<Observer>) -> Html {
    let (state, now) = (&view.state, &observer.value);
    let trials = state
        .as_dots
        .then(|| state.table.rows().map(|row| row.iter().sum()));
    let mut plot = curves::plot(view, words::curves_title(), now, &state.truths, trials);
    let (axis, is_locked) = (curves::evidence_axis(now), view.is_locked());
    let edges: Vec<f64> = [axis.low]
        .into_iter()
        .chain(
            now.criteria
                .iter()
                .map(|criterion| criterion.clamp(axis.low, axis.high)),
        )
        .chain([axis.high])
        .collect();
    for (truth, counts) in predicted(state, now)
        .iter()
        .enumerate()
        .filter(|_| now.criteria.len() < MOST_LABELLED)
    {
        for (count, span) in counts.iter().zip(edges.windows(2)) {
            let margin = (0.5 * (span[1] - span[0])).min(0.5);
            let x = now.curves()[truth]
                .0
                .max(span[0] + margin)
                .min(span[1] - margin);
            plot.label(
                Pen::of_series("", truth).with(Style::Strong),
                (x, 0.03 + 0.055 * truth as f64),
                &view.numbers.decimals(*count, 0),
            );
        }
    }
    for (index, &x) in now.criteria.iter().enumerate() {
        plot.vertical("", x);
        if !is_locked {
            plot.handle(
                Colour::Grey,
                x,
                None,
                criterion(observer, index).adjuster("criterion"),
            );
        }
    }
    if !is_locked {
        plot.handle(
            Colour::Green,
            now.d_prime,
            Some(curves::peak(now)),
            part!(observer, d_prime).adjuster("sensitivity"),
        );
    }
    view.figure(words::curves(), plot.finish())
}

fn counts(view: &PageView<Detection>, observer: &Observer) -> Html {
    let (state, predicted) = (&view.state, predicted(&view.state, observer));
    let cell = |truth: usize, response: usize| {
        bracketed(
            view.numbers.shown(state.table.rows()[truth][response]),
            view.numbers.decimals(predicted[truth][response], 1),
        )
    };
    let rows = (0..state.table.noise.len()).map(|response| {
        row![
            state.response(response),
            cell(0, response),
            cell(1, response)
        ]
    });
    group(
        "div",
        "stack",
        vec![
            tag("p", "caption", words::counts()),
            view.table(
                words::counts(),
                &[
                    words::response(),
                    state.truth(Side::Noise),
                    state.truth(Side::Signal),
                ],
                rows.collect(),
            ),
        ],
    )
}

fn sliders(view: &PageView<Detection>, observer: &Binding<Observer>) -> Vec<Html> {
    let (now, axis) = (&observer.value, curves::evidence_axis(&observer.value));
    let rounded = |value: Binding<f64>| {
        value.part(round_to_step(value.value, 0.01), |value, new| *value = new)
    };
    let label = |index: usize| words::criterion(view.state.response(index + 1));
    let criteria = (0..now.criteria.len()).map(|index| {
        criterion(observer, index).slider(&label(index), Span(axis.low, axis.high, 0.01))
    });
    let spread = (view.state.variance == Variance::Unequal).then(|| {
        rounded(part!(observer, signal_sd)).slider(words::signal_sd(), Span(0.3, 3.0, 0.01))
    });
    [rounded(part!(observer, d_prime)).slider(words::sensitivity(), Span(-2.0, 6.0, 0.01))]
        .into_iter()
        .chain(criteria)
        .chain(spread)
        .collect()
}

pub fn table_controls(view: &PageView<Detection>) -> Vec<Html> {
    let state = &view.state;
    let (table, truths) = (
        view.bind(state.table.clone(), |state, table| {
            (state.table, state.by_hand) = (table, None)
        }),
        bind!(view, truths),
    );
    let label = |truth| words::counts_of(state.truth(truth));
    let responses = view.bind(state.responses.join(", "), |state, names: String| {
        state.responses = names
            .split([',', ';', '，', '、', '；'])
            .map(|name| name.trim().to_owned())
            .collect()
    });
    let variance = view.bind(state.variance, |state, variance| {
        (state.variance, state.by_hand) = (variance, None)
    });
    vec![
        part!(table, noise).list(&label(Side::Noise)),
        part!(table, signal).list(&label(Side::Signal)),
        variance.choice(words::spreads(), &words::VARIANCES),
        bind!(view, is_padded).checkbox(words::pad()),
        view.fold(words::names(), || {
            vec![
                part!(truths, [0]).text(words::noise()),
                part!(truths, [1]).text(words::signal()),
                responses.text(words::response_names()),
            ]
        }),
    ]
}
