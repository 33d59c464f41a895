//! Elimination by aspects, satisficing and the cells that each strategy reads, worked by hand. The tables are made up.

use crate::{advice_for, even, range, request, scenario, with};
use nextcue_core::calls::find_disagreement;
use nextcue_core::model::numeric::random::{below, stream};
use nextcue_core::model::strategy::{Strategies, Strategy, Verdict};
use serde_json::{Value, json};

/// Cues from 0 to 10, so that every cutoff is 5.
fn scores(weights: &[f64], values: Value) -> Value {
    let cues: Vec<Value> = weights
        .iter()
        .map(|weight| json!({ "name": "c", "weight": weight, "prior": range(0.0, 10.0) }))
        .collect();
    scenario(json!(cues), values)
}

fn verdicts(scenario: &Value) -> Strategies {
    advice_for(scenario).heuristics.strategies
}

/// Each cell that was read, as its option and its cue, in order.
fn path(verdict: &Verdict) -> Vec<(usize, usize)> {
    verdict
        .steps
        .iter()
        .flat_map(|step| step.read.iter().map(|&option| (option, step.cue)))
        .collect()
}

#[test]
fn elimination_drops_what_falls_short_from_the_heaviest_cue_down() {
    // The cues go 1, 2, 0. Cue 1 drops option 0, all fall short on cue 2, and cue 0 drops options 1 and 3.
    let all = verdicts(&scores(
        &[1.0, 3.0, 2.0],
        json!([[10, 4, 10], [2, 9, 1], [6, 6, 4], [4, 7, 3]]),
    ));
    let elimination = all.elimination_by_aspects;
    let left: Vec<_> = elimination
        .steps
        .iter()
        .map(|step| (step.cue, step.ahead.clone()))
        .collect();
    assert_eq!(left, [(1, vec![1, 2, 3]), (2, vec![1, 2, 3]), (0, vec![2])]);
    assert_eq!(
        (elimination.chosen, elimination.cells_read),
        (vec![2], 4 + 3 + 3)
    );
    // The sums are 42, 31, 32 and 31, so the option that dropped out first is the best.
    assert_eq!((all.wadd.chosen, all.wadd.cells_read), (vec![0], 12));
}

#[test]
fn an_unknown_or_a_value_on_the_cutoff_survives_elimination_but_not_take_the_best() {
    for first in [json!(null), json!(5)] {
        let all = verdicts(&scores(&[2.0, 1.0], json!([[first, 9], [6, 1]])));
        assert_eq!(
            (all.take_the_best.chosen, all.take_the_best.cells_read),
            (vec![1], 2)
        );
        assert_eq!(
            (
                all.elimination_by_aspects.chosen,
                all.elimination_by_aspects.cells_read
            ),
            (vec![0], 4)
        );
    }
}

#[test]
fn satisficing_takes_the_first_that_is_good_enough_and_never_sees_a_better_one() {
    let [failing, fair, perfect] = [json!([9, 4, 9]), json!([6, 5, 6]), json!([10, 10, 10])];
    let found = verdicts(&scores(&[3.0, 2.0, 1.0], json!([failing, fair, perfect]))).satisficing;
    assert_eq!(path(&found), [(0, 0), (0, 1), (1, 0), (1, 1), (1, 2)]);
    assert_eq!((found.chosen, found.cells_read), (vec![1], 5));
    let turned = verdicts(&scores(&[3.0, 2.0, 1.0], json!([perfect, fair, failing]))).satisficing;
    assert_eq!((turned.chosen, turned.cells_read), (vec![0], 3));
}

#[test]
fn where_none_is_good_enough_satisficing_takes_the_first_that_got_furthest() {
    // They meet 0, 2, 1 and 2 standards before they fail.
    let found = verdicts(&scores(
        &[3.0, 2.0, 1.0],
        json!([[1, 9, 9], [6, 6, 1], [9, 1, 9], [9, 9, 4]]),
    ))
    .satisficing;
    assert_eq!((found.chosen, found.cells_read), (vec![1], 1 + 3 + 2 + 3));
}

