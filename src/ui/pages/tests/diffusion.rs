use super::drawn;
use serde_json::json;

#[test]
fn a_game_that_has_begun_has_no_slider_to_wipe_it() {
    let with_plays = |count: usize| {
        let play = json!({ "seconds": 1, "evidence": 1, "isRight": true });
        drawn(
            "diffusion",
            json!({ "part": "reward", "plays": vec![play; count] }),
        )
    };
    assert!(with_plays(0).contains("type=\"range\""));
    assert!(!with_plays(15).contains("type=\"range\"") && with_plays(15).contains("New game"));
}
