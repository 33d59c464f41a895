//! Bad input is refused with the path of the field at fault.

use crate::{even, normal, quiet, scenario, with};
use nextcue_core::calls::{Attachment, Invalid, Json, advise, dispatch, from_json, to_json};
use nextcue_core::model::invalid::{Entries, ModelFault, Path, PathPart, Problem};
use serde_json::{Value, json};

fn refusal(scenario: Value) -> String {
    from_json(&json!({ "scenario": scenario }).to_string())
        .and_then(|request| advise(&request))
        .unwrap_err()
        .to_string()
}

fn two_cues(second: Value) -> Value {
    scenario(json!([{ "name": "a" }, second]), json!([[5, 2], [7, null]]))
}

#[test]
fn a_bad_cue_is_named() {
    for (field, value, message) in [
        ("weight", json!(-1), "weight: must be a number of 0 or more"),
        (
            "weight",
            json!("2"),
            "weight: invalid type: string \"2\", expected a number",
        ),
        (
            "weight",
            json!(1e200),
            "weight: must be between 1e-50 and 1e50",
        ),
        ("wieght", json!(1), "wieght: unknown field `wieght`"),
        ("cost", json!(0), "cost: must be a number above 0"),
        ("direction", json!("up"), "direction: unknown variant `up`"),
        (
            "prior",
            normal(0.0, 0.0),
            "prior.sd: must be a number above 0",
        ),
        (
            "prior",
            json!({ "kind": "range", "min": 1, "max": 1 }),
            "prior.max: must be above",
        ),
        (
            "prior",
            json!({ "kind": "normal", "mean": 1, "sd": 1, "max": 1 }),
            "prior: a normal prior takes exactly mean and sd",
        ),
        (
            "prior",
            json!({ "kind": "levels", "values": [1, 2], "probabilities": [1] }),
            "prior.probabilities: must have one entry for each level",
        ),
        ("labels", json!(["x", "y", "x"]), "labels[2]: must differ"),
    ] {
        let found = refusal(two_cues(with(json!({ "name": "b" }), field, value)));
        assert!(
            found.starts_with(&format!("scenario.cues[1].{message}")),
            "{found}"
        );
    }
}

#[test]
fn a_bad_table_is_named() {
    for (field, value, message) in [
        (
            "options",
            json!(["A"]),
            "options: must list 2 to 1,000 options",
        ),
        (
            "options",
            json!(vec!["A"; 1001]),
            "options: must list 2 to 1,000 options, but lists 1001",
        ),
        (
            "cues",
            json!(vec![json!({ "name": "c" }); 201]),
            "cues: must list 1 to 200 cues",
        ),
        (
            "cues",
            json!(vec![json!({ "name": "c", "weight": 0 }); 2]),
            "cues: must have one cue with a weight above 0",
        ),
        (
            "cues",
            json!([{ "name": "a" }, { "name": "b", "labels": ["x", "y"] }]),
            "values[0][1]: must be the index of one of the cue's labels",
        ),
        (
            "cues",
            json!([{ "name": "a" }, { "name": "b", "prior": even(&[1.0, 2.0]), "error": 1 }]),
            "cues[1].error: needs the cue to have a normal prior",
        ),
        (
            "values",
            json!([[1, 2], [3]]),
            "values[1]: must have one entry for each cue (2), but has 1",
        ),
        ("stake", json!(0), "stake: must be a number above 0"),
        (
            "correlation",
            json!([[1, 0.5], [0.4, 1]]),
            "correlation[0][1]: must equal its mirror image",
        ),
        (
            "correlation",
            json!([[1, 1], [1, 1]]),
            "correlation[1]: must be positive definite",
        ),
        (
            "marks",
            json!([{ "option": 2, "cue": 0, "setAside": true }]),
            "marks[0].option: must be the index of an option",
        ),
        (
            "marks",
            json!([{ "option": 1, "cue": 1, "setAside": true }]),
            "marks[0].setAside: needs a known cell",
        ),
        (
            "marks",
            json!([{ "option": 1, "cue": 1, "estimate": 1, "unobtainable": true }]),
            "marks[0]: must have exactly one of",
        ),
    ] {
        let found = refusal(with(two_cues(json!({ "name": "b" })), field, value));
        assert!(found.starts_with(&format!("scenario.{message}")), "{found}");
    }
}

#[test]
fn a_refusal_survives_a_round_trip_through_json() {
    let field = |name: &str| PathPart::Field(name.to_owned());
    for (problem, words) in [
        (Problem::Negative, "must be a number of 0 or more"),
        (
            Problem::OutOfRange { min: 0.1, max: 2.0 },
            "must be from 0.1 to 2",
        ),
        (
            Problem::Count {
                min: 2,
                max: None,
                entries: Entries::Levels,
            },
            "must list 2 or more levels",
        ),
        (Problem::CueCount(0), "must list 1 to 200 cues, but lists 0"),
        (
            (ModelFault::NoWait, "must be above 0").into(),
            "must be above 0",
        ),
        (Problem::Rule("is \"odd\"".to_owned()), "is \"odd\""),
    ] {
        let path = Path(vec![field("cues"), PathPart::Index(2), field("prior")]);
        let sent = Invalid { path, problem };
        let received: Invalid = from_json(&to_json(&sent)).unwrap();
        assert_eq!(received, sent);
        assert_eq!(received.to_string(), format!("cues[2].prior: {words}"));
    }
}

#[test]
fn an_unknown_call_is_refused_by_name() {
    let refusal = dispatch::<Json>("advize", "{}", &Attachment::default(), &mut quiet).unwrap_err();
    assert_eq!(refusal.to_string(), "advize: is not a call");
}
