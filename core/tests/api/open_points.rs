//! What `readTable` leaves open, the answers that settle it, and a whole file as a link or as Markdown.

use super::request;
use nextcue_core::calls::{ReadTable, encode_file, read_table, write_table};
use nextcue_core::document::Document;
use serde_json::{Value, json};

const FLATS: &str = "Flat,Rent (€),Floor,Boards\nA,800,12,Oak\nB,900,4,Elm\nC,700,7,Fir";

fn read(text: &str, options: Value) -> ReadTable {
    read_table(&request(options), text.as_bytes()).unwrap()
}

fn refusal(text: &str, cue: Value) -> String {
    let options = request(json!({"name": "a.csv", "cues": [cue]}));
    read_table(&options, text.as_bytes())
        .unwrap_err()
        .to_string()
}

#[test]
fn a_cue_with_no_direction_or_order_is_open_until_it_is_answered_or_ignored() {
    assert_eq!(
        json!(read(FLATS, json!({})).open),
        json!([
            {"kind": "direction", "cue": "Floor"},
            {"kind": "order", "cue": "Boards", "words": ["Oak", "Elm", "Fir"]},
        ])
    );
    let cues = json!([{"name": "Floor", "direction": "lower"}, {"name": "Boards", "ignore": true}]);
    let table = read(FLATS, json!({"cues": cues}));
    assert_eq!(table.open, []);
    assert_eq!(table.notes, [""; 0]);
    assert_eq!(json!(table.scenario.cues[1].direction), "lower");
    assert_eq!(table.scenario.cues[2].weight, Some(0.0));
}

#[test]
fn an_order_moves_each_cell_with_its_word_and_may_have_further_words() {
    let cues = json!([{"name": "Boards", "labels": ["fir", "Ash", "Oak", "Elm"]}]);
    let scenario = json!(read(FLATS, json!({"cues": cues})).scenario);
    assert_eq!(
        scenario["cues"][2]["labels"],
        json!(["Fir", "Ash", "Oak", "Elm"])
    );
    assert_eq!(scenario["cues"][2]["weight"], Value::Null);
    let boards = [0, 1, 2].map(|option| scenario["values"][option][2].as_f64());
    assert_eq!(boards, [Some(2.0), Some(3.0), Some(0.0)]);
}

#[test]
fn an_answer_that_would_have_no_effect_is_refused() {
    let order =
        |name: &str, labels: &[&str]| refusal(FLATS, json!({"name": name, "labels": labels}));
    assert_eq!(
        order("Boards", &["Oak", "Elm"]),
        "a.csv: The order for Boards leaves out “Fir”."
    );
    assert!(order("Boards", &["Oak", "Elm", "Fir", "oak"]).contains("repeated word, “oak”"));
    assert!(order("Floor", &["4", "7", "12"]).contains("Floor holds numbers"));
    let costs = "Flat,Rent (€/month),Bills (€/month),Size\nA,800,90,50\nB,900,70,60";
    for answer in [
        json!({"name": "Bills", "ignore": true}),
        json!({"name": "Bills", "direction": "higher"}),
    ] {
        assert!(refusal(costs, answer).contains("Bills is added up in"));
    }
    let stranger = read(
        FLATS,
        json!({"cues": [{"name": "Flor", "direction": "lower"}]}),
    );
    assert!(
        stranger
            .notes
            .contains(&"No cue is called “Flor”.".to_owned())
    );
}

#[test]
fn a_guess_at_how_to_read_is_open_until_its_option_is_given() {
    let marks = "Tent\tWeight\nA\t1,250\nB\t1,300";
    assert_eq!(
        json!(read(marks, json!({})).open),
        json!([{"kind": "decimal", "cue": "Weight", "text": "1,250"}])
    );
    assert_eq!(read(marks, json!({"decimal": "comma"})).open, []);
    let dates = "Firm,Ready ↓\nA,03/04/2027\nB,05/02/2027";
    assert_eq!(
        json!(read(dates, json!({"keepUnreadable": true})).open),
        json!([{"kind": "dayFirst", "text": "03/04/2027"}])
    );
    assert_eq!(read(dates, json!({"dayFirst": true})).open, []);
}

#[test]
fn a_link_keeps_what_is_open_for_the_page_to_ask() {
    let open = |options: Value| {
        let encoded = encode_file(&request(options), FLATS.as_bytes()).unwrap();
        let document = Document::from_link(&encoded.fragment).unwrap();
        assert_eq!([&document.title, &encoded.title], ["flats"; 2]);
        document.sheet().unwrap().open_direction()
    };
    assert_eq!(open(json!({"name": "flats.csv"})), Some(1));
    let cues = json!([{"name": "Floor", "direction": "lower"}]);
    assert_eq!(open(json!({"name": "flats.csv", "cues": cues})), Some(2));
}

#[test]
fn a_table_is_written_with_its_own_marks_and_its_names_as_text() {
    let text = "Flat;Rent\n*A*;820,5\nB;";
    assert_eq!(
        write_table(&request(json!({})), text.as_bytes())
            .unwrap()
            .markdown,
        "| Option | Rent |\n| --- | --- |\n| \\*A\\* | 820,5 |\n| B | ? |\n"
    );
}
