use crate::{normal, request, scenario, with};
use approx::assert_abs_diff_eq;
use nextcue_core::calls::intervals;
use nextcue_core::model::numeric::random::{exponential, normal as bell, stream, uniform};
use serde_json::{Value, json};

/// The 90th percentile of the standard normal, from tables.
const Z: f64 = 1.281_552;

fn range(min: f64, max: f64) -> Value {
    json!({ "kind": "range", "min": min, "max": max })
}

fn ends(scenario: &Value) -> Vec<Option<[f64; 3]>> {
    let found = intervals(&request(json!({ "scenario": scenario }))).unwrap();
    (found.worths.iter())
        .map(|likely| likely.map(|own| [own.low, own.mean, own.high]))
        .collect()
}

#[test]
fn a_bell_curve_a_range_and_a_known_value_have_their_closed_forms() {
    let cues = json!([
        { "name": "a", "weight": 2, "per": 1, "prior": normal(0.0, 3.0) },
        { "name": "b", "weight": 1, "per": 1, "prior": range(0.0, 10.0), "must": { "min": 0 } }
    ]);
    let found = ends(&with(
        scenario(cues, json!([[4, 5], [null, 5], [4, null], [4, -1]])),
        "noise",
        json!(0),
    ));
    assert_eq!((found[0], found[3]), (Some([0.0; 3]), None));
    assert_abs_diff_eq!(
        found[1].unwrap()[..],
        [-8.0 - 6.0 * Z, -8.0, -8.0 + 6.0 * Z],
        epsilon = 0.3
    );
    assert_abs_diff_eq!(found[2].unwrap()[..], [-4.0, 0.0, 4.0], epsilon = 0.15);
}

#[test]
fn the_intervals_agree_with_brute_force_at_fixed_and_at_open_weights() {
    const DRAWS: usize = 40_000;
    for seed in 0..12_u32 {
        let (generator, is_open, noise) = (
            &mut stream(seed, 0),
            seed % 2 == 1,
            f64::from(seed % 3) / 2.0,
        );
        let values: Vec<Vec<Option<f64>>> = (0..3)
            .map(|_| {
                (0..3)
                    .map(|_| Some(3.0 * uniform(generator)).filter(|_| uniform(generator) < 0.6))
                    .collect()
            })
            .collect();
        // Unknown, the cues are a bell curve, a range that a must cuts to 1 to 3, and a plain range.
        let cues = json!([
            { "name": "a", "per": 1, "prior": normal(1.0, 1.0) },
            { "name": "b", "per": 1, "prior": range(0.0, 3.0), "must": { "min": 1 } },
            { "name": "c", "per": 1, "prior": range(0.0, 4.0) }
        ]);
        let table = with(scenario(cues, json!(values)), "noise", json!(noise));
        let found = ends(&with(
            table,
            "preferences",
            json!(is_open.then(|| json!({}))),
        ));
        let means =
            |row: &[Option<f64>]| [0, 1, 2].map(|cue| row[cue].unwrap_or([1.0, 2.0, 2.0][cue]));
        let is_in = |row: &&Vec<Option<f64>>| row[1].is_none_or(|value| value >= 1.0);
        let sum = |row: &Vec<Option<f64>>| means(row).iter().sum::<f64>();
        let top = values
            .iter()
            .filter(is_in)
            .max_by(|a, b| sum(a).total_cmp(&sum(b)));
        for (row, found) in values.iter().zip(found) {
            assert_eq!(found.is_some(), is_in(&row), "seed {seed}");
            let Some((found, top)) = found.zip(top) else {
                continue;
            };
            let mut worths = Vec::from_iter((0..DRAWS).map(|_| {
                let weights = [(); 3].map(|()| if is_open { exponential(generator) } else { 1.0 });
                let drawn = [
                    1.0 + bell(generator),
                    1.0 + 2.0 * uniform(generator),
                    4.0 * uniform(generator),
                ];
                let part =
                    |cue: usize| weights[cue] * (row[cue].unwrap_or(drawn[cue]) - means(top)[cue]);
                3.0 * (0..3).map(part).sum::<f64>() / weights.iter().sum::<f64>()
                    + noise * bell(generator)
            }));
            worths.sort_by(f64::total_cmp);
            let expected = [
                worths[DRAWS / 10],
                sum(row) - sum(top),
                worths[DRAWS - DRAWS / 10],
            ];
            assert_abs_diff_eq!(
                found[..],
                expected,
                epsilon = 1e-9 + 0.06 * (expected[2] - expected[0])
            );
        }
    }
}

#[test]
fn an_open_weight_among_three_has_the_percentiles_of_a_beta() {
    let cues = json!([{ "name": "a" }, { "name": "b" }, { "name": "c" }]);
    let table = with(
        scenario(cues, json!([[1, 2, 3], [3, 2, 1]])),
        "preferences",
        json!({}),
    );
    let share = intervals(&request(json!({ "scenario": table })))
        .unwrap()
        .weights[0];
    // Beta(1, 2) has the quantile 1 − √(1 − p).
    let expected = [1.0 - 0.9_f64.sqrt(), 1.0 / 3.0, 1.0 - 0.1_f64.sqrt()];
    assert_abs_diff_eq!(
        [share.low, share.mean, share.high][..],
        expected,
        epsilon = 0.03
    );
}
