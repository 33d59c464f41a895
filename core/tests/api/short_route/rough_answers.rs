//! Answers that may be a little off, against integrals over the ratio of two weights.

use crate::{advice_for, scenario, with};
use approx::assert_abs_diff_eq;
use nextcue_core::model::numeric::normal::cdf;
use serde_json::{Value, json};

/// The chance that the first cue has the heavier weight, once the user has said that one of it is worth more than each
/// amount of the second in `over`, and less than each in `under`.
fn chance(over: &[f64], under: &[f64], misjudging: f64) -> f64 {
    let (one, amount) = (
        json!({ "cue": 0, "by": 1 }),
        |by: &f64| json!({ "cue": 1, "by": by }),
    );
    let answers: Vec<Value> = (over
        .iter()
        .map(|by| json!({ "prefer": one, "over": amount(by) })))
    .chain(
        under
            .iter()
            .map(|by| json!({ "prefer": amount(by), "over": one })),
    )
    .collect();
    let cues = json!(vec![json!({ "name": "c", "per": 1 }); 2]);
    let table = with(scenario(cues, json!([[1, 0], [0, 1]])), "noise", json!(0));
    let preferences = json!({ "answers": answers, "misjudging": misjudging });
    advice_for(&with(table, "preferences", preferences))
        .outlook
        .posterior[0]
}

/// The same by the midpoint rule, from the likelihood of the logarithm of the ratio. The first share is uniform.
fn integrated(likelihood: impl Fn(f64) -> f64) -> f64 {
    let mass = |steps: std::ops::Range<u32>| -> f64 {
        let share = |step: u32| (f64::from(step) + 0.5) / 20_000.0;
        steps
            .map(|step| likelihood((share(step) / (1.0 - share(step))).ln()))
            .sum()
    };
    mass(10_000..20_000) / mass(0..20_000)
}

#[test]
fn an_answer_weighs_the_weights_by_the_chance_of_giving_it() {
    for (amount, misjudging) in [(1.0, 0.3), (1.5, 0.3), (0.5, 1.0), (4.0, 2.0)] {
        let expected = integrated(|log| cdf((log - f64::ln(amount)) / misjudging));
        assert_abs_diff_eq!(chance(&[amount], &[], misjudging), expected, epsilon = 0.01);
    }
}

#[test]
fn a_bracket_is_one_judgement_with_one_error() {
    for (low, high) in [(0.5, 1.0), (1.1, 2.0), (0.9, 1.5)] {
        let above = |log: f64, border: f64| cdf((log - border.ln()) / 0.3);
        let expected = integrated(|log| above(log, low) - above(log, high));
        assert_abs_diff_eq!(chance(&[low], &[high], 0.3), expected, epsilon = 0.01);
    }
}

#[test]
fn answers_that_no_weights_fit_meet_in_the_middle() {
    let expected =
        integrated(|log| cdf((log - f64::ln(3.0)) / 0.3) * cdf((f64::ln(0.5) - log) / 0.3));
    // These lie six errors apart, where the manual promises 0.02.
    assert_abs_diff_eq!(chance(&[3.0], &[0.5], 0.3), expected, epsilon = 0.02);
}
