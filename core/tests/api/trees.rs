//! Fast-and-frugal trees: awkward input, and searches checked by trying everything.

use crate::{quiet, request, with};
use approx::assert_abs_diff_eq;
use nextcue_core::calls::{self as api, BuiltTrees, Classified, Invalid};
use nextcue_core::model::cases::Cases;
use nextcue_core::model::numeric::random::{below, stream};
use nextcue_core::model::tree::{Cutoff, Node, linear_tree};
use serde_json::{Value, json};

fn cases(columns: &[&str], rows: Value) -> Cases {
    Cases::new(&request(json!({ "columns": columns, "rows": rows }))).unwrap()
}

fn build(x: Value, outcomes: Value) -> Result<BuiltTrees, Invalid> {
    let rows: Vec<Value> = (0..4).map(|row| json!([x[row], outcomes[row]])).collect();
    api::build_trees(
        &cases(&["x", "y"], rows.into()),
        &request(json!({ "criterion": "y" })),
        &mut quiet,
    )
}

fn classify(columns: &[&str], rows: Value, settings: Value) -> Classified {
    api::classify(&cases(columns, rows), &request(settings)).unwrap()
}

fn node(cue: &str, op: &str, value: Value, exit: &str) -> Value {
    json!({ "cue": cue, "op": op, "value": value, "exit": exit })
}

#[test]
fn one_perfect_cue_gives_one_node_however_the_outcome_is_spelled() {
    for outcomes in [
        json!([0, 0, 1, 1]),
        json!(["no", "No", "yes", "YES"]),
        json!(["FALSE", "FALSE", "TRUE", "TRUE"]),
        json!([false, false, true, true]),
    ] {
        let built = build(json!([2, 4, 6, 8]), outcomes).unwrap();
        assert_eq!(
            json!(built.trees[0].tree),
            json!([node("x", ">", json!(4.0), "both")])
        );
        assert_eq!(
            (
                built.trees.len(),
                built.trees[0].train.counts.balanced_accuracy
            ),
            (1, Some(1.0))
        );
    }
    assert_eq!(
        json!(
            build(json!(["no", "no", "yes", "yes"]), json!([0, 0, 1, 1]))
                .unwrap()
                .trees[0]
                .tree[0]
                .value
        ),
        json!(["yes"])
    );
}

#[test]
fn an_unusable_criterion_is_refused_with_its_values() {
    let refusal = |outcomes| {
        build(json!([2, 4, 6, 8]), outcomes)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        refusal(json!([1, 1, 1, 1])),
        "criterion: must have two classes, but “y” is 1 in every row"
    );
    assert_eq!(
        refusal(json!([0, 1, 2, 1])),
        "criterion: must have only two classes, but “y” has 3: 0, 1, 2"
    );
    assert_eq!(
        refusal(json!(["ill", "ill", "well", "well"])),
        "signal: must say which class of “y” is the signal: ill or well"
    );
    assert_eq!(
        refusal(json!([1, 1, 2, 2])),
        "signal: must say which class of “y” is the signal: 1 or 2"
    );
}

#[test]
fn a_blank_in_training_is_not_filled_in() {
    let built = build(json!([null, 4, 6, 8]), json!([0, 0, 1, 1])).unwrap();
    assert_eq!(
        (&built.trees[0].tree[0].value, built.splits[0].known),
        (&Cutoff::Number(4.0), 3)
    );
}

#[test]
fn unknowns_are_skipped_guessed_or_asked_for() {
    let tree = json!({ "tree": [node(" fever", "in", json!(["yes"]), "signal"), node("age", ">", json!(60), "both")], "fallback": 1 });
    let rows = json!([
        [null, 70],
        [null, 30],
        [false, null],
        [true, 20],
        [false, 20]
    ]);
    let skipped = classify(&["fever", "age"], rows.clone(), tree.clone());
    assert_eq!(
        (skipped.decisions, skipped.guessed),
        (
            [1, 0, 1, 1, 0].map(Some).to_vec(),
            vec![false, false, true, false, false]
        )
    );
    let asked = classify(
        &["fever", "age"],
        rows.clone(),
        with(tree.clone(), "unknown", json!("ask")),
    );
    assert_eq!(
        json!(asked.needs),
        json!([" fever", " fever", "age", null, null])
    );
    let refusal = api::classify(&cases(&["fveer", "age"], rows), &request(tree)).unwrap_err();
    assert_eq!(refusal.path.to_string(), "tree[0].cue");
}

