//! The cases in `tests/reference/decisions.json`, whose `method` says how they are played.

use super::buyer::{advised, follow};
use super::pasted;
use crate::quiet;
use nextcue_core::model::advice::curve;
use nextcue_core::model::table::{Interval, Table};
use serde::Deserialize;
use std::collections::HashMap;

#[derive(Deserialize)]
struct File {
    cases: Vec<Case>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    name: String,
    text: String,
    rates: HashMap<String, f64>,
    musts: HashMap<String, Interval>,
    /// This and the next are by “option|cue”.
    hidden: HashMap<String, f64>,
    possible: HashMap<String, [f64; 2]>,
    pick: Option<String>,
}

fn cases() -> Vec<Case> {
    let text = include_str!("../../../../tests/reference/decisions.json");
    serde_json::from_str::<File>(text).unwrap().cases
}

#[test]
fn a_person_who_follows_the_advice_ends_on_the_option_that_is_best_by_hand() {
    let cases: Vec<Case> = (cases().into_iter())
        .filter(|case| case.pick.is_some())
        .collect();
    assert_eq!(cases.len(), 6);
    for case in cases {
        let mut scenario = pasted(&case.text).scenario();
        for cue in &mut scenario.cues {
            cue.must = case.musts.get(&cue.name).copied();
        }
        let rates = Vec::from_iter(scenario.cues.iter().map(|cue| case.rates[&cue.name]));
        let last = follow(scenario.clone(), &rates, |option, cue| {
            case.hidden[&format!("{}|{}", scenario.options[option], scenario.cues[cue].name)]
        });
        let leaders = Vec::from_iter(last.leaders.iter().map(|&leader| &scenario.options[leader]));
        assert_eq!(leaders, [&case.pick.unwrap()], "{}", case.name);
    }
}

#[test]
fn no_break_even_value_is_impossible() {
    let mut checked = 0;
    for case in cases() {
        let scenario = pasted(&case.text).scenario();
        for (cell, [low, high]) in &case.possible {
            let (option, cue) = cell.split_once('|').unwrap();
            let option = scenario
                .options
                .iter()
                .position(|name| name == option)
                .unwrap();
            let cue = scenario
                .cues
                .iter()
                .position(|own| own.name == cue)
                .unwrap();
            let curve = curve(
                &Table::new(&scenario).unwrap(),
                (option, cue).into(),
                &mut quiet,
            );
            let break_evens = curve
                .break_even
                .into_iter()
                .chain(advised(&scenario).break_even);
            for value in break_evens.map(|found| found.value).chain(curve.values) {
                assert!((*low..=*high).contains(&value), "{value} in {}", case.name);
            }
            checked += 1;
        }
    }
    assert_eq!(checked, 3);
}
