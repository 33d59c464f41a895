//! The tree with its counts, on the rows that it was built from and on those that it was not.

use super::building::{ShownTree, TreeData};
use super::{Trees, candidates, phrases, picture, words};
use crate::api::{ScoredTree, ScoredTrees, TreeRequest, call};
use crate::model::detection::RatingTable;
use crate::model::tree::{Confusion, Node, TreeScore};
use crate::spreadsheet::Datum;
use crate::ui::controls::{button, group, tag};
use crate::ui::glossary::prose;
use crate::ui::kit::{JobRequest, Layout, PageView, sentences};
use crate::ui::language;
use crate::ui::pages::detection::Detection;
use std::rc::Rc;
use yew::prelude::*;

pub fn scoring(
    view: &PageView<Trees>,
    shown: &ShownTree,
    data: &TreeData,
    trees: Vec<Vec<Node>>,
) -> JobRequest<call::ScoreTrees> {
    data.source.job(
        call::ScoreTrees,
        &TreeRequest {
            trees,
            unknown: view.state.unknown,
            fallback: shown.fallback,
            ..data.request.clone()
        },
    )
}

pub fn draw(view: &PageView<Trees>, shown: &ShownTree) -> Layout {
    let in_words = group(
        "ol",
        "steps",
        phrases::sentences(&shown.tree, &shown.names, shown.naming)
            .iter()
            .map(|sentence| tag("li", "", sentence))
            .collect(),
    );
    let (result, more) = match &shown.data {
        None => (
            vec![
                view.finding(&language::sentences(phrases::sentences(
                    &shown.tree,
                    &shown.names,
                    shown.naming,
                ))),
                picture::view(view, words::no_counts(), shown, None, None),
            ],
            Vec::new(),
        ),
        Some(data) => (
            vec![view.computed(
                scoring(view, shown, data, vec![shown.tree.clone()]),
                |scored: &Rc<ScoredTrees>| scores(view, shown, data, &scored.trees[0]),
            )],
            vec![
                view.fold(words::in_words(), || vec![in_words]),
                view.fold(words::candidates(), || {
                    candidates::choose(view, shown, data)
                }),
                view.fold(words::stress(), || candidates::stress(view, shown, data)),
                view.fold(words::each_cue(), || {
                    vec![candidates::splits(view, data, shown.naming)]
                }),
            ],
        ),
    };
    Layout {
        question: words::question().to_owned(),
        situation: words::situation().to_owned(),
        suggestion: match (&shown.data, &view.state.tree) {
            (None, _) => "",
            (_, None) => words::suggestion(),
            (_, Some(_)) => words::own_suggestion(),
        },
        result,
        more,
        working: words::working().map(|text| prose("", text)).to_vec(),
        ..Layout::default()
    }
}

pub fn share(value: Option<f64>) -> Datum {
    value.map_or(words::not_available().into(), |value| {
        Datum::Share(value, 1)
    })
}

fn scores(
    view: &PageView<Trees>,
    shown: &ShownTree,
    data: &TreeData,
    scored: &ScoredTree,
) -> Vec<Html> {
    let (numbers, judged) = (view.numbers, scored.test.as_ref().unwrap_or(&scored.train));
    let accuracy = |counts: &Confusion| numbers.datum(&share(counts.balanced_accuracy));
    let (questions, rows) = (
        numbers.decimals(judged.frugality, 1),
        if scored.test.is_some() {
            data.built.test_rows
        } else {
            data.built.training_rows
        },
    );
    let finding = match scored.test {
        Some(_) => words::held_out_finding(rows, accuracy(&judged.counts), questions),
        None => words::fitted_finding(rows, accuracy(&judged.counts), questions),
    };
    let rival = data
        .built
        .rival
        .map(|rival| words::rival_finding(accuracy(&rival.test)));
    let title = if scored.test.is_some() {
        words::held_out_title(rows)
    } else {
        words::fitted_title(rows)
    };

    let table = RatingTable {
        noise: vec![judged.counts.tn, judged.counts.fp],
        signal: vec![judged.counts.misses, judged.counts.tp],
    };
    let state = Detection::of_counts(table, shown.names.clone());
    let open = view
        .opener_of(words::detection_title(), "")
        .reform(move |_| state.clone());
    vec![
        view.finding(&sentences![finding, rival]),
        picture::view(view, &title, shown, Some(&judged.exits), None),
        view.more_results(vec![
            figures(view, data, scored),
            group(
                "div",
                "buttons",
                vec![button("", words::open_detection(), open)],
            ),
        ]),
    ]
}

fn figures(view: &PageView<Trees>, data: &TreeData, scored: &ScoredTree) -> Html {
    let of_counts = |counts: &Confusion| {
        let d_prime = counts
            .d_prime
            .map_or(share(None), |d_prime| Datum::Fixed(d_prime, 4));
        vec![
            (words::balanced_accuracy(), share(counts.balanced_accuracy)),
            (words::hits(), counts.tp.into()),
            (words::misses(), counts.misses.into()),
            (words::false_alarms(), counts.fp.into()),
            (words::correct_rejections(), counts.tn.into()),
            (words::d_prime(), d_prime),
        ]
    };
    let of_tree = |score: &TreeScore| {
        let mut figures = of_counts(&score.counts);
        figures.extend([
            (words::frugality(), Datum::Fixed(score.frugality, 4)),
            (words::undecided(), score.undecided.into()),
        ]);
        figures.extend(
            data.request
                .outcome_costs
                .map(|costs| (words::cost_of_case(), Datum::Fixed(score.cost(costs), 2))),
        );
        figures
    };
    let mut columns = vec![(words::training_rows(), of_tree(&scored.train))];
    columns.extend(
        scored
            .test
            .as_ref()
            .map(|test| (words::held_out_rows(), of_tree(test))),
    );
    columns.extend(
        data.built
            .rival
            .map(|rival| (words::regression_held_out(), of_counts(&rival.test))),
    );
    let headings: Vec<&str> = [words::figure()]
        .into_iter()
        .chain(columns.iter().map(|column| column.0))
        .collect();
    // The regression's figures are the first of a tree's.
    let row = |(index, &(name, _)): (usize, &(&str, Datum))| {
        let cells = columns.iter().map(|(_, figures)| {
            figures
                .get(index)
                .map_or("".into(), |figure| figure.1.clone())
        });
        [name.into()].into_iter().chain(cells).collect()
    };
    view.table(
        words::results(),
        &headings,
        columns[0].1.iter().enumerate().map(row).collect(),
    )
}
