//! The small Bayesian models, and search and stop.

use crate::{quiet, request, with};
use approx::assert_abs_diff_eq;
use nextcue_core::calls::{self as api, Invalid};
use nextcue_core::import::{ReadOptions, read_cases, read_experiment, split};
use nextcue_core::model::bayes::largest_remainder;
use nextcue_core::model::numeric::mean;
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

#[test]
fn one_rule_has_the_evidence_of_its_integral() {
    let settings = json!({ "differences": [[1], [1], [-1], [1]], "validities": [0.8], "discriminationRates": [0.5], "choices": [[1, 1, 0, 0]] });
    for model in ["searchStop", "stop", "ttbWeighted", "ttbValidity", "wadd"] {
        let fit = api::fit_search_stop(
            &request(with(settings.clone(), "model", json!(model))),
            &mut quiet,
        )
        .unwrap();
        // With one cue all models agree: 2∫γ³(1 − γ) from ½ to 1 is 13/160. Without the slip it is 15/32.
        assert_abs_diff_eq!(fit.log_evidence, (13.0f64 / 160.0).ln(), epsilon = 1e-12);
        assert_abs_diff_eq!(
            fit.held_out_log_score,
            3.0 * (13.0f64 / 160.0 / (11.0 / 96.0)).ln() + (13.0f64 / 160.0 / (15.0 / 32.0)).ln(),
            epsilon = 1e-9
        );
    }
}

#[test]
fn simulated_people_are_recovered() {
    let generator = &mut stream(10, 0);
    let differences: Vec<Vec<i8>> = (0..120)
        .map(|_| (0..5).map(|_| below(generator, 3) as i8 - 1).collect())
        .collect();
    let questions = json!({ "differences": differences, "validities": [0.8, 0.76, 0.72, 0.68, 0.64], "discriminationRates": [0.1, 0.2, 0.3, 0.4, 0.5] });
    let truths = [
        (0.95, 0.95),
        (0.2, 0.95),
        (0.5, 0.05),
        (0.95, 0.95),
        (0.2, 0.95),
        (0.5, 0.05),
    ];
    let people: Vec<Value> = truths
        .iter()
        .map(|(weight, stop)| json!({ "validityWeight": weight, "stopEarly": stop }))
        .collect();
    let settings = with(
        with(
            with(questions.clone(), "people", json!(people)),
            "gamma",
            json!(0.9),
        ),
        "seed",
        json!(1),
    );
    let choices = api::simulate_search_stop(&request(settings))
        .unwrap()
        .choices;
    let fits = api::compare_search_stop(
        &request(with(questions, "choices", json!(choices))),
        &mut quiet,
    )
    .unwrap()
    .fits;
    assert!(
        fits[0].converged
            && fits[1..]
                .iter()
                .all(|other| other.log_evidence < fits[0].log_evidence - 5.0)
    );
    assert_abs_diff_eq!(fits[0].gamma, 0.9, epsilon = 3.0 * fits[0].gamma_sd);
    let (stops, weights) = (
        fits[0].stop_early.as_ref().unwrap(),
        fits[0].validity_weight.as_ref().unwrap(),
    );
    assert!(
        mean(
            &truths
                .iter()
                .zip(stops)
                .map(|(truth, found)| (truth.1 - found).abs())
                .collect::<Vec<_>>()
        ) < 0.15,
        "{stops:?}"
    );
    assert!(
        weights[0] > 0.72 && weights[3] > 0.72 && weights[1] < 0.6 && weights[4] < 0.6,
        "{weights:?}"
    );
}

#[test]
fn an_experiment_is_put_together_from_its_tables_in_any_order() {
    let read = |texts: &[&str]| {
        let table = |(index, text): (usize, &&str)| {
            (
                format!("{index}.csv"),
                read_cases(split(text, 99).unwrap(), ReadOptions::default())
                    .unwrap()
                    .cases,
            )
        };
        read_experiment(&texts.iter().enumerate().map(table).collect::<Vec<_>>())
    };
    let (choices, objects, cues) = (
        "Person;q1;q2\n1;1;\n",
        "Name;Port;Club\nAby;yes;no\nBor;no;no\nCel;yes;yes",
        "Cue;Validity\nport;80%\nclub;65%",
    );
    let by_name = read(&[choices, "First;Second\nAby;Bor\nbor;Cel", objects, cues]).unwrap();
    assert_eq!(
        by_name,
        read(&[
            cues,
            objects,
            choices,
            "question,first,second\n1,1,2\n2,2,3"
        ])
        .unwrap()
    );
    assert_eq!(
        (by_name.questions().unwrap().differences, by_name.choices),
        (vec![vec![1, 0], vec![-1, -1]], vec![vec![Some(1), None]])
    );
    assert_eq!(
        (by_name.cues.validities, by_name.cues.discrimination_rates),
        (vec![0.8, 0.65], vec![2.0 / 3.0; 2])
    );
    assert_eq!(
        read(&[cues, objects, choices, "first,second\n1,2\n0,3"]).unwrap_err(),
        "3.csv: the first object of question 2 is not in 1.csv."
    );
    assert!(
        read(&[cues, objects])
            .unwrap_err()
            .starts_with("Still needed: the questions")
    );
}
