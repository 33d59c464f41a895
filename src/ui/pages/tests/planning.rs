use super::{answer, drawn};
use serde_json::{Value, json};

/// One cue, and a situation for each mean with the outcome of its action on both goals.
fn world(situations: &[(f64, f64)], spread: f64, readings: &[f64]) -> Value {
    let stored = |(name, (mean, outcome)): (char, &(f64, f64))| json!({ "name": name, "action": format!("do {name}"), "means": [mean], "spreads": [spread], "outcomes": [outcome, outcome] });
    let situations: Vec<Value> = ('A'..).zip(situations).map(stored).collect();
    json!({ "world": { "cues": [{ "name": "x", "readings": readings }], "situations": situations } })
}

#[test]
fn the_match_is_the_same_in_any_unit() {
    for readings in [&[0.002][..], &[0.006], &[0.002, 0.003, 0.019], &[0.5]] {
        let in_unit = |scale: f64, zero: f64| {
            let convert = |value: f64| zero + scale * value;
            let situations = [0.002, 0.01, 0.02].map(|mean| (convert(mean), 0.6));
            let readings: Vec<f64> = readings.iter().copied().map(convert).collect();
            answer(
                "planning",
                world(&situations, 0.002 * scale.abs(), &readings),
            )
        };
        for (scale, zero) in [(100.0, 0.0), (1e-4, 0.0), (1.8e6, 32.0), (-1.0, 1.0)] {
            assert_eq!(in_unit(scale, zero), in_unit(1.0, 0.0), "{readings:?}");
        }
        assert_eq!(
            in_unit(1.0, 0.0).starts_with("This is “A”"),
            readings == [0.002]
        );
    }
}

#[test]
fn the_convoy_is_a_routine_check_then_unclear_then_an_ambush() {
    for (step, start) in [
        (4, "This is “Routine check”"),
        (5, "It is unclear"),
        (8, "It is unclear"),
        (9, "This is “Ambush”"),
    ] {
        assert!(
            answer("planning", json!({ "step": step })).starts_with(start),
            "{step}"
        );
    }
}

#[test]
fn only_a_plausible_situation_lends_its_action() {
    let with_rival_at = |mean: f64| {
        answer(
            "planning",
            world(&[(-mean, 0.1), (mean, 0.9)], 1.0, &[-mean]),
        )
    };
    assert!(with_rival_at(5.0).ends_with("has an action that would meet them."));
    // By hand: the range is 4, so the prior's variance is 0.6464 ÷ 0.9 and the reading's 0.04. The estimate
    // is −0.947 with a variance of 0.038, and the log odds are 2 × 0.947 ÷ 1.038.
    assert_eq!(
        with_rival_at(1.0),
        "This is “A” (86%), but to do A would fail your goals. It could also be “B” (14%), so do B."
    );
}

#[test]
fn no_chance_is_claimed_without_readings_or_rivals() {
    let unread = drawn("planning", world(&[(1.0, 0.6)], 1.0, &[]));
    assert!(unread.contains("Nothing has been read") && !unread.contains("ver 99%"));
    assert_eq!(
        answer("planning", world(&[(1.0, 0.6)], 1.0, &[1.0])),
        "This is “A” (the only one stored), so do A."
    );
}

#[test]
fn a_reading_midway_has_no_leader() {
    let said = answer("planning", world(&[(-1.0, 0.6), (1.0, 0.6)], 1.0, &[0.0]));
    assert!(
        said.contains("“A” and “B” are level, at 50% each"),
        "{said}"
    );
}
