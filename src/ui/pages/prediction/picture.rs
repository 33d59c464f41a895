//! The prior with what is ruled out cut away, and the prediction at every point.

use super::{Prediction, words};
use crate::json::to_json;
use crate::model::bayes::{TotalPrior, predict};
use crate::model::numeric::normal::density;
use crate::ui::charts::{Axis, Colour, Pen, Style, steps};
use crate::ui::kit::{Binding, PageView};
use yew::Html;

const BINS: usize = 24;

/// Heights in proportion to the prior, from 0 to `end`.
fn outline(prior: &TotalPrior, end: f64) -> Vec<(f64, f64)> {
    let curve = |height: &dyn Fn(f64) -> f64| {
        steps(end / 200.0, end, 199)
            .map(|x| (x, height(x)))
            .collect()
    };
    match prior {
        TotalPrior::Normal { mean, sd } => curve(&|x| density((x - mean) / sd)),
        // It has no peak, so its top is cut off.
        TotalPrior::PowerLaw { exponent } => {
            curve(&|x| libm::pow(x.max(0.06 * end) / (0.06 * end), -exponent))
        }
        TotalPrior::Erlang { scale } => curve(&|x| x * libm::exp(-x / scale)),
        TotalPrior::Samples { values } => {
            let (mut counts, width) = ([0.0; BINS], end / BINS as f64);
            values
                .iter()
                .for_each(|value| counts[((value / width) as usize).min(BINS - 1)] += 1.0);
            counts
                .into_iter()
                .enumerate()
                .flat_map(|(bin, count)| {
                    steps(bin as f64 * width, (bin + 1) as f64 * width, 8).map(move |x| (x, count))
                })
                .collect()
        }
    }
}

pub fn prior(view: &PageView<Prediction>, observed: &Binding<f64>, median: f64, end: f64) -> Html {
    let points = outline(&view.state.prior, end);
    let top = points.iter().map(|point| point.1).fold(1e-300, f64::max);
    let total = words::total(view.state.topic);
    let mut plot = view.plot(
        words::prior_title(),
        Axis::new(total, 0.0, end),
        Axis::new(words::how_common(), 0.0, 1.35 * top).bare(),
    );
    plot.height(170.0).line(
        Pen::new(words::prior(), Colour::Grey).with(Style::Thin),
        points.clone(),
    );
    plot.area(
        Pen::new(words::possible(), Colour::Blue),
        points.into_iter().filter(|point| point.0 >= observed.value),
    );
    plot.vertical("", observed.value)
        .vertical(words::prediction(), median);
    if !view.is_locked() {
        plot.handle(
            Colour::Pink,
            observed.value,
            None,
            observed
                .adjuster("observed")
                .reform(move |value: f64| value.max(end / 200.0)),
        );
    }
    view.figure(words::prior(), plot.finish())
}

pub fn predictions(view: &PageView<Prediction>, median: f64, probes: [f64; 5], end: f64) -> Html {
    let state = &view.state;
    let line = view.remembered(to_json(&(&state.prior, end)), || {
        steps(end / 200.0, 0.9 * end, 24)
            .filter_map(|at| Some((at, predict(&state.prior, at).ok()?)))
            .take_while(|point| point.1 <= 2.0 * end)
            .collect::<Vec<_>>()
    });
    let own: Vec<(f64, f64)> = probes
        .into_iter()
        .enumerate()
        .filter_map(|(index, probe)| Some((probe, state.first.value(index)?)))
        .collect();
    let y = Axis::around(
        words::predicted(),
        line.iter()
            .chain(&own)
            .map(|point| point.1.min(3.0 * end))
            .chain([0.0, end]),
    );
    let mut plot = view.plot(
        words::line_title(),
        Axis::new(words::so_far(state.topic), 0.0, end),
        y,
    );
    plot.line(Pen::decoration(), [(0.0, 0.0), (end, end)])
        .line(Pen::new(words::model(), Colour::Blue), line.iter().copied());
    plot.dots(
        Pen::new(words::now(), Colour::Pink),
        [(state.observed, median)],
    )
    .dots(
        Pen::new(words::yours(), Colour::Purple).with(Style::Ring),
        own,
    );
    view.figure(words::predicted(), plot.finish())
}
