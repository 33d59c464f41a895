//! The human study's tasks, and the fitting of people.

use crate::{quiet, request};
use approx::assert_abs_diff_eq;
use nextcue_core::calls::{self as api, RunsRequest};
use nextcue_core::model::practice::{Answer, Buyer, Task, TaskKind, tasks};
use nextcue_core::model::strategy::Estimates;
use nextcue_core::model::study::StrategyName;
use serde_json::json;
use std::collections::BTreeMap;

fn lead_of_a(task: &Task, estimate: f64) -> f64 {
    let rows = task.rows(task.mask());
    (0..4)
        .map(|cue| {
            (4 - cue) as f64 * (rows[0][cue].unwrap_or(estimate) - rows[1][cue].unwrap_or(estimate))
        })
        .sum()
}

fn run(kind: TaskKind, blocks: usize, estimate: f64) -> Vec<Answer> {
    let answer = |task: Task| {
        request(
            json!({ "task": task, "chosen": usize::from(lead_of_a(&task, estimate) < 0.0), "seconds": task.mask().known() }),
        )
    };
    tasks(kind, blocks, 3).into_iter().map(answer).collect()
}

#[test]
fn the_tasks_follow_the_published_design() {
    for seed in 0..5 {
        let (all, mut levels) = (tasks(TaskKind::Choose, 6, seed), BTreeMap::new());
        all.iter()
            .for_each(|task| *levels.entry(task.mask().spread()).or_insert(0) += 1);
        assert_eq!(levels.into_values().collect::<Vec<_>>(), [12; 13]);
        let right_with = |estimate| {
            all.iter()
                .filter(|task| lead_of_a(task, estimate) * (task.score(0) - task.score(1)) > 0.0)
                .count()
        };
        // Nine of the 13 levels have a half-known cue. 102 of 156 is 65%, where the source has 64%.
        assert_eq!(
            [right_with(50.0), right_with(20.0), right_with(80.0)],
            [156, 102, 102]
        );
        assert_eq!(all[..26], tasks(TaskKind::Choose, 1, seed));
    }
    assert_ne!(tasks(TaskKind::Choose, 1, 1), tasks(TaskKind::Choose, 1, 2));
}

#[test]
fn a_pessimist_is_recognised() {
    let results = api::score_runs(
        &RunsRequest {
            runs: vec![run(TaskKind::Choose, 6, 20.0)],
            price: None,
        },
        &mut quiet,
    )
    .unwrap();
    let fit = &results.fits[0];
    let leader = fit
        .candidates
        .iter()
        .find(|candidate| candidate.posterior > 0.99)
        .unwrap();
    assert_eq!(
        (leader.strategy, leader.estimates),
        (StrategyName::Wadd, Estimates::Negative)
    );
    // The level 20 is 30/√500 sd below the mean.
    let estimate = fit.pooled_estimate.unwrap();
    assert_abs_diff_eq!(
        estimate.mean,
        -30.0 / 500f64.sqrt(),
        epsilon = 2.0 * estimate.standard_error
    );
    assert!(
        estimate.mean + 2.0 * estimate.standard_error < 0.0,
        "{estimate:?}"
    );
    assert_abs_diff_eq!(results.accuracy.mean, 102.0 / 156.0, epsilon = 1e-12);
    assert!(
        results
            .by_cue_balance
            .iter()
            .all(|cell| cell.seconds == cell.known as f64)
    );
}

#[test]
fn the_evidence_is_its_integral() {
    let trial = |values, chosen| json!({ "values": values, "chosen": chosen });
    let (clear, tie) = (json!([[80], [20]]), json!([[40], [40]]));
    let trials = [
        trial(&clear, 0),
        trial(&clear, 0),
        trial(&clear, 1),
        trial(&tie, 0),
    ];
    let fit = api::fit_choices(&request(json!({ "weights": [1], "trials": trials }))).unwrap();
    // ∫ ε(1 − ε)² from 0 to ½ is 11/192.
    assert_abs_diff_eq!(
        fit.candidates[0].log_evidence,
        (11.0f64 / 192.0).ln(),
        epsilon = 1e-12
    );
    assert_eq!(fit.pooled_estimate, None);
}

#[test]
fn the_advice_buys_only_what_pays() {
    let buyers = |price| {
        api::score_runs(
            &RunsRequest {
                runs: vec![run(TaskKind::Buy, 6, 50.0)],
                price: Some(price),
            },
            &mut quiet,
        )
        .unwrap()
        .buyers
    };
    let (fair, dear) = (buyers(1.0), buyers(60.0));
    let [advice, nothing, everything] =
        [Buyer::Advice, Buyer::Nothing, Buyer::Everything].map(|buyer| fair[buyer as usize]);
    assert!(advice.points > nothing.points && advice.points > everything.points);
    // The 13 levels have 48 unknown cells in all.
    assert_abs_diff_eq!(everything.cells, 48.0 / 13.0, epsilon = 1e-12);
    assert_eq!(
        (everything.accuracy, dear[Buyer::Advice as usize].cells),
        (1.0, 0.0)
    );
}

#[test]
fn in_the_long_run_the_advice_beats_buying_nothing() {
    let answer = |task: Task| {
        request(
            json!({ "task": task, "chosen": usize::from(lead_of_a(&task, 50.0) < 0.0), "seconds": 1 }),
        )
    };
    let runs: Vec<Vec<Answer>> = (1..=150)
        .map(|seed| {
            tasks(TaskKind::Buy, 1, seed)
                .into_iter()
                .map(answer)
                .collect()
        })
        .collect();
    let buyers = api::score_runs(
        &RunsRequest {
            runs,
            price: Some(1.0),
        },
        &mut quiet,
    )
    .unwrap()
    .buyers;
    // These people buy nothing, and choose by this file's own sum.
    let lead = buyers[Buyer::Advice as usize].persons_lead;
    assert!(lead.mean + 5.0 * lead.standard_error < 0.0, "{lead:?}");
}