#[test]
fn a_new_word_fails_the_test_and_is_noted() {
    let found = classify(
        &["colour"],
        json!([["green"], ["Red"]]),
        json!({ "tree": [node("colour", "in", json!(["red"]), "both")], "levels": { "colour": ["blue", "red"] } }),
    );
    assert_eq!(
        (found.decisions, found.notes),
        (
            vec![Some(0), Some(1)],
            vec!["“green” in colour is new: the tree was built without it.".to_owned()]
        )
    );
}

#[test]
fn a_rate_with_no_cases_is_not_available_and_a_last_node_keeps_its_sides() {
    let data = cases(
        &["age", "y", "part"],
        json!([[39, 1, "train"], [40, 0, "train"], [20, 1, "test"]]),
    );
    let settings = json!({ "criterion": "y", "splitColumn": "part", "trees": [[node("age", "<=", json!(39), "both")]] });
    let scored = api::score_trees(&data, &request(settings))
        .unwrap()
        .trees
        .remove(0);
    let test = scored.test.unwrap().counts;
    assert_eq!(
        (
            scored.train.counts.balanced_accuracy,
            test.hit_rate,
            test.false_alarm_rate,
            test.d_prime
        ),
        (Some(1.0), Some(1.0), None, None)
    );
}

#[test]
fn a_tree_says_signal_exactly_when_its_linear_score_reaches_the_threshold() {
    let names = ["a", "b", "c", "d"];
    let states: Vec<Vec<Option<f64>>> = (0..81)
        .map(|code| {
            (0..4)
                .map(|cue| [Some(0.0), None, Some(1.0)][code / 3usize.pow(cue) % 3])
                .collect()
        })
        .collect();
    for exits in 0..8 {
        let tree: Vec<Value> = (0..4)
            .map(|index| {
                node(
                    names[index],
                    ">",
                    json!(0),
                    if index == 3 {
                        "both"
                    } else {
                        ["noise", "signal"][exits >> index & 1]
                    },
                )
            })
            .collect();
        let linear = linear_tree(&request::<Vec<Node>>(json!(tree)));
        let found = classify(
            &names,
            json!(states),
            json!({ "tree": tree, "unknown": "exit" }),
        );
        for (row, decision) in states.iter().zip(found.decisions) {
            let score: f64 = row
                .iter()
                .zip(&linear.weights)
                .map(|(state, weight)| state.unwrap_or(0.5) * weight)
                .sum();
            assert_eq!(
                decision,
                Some(u8::from(score >= linear.threshold)),
                "{row:?} {exits}"
            );
        }
    }
}

#[test]
fn the_exact_search_finds_the_cheapest_of_all_trees() {
    let mut tests = Vec::new();
    for cue in ["a", "b", "c"] {
        tests.extend(
            [0, 1]
                .into_iter()
                .flat_map(|cutoff| [(cue, ">", cutoff), (cue, "<=", cutoff)]),
        );
    }
    let mut all: Vec<Vec<Value>> = tests
        .iter()
        .map(|&(cue, op, cutoff)| vec![node(cue, op, json!(cutoff), "both")])
        .collect();
    for shorter in [0..12, 12..300] {
        for index in shorter {
            let rest = all[index].clone();
            all.extend(tests.iter().flat_map(|&(cue, op, cutoff)| {
                ["noise", "signal"]
                    .map(|exit| [vec![node(cue, op, json!(cutoff), exit)], rest.clone()].concat())
            }));
        }
    }
    for seed in 0..3 {
        let generator = &mut stream(seed, 0);
        let row = |_| {
            let values = [(); 3].map(|()| below(generator, 3));
            let is_signal = values.iter().sum::<usize>() + below(generator, 3) > 2 + seed as usize;
            json!([
                values[0],
                values[1],
                Some(values[2]).filter(|_| below(generator, 8) > 0),
                u8::from(is_signal)
            ])
        };
        let data = cases(&["a", "b", "c", "y"], (0..90).map(row).collect());
        let settings = json!({ "criterion": "y", "outcomeCosts": { "miss": 3, "falseAlarm": 2 }, "cueCosts": { "b": 0.05 } });
        let costs = request(settings["outcomeCosts"].clone());
        let scored = all.chunks(128).flat_map(|trees| {
            api::score_trees(
                &data,
                &request(with(settings.clone(), "trees", json!(trees))),
            )
            .unwrap()
            .trees
        });
        let least = scored
            .map(|tree| tree.train.cost(costs))
            .fold(f64::INFINITY, f64::min);
        let built = api::build_trees(
            &data,
            &request(with(
                with(settings, "algorithm", json!("exact")),
                "maxLevels",
                json!(3),
            )),
            &mut quiet,
        )
        .unwrap();
        assert_abs_diff_eq!(
            built.trees[built.chosen].train.cost(costs),
            least,
            epsilon = 1e-12
        );
    }
}

