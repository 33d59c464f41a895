//! The tree with its counts, on the rows that it was built from and on those that it was not.

use super::building::{Data, Shown};
use super::{Trees, candidates, phrases, picture, words};
use crate::api::{Datum, ScoredTree, ScoredTrees, TreeRequest, to_json};
use crate::model::detection::RatingTable;
use crate::model::tree::{Confusion, Node, TreeScore};
use crate::ui::controls::{button, group, tag};
use crate::ui::desk::Order;
use crate::ui::pages::detection::Detection;
use crate::ui::scene::{Layout, Scene};
use std::rc::Rc;
use yew::prelude::*;

pub fn scoring(scene: &Scene<Trees>, data: &Data, trees: Vec<Vec<Node>>) -> Order {
    data.source.order(
        "scoreTrees",
        &TreeRequest {
            trees,
            unknown: scene.state.unknown,
            ..data.request.clone()
        },
    )
}

pub fn draw(scene: &Scene<Trees>, shown: &Shown) -> Layout {
    let in_words = group(
        "ol",
        "steps",
        phrases::sentences(&shown.tree, &shown.names)
            .iter()
            .map(|sentence| tag("li", "", sentence))
            .collect(),
    );
    let (result, more) = match &shown.data {
        None => (
            vec![
                scene.finding(&phrases::sentences(&shown.tree, &shown.names).join(" ")),
                picture::view(scene, words::NO_COUNTS, shown, None, None),
            ],
            Vec::new(),
        ),
        Some(data) => (
            vec![scene.computed(
                "score",
                scoring(scene, data, vec![shown.tree.clone()]),
                |scored: &Rc<ScoredTrees>| scores(scene, shown, data, &scored.trees[0]),
            )],
            vec![
                scene.fold(words::IN_WORDS, || vec![in_words]),
                scene.fold(words::CANDIDATES, || candidates::choose(scene, shown, data)),
                scene.fold(words::STRESS, || candidates::stress(scene, shown, data)),
                scene.fold(words::EACH_CUE, || vec![candidates::splits(scene, data)]),
            ],
        ),
    };
    Layout {
        question: words::QUESTION.to_owned(),
        result,
        more,
        working: words::WORKING.map(|text| tag("p", "", text)).to_vec(),
        ..Layout::default()
    }
}

pub fn share(value: Option<f64>) -> Datum {
    value.map_or(words::NOT_AVAILABLE.into(), |value| Datum::Share(value, 1))
}

fn scores(scene: &Scene<Trees>, shown: &Shown, data: &Data, scored: &ScoredTree) -> Vec<Html> {
    let (numbers, judged) = (scene.numbers, scored.test.as_ref().unwrap_or(&scored.train));
    let accuracy = |counts: &Confusion| numbers.datum(&share(counts.balanced_accuracy));
    let (questions, rows) = (
        numbers.decimals(judged.frugality, 1),
        numbers.shown(if scored.test.is_some() {
            data.built.test_rows
        } else {
            data.built.training_rows
        } as f64),
    );
    let mut finding = match scored.test {
        Some(_) => words::held_out_finding(&rows, accuracy(&judged.counts), questions),
        None => words::fitted_finding(&rows, accuracy(&judged.counts), questions),
    };
    finding.extend(
        data.built
            .rival
            .map(|rival| words::rival_finding(accuracy(&rival.test))),
    );
    let title = if scored.test.is_some() {
        words::held_out_title(rows)
    } else {
        words::fitted_title(rows)
    };

    let table = RatingTable {
        noise: vec![judged.counts.tn, judged.counts.fp],
        signal: vec![judged.counts.misses, judged.counts.tp],
    };
    let state = to_json(&Detection::of_counts(table, shown.names.clone()));
    let open = scene
        .opener_of("detection", words::DETECTION_TITLE, "")
        .reform(move |_| state.clone());
    vec![
        scene.finding(&finding),
        picture::view(scene, &title, shown, Some(&judged.exits), None),
        figures(scene, data, scored),
        group(
            "div",
            "buttons",
            vec![button("", words::OPEN_DETECTION, open)],
        ),
    ]
}

fn figures(scene: &Scene<Trees>, data: &Data, scored: &ScoredTree) -> Html {
    let of_counts = |counts: &Confusion| {
        let d_prime = counts
            .d_prime
            .map_or(share(None), |d_prime| Datum::Fixed(d_prime, 4));
        vec![
            share(counts.balanced_accuracy),
            counts.tp.into(),
            counts.misses.into(),
            counts.fp.into(),
            counts.tn.into(),
            d_prime,
        ]
    };
    let of_tree = |score: &TreeScore| {
        let cost = data
            .request
            .outcome_costs
            .map(|costs| Datum::Fixed(score.cost(costs), 2));
        [
            of_counts(&score.counts),
            vec![Datum::Fixed(score.frugality, 4), score.undecided.into()],
            Vec::from_iter(cost),
        ]
        .concat()
    };
    let columns: Vec<Vec<Datum>> = [
        Some(of_tree(&scored.train)),
        scored.test.as_ref().map(of_tree),
        data.built.rival.map(|rival| of_counts(&rival.test)),
    ]
    .into_iter()
    .flatten()
    .collect();
    let names = words::FIGURES;
    let row = |(index, name): (usize, &str)| {
        [name.into()]
            .into_iter()
            .chain(
                columns
                    .iter()
                    .map(|column| column.get(index).cloned().unwrap_or("".into())),
            )
            .collect()
    };
    scene.table(
        words::RESULTS,
        &words::RESULT_COLUMNS[..=columns.len()],
        names
            .into_iter()
            .take(columns[0].len())
            .enumerate()
            .map(row)
            .collect(),
    )
}
