//! Puts each kind of case in `trees.json` into the terms of the calls.

use super::by_name::{call, call_on_cases, data_set, list, number, text};
use super::{Case, take};
use crate::with;
use serde_json::{Value, json};

pub fn answer(case: &Case) -> Value {
    let mut request = case.input.clone();
    match text(&take(&mut request, "kind")) {
        "scoreLevels" => call("scoreLevels", &request),
        "select" => call("selectTree", &request),
        "classify" => classify(request),
        "evaluate" => evaluate(request),
        "splits" => {
            let mut built = on_data_set("buildTrees", request);
            order_sets_like(&mut built["splits"], &case.expected["splits"]);
            built
        }
        "build" => {
            let mut built = on_data_set("buildTrees", request);
            let trees = built["trees"].as_array_mut().expect("a list of trees");
            for (found, expected) in trees.iter_mut().zip(list(&case.expected["trees"])) {
                order_sets_like(&mut found["tree"], &expected["tree"]);
            }
            built
        }
        "optimal" => optimal(request),
        other => panic!("{other} is not a kind of tree case"),
    }
}

fn on_data_set(name: &str, mut request: Value) -> Value {
    let mut cases = data_set(text(&take(&mut request, "data")));
    if let Value::Object(periods) = take(&mut request, "blankEvery") {
        for (cue, period) in periods {
            let column = list(&cases["columns"])
                .iter()
                .position(|name| *name == cue)
                .expect(&cue);
            for row in (0..list(&cases["rows"]).len()).step_by(number(&period) as usize) {
                cases["rows"][row][column] = Value::Null;
            }
        }
    }
    take(&mut request, "testOn");
    if !take(&mut request, "trainOn").is_null() {
        request["splitColumn"] = json!("split");
    }
    call_on_cases(name, &request, &cases)
}

/// The values of an "in" node are a set, so they may take the order that the case has.
fn order_sets_like(nodes: &mut Value, expected: &Value) {
    let nodes = nodes.as_array_mut().expect("a list of nodes");
    for (node, expected) in nodes.iter_mut().zip(list(expected)) {
        if let (Value::Array(set), Value::Array(order)) = (&mut node["value"], &expected["value"]) {
            set.sort_by_key(|member| order.iter().position(|wanted| wanted == member));
        }
    }
}

fn classify(mut request: Value) -> Value {
    let cases =
        json!({ "columns": take(&mut request, "columns"), "rows": take(&mut request, "rows") });
    let found = call_on_cases("classify", &request, &cases);
    let class = |decision: &Value| match decision.as_u64() {
        Some(0) => "noise",
        Some(1) => "signal",
        _ => "undecided",
    };
    let classes = list(&found["decisions"]).iter().map(class).collect();
    with(found, "classes", classes)
}

fn evaluate(mut request: Value) -> Value {
    request["trees"] = json!([take(&mut request, "tree")]);
    let scored = &on_data_set("scoreTrees", request)["trees"][0];
    with(
        scored["train"].clone(),
        "linearThreshold",
        scored["linear"]["threshold"].clone(),
    )
}

fn optimal(mut request: Value) -> Value {
    request["algorithm"] = json!("exact");
    let build = |levels: &Value| {
        on_data_set(
            "buildTrees",
            with(request.clone(), "maxLevels", levels.clone()),
        )
    };
    let built: Vec<Value> = list(&request["maxLevels"]).iter().map(build).collect();
    let accuracies: Vec<&Value> = built
        .iter()
        .map(|built| &built["trees"][0]["train"]["balancedAccuracy"])
        .collect();
    json!({ "conditions": built[0]["conditions"], "balancedAccuracy": accuracies })
}
