//! `scoreAttempt`, and the point that each ready search exercise teaches.

use crate::{even, quiet, request, scenario, with};
use approx::assert_abs_diff_eq;
use nextcue_core::calls::{SearchedTable, judge_searches, score_attempt};
use nextcue_core::document::Document;
use nextcue_core::model::attempt::{AttemptScore, Judge, Look, payne_index};
use nextcue_core::model::numeric::random::{stream, uniform};
use nextcue_core::model::table::Table;
use nextcue_core::sheet::Sheet;
use serde_json::{Value, json};

/// Two options, and two cues that are 0 or 1 with even odds. The first cue weighs twice the second.
fn coins(looks: Value, choice: usize) -> Value {
    let cue = |name: &str, weight: f64, cost: f64| json!({ "name": name, "weight": weight, "cost": cost, "prior": even(&[0.0, 1.0]) });
    let blank = scenario(
        json!([cue("a", 2.0, 3.0), cue("b", 1.0, 1.0)]),
        json!([[null, null], [null, null]]),
    );
    json!({ "scenario": with(blank, "noise", json!(0)), "truth": [[0, 1], [1, 0]], "looks": looks, "choice": choice })
}

fn score(attempt: Value) -> AttemptScore {
    score_attempt(&request(attempt)).unwrap()
}

#[test]
fn paynes_index_counts_steps_within_an_option_against_those_within_a_cue() {
    assert_eq!(
        payne_index(&[(0, 0), (0, 1), (1, 1), (1, 2), (0, 0)]),
        Some(1.0 / 3.0)
    );
    assert_eq!(payne_index(&[(0, 0), (1, 0), (2, 0)]), Some(-1.0));
    assert_eq!(
        [payne_index(&[(0, 0), (1, 1), (1, 1)]), payne_index(&[])],
        [None; 2]
    );
}

#[test]
fn each_look_is_judged_by_what_was_known_before_it() {
    let found = score(coins(json!([[0, 1], [1, 1], [1, 0]]), 1));
    assert_eq!(
        (found.cost, found.best, found.payne_index),
        (5.0, true, Some(0.0))
    );
    let admitted: Vec<(bool, bool)> = found
        .steps
        .iter()
        .map(|step| (step.oi_acquire, step.cb_acquire))
        .collect();
    assert_eq!(admitted, [(false, false), (true, true), (false, false)]);
    // A score is 0, 1, 2 or 3 with even odds, and a tie counts half. Seeing one `b` leaves 1 or 3, which wins 5 of 8 times.
    // Seeing one `a` leaves 2 or 3, which wins 6 of 8.
    assert_abs_diff_eq!(found.steps[0].gain, 0.125, epsilon = 1e-6);
    assert_abs_diff_eq!(found.steps[0].best_gain, 0.25, epsilon = 1e-6);
    assert!(!score(coins(json!([]), 0)).best);
}

#[test]
fn a_cell_that_the_budget_cannot_pay_for_was_not_open() {
    let found = score(with(coins(json!([[0, 1]]), 0), "budget", json!(2)));
    assert_abs_diff_eq!(found.steps[0].best_gain, 0.125, epsilon = 1e-6);
}

#[test]
fn among_equal_weights_the_rule_that_completes_cues_goes_cue_by_cue() {
    let blank = scenario(
        json!([{ "name": "a" }, { "name": "b" }]),
        json!([[null, null], [null, null], [null, null]]),
    );
    let table = SearchedTable {
        scenario: request(blank),
        truth: vec![vec![Some(0.5); 2]; 3],
        budget: Some(4.0),
        searches: Vec::new(),
    };
    assert_eq!(
        judge_searches(&[table], &mut quiet).unwrap()[0].rivals[2].looks,
        [(0, 0), (1, 0), (2, 0), (0, 1)]
    );
}

#[test]
fn a_bad_attempt_is_refused_by_its_field() {
    let known = |mut attempt: Value| {
        attempt["scenario"]["values"][1][0] = json!(0);
        attempt
    };
    for (attempt, field) in [
        (coins(json!([[0, 0], [0, 2]]), 0), "looks[1]"),
        (coins(json!([]), 2), "choice"),
        (with(coins(json!([]), 0), "truth", json!([[0, 1]])), "truth"),
        (
            with(
                coins(json!([[1, 1]]), 0),
                "truth",
                json!([[0, 1], [1, null]]),
            ),
            "looks[0]",
        ),
        (known(coins(json!([]), 0)), "truth[1][0]"),
    ] {
        assert_eq!(
            score_attempt(&request(attempt))
                .unwrap_err()
                .path
                .to_string(),
            field
        );
    }
}

