//! Nothing that Share makes by default says who did what.

use super::at;
use super::attempts::tab;
use super::collecting::{collect, drawn};
use crate::classroom::{Act, Attempt, Parcel, deliveries};
use crate::document::Document;
use crate::json::from_stored_json;
use crate::ui::classroom::collector::Collector;
use crate::ui::classroom::lessons;
use crate::ui::classroom::steps::draft_with_steps;
use crate::ui::pages::CATALOG;
use crate::ui::shell::state::{Message, Overlay};
use crate::ui::shell::view::view;
use crate::ui::state::Work;
use crate::ui::testing::{Device, draw};
use crate::web::host::Content;
use serde_json::{Value, json};

/// The document in the link of the Share dialog. Its QR code, file and embeds are made of the same.
fn shared(json: String) -> String {
    let mut shell = tab(&Device::default(), &at(Content::File(json)));
    shell.update(Message::Show(Some(Overlay::Share)));
    let html = draw(view(&shell));
    let dialog = html.split_once("<dialog").unwrap().1;
    let mut links = deliveries(dialog)
        .into_iter()
        .filter_map(|found| match found.parcel {
            Parcel::Document(json) => Some(json),
            _ => None,
        });
    links.next().unwrap()
}

/// Five made-up students, each with something done on whichever page the lesson is.
fn class_of(lesson: &Work, guess: fn(u32) -> String) -> Collector {
    let line = |seat: u32| {
        let mut attempt = Attempt::first(lessons::id(lesson), 900_000 + seat);
        attempt.name = format!("Secret {seat}");
        let option = usize::from(seat > 2);
        for act in [
            Act::Guess {
                turn: 0,
                text: guess(seat),
            },
            Act::Look {
                turn: 0,
                option,
                cue: 1,
            },
            Act::Choose { turn: 0, option },
            Act::Answer {
                question: 0,
                values: vec![Some(f64::from(seat % 3))],
            },
        ] {
            attempt.record(act, 10 + seat);
        }
        format!("secret{seat}@example.org {}\n", attempt.to_code())
    };
    collect(Collector::of(lesson), &(0..5).map(line).collect::<String>()).0
}

fn findings(collector: &Collector) -> Vec<String> {
    let lines = drawn(collector);
    let found = lines
        .lines()
        .filter_map(|line| line.strip_prefix("Finding: "));
    found.map(str::to_owned).collect()
}

#[test]
fn shared_results_have_the_same_findings_and_nothing_of_any_student() {
    let in_words = json!({ "version": 3, "page": "feedback", "title": "", "lesson": { "guess": true, "handIn": true }, "state": {} });
    let ready = CATALOG.exercises().iter().map(|example| {
        (
            example.json().to_owned(),
            (|_| "Target A".to_owned()) as fn(u32) -> String,
        )
    });
    let signed: fn(u32) -> String = |seat| {
        if seat < 2 {
            "It grows".to_owned()
        } else {
            format!("Secret {seat} says no")
        }
    };
    let mut compared = 0;
    for (json, guess) in ready.chain([(in_words.to_string(), signed)]) {
        let own = class_of(&Work::read(&CATALOG, &json).unwrap(), guess);
        let json = shared(own.document("A test").to_json());
        let public: Collector =
            from_stored_json(Document::read(&json).unwrap().state.get()).unwrap();
        let (_, attempts) = public.read(&CATALOG).unwrap();
        assert!(
            !format!("{json}{attempts:?}")
                .to_lowercase()
                .contains("secret")
        );
        assert_eq!(attempts.len(), 5);
        assert!(
            attempts
                .iter()
                .all(|attempt| attempt.student < 10 && attempt.seconds() == 0.0)
        );
        assert_eq!(findings(&public), findings(&own));
        compared += findings(&own).len();
        let html = drawn(&public);
        assert!(!html.contains("by name") && !html.contains("CSV") && !html.contains("Replay"));
    }
    assert!(compared >= 8);
}

#[test]
fn a_class_that_was_taken_to_search_and_stop_is_shared_without_its_names() {
    let mut uploaded: Value =
        from_stored_json(crate::ui::messages::document!("examples/data", "towns")).unwrap();
    let choices = vec![1; uploaded["pairs"].as_array().unwrap().len()];
    (uploaded["people"], uploaded["choices"]) = (json!(["Secret 1"]), json!([choices]));
    let document = json!({ "version": 3, "page": "search-stop", "title": "", "state": { "part": "results", "uploaded": uploaded } });
    let json = shared(document.to_string());
    assert!(json.contains(r#""choices":[[1,1"#) && !json.contains("Secret"));

    let page = Work::read(&CATALOG, &document.to_string()).unwrap();
    let draft = Work::open(&CATALOG, draft_with_steps(&page)).unwrap();
    assert!(draft.to_json().contains("Secret"));
    assert!(!lessons::to_share(&draft).to_json().contains("Secret"));
}
