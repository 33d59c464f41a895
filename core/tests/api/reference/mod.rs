//! The cases in `tests/reference`, through the dispatcher. Each file's `method` says where its expected values
//! come from.

pub mod by_name;
mod compare;
mod studies;
mod trees;

use by_name::call;
use serde::Deserialize;
use serde_json::Value;
use std::panic::catch_unwind;

#[derive(Deserialize)]
struct File {
    cases: Vec<Case>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    name: String,
    call: Option<String>,
    input: Value,
    expected: Value,
    tolerance: f64,
}

/// Which of a file's cases to run, and how many of them there must be.
enum Cases {
    SelfContained(usize),
    OnDataSets(usize),
}

fn check(file: &str, which: Cases, answer: fn(&Case) -> Value) {
    let path = format!("{}/../tests/reference/{file}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).expect(&path);
    let File { mut cases } = serde_json::from_str(&text).expect(&path);
    let (reads_data, count) = match which {
        Cases::SelfContained(count) => (false, count),
        Cases::OnDataSets(count) => (true, count),
    };
    cases.retain(|case| case.input.get("data").is_some() == reads_data);
    assert_eq!(cases.len(), count, "the number of cases in {file}");

    let failure = |case: &Case| {
        let fault = match catch_unwind(|| answer(case)) {
            Ok(result) => compare::mismatch(&result, &case.expected, case.tolerance, "result")?,
            Err(panic) => panic
                .downcast::<String>()
                .map_or_else(|_| "panicked".to_owned(), |message| *message),
        };
        Some(format!("{file}, “{}”: {fault}", case.name))
    };
    let failures: Vec<String> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn named_call(case: &Case) -> Value {
    let name = case.call.as_deref().expect("the case names a call");
    call(name, &case.input)
}

fn advise(case: &Case) -> Value {
    call("advise", &case.input)
}

/// Takes a field out of a record. One that is absent gives null.
fn take(record: &mut Value, field: &str) -> Value {
    let fields = record.as_object_mut().expect("a record");
    fields.remove(field).unwrap_or_default()
}

#[test]
fn the_accumulation_cases_hold() {
    check("accumulation.json", Cases::SelfContained(57), named_call);
}

#[test]
fn the_advice_cases_hold() {
    check("advice.json", Cases::SelfContained(36), advise);
}

#[test]
fn the_bayes_cases_hold() {
    check("bayes.json", Cases::SelfContained(35), named_call);
}

#[test]
fn the_cue_table_cases_hold() {
    check("cue-tables.json", Cases::SelfContained(33), advise);
}

#[test]
fn the_detection_cases_hold() {
    check("detection.json", Cases::SelfContained(35), named_call);
}

#[test]
fn the_planning_cases_hold() {
    check("planning.json", Cases::SelfContained(29), named_call);
}

#[test]
fn the_real_table_cases_hold() {
    check("real-tables.json", Cases::SelfContained(15), named_call);
}

#[test]
fn the_search_stop_cases_hold() {
    check("search-stop.json", Cases::SelfContained(12), named_call);
}

#[test]
fn the_short_route_cases_hold() {
    check("short-route.json", Cases::SelfContained(9), named_call);
}

#[test]
fn the_study_cases_hold() {
    check("studies.json", Cases::SelfContained(29), studies::answer);
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_study_cases_on_data_sets_hold() {
    check("studies.json", Cases::OnDataSets(10), studies::answer);
}

#[test]
fn the_tree_cases_hold() {
    check("trees.json", Cases::SelfContained(7), trees::answer);
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_tree_cases_on_data_sets_hold() {
    check("trees.json", Cases::OnDataSets(25), trees::answer);
}
