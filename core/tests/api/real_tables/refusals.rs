//! Bad scales, ranges, musts, look-ups and answers are refused by the name of their field.

use super::{answer, exact};
use crate::{request, with};
use nextcue_core::model::table::Table;
use serde_json::{Value, json};

fn table() -> Value {
    let cues = json!([
        { "name": "a", "weight": 3, "per": 1 },
        { "name": "b", "weight": 2, "per": 1 },
        { "name": "c", "per": 1, "labels": ["No", "Yes"] },
        { "name": "d", "weight": 0 },
    ]);
    exact(cues, json!([[5, 2, 1, 4], [7, null, null, 4]]))
}

#[track_caller]
fn assert_refused(scenario: Value, start: &str) {
    let found = Table::new(&request(scenario)).unwrap_err().to_string();
    assert!(found.starts_with(start), "{found}");
}

#[test]
fn a_bad_setting_of_a_cue_is_named() {
    for (field, value, message) in [
        ("per", json!(0), "per: must be a number above 0"),
        ("must", json!({}), "must: must have a min or a max"),
        (
            "must",
            json!({ "min": 2 }),
            "must: must hold the index of one of the cue's labels",
        ),
        (
            "ideal",
            json!({ "min": 1, "max": 0 }),
            "ideal.max: must not be below min",
        ),
        (
            "ideal",
            json!({ "min": 1e60 }),
            "ideal.min: must be between 1e-50 and 1e50",
        ),
    ] {
        let mut table = table();
        table["cues"][2][field] = value;
        assert_refused(table, &format!("cues[2].{message}"));
    }
}

#[test]
fn a_bad_mark_look_up_or_note_is_named() {
    let mark = |option: usize, field: &str, value: Value| {
        with(json!({ "option": option, "cue": 1 }), field, value)
    };
    let (ranged, look) = (
        mark(1, "between", json!({ "min": 1 })),
        json!({ "name": "call", "cells": [[1, 1]] }),
    );
    for (field, value, message) in [
        (
            "marks",
            json!([mark(0, "between", json!({ "min": 1 }))]),
            "marks[0].between: needs an unknown cell",
        ),
        (
            "marks",
            json!([ranged, mark(1, "estimate", json!(2))]),
            "marks[1].between: needs an unknown cell without an estimate",
        ),
        (
            "marks",
            json!([ranged, ranged]),
            "marks[1].between: is given twice",
        ),
        (
            "marks",
            json!([mark(1, "cost", json!(0))]),
            "marks[0].cost: must be a number above 0",
        ),
        (
            "looks",
            json!([with(look.clone(), "cost", json!(-1))]),
            "looks[0].cost: must be a number above 0",
        ),
        (
            "looks",
            json!([with(look.clone(), "cells", json!([[1, 1], [2, 0]]))]),
            "looks[0].cells[1]: must be the index",
        ),
        (
            "looks",
            json!([with(look.clone(), "cells", json!([]))]),
            "looks[0].cells: must list 1 to 1,000 cells",
        ),
        (
            "looks",
            json!(vec![look; 201]),
            "looks: must list at most 200",
        ),
        (
            "optionNotes",
            json!(["one"]),
            "optionNotes: must have one entry for each option",
        ),
    ] {
        assert_refused(with(table(), field, value), message);
    }
    let beside = json!([
        ranged,
        mark(1, "unobtainable", json!(true)),
        mark(1, "cost", json!(2)),
        mark(0, "note", json!("a call"))
    ]);
    Table::new(&request(with(table(), "marks", beside))).unwrap();
}

#[test]
fn bad_answers_are_named_and_so_are_all_that_contradict_each_other() {
    let circle = [
        answer((0, 1.0), (1, 2.0)),
        answer((0, 9.0), (2, 1.0)),
        answer((1, 1.0), (2, 1.0)),
        answer((2, 1.0), (0, 1.0)),
    ];
    for (answers, message) in [
        (
            json!([answer((4, 1.0), (0, 1.0))]),
            "[0].prefer.cue: must be the index of a cue that adds worth",
        ),
        (
            json!([answer((0, 1.0), (3, 1.0))]),
            "[0].over.cue: must be the index of a cue that adds worth",
        ),
        (
            json!([answer((0, 1.0), (0, 2.0))]),
            "[0].over.cue: must differ",
        ),
        (
            json!([answer((0, 0.0), (1, 2.0))]),
            "[0].prefer.by: must be a number above 0",
        ),
        (
            json!(vec![answer((0, 1.0), (1, 1.0)); 201]),
            ": must list at most 200",
        ),
        (
            json!(circle),
            "[3]: is in a contradiction: no weights fit answers[0] and answers[2] and answers[3]",
        ),
    ] {
        assert_refused(
            with(table(), "preferences", json!({ "answers": answers })),
            &format!("preferences.answers{message}"),
        );
    }
    assert_refused(
        with(
            table(),
            "preferences",
            json!({ "ranked": true, "answers": [answer((2, 1.0), (0, 2.0))] }),
        ),
        "preferences.answers[0]: is in a contradiction: no weights fit answers[0] and the ranking",
    );
}
