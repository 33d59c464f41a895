//! Signal detection, against closed forms and published fits.

use crate::request;
use approx::assert_abs_diff_eq;
use nextcue_core::calls as api;
use nextcue_core::model::detection::{DetectionFit, Observer, Status, expected_utility};
use nextcue_core::model::numeric::random::{below, stream};
use serde_json::{Value, json};

fn fit(table: Value) -> DetectionFit {
    api::fit_detection(&request(table)).unwrap()
}

#[test]
fn the_radiology_fit_matches_chakraborty_2017() {
    let found = fit(
        json!({ "noise": [30, 19, 8, 2, 1], "signal": [5, 6, 5, 12, 22], "variance": "unequal" }),
    );
    let sd = found.signal_sd.unwrap();
    assert_abs_diff_eq!(
        [
            found.d_prime.unwrap() / sd,
            1.0 / sd,
            found.auc.unwrap(),
            found.auc_se.unwrap()
        ]
        .as_slice(),
        [1.3205, 0.6075, 0.8705, 0.0379].as_slice(),
        epsilon = 2e-4
    );
}

#[test]
fn a_perfect_hit_rate_has_no_estimate_unless_padding_is_asked_for() {
    let table = json!({ "noise": [8, 2], "signal": [0, 10] });
    assert_eq!(
        (fit(table.clone()).status, fit(table.clone()).d_prime),
        (Status::Separated, None)
    );
    let padded = fit(crate::with(table, "pad", json!(0.5)));
    let d_prime = padded.d_prime.unwrap();
    assert_abs_diff_eq!(
        [d_prime, padded.criteria[0].unwrap() - d_prime / 2.0].as_slice(),
        [2.4385, -0.4714].as_slice(),
        epsilon = 1e-4
    );
}

#[test]
fn a_table_of_exact_rates_gives_its_observer_back() {
    let generator = &mut stream(8, 0);
    for count in [2, 3, 6, 99] {
        let criteria = (0..count)
            .map(|index| {
                -1.0 + 4.0 * (index as f64 + 0.009 * below(generator, 100) as f64) / count as f64
            })
            .collect();
        let truth = Observer {
            d_prime: 0.03 * below(generator, 100) as f64 - 0.5,
            signal_sd: 0.6 + 0.01 * below(generator, 100) as f64,
            criteria,
        };
        let [noise, signal] = truth
            .rates()
            .map(|rates| rates.iter().map(|rate| 500.0 * rate).collect::<Vec<_>>());
        let found = fit(json!({ "noise": noise, "signal": signal, "variance": "unequal" }));
        assert_abs_diff_eq!(
            [
                found.d_prime.unwrap(),
                found.signal_sd.unwrap(),
                found.g_squared.unwrap()
            ]
            .as_slice(),
            [truth.d_prime, truth.signal_sd, 0.0].as_slice(),
            epsilon = 1e-6
        );
        let [low, high] = found.d_prime_interval.unwrap().map(Option::unwrap);
        // With so many trials the profile is nearly a parabola.
        approx::assert_relative_eq!(
            high - low,
            3.92 * found.d_prime_se.unwrap(),
            max_relative = 0.1
        );
    }
}

#[test]
fn no_other_criteria_beat_the_placed_ones() {
    for (signal_sd, prior) in [(1.0, 0.5), (1.54, 0.1), (0.6, 0.8)] {
        let settings: api::PlaceRequest = request(
            json!({ "dPrime": 2, "signalSd": signal_sd, "prior": prior, "utilities": { "noise": [0, -1, -30], "signal": [-10, -1, 0] } }),
        );
        let grid = (-60..=90).flat_map(|low| {
            (low..=90).map(move |high| vec![f64::from(low) / 10.0, f64::from(high) / 10.0])
        });
        let best = grid
            .map(|criteria| {
                expected_utility(
                    &Observer {
                        d_prime: 2.0,
                        signal_sd,
                        criteria,
                    },
                    prior,
                    &settings.utilities,
                )
            })
            .fold(f64::MIN, f64::max);
        assert!(
            (-1e-12..2e-3)
                .contains(&(api::place_criteria(&settings).unwrap().expected_utility - best))
        );
    }
}

#[test]
fn equal_tables_do_not_differ_and_the_sign_test_counts_coins() {
    let table = json!({ "noise": [30, 15, 5], "signal": [6, 14, 30] });
    let same = api::compare_detection(&request(json!({ "tables": [table, table], "tie": [1, 1] })))
        .unwrap();
    assert_abs_diff_eq!(
        same.sensitivity_test.g_squared + same.criterion_test.unwrap().test.g_squared,
        0.0,
        epsilon = 1e-9
    );
    // Of the 1,024 ways that ten coins fall, 45 + 10 + 1 have eight heads or more.
    assert_abs_diff_eq!(
        api::sign_test(&request(json!({ "successes": 8, "trials": 10 })))
            .unwrap()
            .one_sided,
        56.0 / 1024.0,
        epsilon = 1e-14
    );
}
