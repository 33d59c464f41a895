//! The taxi cab problem.

use super::icons::{self, Cabs, Term};
use super::{Bayes, chances, words};
use crate::model::bayes::{largest_remainder, update};
use crate::model::invalid::Invalid;
use crate::ui::controls::{button, group, panel, tag};
use crate::ui::glossary::prose;
use crate::ui::kit::{Layout, PageView, Span, bind, sentences};
use yew::prelude::*;

pub const MOST_WITNESSES: usize = 6;

/// For each witness, the chance of what they say if the cab is blue, and if it is green.
fn likelihoods(state: &Bayes) -> Vec<Vec<f64>> {
    let right = state.accuracy;
    let row = |&says_blue: &bool| {
        if says_blue {
            vec![right, 1.0 - right]
        } else {
            vec![1.0 - right, right]
        }
    };
    state.witnesses.iter().map(row).collect()
}

/// Of blue, and of green.
pub fn posterior(state: &Bayes) -> Result<Vec<f64>, Invalid> {
    update(
        &[state.base_rate, 1.0 - state.base_rate],
        &likelihoods(state),
    )
}

pub fn draw(view: &PageView<Bayes>) -> Layout {
    let (state, numbers) = (&view.state, view.numbers);
    let (prior, right, rows) = (state.base_rate, state.accuracy, likelihoods(state));
    let [if_blue, if_green] =
        [0, 1].map(|colour| rows.iter().map(|row| row[colour]).product::<f64>());
    let shares = [
        prior * if_blue,
        prior * (1.0 - if_blue),
        (1.0 - prior) * if_green,
        (1.0 - prior) * (1.0 - if_green),
    ];
    let result = match posterior(state) {
        Err(_) => vec![view.finding(words::impossible_cab())],
        Ok(posterior) => {
            let said = state
                .first
                .value(0)
                .map(|guess| words::said(numbers.shown(guess)));
            let chance = chances::posterior(numbers, posterior[0], posterior.contains(&0.0));
            let naive = chances::posterior(numbers, if_blue / (if_blue + if_green), right == 1.0);
            let counts = largest_remainder(&shares, 1000);
            let [blue, green] = [0, 2].map(|first| Cabs {
                fitting: counts[first],
                others: counts[first + 1],
            });
            let value = |term| match term {
                Term::Prior => prior,
                Term::Likelihood => if_blue,
                Term::Marginal => prior * if_blue + (1.0 - prior) * if_green,
                Term::Posterior => posterior[0],
            };
            vec![
                view.finding(&sentences![
                    words::cab_finding(&chance),
                    said,
                    words::without_base_rate(naive)
                ]),
                icons::view(view, blue, green, &chance),
                formula(&|term| numbers.rounded(value(term))),
            ]
        }
    };
    let witnesses = bind!(view, witnesses);
    let count = witnesses.value.len();
    let says = witnesses
        .entries()
        .map(|(index, says)| says.choice(&words::witness(index + 1), &words::SAYS_BLUE));
    let buttons = vec![
        button(
            "",
            words::add_witness(),
            witnesses.with(true, MOST_WITNESSES),
        ),
        button("", words::remove_witness(), witnesses.without(count - 1)),
    ];
    let blue = state
        .witnesses
        .iter()
        .filter(|says_blue| **says_blue)
        .count();
    let share = |chance: f64| numbers.share(chance, chances::decimals(chance));
    let testimony = match count {
        1 => words::one_witness(share(right), blue == 1),
        _ => words::witnesses(count, share(right), blue),
    };
    let layout = Layout {
        question: words::cab_question().to_owned(),
        situation: sentences![words::story(share(prior)), testimony],
        suggestion: words::cab_suggestion(),
        result,
        controls: vec![
            bind!(view, base_rate).percent(words::base_rate(), Span(1.0, 99.0, 1.0)),
            bind!(view, accuracy).percent(words::accuracy(), Span(50.0, 99.0, 1.0)),
        ],
        more_controls: vec![view.more_settings(vec![
            panel("fields", says.collect()),
            group("div", "buttons", buttons),
        ])],
        working: vec![prose("", words::cab_working())],
        source: words::cab_source(),
        ..Layout::default()
    };
    bind!(view, first).before(
        view,
        &[(words::your_chance().to_owned(), 0.0..=100.0)],
        layout,
    )
}

fn formula(value: &dyn Fn(Term) -> String) -> Html {
    let fraction = |element: &'static str, text: &dyn Fn(Term) -> String| {
        let term = |term: Term| html! { <@{element} class={term.class()}>{ text(term) }</@> };
        let product = group(
            "mrow",
            "",
            vec![
                term(Term::Prior),
                tag("mo", "", "×"),
                term(Term::Likelihood),
            ],
        );
        group(
            "math",
            "",
            vec![group(
                "mstyle",
                "",
                vec![
                    group("mfrac", "", vec![product, term(Term::Marginal)]),
                    tag("mo", "", "="),
                    term(Term::Posterior),
                ],
            )],
        )
    };
    group(
        "div",
        "formula",
        vec![
            fraction("mtext", &|term| words::TERMS.of(term).to_owned()),
            fraction("mn", value),
        ],
    )
}
