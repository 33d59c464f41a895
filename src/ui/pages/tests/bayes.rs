use super::{drawn, text_of};
use serde_json::json;

/// A test that finds 99% of a rare disease, and 5% of the healthy.
fn after_a_negative_test(negative: [f64; 2]) -> String {
    let evidence = json!({
        "hypotheses": [{ "name": "Ill", "prior": 0.001 }, { "name": "Well", "prior": 0.999 }],
        "kinds": [{ "name": "Positive", "likelihoods": [0.99, 0.05] }, { "name": "Negative", "likelihoods": negative }],
        "run": [1],
    });
    drawn("bayes", json!({ "part": "own", "evidence": evidence }))
}

#[test]
fn outcomes_whose_chances_sum_past_1_give_no_belief() {
    let html = after_a_negative_test([0.5, 0.25]);
    assert!(
        text_of(&html, "hint")
            .starts_with("If “Ill” is true, the observations’ chances sum to 1.49.")
    );
    assert!(!html.contains("class=\"answer\""));
    assert!(after_a_negative_test([0.01, 0.5]).contains("sum to only 0.55."));
}

#[test]
fn a_small_prior_keeps_its_digits() {
    let html = after_a_negative_test([0.01, 0.95]);
    assert!(html.contains(">0.1%<") && html.contains(">99.9%<") && !html.contains("sum to only"));
}
