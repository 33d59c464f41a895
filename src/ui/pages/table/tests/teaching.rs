//! The reasons in words, and the strategies played step by step. Expected sentences are worked out by hand.

use super::{Action, Lesson, Page, Panel, Strategy, Tab};
use crate::document::Document;
use crate::model::attempt::Look;
use crate::ui::pages::table::play::frames::frames;
use serde_json::{Value, json};

/// The front page's flats, with other values. Their cutoffs are 900 €, 35 min, 57.5 m² and Medium.
fn flats(values: Option<Value>) -> Page {
    let mut document: Value =
        serde_json::from_str(include_str!("../../../../../www/examples/flats.json")).unwrap();
    if let Some(values) = values {
        document["state"]["scenario"]["values"] = values;
    }
    Page::new(
        Document::read(&document.to_string())
            .unwrap()
            .sheet()
            .unwrap(),
        Lesson::default(),
    )
}

/// For each frame after the first, the cells that are looked at and the options that are out.
fn played(page: &Page, strategy: Strategy) -> Vec<(Vec<Look>, Vec<usize>)> {
    let analysis = &page.state.analysis;
    let frames = frames(analysis, strategy, analysis.verdict(strategy).unwrap());
    frames
        .into_iter()
        .skip(1)
        .map(|frame| (frame.looks, frame.out))
        .collect()
}

#[test]
fn why_this_opens_on_a_reason_and_keeps_its_numbers_folded() {
    let mut page = flats(None);
    page.act([Action::Toggle(Panel::WhyThis)]).assert_says(&[
        "Commute counts a lot. Flat B is close enough to win.",
        "Rent counts for more, but is already known for every option.",
    ]);
    assert!(!page.text().contains("bits") && !page.text().contains("OI"));
    page.act([Action::Toggle(Panel::Gains)])
        .assert_says(&["Information gain, bits", "(OI-A)"]);
}

#[test]
fn the_reason_follows_the_standing_of_the_option_and_of_the_cue() {
    for (values, reason) in [
        // Flat A leads by 2.2 points, and its size can take 3.5 away.
        (
            json!([[820, 35, null, 1], [900, 35, 57.5, 1], [1150, 60, 35, 2]]),
            "Size counts for less than some cues, but it matters here. Flat A could lose its lead because of it.",
        ),
        (
            json!([[null, 35, 50, 1], [900, 35, 50, 1], [1150, 60, 35, 2]]),
            "Rent counts a lot.",
        ),
        (
            json!([[650, 10, 80, null], [1100, 55, 40, 1], [1150, 60, 35, 2]]),
            "What is still unknown could hardly overturn the choice.",
        ),
        (
            json!([[820, 35, 50, 1], [900, 35, 50, 1], [1150, 60, 35, 2]]),
            "There is nothing more to find out that could help.",
        ),
    ] {
        flats(Some(values))
            .act([Action::Toggle(Panel::WhyThis)])
            .assert_says(&[reason]);
    }
}

#[test]
fn the_measures_are_told_by_this_tables_own_options_and_cues() {
    flats(None)
        .act([
            Action::Reveal(Tab::Strategies),
            Action::Toggle(Panel::Measures),
        ])
        .assert_says(&[
            "Flat A has 3 known values and Flat B has 2, so the option imbalance is 1.",
            "Only Rent is known for every option, so the cue balance is 1.",
        ]);
}

#[test]
fn take_the_best_looks_at_one_cue_and_stops() {
    let mut page = flats(None);
    assert_eq!(
        played(&page, Strategy::TakeTheBest),
        [
            (vec![(0, 0), (1, 0), (2, 0)], vec![1, 2]),
            (vec![], vec![1, 2])
        ]
    );
    page.act([Action::Why(Strategy::TakeTheBest)])
        .assert_says(&[
            "It looks at Rent: good is under 900 €. Flat B and Flat C fall short, and drop out.",
            "That leaves Flat A, so it stops. It needed 3 of the 12 cells.",
        ]);
}

#[test]
fn satisficing_drops_each_option_at_its_first_failing_and_takes_one_back_if_all_fail() {
    let mut page = flats(Some(json!([
        [950, 10, 80, 0],
        [800, 40, 80, 0],
        [1000, 10, 80, 0]
    ])));
    assert_eq!(
        played(&page, Strategy::Satisficing),
        [
            (vec![(0, 0)], vec![0]),
            (vec![(1, 0)], vec![0]),
            (vec![(1, 1)], vec![0, 1]),
            (vec![(2, 0)], vec![0, 1, 2]),
            (vec![], vec![0, 2])
        ]
    );
    page.act([Action::Why(Strategy::Satisficing)])
        .assert_says(&[
            "Commute: 35 min or less is good enough. Flat B falls short",
            "It lowers its standards and takes Flat B",
        ]);
}

#[test]
fn every_strategy_is_played_over_just_the_cells_that_it_is_said_to_need() {
    let mut below = crate::ui::testing::seeded(4);
    for _ in 0..25 {
        let mut cell = |low: usize, steps: usize, step: usize| {
            (below(4) > 0).then(|| low + step * below(steps))
        };
        let values: Vec<_> = (0..3)
            .map(|_| {
                [
                    cell(700, 5, 100),
                    cell(15, 5, 10),
                    cell(40, 5, 10),
                    cell(0, 3, 1),
                ]
            })
            .collect();
        let page = flats(Some(json!(values)));
        for &strategy in &Strategy::ALL[..7] {
            let (verdict, frames) = (
                page.state.analysis.verdict(strategy).unwrap(),
                played(&page, strategy),
            );
            let seen: std::collections::BTreeSet<_> =
                frames.iter().flat_map(|frame| &frame.0).collect();
            assert_eq!(seen.len(), verdict.cells_read, "{strategy:?} on {values:?}");
        }
    }
}
