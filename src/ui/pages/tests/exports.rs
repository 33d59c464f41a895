use super::drawn_in;
use crate::ui::format::Numbers;
use crate::ui::state::Export;
use serde_json::{Value, json};

/// Each sentence, each chart's name, and each row of each table, as they are printed.
fn lines(lesson: Value, page: &str, state: Value) -> Vec<String> {
    let lines = |export| match export {
        Export::Sentence(text) | Export::Chart { name: text, .. } => vec![text],
        Export::Sheet(_) => Vec::new(),
        Export::Table { rows, .. } => rows
            .iter()
            .map(|row| {
                let cells = row.iter().map(|datum| Numbers::default().datum(datum));
                cells.collect::<Vec<_>>().join(" | ")
            })
            .collect(),
    };
    drawn_in(lesson, page, state)
        .1
        .into_iter()
        .flat_map(lines)
        .collect()
}

#[test]
fn until_a_guess_is_made_only_the_question_is_exported() {
    assert_eq!(
        lines(json!({ "guess": true }), "diffusion", json!({})),
        ["How do you trade speed for accuracy?"]
    );
    // By Bayes' rule: 0.15 × 0.8 ÷ (0.15 × 0.8 + 0.85 × 0.2).
    let tells = |is_revealed: bool| {
        let state = json!({ "first": { "isRevealed": is_revealed } });
        lines(json!({}), "bayes", state).concat().contains("41%")
    };
    assert!(tells(true) && !tells(false));
}

#[test]
fn the_settings_on_screen_go_along_unless_a_lesson_hides_them() {
    let state = json!({ "process": { "drift": 0.35, "leak": -1.5 } });
    let exported = lines(json!({}), "diffusion", state.clone());
    for line in [
        "Stop at | A bound",
        "Strength of the evidence (drift) | 0.35",
        "Leak (below 0, evidence feeds itself) | -1.5",
        "Decision time, in seconds | Upper density, per second | Lower density, per second",
    ] {
        assert!(exported.iter().any(|own| own == line), "{line}");
    }
    let hidden = lines(json!({ "hide": ["controls"] }), "diffusion", state);
    assert!(!hidden.is_empty() && !hidden.concat().contains("(drift)"));
}

#[test]
fn a_match_that_is_over_99_percent_on_the_chart_is_so_in_its_numbers() {
    let stored = |name: &str, mean: f64| json!({ "name": name, "means": [mean], "spreads": [0.01], "outcomes": [1, 1] });
    let world = json!({ "cues": [{ "name": "x", "readings": [0] }], "situations": [stored("A", 0.0), stored("B", 1.0)] });
    let exported = lines(json!({}), "planning", json!({ "world": world }));
    for line in ["A | Over 99%", "B | Under 1%"] {
        assert!(exported.iter().any(|own| own == line), "{line}");
    }
}
