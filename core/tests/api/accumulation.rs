//! Diffusion, sequential tests and accumulators, against closed forms and each other.

use crate::{quiet, request, with};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use nextcue_core::calls as api;
use nextcue_core::model::accumulation::{Diffusion, Passage, solve};
use nextcue_core::model::numeric::random::{stream, uniform};
use nextcue_core::model::numeric::{dot, gauss_legendre, logistic};
use serde_json::{Value, json};

fn solved(settings: Value) -> Passage {
    api::solve_diffusion(&request(settings)).unwrap()
}

#[test]
fn negative_and_zero_drift_have_their_closed_forms() {
    for (drift, upper, mean) in [(-1.0, logistic(-2.0), 1f64.tanh()), (0.0, 0.5, 1.0)] {
        for leak in [0.0, 1e-12] {
            let found = solved(json!({ "drift": drift, "leak": leak }));
            assert_abs_diff_eq!(
                [1.0 - found.error_rate, found.mean_decision_time].as_slice(),
                [upper, mean].as_slice(),
                epsilon = 1e-10
            );
        }
    }
}

#[test]
fn a_start_beside_a_bound_only_ever_lowers_the_chance_of_the_other() {
    let times: Vec<f64> = (1..200).map(|step| 0.3 + f64::from(step) / 50.0).collect();
    let found = [0.98, 0.99, 0.998]
        .map(|start| solved(json!({ "drift": 0, "start": start, "times": times })));
    assert_abs_diff_eq!(
        found.each_ref().map(|found| found.error_rate).as_slice(),
        [0.01, 0.005, 0.001].as_slice(),
        epsilon = 1e-12
    );
    assert!(
        (0..times.len())
            .all(|time| found.is_sorted_by(|a, b| a.lower_density[time] >= b.lower_density[time]))
    );
}

#[test]
fn the_two_ways_to_a_density_agree_where_the_leak_vanishes() {
    let settings = json!({ "drift": 1.7, "start": -0.4, "threshold": 1.3, "times": [0.31, 0.4, 1, 1.98, 2, 7] });
    let (series, contour) = (
        solved(settings.clone()),
        solved(with(settings, "leak", json!(1e-13))),
    );
    assert_abs_diff_eq!(
        [series.upper_density, series.lower_density]
            .concat()
            .as_slice(),
        [contour.upper_density, contour.lower_density]
            .concat()
            .as_slice(),
        epsilon = 1e-9
    );
}

#[test]
fn densities_integrate_to_the_error_rate_and_mean_across_the_stated_range() {
    // Panels of equal width in log time.
    let rule = gauss_legendre(12);
    let points = (-160..80).flat_map(|panel| {
        rule.iter()
            .map(move |(node, weight)| ((f64::from(panel) + node) / 10.0, weight / 10.0))
    });
    let (times, weights): (Vec<f64>, Vec<f64>) = points
        .map(|(log, weight)| (log.exp(), weight * log.exp()))
        .unzip();
    let generator = &mut stream(11, 0);
    for trial in 0..24 {
        let mut between = |size: f64| size * (2.0 * uniform(generator) - 1.0);
        let size = [3.0, 20.0, 100.0][trial % 3];
        let settings = Diffusion {
            drift: between(size),
            leak: if trial % 4 == 0 { 0.0 } else { between(size) },
            start: between(0.99),
            non_decision_time: 0.0,
            ..Diffusion::default()
        };
        let found = solve(&settings, &times).unwrap();
        assert!(
            found
                .upper_density
                .iter()
                .chain(&found.lower_density)
                .all(|density| density.is_finite() && *density >= 0.0),
            "{settings:?}"
        );
        // A strong leak can hold the evidence for longer than these times reach.
        if found.mean_decision_time < 20.0 {
            assert_abs_diff_eq!(
                dot(&found.lower_density, &weights),
                found.error_rate,
                epsilon = 1e-7
            );
            let mean: f64 = (0..times.len())
                .map(|index| {
                    times[index]
                        * weights[index]
                        * (found.upper_density[index] + found.lower_density[index])
                })
                .sum();
            assert_relative_eq!(mean, found.mean_decision_time, max_relative = 1e-5);
        }
    }
}

