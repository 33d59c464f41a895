//! Seeded tables that mix every feature. All their values lie near 0 to 4.

use super::{answer, exact, push};
use crate::{even, normal, range};
use nextcue_core::model::numeric::random::{self, Generator};
use rand::RngExt;
use serde_json::{Value, json};

/// Every cue has a prior and a `per`. Some have a must or a sweet spot, and some unknown cells have a range.
pub fn table(seed: u32, known: f64) -> Value {
    let generator = &mut random::stream(seed, 14);
    let (option_count, cue_count) = (generator.random_range(3..=4), generator.random_range(3..=4));
    let cues: Vec<Value> = (0..cue_count).map(|index| cue(index, generator)).collect();
    let mut table = exact(
        json!(cues),
        json!(vec![vec![Value::Null; cue_count]; option_count]),
    );
    for option in 0..option_count {
        for (index, cue) in cues.iter().enumerate() {
            if generator.random_bool(known) {
                table["values"][option][index] = json!(value(cue, generator));
            } else if generator.random_bool(0.4) {
                let between = [
                    json!({ "min": 1, "max": 3 }),
                    json!({ "min": 1.5 }),
                    json!({ "max": 2 }),
                ];
                let between = &between[random::below(generator, 3)];
                push(
                    &mut table["marks"],
                    json!({ "option": option, "cue": index, "between": between }),
                );
            }
        }
    }
    table
}

fn cue(index: usize, generator: &mut Generator) -> Value {
    let prior = [
        normal(2.0, 1.0),
        range(0.0, 4.0),
        even(&[0.0, 1.0, 2.0, 3.0, 4.0]),
    ];
    let mut cue = json!({
        "name": "c",
        "prior": prior[random::below(generator, 3)],
        "weight": generator.random_range(1..=4),
        "per": generator.random_range(0.7..2.0),
        "direction": if generator.random_bool(0.5) { "lower" } else { "higher" },
    });
    match random::below(generator, 6) {
        0 => cue["must"] = json!({ "min": 0.8 }),
        1 => cue["must"] = json!({ "min": 0.3, "max": 3.2 }),
        2 => cue["ideal"] = json!({ "min": 1.5, "max": 2.25 }),
        3 if index > 1 => (cue["must"], cue["weight"]) = (json!({ "max": 3 }), json!(0)),
        _ => {}
    }
    cue
}

pub fn value(cue: &Value, generator: &mut Generator) -> f64 {
    match cue["prior"]["kind"] == "levels" {
        true => f64::from(generator.random_range(0..=4)),
        false => f64::from(generator.random_range(3..=37)) / 10.0,
    }
}

/// Adds a look-up for all of the second option, and one for the first cue of every option.
pub fn with_looks(mut table: Value) -> Value {
    let count = |list: &str| 0..table[list].as_array().unwrap().len();
    let of_option: Vec<[usize; 2]> = count("cues").map(|cue| [1, cue]).collect();
    let of_cue: Vec<[usize; 2]> = count("options").map(|option| [option, 0]).collect();
    table["looks"] = json!([{ "name": "visit", "cost": 1.2, "cells": of_option }, { "name": "map", "cells": of_cue }]);
    table
}

/// Opens the weights. By the seed they have no bound, a ranking, or answers about the first two cues.
pub fn with_open_weights(mut table: Value, seed: u32) -> Value {
    table["preferences"] = match seed % 4 {
        0 => json!({}),
        1 => json!({ "ranked": true }),
        2 => json!({ "answers": [answer((0, 1.0), (1, 2.0))] }),
        _ => json!({ "answers": [answer((0, 1.25), (1, 1.0)), answer((1, 1.25), (0, 1.0))] }),
    };
    table
}

/// Takes away every prior and `per`, which leaves them to be guessed.
pub fn bare(mut table: Value) -> Value {
    for cue in table["cues"].as_array_mut().unwrap() {
        (cue["prior"], cue["per"]) = (Value::Null, Value::Null);
    }
    table
}
