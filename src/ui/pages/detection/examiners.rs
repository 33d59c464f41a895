//! Four invented examiners, whom the student ranks before seeing the fits.

use super::{Detection, statistics, words};
use crate::model::detection::{DetectionFit, RatingTable, Variance, compare, fit};
use crate::model::numeric::falling_order;
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Colour, Pen};
use crate::ui::controls::{button, group, tag};
use crate::ui::glossary::prose;
use crate::ui::kit::{Focus, Layout, PageView, bind, row};
use crate::ui::language;
use yew::prelude::*;

/// Exclusions, inconclusives and identifications, of non-mated and of mated pairs.
const EXAMINERS: [[[f64; 3]; 2]; 4] = [
    [[53.0, 7.0, 0.0], [3.0, 12.0, 25.0]],
    [[58.0, 1.0, 1.0], [6.0, 3.0, 31.0]],
    [[53.0, 7.0, 0.0], [12.0, 17.0, 11.0]],
    [[54.0, 5.0, 1.0], [1.0, 2.0, 37.0]],
];

fn table(examiner: usize) -> RatingTable {
    let [noise, signal] = EXAMINERS[examiner].map(Vec::from);
    RatingTable { noise, signal }
}

fn name(examiner: usize) -> String {
    words::examiner(examiner + 1)
}

pub fn draw(view: &PageView<Detection>) -> Layout {
    let ranking = bind!(view, ranking);
    let ranked: Vec<usize> = ranking
        .value
        .iter()
        .copied()
        .filter(|examiner| *examiner < EXAMINERS.len())
        .collect();
    let rows = (0..EXAMINERS.len()).flat_map(|examiner| {
        let [noise, signal] = EXAMINERS[examiner];
        [
            (words::different_fingers(examiner + 1), noise),
            (words::same_finger(examiner + 1), signal),
        ]
        .map(|(heading, counts)| [row![heading], counts.map(Datum::from).to_vec()].concat())
    });
    let result = if ranked.len() < EXAMINERS.len() {
        let pick = |examiner: usize| {
            button(
                "",
                &name(examiner),
                (!ranked.contains(&examiner)).then(|| {
                    let pick = ranking.set_to([&ranked[..], &[examiner]].concat());
                    if ranked.len() + 1 == EXAMINERS.len() {
                        view.then_focus(&[Focus::Answer], pick)
                    } else {
                        pick
                    }
                }),
            )
        };
        vec![
            html! { <p class="caption" role="status">{ words::picks()[ranked.len()] }</p> },
            group("div", "buttons", (0..EXAMINERS.len()).map(pick).collect()),
        ]
    } else {
        [
            fits(view, &ranked),
            vec![group(
                "div",
                "buttons",
                vec![button(
                    "",
                    words::rank_again(),
                    view.then_focus(&[Focus::Question], ranking.set_to(Vec::new())),
                )],
            )],
        ]
        .concat()
    };
    Layout {
        question: words::examiners_question().to_owned(),
        situation: words::examiners_situation().to_owned(),
        example: vec![view.table(
            words::examiners(),
            &words::examiner_columns(),
            rows.collect(),
        )],
        result,
        working: vec![prose("", words::examiners_working())],
        ..Layout::default()
    }
}

fn fits(view: &PageView<Detection>, ranked: &[usize]) -> Vec<Html> {
    let fits: Vec<DetectionFit> = (0..EXAMINERS.len())
        .map(|examiner| fit(&table(examiner), Variance::Equal, 0.0))
        .collect();
    let order = falling_order(
        &fits
            .iter()
            .map(|fit| fit.d_prime.unwrap_or(0.0))
            .collect::<Vec<_>>(),
    );
    let listed = |order: &[usize]| {
        let numbers = order.iter().map(|examiner| (examiner + 1).to_string());
        language::commas(&Vec::from_iter(numbers))
    };
    let differs = |a: usize, b: usize| {
        compare(&[table(a), table(b)], Variance::Equal, None)
            .ok()
            .and_then(|found| found.sensitivity_test.p_value)
            .unwrap_or(1.0)
    };
    let finding = words::ranking_finding(
        listed(ranked),
        listed(&order),
        statistics::p_value(view, differs(order[0], order[1])),
        statistics::p_value(view, differs(order[2], order[3])),
    );
    let mut plot = view.plot(
        words::intervals_title(),
        Axis::names(
            words::examiner_axis(),
            (1..=EXAMINERS.len())
                .map(|number| number.to_string())
                .collect(),
        ),
        Axis::new(words::sensitivity(), 0.0, 5.0),
    );
    let mut rows = Vec::new();
    for (examiner, fit) in fits.iter().enumerate() {
        let ends = fit.d_prime_interval.unwrap_or_default();
        plot.line(
            Pen::new("", Colour::Blue),
            ends.iter().flatten().map(|&end| (examiner as f64, end)),
        );
        let figures = [
            fit.d_prime,
            ends[0],
            ends[1],
            fit.criteria[0],
            fit.criteria[1],
        ]
        .map(|value| Datum::Fixed(value.unwrap_or(0.0), 2));
        rows.push([row![(examiner + 1).to_string()], figures.to_vec()].concat());
    }
    plot.dots(
        Pen::new(words::sensitivity(), Colour::Blue),
        fits.iter()
            .enumerate()
            .filter_map(|(examiner, fit)| Some((examiner as f64, fit.d_prime?))),
    );
    vec![
        view.finding(&finding),
        view.figure(words::sensitivity(), plot.finish()),
        tag("p", "caption", words::estimates_caption()),
        view.table(words::estimates(), &words::fit_columns(), rows),
    ]
}
