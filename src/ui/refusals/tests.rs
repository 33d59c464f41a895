use super::*;
use crate::api::{CaseFile, FileOptions, summarise_cases};
use crate::import::{Note, Unreadable};
use crate::json::to_json;
use crate::model::invalid::{Invalid, ModelFault};
use crate::web::job::{Failure, Refusal};

#[test]
fn one_refusal_is_worded_for_the_api_for_its_field_and_for_a_result() {
    let refusal = Invalid::unless_within("timeStep", 3.0, 0.0..=0.5)
        .unwrap_err()
        .at("networks", 2);
    assert_eq!(
        refusal.to_string(),
        "networks[2].timeStep: must be from 0 to 0.5"
    );
    assert_eq!(beside_field(&refusal), "Enter a number from 0 to 0.5.");
    assert_eq!(
        of_settings(&refusal),
        "One of these numbers is outside its range, which is 0 to 0.5."
    );
}

#[test]
fn the_apis_words_are_shown_only_for_a_rule_that_no_control_can_break() {
    let known = Invalid::new("start", (ModelFault::StartOutsideBounds, "is outside"));
    assert_eq!(
        of_settings(&known),
        "The start must lie between the bounds."
    );
    assert_eq!(
        of_settings(&Invalid::new("tie", "must be a pair")),
        "This cannot be used (technical detail: tie: must be a pair)."
    );
}

#[test]
fn a_file_that_a_worker_refuses_is_named_with_its_fault() {
    let options = FileOptions {
        name: Some("flats.json".to_owned()),
        ..FileOptions::default()
    };
    let saved = br#"{"version":3,"page":"table","title":"","state":{}}"#;
    let refusal = Refusal {
        json: to_json(&CaseFile::read(&options, saved).err().unwrap()),
        message: String::new(),
    };
    assert_eq!(
        reading::failure(&Failure::Refused(refusal)),
        "flats.json: This is saved work, not a table of cases."
    );
}

#[test]
fn a_sheet_that_is_passed_over_is_given_with_the_reason() {
    let note = Note::PassedOver {
        sheet: "Raw".to_owned(),
        reason: Unreadable::TooManyCues,
    };
    assert_eq!(
        reading::note(&note).unwrap(),
        "The sheet “Raw” is passed over. This has more than 200 cues, which is the limit."
    );
}

#[test]
fn a_cell_of_a_case_that_cannot_be_read_is_given_with_its_place() {
    let text = format!("age;rent\n{}31;9o0\n", "30;700\n".repeat(20));
    let file = CaseFile::read(&FileOptions::default(), text.as_bytes()).unwrap();
    assert_eq!(
        reading::typos(&summarise_cases(&file, &()).unwrap()),
        "“9o0” in row 22 of rent cannot be read, and counts as blank."
    );
}
