//! The other trees that were built, how they hold up, and the cues that they were built from.

use super::building::{ShownTree, TreeData};
use super::results::{scoring, share};
use super::{Trees, phrases, words};
use crate::api::{ScoredTree, ScoredTrees};
use crate::model::tree::{Confusion, Exit, Node, Side, Stress};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Colour, Pen};
use crate::ui::controls::{group, tag};
use crate::ui::kit::{PageView, row};
use std::rc::Rc;
use yew::prelude::*;

const MOST_SHOWN: usize = 16;
const MOST_STRESSED: usize = 5;

fn name(index: usize) -> String {
    words::candidate(index + 1)
}

fn rates(counts: &Confusion) -> Option<(f64, f64)> {
    counts.false_alarm_rate.zip(counts.hit_rate)
}

pub fn choose(view: &PageView<Trees>, shown: &ShownTree, data: &TreeData) -> Vec<Html> {
    let trees = &data.built.trees[..data.built.trees.len().min(MOST_SHOWN)];
    let tree = shown.nodes(view);
    let mut plot = view.plot(
        words::ROC_TITLE,
        Axis::new(words::FALSE_ALARM_RATE, 0.0, 1.0).shares(),
        Axis::new(words::HIT_RATE, 0.0, 1.0).shares(),
    );
    plot.tall()
        .line(Pen::decoration(), [(0.0, 0.0), (1.0, 1.0)]);
    plot.dots(
        Pen::new(words::BUILT_TREES, Colour::Grey),
        trees.iter().filter_map(|built| rates(&built.train.counts)),
    );
    plot.dots(
        Pen::new(words::REGRESSION, Colour::Purple),
        data.built.rival.and_then(|rival| rates(&rival.train)),
    );
    plot.dots(
        Pen::new(words::ON_SHOW, Colour::Pink),
        trees
            .iter()
            .filter(|built| built.tree == shown.tree)
            .filter_map(|built| rates(&built.train.counts)),
    );
    for (index, built) in trees.iter().enumerate() {
        let nodes = built.tree.clone();
        rates(&built.train.counts).into_iter().for_each(|point| {
            plot.button(
                point,
                &(index + 1).to_string(),
                &name(index),
                tree.setter().reform({
                    let nodes = nodes.clone();
                    move |()| nodes.clone()
                }),
            )
        });
    }
    let row = |(index, built): (usize, &ScoredTree)| {
        let cost = data
            .request
            .outcome_costs
            .map(|costs| Datum::Fixed(built.train.cost(costs), 2));
        let held_out = share(
            built
                .test
                .as_ref()
                .and_then(|test| test.counts.balanced_accuracy),
        );
        [
            row![
                name(index),
                built.tree.len(),
                share(built.train.counts.balanced_accuracy),
                held_out,
                Datum::Fixed(built.train.frugality, 1)
            ],
            Vec::from_iter(cost),
        ]
        .concat()
    };
    let own = trees
        .iter()
        .all(|built| built.tree != shown.tree)
        .then(|| (shown.tree.clone(), words::OWN_TREE.to_owned()));
    let choices = trees
        .iter()
        .enumerate()
        .map(|(index, built)| (built.tree.clone(), name(index)))
        .chain(own);
    let mut columns = words::CANDIDATE_COLUMNS.to_vec();
    columns.extend(data.request.outcome_costs.map(|_| words::COST_COLUMN));
    vec![
        view.figure(words::BUILT_TREES, plot.finish()),
        group(
            "div",
            "fields",
            vec![tree.select_listed(words::SHOW, choices)],
        ),
        view.table(
            words::CANDIDATE_TABLE,
            &columns,
            trees.iter().enumerate().map(row).collect(),
        ),
    ]
}

pub fn stress(view: &PageView<Trees>, shown: &ShownTree, data: &TreeData) -> Vec<Html> {
    let others = data
        .built
        .trees
        .iter()
        .enumerate()
        .filter(|(_, built)| built.tree != shown.tree)
        .take(MOST_STRESSED - 1);
    let (names, trees): (Vec<String>, Vec<Vec<Node>>) =
        [(words::ON_SHOW.to_owned(), shown.tree.clone())]
            .into_iter()
            .chain(others.map(|(index, built)| (name(index), built.tree.clone())))
            .unzip();
    let charts = view.computed(
        scoring(view, shown, data, trees),
        |scored: &Rc<ScoredTrees>| {
            let chart = |title: &str, axis: &str, curve: fn(&Stress) -> &Vec<Option<f64>>| {
                let y = Axis::around(
                    words::BALANCED_ACCURACY,
                    scored.stress.iter().flat_map(curve).flatten().copied(),
                )
                .shares();
                let mut plot = view.plot(title, Axis::new(axis, 0.0, 0.5).shares(), y);
                for (series, (name, stress)) in names.iter().zip(&scored.stress).enumerate() {
                    plot.line(
                        Pen::of_series(name, series).heavy_if(series == 0),
                        scored
                            .chances
                            .iter()
                            .zip(curve(stress))
                            .filter_map(|(&chance, accuracy)| Some((chance, (*accuracy)?))),
                    );
                }
                view.figure(title, plot.finish())
            };
            vec![
                chart(words::MISREAD, words::MISREAD_CHANCE, |stress| {
                    &stress.misread
                }),
                chart(words::MISSING, words::MISSING_CHANCE, |stress| {
                    &stress.missing
                }),
            ]
        },
    );
    vec![charts, tag("p", "muted", words::STRESS_HELP)]
}

pub fn splits(view: &PageView<Trees>, data: &TreeData) -> Html {
    let rows = data.built.splits.iter().map(|split| {
        let node = Node {
            cue: split.cue.clone(),
            op: split.op,
            value: split.value.clone(),
            exit: Exit::Both,
        };
        row![
            format!(
                "{}? {}",
                phrases::question(&node),
                phrases::answer(&node, Side::Signal)
            ),
            Datum::Share(split.balanced_accuracy, 1),
            words::known_in(split.known, data.built.training_rows)
        ]
    });
    view.table(words::EACH_CUE, &words::SPLIT_COLUMNS, rows.collect())
}
