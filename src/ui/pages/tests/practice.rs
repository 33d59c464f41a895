use super::answer;
use crate::model::practice::{TaskKind, tasks};
use serde_json::{Value, json};

#[test]
fn advice_that_loses_is_called_unlucky_and_the_example_is_no_such_run() {
    let is_unlucky = |seed: u32| {
        let answers: Vec<Value> = tasks(TaskKind::Buy, 1, seed)
            .iter()
            .map(|task| json!({ "task": task, "chosen": 0, "seconds": 1 }))
            .collect();
        let setup = json!({ "tasks": { "kind": "buy", "seed": seed } });
        answer(
            "practice",
            json!({ "run": { "setup": setup, "answers": answers } }),
        )
        .contains("luck")
    };
    let example: Value = serde_json::from_str(include_str!(
        "../../../../www/examples/practice-buying.json"
    ))
    .unwrap();
    let seed = example["state"]["run"]["setup"]["tasks"]["seed"]
        .as_u64()
        .unwrap();
    assert!(is_unlucky(1) && !is_unlucky(seed as u32));
}

#[test]
fn whoever_is_always_right_takes_an_unknown_as_average() {
    let answers: Vec<Value> = tasks(TaskKind::Choose, 1, 1)
        .iter()
        .map(|task| json!({ "task": task, "chosen": task.best(), "seconds": 1 }))
        .collect();
    let said = answer("practice", json!({ "run": { "answers": answers } }));
    assert!(
        said.contains("Your likeliest strategy is “Weighted additive, unknown as average”"),
        "{said}"
    );
}
