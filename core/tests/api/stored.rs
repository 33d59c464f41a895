//! Whatever users have stored still opens whole. Never edit a sample: add one for each new format version.

use nextcue_core::document::{Document, PageId, Unopenable, VERSION};
use nextcue_core::json::to_json;
use serde_json::Value;

const FILE: &str = include_str!("../../../tests/samples/version-1.nextcue.json");
const LINK: &str = include_str!("../../../tests/samples/version-1.link.txt");

#[test]
fn version_1_opens_from_a_file_and_a_link_with_nothing_lost() {
    for document in [Document::read(FILE), Document::from_link(LINK)] {
        let document = document.unwrap();
        let sheet = document.sheet().unwrap();
        let mut written: Value = serde_json::from_str(&to_json(&document)).unwrap();
        written["state"] = serde_json::from_str(&sheet.to_state()).unwrap();
        let mut sample: Value = serde_json::from_str(FILE).unwrap();
        // Marks are written row by row. Their order means nothing.
        sample["state"]["scenario"]["marks"]
            .as_array_mut()
            .unwrap()
            .swap(0, 1);
        sample["version"] = VERSION.into();
        assert_eq!(written, sample);
    }
}

#[test]
fn version_2_opens_from_a_file_and_a_link_with_nothing_lost() {
    let file = include_str!("../../../tests/samples/version-2.nextcue.json");
    for document in [
        Document::read(file),
        Document::from_link(include_str!("../../../tests/samples/version-2.link.txt")),
    ] {
        let document = document.unwrap();
        let mut written: Value = serde_json::from_str(&to_json(&document)).unwrap();
        written["state"] = serde_json::from_str(&document.sheet().unwrap().to_state()).unwrap();
        let mut sample: Value = serde_json::from_str(file).unwrap();
        sample["version"] = VERSION.into();
        assert_eq!(written, sample);
    }
}

#[test]
fn versions_4_to_6_open_with_nothing_lost() {
    for file in [
        include_str!("../../../tests/samples/version-4.nextcue.json"),
        include_str!("../../../tests/samples/version-5.nextcue.json"),
        include_str!("../../../tests/samples/version-6.nextcue.json"),
    ] {
        let document = Document::read(file).unwrap();
        let mut written: Value = serde_json::from_str(&to_json(&document)).unwrap();
        written["state"] = serde_json::from_str(&document.sheet().unwrap().to_state()).unwrap();
        let mut sample: Value = serde_json::from_str(file).unwrap();
        sample["version"] = VERSION.into();
        assert_eq!(written, sample);
    }
}

#[test]
fn a_link_cut_anywhere_or_with_any_letter_changed_never_opens_as_something_else() {
    let link = LINK.trim();
    for place in 2..link.len() {
        assert_eq!(
            Document::from_link(&link[..place]).err(),
            Some(Unopenable::BrokenLink),
            "cut at {place}"
        );
        let other = if link[place..].starts_with('A') {
            "B"
        } else {
            "A"
        };
        if let Ok(opened) =
            Document::from_link(&[&link[..place], other, &link[place + 1..]].concat())
        {
            assert_eq!(
                to_json(&opened),
                to_json(&Document::read(FILE).unwrap()),
                "changed at {place}"
            );
        }
    }
}

#[test]
fn a_newer_version_is_refused_by_its_number_whatever_else_it_holds() {
    assert_eq!(
        Document::read(r#"{"version":99,"pages":[]}"#).err(),
        Some(Unopenable::Newer(99))
    );
}

#[test]
fn a_small_link_that_unpacks_past_the_limit_is_refused() {
    let link = Document::new(PageId::Table, &" ".repeat(21_000_000), "{}".to_owned()).to_link();
    assert!(link.len() < 50_000);
    assert_eq!(Document::from_link(&link).err(), Some(Unopenable::TooLarge));
}

#[test]
fn a_lesson_written_by_hand_opens_without_the_names_that_mean_nothing() {
    let json = r#"{"version":1,"page":"table","title":"","lesson":{"hide":["x"],"lock":["x","values"],"theme":"auto"},"state":{}}"#;
    assert_eq!(
        to_json(&Document::read(json).unwrap().lesson),
        r#"{"lock":["values"]}"#
    );
}

#[test]
fn a_lesson_keeps_the_fingerprint_that_version_2_gave_it() {
    let json = r#"{"version":2,"page":"bayes","title":"Cabs","lesson":{"handIn":true},"state":{}}"#;
    // FNV-1a of that text, with its halves folded together, from a separate program.
    assert_eq!(
        Document::read(json).unwrap().lesson_fingerprint().0,
        1_540_882_735
    );
}