#[test]
fn both_follow_directions_cutoffs_and_musts_and_skip_a_cue_that_does_not_count() {
    let cues = json!([
        { "name": "Price", "direction": "lower", "weight": 2, "cutoff": 100, "must": { "min": 20 } },
        { "name": "Colour", "weight": 0, "prior": range(0.0, 10.0) },
        { "name": "Stars", "cutoff": 3 },
    ]);
    let all = verdicts(&scenario(
        cues,
        json!([[10, 9, 5], [120, 9, 5], [100, 0, 3], [50, 9, 2]]),
    ));
    assert_eq!(path(&all.satisficing), [(1, 0), (2, 0), (2, 2)]);
    assert_eq!(
        path(&all.elimination_by_aspects),
        [(1, 0), (2, 0), (3, 0), (2, 2), (3, 2)]
    );
    assert_eq!(
        [all.satisficing.chosen, all.elimination_by_aspects.chosen],
        [[2], [2]]
    );
    assert_eq!(
        [all.wadd.cells_read, all.tallying.cells_read],
        [3 * 2, 3 * 3]
    );
}

#[test]
fn take_two_counts_a_cell_once_though_its_tie_break_reads_it_again() {
    let two = verdicts(&scores(&[2.0, 1.0], json!([[9, 1], [1, 9]]))).take_two;
    assert_eq!((path(&two).len(), two.cells_read), (6, 4));
}

#[test]
fn on_full_yes_no_tables_elimination_picks_the_last_rows_of_a_dictionary() {
    let generator = &mut stream(3, 0);
    for _ in 0..60 {
        let rows: Vec<Vec<usize>> = (0..2 + below(generator, 5))
            .map(|_| (0..4).map(|_| below(generator, 2)).collect())
            .collect();
        let cues = json!(vec![json!({ "name": "c", "prior": even(&[0.0, 1.0]) }); 4]);
        let all = verdicts(&scenario(cues, json!(rows)));
        let last: Vec<usize> = (0..rows.len())
            .filter(|&option| Some(&rows[option]) == rows.iter().max())
            .collect();
        assert_eq!(all.elimination_by_aspects.chosen, last, "{rows:?}");
        if let Some(first) = rows.iter().position(|row| *row == [1; 4]) {
            assert_eq!(all.satisficing.chosen, [first], "{rows:?}");
        }
    }
}

#[test]
fn a_table_of_disagreement_keeps_its_unknowns_and_is_the_same_for_a_seed() {
    let template = scores(
        &[4.0, 3.0, 2.0],
        json!([[1, 1, null], [1, 1, 1], [1, 1, 1]]),
    );
    for (seed, &rival) in (0..24).zip(Strategy::ALL[1..7].iter().cycle()) {
        let asked =
            request(json!({ "scenario": template, "strategies": ["wadd", rival], "seed": seed }));
        let found = find_disagreement(&asked).unwrap();
        assert_eq!(found, find_disagreement(&asked).unwrap());
        let found = found.scenario.unwrap();
        assert_eq!(found.values[0][2], None);
        assert!(
            found
                .values
                .iter()
                .flatten()
                .flatten()
                .all(|value| (0.0..=10.0).contains(value))
        );
        // All cues have one scale, so weighted additive is the plain weighted sum, with 5 for the unknown.
        let sum = |option: usize| -> f64 {
            found.values[option]
                .iter()
                .zip([4.0, 3.0, 2.0])
                .map(|(value, weight)| weight * value.unwrap_or(5.0))
                .sum()
        };
        let best = (0..3).max_by(|&a, &b| sum(a).total_cmp(&sum(b))).unwrap();
        let picked = verdicts(&json!(found)).of(rival).unwrap().chosen.clone();
        assert!(
            picked.len() == 1 && picked[0] != best,
            "{rival:?}, seed {seed}"
        );
    }
}

#[test]
fn strategies_that_cannot_disagree_give_no_table_and_bad_requests_are_named() {
    let one_cue = scores(&[1.0], json!([[1], [2]]));
    let ask = |fields: Value| find_disagreement(&request(fields));
    assert_eq!(
        ask(json!({ "scenario": one_cue, "strategies": ["wadd", "equalWeights"] }))
            .unwrap()
            .scenario,
        None
    );
    for (fields, place) in [
        (
            json!({ "scenario": one_cue, "strategies": ["wadd", "wadd"] }),
            "strategies",
        ),
        (
            json!({ "scenario": one_cue, "strategies": ["wadd", "own"] }),
            "ownStrategy",
        ),
        (
            json!({ "scenario": with(one_cue.clone(), "preferences", json!({})) }),
            "scenario.preferences",
        ),
        (
            json!({ "scenario": scores(&[1.0], json!(vec![[1]; 201])) }),
            "scenario.values",
        ),
    ] {
        let refusal = ask(fields).unwrap_err().to_string();
        assert!(refusal.starts_with(place), "{refusal}");
    }
}
