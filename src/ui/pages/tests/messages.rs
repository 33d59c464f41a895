use super::{drawn, text_of};
use serde_json::{Value, json};

fn problem(page: &str, state: Value) -> String {
    text_of(&drawn(page, state), "hint problem")
}

#[test]
fn totals_that_give_no_prediction_say_what_to_change() {
    let with = |values: Value| {
        problem(
            "prediction",
            json!({ "topic": "own", "prior": { "kind": "samples", "values": values }, "observed": 7 }),
        )
    };
    assert_eq!(
        with(json!([2, 5])),
        "No known total reaches 7. Set “So far” to 5 or less, or add a larger total."
    );
    assert!(with(json!([-2, 9])).ends_with("Change or remove −2."));
    assert_eq!(with(json!([])), "Enter one or more known totals.");
}

#[test]
fn a_bad_count_is_named_with_its_row() {
    for (noise, signal, remedy) in [
        (
            json!([-3, 8]),
            json!([1, 2]),
            "“Well” are numbers of trials. Change −3 to 0 or more.",
        ),
        (
            json!([3, 8]),
            json!([1, 2, 3]),
            "as many counts for “Ill” as for “Well”",
        ),
        (json!([3]), json!([1]), "2 to 100 counts for “Well”"),
        (json!([3, 8]), json!([0, 0]), "one count above 0 for “Ill”"),
    ] {
        let said = problem(
            "detection",
            json!({ "table": { "noise": noise, "signal": signal }, "truths": ["Well", "Ill"] }),
        );
        assert!(said.contains(remedy), "{said}");
    }
}

#[test]
fn one_of_a_thing_is_singular() {
    assert!(drawn("feedback", json!({ "rounds": 1 })).contains("after 1 round,"));
    // By an independent run of the chain, the first step cuts the error by 0.28 and the second by 0.19.
    let state =
        json!({ "anchor": 1787, "sd": 1, "timeCost": 0.25, "first": { "isRevealed": true } });
    let said = text_of(&drawn("anchoring", state), "answer");
    assert!(said.contains("after 1 step,"), "{said}");
}

#[test]
fn an_endless_decision_is_put_in_words() {
    // The time to escape grows as exp(leak × (threshold ÷ noise)²), here e⁷⁵.
    let process = json!({ "drift": 0, "noise": 0.4, "threshold": 2, "leak": 3 });
    let html = drawn("diffusion", json!({ "process": process }));
    assert!(text_of(&html, "answer").contains("over an hour") && !html.contains("e+31"));
}
