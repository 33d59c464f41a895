//! What is guessed where a cue has no prior or no `per`.

use super::{exact, push};
use crate::{advice_for, request, with};
use approx::assert_abs_diff_eq;
use nextcue_core::model::advice::{Effort, chances, leaders};
use nextcue_core::model::numeric::random;
use nextcue_core::model::table::{Prior, Table};
use rand::RngExt;
use serde_json::{Value, json};

fn checked(cues: Value, values: Value) -> Table {
    Table::new(&request(exact(cues, values))).unwrap()
}

fn named(count: usize) -> Value {
    json!(vec![json!({ "name": "c" }); count])
}

#[test]
fn a_hopeless_option_widens_the_prior_but_not_the_scale() {
    let table = checked(named(2), json!([[3, -1], [-3, 1], [-9, -6]]));
    // The first two have mean 0, so no deviation is imagined.
    assert_eq!([table.cues()[0].per, table.cues()[1].per], [3.0, 1.0]);
    let without = checked(named(2), json!([[3, -1], [-3, 1]]));
    assert!(table.cues()[0].sd > 1.2 * without.cues()[0].sd);
    // Two options remain where one beats all the rest.
    assert_eq!(
        checked(named(1), json!([[3], [-9], [-3]])).cues()[0].per,
        3.0
    );
}

#[test]
fn a_lone_one_is_yes_only_in_a_table_of_yes_and_no() {
    let first_prior = |values: Value| checked(named(2), values).cues()[0].prior.clone();
    assert_eq!(
        first_prior(json!([[1, 0], [null, 1]])),
        Prior::even_levels(0, 1)
    );
    assert_eq!(
        first_prior(json!([[1, 7], [0, 1]])),
        Prior::even_levels(0, 1)
    );
    // A second value differs from a lone one by √2 typical sds, each of which is a quarter of it, or else 1.
    for (lone, typical) in [(1.0, 0.25), (0.0, 1.0)] {
        let prior = first_prior(json!([[lone, 7], [null, 1]]));
        assert!(prior.is_normal() && prior.mean() == lone);
        assert_abs_diff_eq!(prior.sd(), typical * f64::sqrt(2.0), epsilon = 1e-9);
    }
}

#[test]
fn close_amounts_are_close_but_close_years_are_not() {
    let table = |cue: Value| checked(json!([cue, { "name": "c" }]), json!([[900, 2], [901, 1]]));
    let amount = f64::sqrt((0.5 + (900.5f64 / 4.0).powi(2)) / 2.0);
    for (cue, per) in [
        (json!({ "name": "Rent" }), amount),
        (json!({ "name": "c", "unit": "kg" }), amount),
        (json!({ "name": "Year", "kind": "count" }), amount),
        (json!({ "name": "Year" }), 1.5),
        (json!({ "name": "c" }), 1.5),
    ] {
        assert_abs_diff_eq!(table(cue).cues()[0].per, per, epsilon = 1e-9);
    }
    assert_eq!(table(json!({ "name": "Rent" })).round_per(0), Some(150.0));
    assert_eq!(
        checked(named(1), json!([[null], [null]])).round_per(0),
        None
    );
}

#[test]
fn a_guess_takes_in_ranges_and_a_must_that_stands_alone() {
    let marks = json!([
        { "option": 0, "cue": 0, "between": { "min": 40, "max": 50 } },
        { "option": 1, "cue": 0, "between": { "max": 55 } },
    ]);
    let cues = json!([{ "name": "c" }, { "name": "c", "must": { "min": 800 } }]);
    let advice = advice_for(&with(
        exact(cues, json!([[null, null], [null, null]])),
        "marks",
        marks,
    ));
    assert_eq!(advice.heuristics.assumptions.cues[0].prior.mean(), 50.0);
    assert_abs_diff_eq!(
        advice.outlook.qualifies.unwrap()[..],
        [0.5, 0.5][..],
        epsilon = 1e-12
    );
}

/// Three to five options and cues. Values lie within 40% of a typical amount, and the first option is fully known.
/// The second table also has an option that is 10% to 100% worse than every other on every cue.
fn everyday_tables(seed: u32, known: f64) -> (Value, Value) {
    let generator = &mut random::stream(seed, 3);
    let (option_count, cue_count) = (generator.random_range(3..=5), generator.random_range(3..=5));
    let (mut cues, mut rows, mut hopeless) =
        (Vec::new(), vec![Vec::new(); option_count], Vec::new());
    for _ in 0..cue_count {
        let (typical, is_lower) = (
            10f64.powf(generator.random_range(1.0..3.0)),
            generator.random_bool(0.5),
        );
        let column: Vec<f64> = rows
            .iter()
            .map(|_| (typical * generator.random_range(0.6..1.4)).round())
            .collect();
        let factor = generator.random_range(1.1..2.0);
        hopeless.push(match is_lower {
            true => column.iter().copied().fold(0.0, f64::max) * factor,
            false => column.iter().copied().fold(f64::MAX, f64::min) / factor,
        });
        for (option, value) in column.into_iter().enumerate() {
            rows[option].push((option == 0 || generator.random_bool(known)).then_some(value));
        }
        cues.push(json!({ "name": "c", "direction": if is_lower { "lower" } else { "higher" } }));
    }
    let table = exact(json!(cues), json!(rows));
    let mut wider = table.clone();
    push(&mut wider["options"], json!("hopeless"));
    push(&mut wider["values"], json!(hopeless));
    (table, wider)
}

/// The share of tables in which the hopeless option changes the leader, once `settle` has had each table.
fn share_swayed(known: f64, settle: fn(&mut Value, &Table)) -> f64 {
    const TABLES: u32 = 1000;
    let leaders = |mut scenario: Value| {
        let guessed = Table::new(&request(scenario.clone())).unwrap();
        settle(&mut scenario, &guessed);
        let posterior = chances(&Table::new(&request(scenario)).unwrap(), Effort::Full);
        leaders(&posterior)
    };
    let is_swayed = |&seed: &u32| {
        let (table, wider) = everyday_tables(seed, known);
        leaders(table) != leaders(wider)
    };
    (0..TABLES).filter(is_swayed).count() as f64 / f64::from(TABLES)
}

#[test]
fn a_hopeless_option_never_changes_the_leader_of_a_fully_known_table() {
    let by_every_value: fn(&mut Value, &Table) = |scenario, table| {
        for (index, cue) in table.cues().iter().enumerate() {
            scenario["cues"][index]["per"] = json!(cue.sd);
        }
    };
    let [full, partly] = [1.0, 0.75].map(|known| {
        (
            share_swayed(known, |_, _| {}),
            share_swayed(known, by_every_value),
        )
    });
    println!(
        "swayed, with the guessed per and with one from every value: {full:?} fully known, {partly:?} with blanks"
    );
    assert_eq!(full.0, 0.0);
    assert!(full.1 > 0.05, "the tables must be ones that can be swayed");
}
