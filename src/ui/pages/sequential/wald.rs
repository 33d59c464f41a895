//! A fixed sample against Wald's sequential test.

use super::{Sequential, words};
use crate::api::call;
use crate::model::accumulation::{FixedSample, WaldSettings, WaldTrials, plan_fixed_sample};
use crate::model::numeric::Estimate;
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Colour, Pen, Style};
use crate::ui::glossary::prose;
use crate::ui::kit::{JobRequest, Layout, PageView, Span, bind, refused, row, sentences};
use std::rc::Rc;
use yew::Html;

const TRIALS: usize = 5000;

pub fn draw(view: &PageView<Sequential>) -> Layout {
    let settings = WaldSettings {
        test: view.state.test,
        trials: TRIALS,
        seed: view.state.seed,
    };
    let result = match plan_fixed_sample(&settings.test) {
        Ok(fixed) => vec![view.computed(
            JobRequest::new(call::SimulateWald, &settings),
            |trials: &Rc<WaldTrials>| results(view, &fixed, trials),
        )],
        Err(error) => refused(&error),
    };
    Layout {
        question: words::wald_question().to_owned(),
        situation: words::wald_situation().to_owned(),
        suggestion: words::wald_suggestion(),
        result,
        controls: vec![
            bind!(view, test.separation).slider(words::separation(), Span(0.2, 2.0, 0.05)),
        ],
        more_controls: vec![view.more_settings(vec![
            bind!(view, test.false_alarm_rate).percent(words::false_alarms(), Span(0.5, 25.0, 0.5)),
            bind!(view, test.miss_rate).percent(words::misses(), Span(0.5, 25.0, 0.5)),
            bind!(view, seed).seed(),
        ])],
        working: vec![prose("", words::wald_working())],
        ..Layout::default()
    }
}

fn results(view: &PageView<Sequential>, fixed: &FixedSample, trials: &WaldTrials) -> Vec<Html> {
    let (numbers, [low, high], end) = (
        view.numbers,
        trials.bounds,
        (2.0 * fixed.sample_count).max(6.0),
    );
    let mut plot = view.plot(
        words::wald_title(),
        Axis::new(words::samples(), 0.0, end).whole(),
        Axis::around(words::log_ratio(), [1.4 * low, 1.4 * high]),
    );
    for (index, path) in trials.paths.iter().enumerate() {
        let name = words::truths().get(index).copied().unwrap_or_default();
        plot.line(
            Pen::of_series(name, index % 2)
                .with(Style::Thin)
                .with(Style::Unbroken),
            path.iter()
                .enumerate()
                .map(|(count, &ratio)| (count as f64, ratio))
                .take(2000),
        );
    }
    for bound in trials.bounds {
        plot.line(Pen::new("", Colour::Grey), [(0.0, bound), (end, bound)]);
    }
    plot.vertical(words::fixed_sample(), fixed.sample_count);
    let rate = |rate: Estimate| {
        format!(
            "{}\u{a0}±\u{a0}{}",
            numbers.share(rate.mean, 1),
            numbers.decimals(100.0 * rate.standard_error, 1)
        )
    };
    let count = format!(
        "{}\u{a0}±\u{a0}{}",
        numbers.decimals(trials.sample_count.mean, 1),
        numbers.decimals(trials.sample_count.standard_error, 2)
    );
    let rows = vec![
        row![words::samples(), fixed.sample_count, count],
        row![
            words::false_alarm_row(),
            Datum::Share(view.state.test.false_alarm_rate, 1),
            rate(trials.false_alarm_rate)
        ],
        row![
            words::miss_row(),
            Datum::Share(fixed.achieved_miss_rate, 1),
            rate(trials.miss_rate)
        ],
        row![words::undecided(), 0usize, trials.undecided],
    ];
    let finding = words::wald_finding(
        numbers.shown(fixed.sample_count),
        numbers.decimals(trials.sample_count.mean, 1),
    );
    let is_quicker = trials.sample_count.mean < fixed.sample_count;
    vec![
        view.finding(&sentences![
            finding,
            (!is_quicker).then_some(words::overshoots())
        ]),
        view.figure(words::log_ratio(), plot.finish()),
        view.more_results(vec![view.table(
            words::two_tests(),
            &words::test_columns(),
            rows,
        )]),
    ]
}
