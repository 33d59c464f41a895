//! Bayes' rule, prediction, anchoring, feedback and calibration.

use crate::request;
use approx::assert_abs_diff_eq;
use nextcue_core::calls::{self as api, Invalid};
use nextcue_core::model::bayes::largest_remainder;
use nextcue_core::model::numeric::random::{below, stream};
use serde_json::{Value, json};

fn posterior(prior: Value, likelihoods: Value) -> Result<Vec<f64>, Invalid> {
    api::update_belief(&request(
        json!({ "prior": prior, "likelihoods": likelihoods }),
    ))
    .map(|belief| belief.posterior)
}

fn median(prior: Value, observed: f64) -> f64 {
    api::predict_total(&request(json!({ "prior": prior, "observed": observed })))
        .unwrap()
        .median
}

#[test]
fn the_cab_is_blue_12_times_in_29() {
    assert_abs_diff_eq!(
        posterior(json!([15, 85]), json!([[0.8, 0.2]])).unwrap()[0],
        12.0 / 29.0,
        epsilon = 1e-15
    );
    assert_eq!(largest_remainder(&[1.0 / 3.0; 3], 1000), [334, 333, 333]);
}

#[test]
fn long_runs_do_not_underflow_and_impossible_evidence_is_named() {
    let run = [vec![[0.01, 0.01]; 400], vec![[0.2, 0.1]]].concat();
    assert_abs_diff_eq!(
        posterior(json!([1, 1]), json!(run)).unwrap()[0],
        2.0 / 3.0,
        epsilon = 1e-12
    );
    assert_eq!(
        posterior(json!([1, 0]), json!([[0.5, 0.5], [0, 0.8]]))
            .unwrap_err()
            .path
            .to_string(),
        "likelihoods[1]"
    );
}

#[test]
fn each_prediction_splits_its_posterior_in_half() {
    type Density = fn(f64) -> f64;
    let priors: [(Value, Density); 3] = [
        (json!({ "kind": "normal", "mean": 75, "sd": 16 }), |x| {
            (-0.5 * ((x - 75.0) / 16.0).powi(2)).exp()
        }),
        (json!({ "kind": "erlang", "scale": 6 }), |x| {
            x * (-x / 6.0).exp()
        }),
        (json!({ "kind": "powerLaw", "exponent": 4 }), |x| x.powi(-4)),
    ];
    for (prior, density) in priors {
        for observed in [1.0, 18.0, 96.0] {
            // The midpoint rule in ln x, which takes in the likelihood 1/x.
            let area = |from: f64, to: f64| {
                (0..20_000)
                    .map(|step| density(from * (to / from).powf((f64::from(step) + 0.5) / 2e4)))
                    .sum::<f64>()
                    * (to / from).ln()
            };
            let middle = median(prior.clone(), observed);
            approx::assert_relative_eq!(
                area(observed, middle),
                area(middle, 200.0 * middle),
                max_relative = 1e-4
            );
        }
    }
    // Weights of 1/2, 1/4 and 1/4.
    assert_eq!(
        median(json!({ "kind": "samples", "values": [4, 1, 2, 4] }), 2.0),
        2.0
    );
    assert_eq!(
        median(json!({ "kind": "normal", "mean": 0, "sd": 1e-40 }), 1e40),
        1e40
    );
}

#[test]
fn adjustment_ends_at_the_belief_and_stops_sooner_when_time_is_dear() {
    let adjust = |cost: f64| {
        api::adjust_from_anchor(&request(json!({ "anchor": 0, "mean": 13, "sd": 2, "step": 1, "timeCost": cost, "maxSteps": 400 }))).unwrap()
    };
    let last = adjust(0.0).steps[400];
    // Two draws from one normal differ by 2σ/√π on average.
    assert_abs_diff_eq!(
        [last.estimate, last.expected_error].as_slice(),
        [13.0, 4.0 / std::f64::consts::PI.sqrt()].as_slice(),
        epsilon = 1e-6
    );
    assert!(
        [5.0, 0.2, 0.05, 0.01]
            .map(|cost| adjust(cost).best_steps)
            .is_sorted_by(|a, b| a < b)
    );
}

#[test]
fn greedy_patrols_follow_their_closed_form() {
    let settings = json!({ "trueRates": [100, 100], "reportRates": [0.3, 0.2], "discovery": 0.5, "policy": "greedy", "rounds": 50 });
    let found = api::simulate_feedback(&request(settings)).unwrap();
    assert_abs_diff_eq!(
        found.record_share[0],
        (30.0 + 50.0 * 65.0) / (50.0 + 50.0 * 85.0),
        epsilon = 1e-12
    );
    assert_eq!(found.patrol_share, [1.0, 0.0]);
}

#[test]
fn the_brier_score_is_the_sum_of_its_parts() {
    let generator = &mut stream(9, 0);
    for count in 1..40 {
        let (confidence, correct): (Vec<f64>, Vec<usize>) = (0..count)
            .map(|_| (below(generator, 11) as f64 / 10.0, below(generator, 2)))
            .unzip();
        let found = api::score_calibration(&request(
            json!({ "confidence": confidence, "correct": correct }),
        ))
        .unwrap();
        assert_abs_diff_eq!(
            found.brier,
            found.reliability - found.resolution + found.uncertainty,
            epsilon = 1e-12
        );
    }
    // Wilson's interval for 81 of 263, from Newcombe 1998.
    let correct: Vec<usize> = (0..263).map(|index| usize::from(index < 81)).collect();
    let found = api::score_calibration(&request(
        json!({ "confidence": vec![0.5; 263], "correct": correct }),
    ))
    .unwrap();
    assert_abs_diff_eq!(
        found.bins[0].interval.as_slice(),
        [0.2553, 0.3662].as_slice(),
        epsilon = 5e-5
    );
}

#[test]
fn friends_gain_on_one_scale_and_equal_insight_still_overrates_the_weak() {
    let pooled = |boldness: f64| {
        api::follow_confident(&request(
            json!({ "dPrimes": [2, 1], "boldness": [1, boldness] }),
        ))
        .unwrap()
    };
    assert_abs_diff_eq!(pooled(1.0).together, pooled(1.0).best, epsilon = 1e-15);
    assert_abs_diff_eq!(pooled(1e9).together, pooled(1.0).alone[1], epsilon = 1e-8);
    let found = api::self_assess(&request(
        json!({ "scores": [0, 0.75], "sureWhenRight": 0.85, "sureWhenWrong": 0.45 }),
    ))
    .unwrap();
    assert_abs_diff_eq!(
        [
            found.estimates[0],
            found.estimates[1],
            found.crossover.unwrap()
        ]
        .as_slice(),
        [0.45, 0.75, 0.75].as_slice(),
        epsilon = 1e-12
    );
}