#[test]
fn simulations_agree_with_the_exact_solution_and_count_the_undecided() {
    let process = json!({ "drift": 0.5, "leak": 0.8, "start": 0.2 });
    let (exact, found) = (
        solved(process.clone()),
        api::simulate_diffusion(&request(with(process, "trials", json!(30_000))), &mut quiet)
            .unwrap(),
    );
    assert_abs_diff_eq!(
        found.error_rate.unwrap(),
        exact.error_rate,
        epsilon = 4.0 * found.error_rate_se.unwrap()
    );
    assert_abs_diff_eq!(
        found.mean_decision_time.unwrap(),
        exact.mean_decision_time,
        epsilon = 4.0 * found.mean_decision_time_se.unwrap()
    );
    let cut_short = api::simulate_diffusion(
        &request(json!({ "threshold": 50, "maxTime": 1, "trials": 7 })),
        &mut quiet,
    )
    .unwrap();
    assert_eq!((cut_short.undecided, cut_short.error_rate), (7, None));

    // The difference of two accumulators is a diffusion.
    let pair = api::simulate_accumulators(
        &request(json!({ "inputs": [2, 1], "decay": 1.3, "rule": "posterior", "trials": 20_000 })),
        &mut quiet,
    )
    .unwrap();
    let exact = solved(json!({ "leak": 0.3, "noise": 2f64.sqrt(), "threshold": 2 }));
    assert_abs_diff_eq!(
        pair.choice_probabilities[1],
        exact.error_rate,
        epsilon = 4.0 * pair.choice_probability_ses[1]
    );
    assert_abs_diff_eq!(
        pair.mean_decision_time.unwrap(),
        exact.mean_decision_time,
        epsilon = 4.0 * pair.mean_decision_time_se.unwrap()
    );
}

#[test]
fn trials_from_beside_a_bound_take_the_time_of_the_closed_form() {
    // With no drift and a noise of 1, the mean time is threshold² − start².
    let settings = json!({ "drift": 0, "threshold": 0.5, "start": 0.48, "trials": 100_000 });
    let trials = api::simulate_diffusion(&request(settings), &mut |_| {}).unwrap();
    let miss = trials.mean_decision_time.unwrap() - (0.25 - 0.48 * 0.48);
    assert!(
        miss.abs() < 3.0 * trials.mean_decision_time_se.unwrap(),
        "{miss}"
    );
}

#[test]
fn two_options_take_their_exact_times_and_more_take_longer() {
    let curves = api::hicks_law(&request(json!({ "trials": 1000 })), &mut quiet)
        .unwrap()
        .curves;
    let [free, fixed] = [1, 4].map(|curve| curves[curve].points[0].time.unwrap());
    assert_abs_diff_eq!(
        free.mean,
        0.9 * 19f64.ln(),
        epsilon = 4.0 * free.standard_error
    );
    assert_abs_diff_eq!(fixed.mean, 2.0 * 1.644_853_627f64.powi(2), epsilon = 1e-7);
    assert!(curves.iter().all(|curve| {
        curve
            .points
            .is_sorted_by(|a, b| a.time.unwrap().mean < b.time.unwrap().mean)
    }));
}

#[test]
fn no_threshold_earns_more_than_the_best_one() {
    let task: nextcue_core::model::accumulation::RewardTask =
        request(json!({ "drift": 0.7, "noise": 1.2, "errorPenalty": 3 }));
    let best = api::optimise_threshold(&task).unwrap();
    assert!(
        (1..3000)
            .all(|step| task.at(f64::from(step) / 1000.0).reward_rate <= best.reward_rate + 1e-15)
    );
    let exact = solved(json!({ "drift": 0.7, "noise": 1.2, "threshold": best.threshold }));
    assert_abs_diff_eq!(
        [best.error_rate, best.mean_decision_time].as_slice(),
        [exact.error_rate, exact.mean_decision_time].as_slice(),
        epsilon = 1e-12
    );
}

#[test]
fn walds_test_keeps_its_error_rates_with_fewer_samples() {
    let test = json!({ "separation": 1, "falseAlarmRate": 0.05, "missRate": 0.05 });
    // (2 × 1.645)² is 10.8.
    assert_eq!(
        api::plan_fixed_sample(&request(test.clone()))
            .unwrap()
            .sample_count,
        11.0
    );
    let found = api::simulate_wald(
        &request(json!({ "test": test, "trials": 5000, "seed": 1 })),
        &mut quiet,
    )
    .unwrap();
    // Ignoring the overshoot, Wald's formula gives 5.3 samples.
    assert!(
        (5.3..8.0).contains(&found.sample_count.mean)
            && found.false_alarm_rate.mean < 0.05
            && found.miss_rate.mean < 0.05
    );
}

#[test]
fn cues_move_the_odds_by_their_own_until_the_threshold() {
    let found = api::accumulate_cues(&request(json!({ "cells": [[1, 1, 1, 0], [0, 1, 0, 1]], "validities": [0.8, 0.9, 0.75, 0.99], "threshold": 2 }))).unwrap();
    assert_eq!((found.decided, found.steps_used), (true, 3));
    assert_abs_diff_eq!(found.posterior[0], 12.0 / 13.0, epsilon = 1e-12);
}
