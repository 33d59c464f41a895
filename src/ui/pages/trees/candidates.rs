//! The other trees that were built, how they hold up, and the cues that they were built from.

use super::building::{ShownTree, TreeData};
use super::results::{scoring, share};
use super::{Trees, phrases, words};
use crate::api::{ScoredTree, ScoredTrees};
use crate::model::tree::{Confusion, Exit, Node, Side, Stress};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Colour, Pen};
use crate::ui::controls::{group, tag};
use crate::ui::kit::{Naming, PageView, row};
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
        words::roc_title(),
        Axis::new(words::false_alarm_rate(), 0.0, 1.0).shares(),
        Axis::new(words::hit_rate(), 0.0, 1.0).shares(),
    );
    plot.tall()
        .line(Pen::decoration(), [(0.0, 0.0), (1.0, 1.0)]);
    plot.dots(
        Pen::new(words::built_trees(), Colour::Grey),
        trees.iter().filter_map(|built| rates(&built.train.counts)),
    );
    plot.dots(
        Pen::new(words::regression(), Colour::Purple),
        data.built.rival.and_then(|rival| rates(&rival.train)),
    );
    plot.dots(
        Pen::new(words::on_show(), Colour::Pink),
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
        .then(|| (shown.tree.clone(), words::own_tree().to_owned()));
    let choices = trees
        .iter()
        .enumerate()
        .map(|(index, built)| (built.tree.clone(), name(index)))
        .chain(own);
    let mut columns = words::candidate_columns().to_vec();
    columns.extend(data.request.outcome_costs.map(|_| words::cost_column()));
    vec![
        view.figure(words::built_trees(), plot.finish()),
        group(
            "div",
            "fields",
            vec![tree.select_listed(words::show(), choices)],
        ),
        view.table(
            words::candidate_table(),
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
        [(words::on_show().to_owned(), shown.tree.clone())]
            .into_iter()
            .chain(others.map(|(index, built)| (name(index), built.tree.clone())))
            .unzip();
    let charts = view.computed(
        scoring(view, shown, data, trees),
        |scored: &Rc<ScoredTrees>| {
            let chart = |title: &str, axis: &str, curve: fn(&Stress) -> &Vec<Option<f64>>| {
                let y = Axis::around(
                    words::balanced_accuracy(),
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
                chart(words::misread(), words::misread_chance(), |stress| {
                    &stress.misread
                }),
                chart(words::missing(), words::missing_chance(), |stress| {
                    &stress.missing
                }),
            ]
        },
    );
    vec![charts, tag("p", "muted", words::stress_help())]
}

pub fn splits(view: &PageView<Trees>, data: &TreeData, naming: Naming) -> Html {
    let rows = data.built.splits.iter().map(|split| {
        let node = Node {
            cue: split.cue.clone(),
            op: split.op,
            value: split.value.clone(),
            exit: Exit::Both,
        };
        row![
            words::question_and_answer(
                phrases::question(&node, naming),
                phrases::answer(&node, Side::Signal)
            ),
            Datum::Share(split.balanced_accuracy, 1),
            words::known_in(split.known, data.built.training_rows)
        ]
    });
    view.table(words::each_cue(), &words::split_columns(), rows.collect())
}
