//! Time against the number of options, for each rule.

use super::{Sequential, words};
use crate::api::call;
use crate::model::accumulation::{Hick, HickCurve, HickSettings};
use crate::ui::charts::{Axis, Pen};
use crate::ui::controls::tag;
use crate::ui::glossary::prose;
use crate::ui::kit::{JobRequest, Layout, PageView, Span, bind};
use std::rc::Rc;
use yew::Html;

pub fn draw(view: &PageView<Sequential>) -> Layout {
    let settings = HickSettings {
        seed: view.state.seed,
        ..view.state.hick
    };
    Layout {
        question: words::hick_question().to_owned(),
        situation: words::hick_situation().to_owned(),
        suggestion: words::hick_suggestion(),
        result: vec![view.computed(
            JobRequest::new(call::HicksLaw, &settings),
            |hick: &Rc<Hick>| results(view, hick),
        )],
        controls: vec![
            bind!(view, hick.accuracy).percent(words::accuracy(), Span(70.0, 98.0, 1.0)),
        ],
        more_controls: vec![view.more_settings(vec![
            bind!(view, hick.decay).slider(words::decay(), Span(0.0, 3.0, 0.1)),
            bind!(view, hick.inhibition).slider(words::inhibition(), Span(0.0, 3.0, 0.1)),
            bind!(view, seed).seed(),
        ])],
        working: vec![prose("", words::hick_working())],
        ..Layout::default()
    }
}

fn name(curve: &HickCurve) -> &'static str {
    curve
        .rule
        .map_or(words::deadline(), |rule| words::RULES.of(rule))
}

fn results(view: &PageView<Sequential>, hick: &Hick) -> Vec<Html> {
    let points = || hick.curves.iter().flat_map(|curve| &curve.points);
    let x = Axis::names(
        words::options_axis(),
        hick.curves[0]
            .points
            .iter()
            .map(|point| point.options.to_string())
            .collect(),
    );
    let mut plot = view.plot(
        words::hick_title(),
        x,
        Axis::around(
            words::mean_time(),
            points()
                .filter_map(|point| Some(point.time?.mean))
                .chain([0.0, 1.0]),
        ),
    );
    plot.tall();
    for (series, curve) in hick.curves.iter().enumerate() {
        plot.line_with_errors(
            Pen::of_series(name(curve), series),
            curve
                .points
                .iter()
                .enumerate()
                .filter_map(|(index, point)| {
                    point
                        .time
                        .map(|time| (index as f64, time.mean, time.standard_error))
                }),
        );
    }
    let slope = |curve: &HickCurve| {
        Some(view.numbers.decimals(
            (curve.points.last()?.time?.mean - curve.points[0].time?.mean)
                / (curve.points.len() - 1) as f64,
            1,
        ))
    };
    let finding = match slope(&hick.curves[1]).zip(hick.curves.last().and_then(slope)) {
        Some((free, fixed)) => words::hick_finding(free, fixed),
        None => words::out_of_reach().to_owned(),
    };
    let undecided: usize = points()
        .filter(|point| point.time.is_some())
        .map(|point| point.undecided)
        .sum();
    vec![
        view.finding(&finding),
        view.figure(words::mean_time(), plot.finish()),
        tag(
            "p",
            "muted",
            &words::hick_trials(view.state.hick.trials, undecided),
        ),
    ]
}
