use super::drawn;
use serde_json::json;

#[test]
fn uploaded_people_have_their_own_names_or_else_their_rows() {
    let uploaded = json!({
        "names": ["a"],
        "cues": { "validities": [0.8], "discriminationRates": [0.5] },
        "pairs": [[[1], [0]]],
        "choices": [[1], [0]],
        "people": ["Ann", ""],
    });
    let html = drawn(
        "search-stop",
        json!({ "part": "results", "uploaded": uploaded }),
    );
    assert!(html.contains(">Ann<") && html.contains(">Row 2<"));
    // With one cue, every model makes the same predictions.
    assert!(html.contains("are level in evidence"));
}
