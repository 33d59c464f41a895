//! A fit's estimates, their intervals, and the test of the curves.

use super::{Detection, words};
use crate::model::detection::DetectionFit;
use crate::spreadsheet::Datum;
use crate::ui::controls::tag;
use crate::ui::kit::{PageView, row};
use yew::Html;

pub fn p_value(view: &PageView<Detection>, p: f64) -> String {
    if p < 0.001 {
        words::tiny_p().to_owned()
    } else {
        words::p_value(view.numbers.decimals(p, 3))
    }
}

pub fn view(view: &PageView<Detection>, fit: &DetectionFit) -> Vec<Html> {
    let fixed =
        |value: Option<f64>| value.map_or(Datum::from("–"), |value| Datum::Fixed(value, 3));
    let ([low, high], area) = (fit.d_prime_interval.unwrap_or_default(), |end: usize| {
        fixed(fit.auc_interval.map(|ends| ends[end]))
    });
    let rows = vec![
        row![
            words::sensitivity(),
            fixed(fit.d_prime),
            fixed(low),
            fixed(high)
        ],
        row![words::area(), fixed(fit.auc), area(0), area(1)],
        row![
            words::observed_area(),
            fixed(Some(fit.empirical_auc)),
            "",
            ""
        ],
        row![words::signal_sd(), fixed(fit.signal_sd), "", ""],
    ];
    let goodness = match (fit.p_value, fit.g_squared.zip(fit.df)) {
        (Some(p), Some((g_squared, df))) => words::goodness(
            p < 0.05,
            view.numbers.decimals(g_squared, 2),
            df,
            p_value(view, p),
        ),
        _ => words::no_test().to_owned(),
    };
    vec![
        view.table(words::estimates(), &words::estimate_columns(), rows),
        tag("p", "", &goodness),
    ]
}
