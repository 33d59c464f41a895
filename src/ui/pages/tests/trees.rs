use super::answer;
use serde_json::{Value, json};

fn walked(unknown: &str, case: Value) -> String {
    let node = |cue, exit| json!({ "cue": cue, "op": ">", "value": 0, "exit": exit });
    let tree = [node("a", "noise"), node("b", "both")];
    answer(
        "trees",
        json!({ "part": "walk", "building": { "cases": null }, "tree": tree, "unknown": unknown, "case": case }),
    )
}

#[test]
fn a_value_that_cannot_be_had_is_treated_as_the_setting_says() {
    for (unknown, case, start) in [
        ("skip", json!({}), "Find out “a” next."),
        ("skip", json!({ "a": "?" }), "Find out “b” next."),
        (
            "skip",
            json!({ "a": "?", "b": 1 }),
            "Decide “Signal”. That took 2",
        ),
        (
            "skip",
            json!({ "a": "?", "b": "?" }),
            "Without “b” the questions run out",
        ),
        (
            "exit",
            json!({ "a": "?", "b": 1 }),
            "Decide “Noise”. That took 1",
        ),
        (
            "exit",
            json!({ "b": 1 }),
            "Find out “a” next. If you cannot, the tree says “Noise”.",
        ),
        (
            "ask",
            json!({ "a": "?", "b": 1 }),
            "Without “a” the case is undecided",
        ),
    ] {
        let said = walked(unknown, case);
        assert!(said.starts_with(start), "{unknown}: {said}");
    }
}