#[test]
fn misreading_a_perfect_cue_costs_its_own_chance() {
    let data = cases(&["x", "y"], json!([[0, 0], [1, 1]]));
    let scored = api::score_trees(
        &data,
        &request(json!({ "criterion": "y", "trees": [[node("x", ">", json!(0), "both")]] })),
    )
    .unwrap();
    for (index, chance) in scored.chances.iter().enumerate() {
        assert_abs_diff_eq!(
            scored.stress[0].misread[index].unwrap(),
            1.0 - chance,
            epsilon = 1e-12
        );
        // A missing value gets the fallback, which is right for one class.
        assert_abs_diff_eq!(
            scored.stress[0].missing[index].unwrap(),
            1.0 - chance / 2.0,
            epsilon = 1e-12
        );
    }
}

#[test]
fn regression_beats_a_tree_on_held_out_rows_where_many_cues_add_up() {
    let generator = &mut stream(4, 0);
    let row = |_| {
        let mut values: Vec<usize> = (0..6).map(|_| below(generator, 100)).collect();
        values.push(usize::from(values.iter().sum::<usize>() > 297));
        json!(values)
    };
    let data = cases(
        &["a", "b", "c", "d", "e", "f", "y"],
        (0..1000).map(row).collect(),
    );
    let built = api::build_trees(
        &data,
        &request(json!({ "criterion": "y", "testShare": 0.5 })),
        &mut quiet,
    )
    .unwrap();
    assert!((499..=500).contains(&built.test_rows));
    assert!(
        built.rival.unwrap().test.balanced_accuracy > Some(0.95)
            && built.trees[0]
                .test
                .as_ref()
                .unwrap()
                .counts
                .balanced_accuracy
                < Some(0.85)
    );
}

#[test]
fn a_cascade_asks_for_the_fact_behind_an_undecided_verdict() {
    let tree = [
        node("damp", "<=", json!(0), "noise"),
        node("age", "<=", json!(50), "both"),
    ];
    let settings = json!({ "options": ["A", "B"], "judgments": [{ "name": "Sound", "weight": 2, "tree": tree }, { "name": "New", "weight": 1, "tree": [node("age", "<=", json!(15), "both")] }], "hidden": [[1, 0], [0, 0]] });
    let rounds = api::run_cascade(
        &cases(&["damp", "age"], json!([[1, 10], [0, 20]])),
        &request(settings),
    )
    .unwrap()
    .rounds;
    // A is newer, so B wins only if A is damp and B is not. Both must be looked at.
    let mut asked: Vec<_> = rounds
        .iter()
        .filter_map(|round| round.next.as_ref())
        .map(|next| (next.option, next.cue.as_str()))
        .collect();
    asked.sort();
    assert_eq!(asked, [(0, "damp"), (1, "damp")]);
    assert_eq!(
        (&rounds[0].posterior, &rounds[2].leaders),
        (&vec![0.75, 0.25], &vec![1])
    );
}

#[test]
fn kept_cases_read_back_with_their_yes_and_no() {
    let summary = |text: &str| {
        let file = api::CaseFile::read(&api::FileOptions::default(), text.as_bytes()).unwrap();
        api::summarise_cases(&file, &()).unwrap()
    };
    let opened = summary("age,smoker,flag\n59,no,1\n67,yes,0\n61,,1");
    assert_eq!(opened.columns[1].words, ["No", "Yes"]);
    assert_eq!(
        summary(opened.text.as_ref().unwrap()).columns,
        opened.columns
    );
}
