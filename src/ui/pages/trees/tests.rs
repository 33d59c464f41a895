use super::*;
use crate::json::from_stored_json;
use crate::model::tree::Algorithm;
use crate::ui::testing::page_drawn;
use serde_json::{Value as Json, json};

/// Made up. Three of the five were admitted.
const CLINIC: &str = "age,admitted\n30,0\n40,0\n70,1\n80,1\n90,1";

fn with_own_tree() -> Json {
    json!({
        "building": { "cases": { "file": "clinic.csv", "criterion": "admitted" }, "settings": {} },
        "tree": [{ "cue": "age", "op": ">", "value": 60, "exit": "both" }],
    })
}

#[test]
fn a_tree_made_by_hand_makes_way_only_for_other_data_or_other_classes() {
    let stays = |change: fn(&mut CaseChoice, &mut TreeRequest)| {
        let mut state: Trees = from_stored_json(&with_own_tree().to_string()).unwrap();
        let mut building = state.building.clone();
        change(building.cases.as_mut().unwrap(), &mut building.settings);
        state.build_with(building);
        state.tree.is_some()
    };
    // Opening the same file again changes nothing that is stored.
    assert!(stays(|_, _| {}));
    assert!(stays(|cases, _| cases.kept = Some(CLINIC.into())));
    assert!(stays(|cases, _| cases.left_out.push("age".to_owned())));
    assert!(stays(|_, settings| settings.test_share = 0.2));
    assert!(stays(|_, settings| settings.algorithm = Algorithm::Exact));
    assert!(stays(|_, settings| settings.max_levels = Some(2)));
    assert!(!stays(|cases, _| cases.criterion = "smoker".to_owned()));
    assert!(!stays(
        |cases, _| cases.reading.sheet = Some("2025".to_owned())
    ));
    assert!(!stays(|_, settings| settings.signal = Some("0".to_owned())));
}

#[test]
fn a_tree_that_was_stored_without_its_classes_guesses_only_once_its_file_is_back() {
    let mut state = with_own_tree();
    (state["part"], state["case"]) = (json!("walk"), json!({ "age": "?" }));
    let html = page_drawn(&PAGE, &state);
    assert!(html.contains("Open the file again to see") && !html.contains("only a guess"));
    state["building"]["cases"]["kept"] = json!(CLINIC);
    assert!(page_drawn(&PAGE, &state).contains("“admitted: 1” is only a guess"));
}

#[test]
fn without_its_file_a_cue_offers_the_words_of_all_its_nodes_and_the_answer_given() {
    let mut state = with_own_tree();
    (state["part"], state["case"]) = (json!("walk"), json!({ "ward": "West" }));
    state["tree"] = json!([
        { "cue": "ward", "op": "in", "value": ["North"], "exit": "signal" },
        { "cue": "ward", "op": "in", "value": ["South"], "exit": "both" },
    ]);
    let html = page_drawn(&PAGE, &state);
    for word in ["North", "South", "West"] {
        assert!(html.contains(&format!(">{word}</option>")), "{word}");
    }
}

#[test]
fn which_class_is_the_signal_is_a_question_and_no_error() {
    for signal in [Json::Null, json!("of another file")] {
        let cases =
            json!({ "file": "a.csv", "kept": "age,state\n30,well\n70,ill", "criterion": "state" });
        let html = page_drawn(
            &PAGE,
            &json!({ "building": { "cases": cases, "settings": { "signal": signal } } }),
        );
        assert!(
            html.contains(words::signal()) && !html.contains("Choose which class"),
            "{html}"
        );
    }
}
