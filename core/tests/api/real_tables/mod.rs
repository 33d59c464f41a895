//! Scales, ranges, musts, sweet spots, look-ups and open weights, alone and together.

mod closed_forms;
mod extremes;
mod guesses;
mod made_up;
mod one_story;
mod properties;
mod questions;
mod refusals;
mod sampled;
mod simulation;

use crate::{scenario, with};
use serde_json::{Value, json};

/// A scenario without noise, as a new table is.
fn exact(cues: Value, values: Value) -> Value {
    with(scenario(cues, values), "noise", json!(0))
}

/// A cue whose weight is the worth of 1 of its units.
fn cue(prior: Value) -> Value {
    json!({ "name": "c", "prior": prior, "per": 1 })
}

fn answer((prefer, prefer_by): (usize, f64), (over, over_by): (usize, f64)) -> Value {
    json!({ "prefer": { "cue": prefer, "by": prefer_by }, "over": { "cue": over, "by": over_by } })
}

/// Adds to one of a scenario's lists, which need not be there yet.
fn push(list: &mut Value, entry: Value) {
    match list.as_array_mut() {
        Some(entries) => entries.push(entry),
        None => *list = json!([entry]),
    }
}

/// Enters a value, as a user would: it takes the place of any range or estimate.
fn enter(scenario: &mut Value, option: usize, cue: usize, value: f64) {
    scenario["values"][option][cue] = json!(value);
    if let Some(marks) = scenario.get_mut("marks").and_then(Value::as_array_mut) {
        marks.retain(|mark| mark["option"] != option || mark["cue"] != cue);
    }
}
