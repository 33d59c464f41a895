use super::{answer, drawn};
use serde_json::{Value, json};

fn revealed(mut state: Value) -> Value {
    state["first"] = json!({ "isRevealed": true });
    state
}

#[test]
fn cabs_are_counted_only_where_whole_cabs_give_the_posterior() {
    assert!(drawn("bayes", revealed(json!({}))).contains("120 of those 290"));
    // Three witnesses cancel the other three, which leaves the prior. One cab in a million fits.
    let state = json!({ "accuracy": 0.99, "witnesses": [true, true, true, false, false, false] });
    let html = drawn("bayes", revealed(state));
    assert!(html.contains("Posterior: 15%") && !html.contains("0 of those 0"));
}

#[test]
fn two_friends_are_compared_as_their_figures_are_shown() {
    let said = |second: f64, boldness: f64| {
        let friends = json!({ "dPrimes": [2, second], "boldness": [1, boldness] });
        answer(
            "calibration",
            json!({ "part": "friends", "friends": friends }),
        )
    };
    // A alone has Φ(1) = 84%, and two such friends Φ(√2) = 92%. A friend who is never sure adds nothing.
    assert!(said(2.0, 1.0).contains("92%, which is better"));
    assert!(said(0.2, 0.1).contains("84%, about the same"));
    assert!(said(0.2, 8.0).contains("which is worse"));
}

#[test]
fn five_points_off_is_calibrated_on_either_side() {
    for right in [14, 16] {
        let answers: Vec<_> = (0..20).map(|index| (0.75, index < right)).collect();
        assert!(answer("calibration", json!({ "answers": answers })).contains("well calibrated"));
    }
}

#[test]
fn higher_stakes_help_someone_who_knows_little() {
    // From an independent run of the chain, for a belief with an sd of 10 years.
    for (cost, share) in [(0.05, ": 9% of the way"), (0.01, ": 50% of the way")] {
        let html = drawn("anchoring", revealed(json!({ "sd": 10, "timeCost": cost })));
        assert!(html.contains(share) && !html.contains("help only"));
    }
}

#[test]
fn the_contest_names_the_best_of_its_whole_table() {
    let cases = json!({ "builtIn": "towns", "criterion": "population" });
    let html = drawn(
        "studies",
        json!({ "part": "contest", "cases": cases, "contest": { "splits": 2 } }),
    );
    // Only the column of fits to all rows has two decimals.
    let fits = html
        .split(['>', '<'])
        .filter(|text| text.len() == 6 && text.ends_with('%'));
    assert_eq!(fits.clone().count(), 4);
    assert!(html.contains(&format!("({}). On new rows", fits.max().unwrap())));
}

#[test]
fn equal_actions_are_level() {
    let course = |name| json!({ "name": name, "outcomes": [0.5, 0.5] });
    assert_eq!(
        answer(
            "planning",
            json!({ "part": "actions", "courses": [course("A"), course("B")] })
        ),
        "“A” and “B” are level, with an expected utility of 0.50 each."
    );
}

#[test]
fn the_staircase_shows_every_option_or_says_how_many() {
    let stairs = |count: usize| {
        let options: Vec<String> = (1..=count).map(|number| format!("No. {number}")).collect();
        let values: Vec<[usize; 1]> = (0..count).map(|value| [value]).collect();
        let table = json!({ "options": options, "cues": [{ "name": "x" }], "values": values });
        drawn("sequential", json!({ "part": "stairs", "table": table }))
    };
    let nine = stairs(9);
    assert!((1..=9).all(|number| nine.contains(&format!(">No. {number}<"))));
    assert!(!nine.contains("(the example)"), "no other table is named");
    assert!(stairs(20).contains("The 12 likeliest of the 20 options"));
}
