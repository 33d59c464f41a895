//! Published results, closed forms and properties, through the public API. One binary links sooner than many.

mod accumulation;
mod adopting;
mod advice;
mod attempts;
mod bayes;
mod brute_force;
mod comparisons;
mod detection;
mod files;
mod hand_ins;
mod learning;
mod new_tables;
mod no_noise;
mod open_points;
mod operating;
mod pasted;
mod planning;
mod practice;
mod properties;
mod real_tables;
mod reference;
mod refusals;
mod search_stop;
mod short_route;
mod standards;
mod stored;
mod strategies;
mod studies;
mod trees;
mod units;
mod what_if;

use nextcue_core::calls::{Advice, advise, from_json};
use serde_json::{Value, json};

/// A request, from its JSON.
fn request<T: serde::de::DeserializeOwned>(value: Value) -> T {
    from_json(&value.to_string()).unwrap()
}

/// For a call's `progress`.
fn quiet(_: f64) {}

fn advice_for(scenario: &Value) -> Advice {
    advise(&from_json(&json!({ "scenario": scenario }).to_string()).unwrap()).unwrap()
}

/// A scenario with numbered options, from its cues and values.
fn scenario(cues: Value, values: Value) -> Value {
    let options: Vec<String> = (0..values.as_array().unwrap().len())
        .map(|option| option.to_string())
        .collect();
    json!({ "options": options, "cues": cues, "values": values })
}

fn with(mut scenario: Value, field: &str, value: Value) -> Value {
    scenario[field] = value;
    scenario
}

fn normal(mean: f64, sd: f64) -> Value {
    json!({ "kind": "normal", "mean": mean, "sd": sd })
}

fn range(min: f64, max: f64) -> Value {
    json!({ "kind": "range", "min": min, "max": max })
}

fn even(values: &[f64]) -> Value {
    json!({ "kind": "levels", "values": values, "probabilities": vec![1.0; values.len()] })
}
