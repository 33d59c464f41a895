//! The taxi cab problem.

use super::icons::{self, TERMS};
use super::{Bayes, words};
use crate::model::bayes::{largest_remainder, update};
use crate::ui::controls::{button, group, panel, tag};
use crate::ui::format::percent;
use crate::ui::kit::{Layout, PageView, Span, bind};
use yew::prelude::*;

pub const MOST_WITNESSES: usize = 6;

pub fn draw(view: &PageView<Bayes>) -> Layout {
    let (state, numbers) = (&view.state, view.numbers);
    let (prior, right) = (state.base_rate, state.accuracy);
    let rows: Vec<Vec<f64>> = state
        .witnesses
        .iter()
        .map(|&says_blue| {
            if says_blue {
                vec![right, 1.0 - right]
            } else {
                vec![1.0 - right, right]
            }
        })
        .collect();
    let [if_blue, if_green] =
        [0, 1].map(|colour| rows.iter().map(|row| row[colour]).product::<f64>());
    let shares = [
        prior * if_blue,
        prior * (1.0 - if_blue),
        (1.0 - prior) * if_green,
        (1.0 - prior) * (1.0 - if_green),
    ];
    let result = match update(&[prior, 1.0 - prior], &rows) {
        Err(_) => vec![view.finding(words::IMPOSSIBLE_CAB)],
        Ok(posterior) => {
            let said = state
                .first
                .value(0)
                .map(|guess| words::said(numbers.shown(guess)))
                .unwrap_or_default();
            let chance = percent(posterior[0], posterior.contains(&0.0)).to_lowercase();
            vec![
                view.finding(&words::cab_finding(
                    chance,
                    said,
                    percent(if_blue / (if_blue + if_green), right == 1.0).to_lowercase(),
                )),
                icons::view(view, &largest_remainder(&shares, 1000)),
                formula(
                    [prior, if_blue, shares[0] + shares[2], posterior[0]]
                        .map(|value| numbers.rounded(value)),
                ),
            ]
        }
    };
    let witnesses = bind!(view, witnesses);
    let count = witnesses.value.len();
    let says = witnesses.entries().map(|(index, says)| {
        says.choice_among(&words::witness(index + 1), &[false, true], &words::COLOURS)
    });
    let buttons = vec![
        button("", words::ADD_WITNESS, witnesses.with(true, MOST_WITNESSES)),
        button("", words::REMOVE_WITNESS, witnesses.without(count - 1)),
    ];
    let blue = state
        .witnesses
        .iter()
        .filter(|says_blue| **says_blue)
        .count();
    let testimony = match count {
        1 => words::one_witness(numbers.share(right, 0), words::COLOURS[blue].to_lowercase()),
        _ => words::witnesses(count, numbers.share(right, 0), blue),
    };
    let layout = Layout {
        question: words::CAB_QUESTION.to_owned(),
        example: vec![tag(
            "p",
            "",
            &words::story(numbers.share(prior, 0), testimony),
        )],
        result,
        controls: vec![
            bind!(view, base_rate).percent(words::BASE_RATE, Span(1.0, 99.0, 1.0)),
            bind!(view, accuracy).percent(words::ACCURACY, Span(50.0, 99.0, 1.0)),
            panel("fields", says.collect()),
            group("div", "buttons", buttons),
        ],
        working: vec![tag("p", "", words::CAB_WORKING)],
        source: words::CAB_SOURCE,
        ..Layout::default()
    };
    bind!(view, first).before(
        view,
        &[(words::YOUR_CHANCE.to_owned(), 0.0..=100.0)],
        layout,
    )
}

fn formula(values: [String; 4]) -> Html {
    let fraction = |element: &'static str, terms: [&str; 4]| {
        let term = |index: usize| tag(element, TERMS[index], terms[index]);
        let product = group("mrow", "", vec![term(0), tag("mo", "", "×"), term(1)]);
        group(
            "math",
            "",
            vec![group(
                "mstyle",
                "",
                vec![
                    group("mfrac", "", vec![product, term(2)]),
                    tag("mo", "", "="),
                    term(3),
                ],
            )],
        )
    };
    group(
        "div",
        "formula",
        vec![
            fraction("mtext", words::TERM_NAMES),
            fraction("mn", values.each_ref().map(String::as_str)),
        ],
    )
}
