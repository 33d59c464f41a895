//! Puts each kind of case in `studies.json` into the terms of the calls.

use super::by_name::{call, call_on_cases, data_set, list, number, text};
use super::{Case, take};
use crate::with;
use serde_json::{Value, json};

pub fn answer(case: &Case) -> Value {
    let mut request = case.input.clone();
    match text(&take(&mut request, "kind")) {
        name @ ("achievement" | "oneCue" | "distributionLevels") => call(name, &request),
        "study1Table" => study1_table(&request),
        "study1Counts" => {
            let known = take(&mut request, "known");
            call("countTasks", &json!({ "study": request, "known": known }))
        }
        "study1RuleEffects" => mean_effects(&call("runStudy", &request)["report"]),
        "aggregateRuleEffect" => aggregate_rule_effect(request),
        "study3" => study3(request),
        "environment" => on_data_set("studyData", request)["environment"].take(),
        "pairwise" => pairwise(request),
        "fitChoices" => fit_choices(&request),
        other => panic!("{other} is not a kind of study case"),
    }
}

fn on_data_set(name: &str, mut request: Value) -> Value {
    let cases = data_set(text(&take(&mut request, "data")));
    call_on_cases(name, &request, &cases)
}

fn pluck(records: &Value, field: &str) -> Value {
    list(records)
        .iter()
        .map(|record| record[field].clone())
        .collect()
}

fn mean_effects(report: &Value) -> Value {
    let effects = report["taskEffects"]
        .as_object()
        .expect("an effect for each rule");
    effects
        .iter()
        .map(|(rule, effect)| (rule, effect["mean"].clone()))
        .collect()
}

fn study1_table(request: &Value) -> Value {
    let as_published = |cell: &Value| {
        let percent = (100.0 * number(&cell["accuracy"])).round();
        with(cell.clone(), "publishedPercent", json!(percent))
    };
    let study = call("runStudy", request);
    json!({ "cells": Value::from_iter(list(&study["cells"]).iter().map(as_published)) })
}

fn aggregate_rule_effect(mut request: Value) -> Value {
    for cell in request["cells"].as_array_mut().expect("a list of cells") {
        cell["accuracy"] = take(cell, "percent");
    }
    let found = call("aggregateRuleEffect", &request);
    json!({ "points": found["effect"], "moves": found["moves"] })
}

fn study3(case: Value) -> Value {
    let cues = pluck(&case["cues"], "name");
    let request = json!({ "data": case["data"], "criterion": case["criterion"], "cues": cues });
    let study = on_data_set("studyData", request);
    let renamed = |variant: &Value| {
        let mut found = mean_effects(variant);
        found["fullInformationAccuracy"] = variant["fullInformationAccuracy"].clone();
        found["cutoff"] = variant["cutoffs"].clone();
        found["estimate"] = variant["estimates"].clone();
        found["weights"] = json!(match text(&variant["weights"]) {
            "ranked" => "noncompensatory",
            "cue" => "compensatory",
            other => other,
        });
        found
    };
    let variants: Value = list(&study["variants"]).iter().map(renamed).collect();
    json!({ "pairs": study["pairs"], "variants": variants })
}

fn pairwise(request: Value) -> Value {
    // The cases give only the fitted accuracy, which needs no splits.
    let contest = on_data_set(
        "runContest",
        with(request, "contest", json!({ "splits": 2 })),
    );
    let accuracy = list(&contest["results"])
        .iter()
        .map(|result| (text(&result["strategy"]), result["fitted"].clone()))
        .collect();
    with(contest, "accuracy", accuracy)
}

fn fit_choices(request: &Value) -> Value {
    let fit = call("fitChoices", request);
    let by_candidate = |field: &str| -> Value {
        let entry = |candidate: &Value| {
            let name = format!(
                "{}/{}",
                text(&candidate["strategy"]),
                text(&candidate["estimates"])
            );
            (name, candidate[field].clone())
        };
        list(&fit["candidates"]).iter().map(entry).collect()
    };
    json!({
        "logEvidence": by_candidate("logEvidence"),
        "posterior": by_candidate("posterior"),
        "weights": pluck(&fit["weights"], "mean"),
        "unknownTerms": pluck(&fit["unknownTerms"], "mean"),
        "pooledEstimate": fit["pooledEstimate"]["mean"],
    })
}