/// Those of a lesson's steps.
fn sheets(json: &str) -> Vec<Sheet> {
    let state: serde_json::Value =
        serde_json::from_str(Document::read(json).unwrap().state.get()).unwrap();
    let steps = state["steps"].as_array().unwrap().iter();
    steps
        .map(|step| Sheet::from_state(&step["page"]["state"].to_string()).unwrap())
        .collect()
}

/// The option with the highest weighted sum, where each cue runs from 0 to 1 over its usual values and an unknown is ½.
fn by_hand(sheet: &Sheet, truth: &[Vec<Option<f64>>], is_seen: impl Fn(Look) -> bool) -> usize {
    let table = sheet.table().unwrap();
    let sum = |option: usize| -> f64 {
        let part = |(index, cue): (usize, &nextcue_core::model::table::CheckedCue)| {
            let ((low, high), is_known) = (
                cue.prior.ends(),
                sheet.entry(option, index).value().is_some(),
            );
            let place = truth[option][index]
                .filter(|_| is_known || is_seen((option, index)))
                .map_or(0.5, |value| (value - low) / (high - low));
            let is_lower = cue.direction == nextcue_core::model::table::Direction::Lower;
            cue.weight * if is_lower { 1.0 - place } else { place }
        };
        table.cues().iter().enumerate().map(part).sum()
    };
    (0..truth.len())
        .max_by(|&a, &b| sum(a).total_cmp(&sum(b)))
        .unwrap()
}

#[test]
fn in_two_phone_calls_the_flat_that_looks_best_is_not_and_the_advices_first_call_shows_it() {
    let sheet = &sheets(include_str!("../../../www/exercises/two-phone-calls.json"))[0];
    let truth = sheet.truth();
    let (blind, best) = (
        by_hand(sheet, &truth, |_| false),
        by_hand(sheet, &truth, |_| true),
    );
    let table = SearchedTable {
        scenario: sheet.scenario(),
        truth: truth.clone(),
        budget: sheet.budget,
        searches: Vec::new(),
    };
    let judged = judge_searches(&[table], &mut quiet).unwrap().remove(0);
    let advice = &judged.rivals[0];
    assert_ne!(blind, best);
    assert_eq!((judged.best, &advice.chosen), (vec![best], &vec![best]));
    assert_eq!(by_hand(sheet, &truth, |look| look == advice.looks[0]), best);
}

#[test]
fn in_three_searches_going_cue_by_cue_beats_going_option_by_option() {
    let by_cue = |(_, cue): Look| cue < 2;
    let by_option = |(option, cue): Look| 4 * option + cue < 6;
    let (mut generator, mut right, mut own_right) = (stream(1, 0), [0; 2], [0; 2]);
    for sheet in sheets(include_str!("../../../www/exercises/three-searches.json")) {
        let table: Table = sheet.table().unwrap();
        let count = |truth: &[Vec<Option<f64>>], right: &mut [usize; 2]| {
            let best = by_hand(&sheet, truth, |_| true);
            right[0] += usize::from(by_hand(&sheet, truth, by_cue) == best);
            right[1] += usize::from(by_hand(&sheet, truth, by_option) == best);
            best
        };
        let truth = sheet.truth();
        assert_eq!(
            Judge::new(&table, &truth, sheet.budget).best,
            [count(&truth, &mut own_right)]
        );
        // The same holds for tables drawn from the usual values, so it is no trick of these three.
        for _ in 0..200 {
            let mut draw =
                |(low, high): (f64, f64)| Some(low + (high - low) * uniform(&mut generator));
            let truth: Vec<Vec<_>> = (0..3)
                .map(|_| {
                    table
                        .cues()
                        .iter()
                        .map(|cue| draw(cue.prior.ends()))
                        .collect()
                })
                .collect();
            count(&truth, &mut right);
        }
    }
    assert!(own_right[0] == 3 && own_right[1] <= 1, "{own_right:?}");
    assert!(right[0] > right[1] + 60, "{right:?} of 600");
}
