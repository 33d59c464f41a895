//! The same tree as a weighted sum with a threshold.

use super::building::ShownTree;
use super::{Trees, phrases, picture, words};
use crate::model::tree::{LinearTree, Side, linear_tree, score_levels};
use crate::ui::charts::{Axis, Pen};
use crate::ui::glossary::prose;
use crate::ui::kit::{Layout, PageView, row};

/// Later nodes move a score by less than a pixel.
const NODES_DRAWN: usize = 4;

pub fn draw(view: &PageView<Trees>, shown: &ShownTree) -> Layout {
    let LinearTree { weights, threshold } = linear_tree(&shown.tree);
    let rows = shown.tree.iter().zip(&weights).map(|(node, weight)| {
        row![
            phrases::question(node, shown.naming),
            phrases::answer(node, Side::Signal),
            format!("1/{}", weight.recip())
        ]
    });
    let drawn = &weights[..weights.len().min(NODES_DRAWN)];
    let scores = [
        score_levels(drawn, &[0.0, 1.0]),
        score_levels(drawn, &[0.0, 0.5, 1.0]),
    ];
    let title = words::scores_title(drawn.len(), scores[1].len(), scores[0].len());
    let mut plot = view.plot(
        &title,
        Axis::new(words::score(), 0.0, 1.4),
        Axis::names(
            words::states(),
            words::state_counts().map(str::to_owned).to_vec(),
        ),
    );
    plot.height(110.0).vertical(words::threshold(), threshold);
    for side in [Side::Noise, Side::Signal] {
        let points = scores
            .iter()
            .enumerate()
            .flat_map(|(states, scores)| scores.iter().map(move |&score| (score, states as f64)));
        plot.dots(
            Pen::new(shown.name(side), picture::side_colour(side)),
            points.filter(|point| Side::of(point.0 >= threshold) == side),
        );
    }
    Layout {
        question: words::linear_question().to_owned(),
        situation: words::linear_situation().to_owned(),
        result: vec![
            view.finding(&words::linear_finding(
                shown.name(Side::Signal),
                view.numbers.shown(threshold),
            )),
            view.table(words::weights(), &words::weight_columns(), rows.collect()),
            view.figure(words::scores(), plot.finish()),
        ],
        working: words::linear_working().map(|text| prose("", text)).to_vec(),
        ..Layout::default()
    }
}
