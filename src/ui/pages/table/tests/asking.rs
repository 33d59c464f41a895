//! What the page asks in place of guessing, and what it says when a table changes.

use super::{Action, FLATS, Input, Page, Sheet, Spot, Tab};
use crate::model::table::Direction;
use crate::sheet::Take;

fn pasted(text: &str) -> Page {
    let mut page = Page::of(FLATS);
    paste(&mut page, text);
    page
}

fn paste(page: &mut Page, text: &str) {
    page.act([Action::Read(Input::Paste(text.to_owned(), false))]);
}

#[test]
fn a_second_currency_is_the_next_step_and_no_fault() {
    let html = pasted("Host\tPrice\nLynx\t$7/mo\nPuma\t€5/mo\nOunce\t$11/mo").html();
    assert!(html.contains("What is 1 € worth in $?") && !html.contains("Fix it"));
}

#[test]
fn the_review_asks_about_a_number_by_its_two_readings() {
    let html = pasted("Phone\tPrice\nLynx\t1.299 €\nPuma\t1.049 €").html();
    assert!(
        html.contains("“1.299 €” means") && html.contains(">1299<") && !html.contains("Commas")
    );
}

#[test]
fn a_new_name_that_turns_a_direction_round_says_so() {
    let mut page = pasted("Phone,Battery (h),Price\nLynx,18,300\nPuma,6,250");
    let mut rename = |name: &str| {
        page.act([
            Action::Select(Spot { row: 0, column: 1 }),
            Action::Enter(name.to_owned()),
        ]);
        let direction = page.state.analysis.sheet.cues[0].direction;
        (direction, page.html().contains("now counts as better"))
    };
    assert_eq!(rename("Battery run time"), (Some(Direction::Higher), false));
    assert_eq!(
        rename("Battery charging time"),
        (Some(Direction::Lower), true)
    );
}

#[test]
fn a_newer_version_with_other_weights_offers_them_and_lists_what_changed() {
    let mut page = pasted("Criterion,Weight,Ash,Bay\nCost,3,5,1\nFit,1,1,4");
    paste(
        &mut page,
        "Criterion,Weight,Ash,Bay\nCost,25%,5,1\nFit,75%,1,4",
    );
    assert!(
        page.html()
            .contains("It has other weights for Cost and Fit.")
    );
    let html = page
        .act([Action::Read(Input::Version(Some(Take::Everything)))])
        .html();
    assert!(
        html.contains("“Weight” of Cost from 3 to 1")
            && html.contains("<strong>Bay</strong> is best")
    );
}

#[test]
fn a_dates_limit_is_shown_as_a_date() {
    let mut page = pasted("Firm,Start\nAsh,2027-03-01\nBay,2027-04-10");
    let days = page.state.analysis.sheet.value_of(0, "31 March 2027");
    assert_eq!(days, Some(30.0));
    page.edit(move |sheet| {
        sheet.cues[0].must = Some(crate::model::table::Interval {
            min: None,
            max: days,
        })
    });
    assert!(
        page.act([Action::Reveal(Tab::WhatMatters)])
            .html()
            .contains("value=\"2027-03-31\"")
    );
}

#[test]
fn someone_who_has_answered_nothing_does_not_disagree() {
    let mut page = pasted("Car,Price,Quality\nWeight,1,9\nAsh,900,95\nBay,500,60\nElm,520,70");
    page.edit(|sheet: &mut Sheet| {
        sheet.person = "First".to_owned();
        sheet.add_person("Second");
    });
    page.edit(Sheet::switch_to_group).assert_says(&[
        "Ash is best",
        "First agrees. Second has not yet said what matters.",
    ]);
}

#[test]
fn the_record_compares_a_range_that_lies_wholly_to_one_side() {
    let mut page = pasted("Firm,Price,Defect rate (%)\nWeight,9,1\nAsh,42-47,1.2\nBay,49,1.1");
    page.act([Action::Reveal(Tab::Record)]).assert_says(&[
        "Where Ash wins and loses against Bay",
        "Price 42 to 47 against 49+",
        "1.2% against 1.1%−",
    ]);
}
