//! Which money the reader adds up, and what is refused of a total or of `choose`.

use super::buyer::advised;
use super::pasted;
use crate::{request, scenario, with};
use nextcue_core::calls::naive_bayes;
use nextcue_core::model::table::{Direction, Interval, Table};
use nextcue_core::sheet::{Axis, Sheet};
use serde_json::json;

/// Each part of each total, as its cue and its factor.
fn parts(sheet: &Sheet) -> Vec<(usize, f64)> {
    let totals = sheet.scenario().totals;
    (totals.iter().flat_map(|total| &total.parts))
        .map(|part| (part.cue, part.times))
        .collect()
}

#[test]
fn the_users_own_money_of_one_period_adds_up() {
    for (headings, expected) in [
        ("Price (€),Delivery fee (€)", vec![(0, 1.0), (1, 1.0)]),
        ("Price ($),Rebate ($)", vec![(0, 1.0), (1, -1.0)]),
        (
            "Rent (€/month),Insurance (€/year)",
            vec![(0, 1.0), (1, 0.083333333)],
        ),
        ("Salary (£),Bonus (£)", vec![(0, 1.0), (1, 1.0)]),
        ("Price (€),Spending per pupil (€)", vec![]),
        ("Price (€),Price per m² (€)", vec![]),
        ("Price (€),Weight (kg)", vec![]),
        ("List price (€),Our price (€)", vec![]),
        ("Rent,Bills", vec![(0, 1.0), (1, 1.0)]),
        ("Price (€),Delivery fee", vec![(0, 1.0), (1, 1.0)]),
        ("Hire cost (€),Fuel cost (€)", vec![(0, 1.0), (1, 1.0)]),
    ] {
        let found = parts(&pasted(&format!("Offer,{headings}\nA,900,130\nB,950,70")));
        let is_right = |((cue, times), (own, by)): (&(usize, f64), &(usize, f64))| {
            cue == own && (times - by).abs() < 1e-8
        };
        assert!(
            found.len() == expected.len() && found.iter().zip(&expected).all(is_right),
            "{headings}: {found:?}"
        );
    }
}

#[test]
fn nothing_is_added_up_or_asked_for_where_that_is_in_doubt() {
    for headings in [
        "Price (k€),Agency fee (€)",
        "Price in thousands (€),Agency fee (€)",
        "Salary,Holiday allowance",
        "Price (€),Charge time",
        "Price (€),Discount",
        "Price,Fee",
        "Price (€),Tax rate",
        "Price (€),Service charge (€)",
        "Price (€),Fuel cost (€)",
        "Nightly price (€),Cleaning fee (€)",
        "Price/seat/month (€),Monthly support fee (€)",
        "Rent (€),Next day delivery (€)",
        "Rent (€),Semi-annual service cost (€)",
        "Standard shipping (€),Express shipping (€)",
        "Monthly price (€),Annual cost (€)",
        "Salary (€),Signing bonus (€)",
        "Salary (€/year),Agency fee (€)",
    ] {
        let sheet = pasted(&format!("Offer,{headings}\nA,900,130\nB,950,70"));
        assert_eq!(
            (parts(&sheet), sheet.money_needs()),
            (vec![], None),
            "{headings}"
        );
    }
    let signed = pasted("Shop,Price (€),Discount (€)\nA,20000,-500\nB,21000,-3000");
    assert_eq!(parts(&signed), []);
}

#[test]
fn a_monthly_budget_becomes_one_for_the_horizon() {
    let mut sheet = pasted("Flat,Rent (€),Bills (€),Agency fee (€)\nA,900,100,500\nB,950,70,300");
    sheet.totals[0].must = Some(Interval::new(f64::NEG_INFINITY, 1200.0));
    sheet.horizon = Some(36.0);
    sheet.guess_totals();
    assert_eq!(sheet.totals[0].must.unwrap().max, Some(43_200.0));
}

#[test]
fn an_answer_about_a_total_outlasts_the_part_that_it_was_given_in() {
    let mut sheet = pasted("Flat,Rent (€),Insurance (€/year),Size\nA,900,240,50\nB,950,120,70");
    sheet.preferences.answers =
        request(json!([{ "prefer": { "cue": 2, "by": 10 }, "over": { "cue": 0, "by": 50 } }]));
    sheet.remove(Axis::Cues, 0);
    let answer = sheet.preferences.answers[0];
    assert_eq!(
        (answer.prefer.cue, answer.over.cue, answer.over.by.round()),
        (1, 0, 600.0)
    );
}

#[test]
fn naive_bayes_refuses_what_it_cannot_weigh() {
    let table = scenario(
        json!([{ "name": "a", "validity": 0.8 }]),
        json!([[1], [null], [3]]),
    );
    for (field, value, start) in [
        ("choose", json!(2), "scenario.choose: "),
        (
            "totals",
            json!([{ "parts": [{ "cue": 0 }], "must": { "max": 2 } }]),
            "scenario.totals[0].must: ",
        ),
    ] {
        let scenario = with(table.clone(), field, value);
        let found = naive_bayes(&request(json!({ "scenario": scenario }))).unwrap_err();
        assert!(found.to_string().starts_with(start), "{found}");
    }
}

#[test]
fn a_mix_of_periods_waits_for_a_horizon_which_then_decides() {
    let mut sheet = pasted("Vendor,Setup fee (€),Licence (€/month)\nA,1000,200\nB,4000,100");
    assert!(sheet.money_needs().unwrap().horizon);
    // The two cost the same over 30 months.
    for (months, best) in [(24.0, 0), (36.0, 1)] {
        let before = sheet.clone();
        sheet.horizon = Some(months);
        sheet.guess_totals();
        sheet.settle(&before).unwrap();
        assert_eq!(
            (sheet.money_needs(), parts(&sheet)),
            (None, vec![(0, 1.0), (1, months)])
        );
        assert_eq!(advised(&sheet.scenario()).posterior[best], 1.0);
        assert_eq!(Sheet::from_state(&sheet.to_state()).unwrap(), sheet);
    }
}

#[test]
fn a_mix_of_currencies_waits_for_a_rate() {
    let sheet = pasted("Shop,Price (€),Shipping ($)\nA,100,30\nB,120,5");
    let needs = sheet.money_needs().unwrap();
    assert_eq!(
        (needs.currency.as_str(), needs.rates),
        ("€", vec!["$".to_owned()])
    );
    assert_eq!(parts(&sheet), []);
}

#[test]
fn removing_a_total_restores_its_parts() {
    let mut sheet = pasted("Shop,Price (€),Rebate (€)\nA,100,30\nB,120,5");
    let before = sheet.clone();
    sheet.remove_total(0);
    sheet.settle(&before).unwrap();
    let scenario = sheet.scenario();
    assert!(scenario.totals.is_empty());
    assert_eq!(scenario.cues[1].direction, Some(Direction::Higher));
}

#[test]
fn a_bad_total_or_choose_is_named() {
    let table = scenario(
        json!([{ "name": "a" }, { "name": "b" }]),
        json!([[1, 2], [3, 4]]),
    );
    let total =
        |field: &str, value| json!([with(json!({ "parts": [{ "cue": 0 }] }), field, value)]);
    for (field, value, start) in [
        ("choose", json!(0), "choose: "),
        ("choose", json!(3), "choose: "),
        (
            "totals",
            total("parts", json!([])),
            "totals[0].parts: must list 1 to",
        ),
        (
            "totals",
            total("parts", json!([{ "cue": 2 }])),
            "totals[0].parts[0].cue: must be the index",
        ),
        (
            "totals",
            total("parts", json!([{ "cue": 1, "times": 0 }])),
            "totals[0].parts[0].times: must not be 0",
        ),
        (
            "totals",
            json!(vec![json!({ "parts": [{ "cue": 1 }] }); 2]),
            "totals[1].parts[0].cue: is in a total already",
        ),
        ("totals", total("weight", json!(-1)), "totals[0].weight: "),
        ("totals", total("per", json!(0)), "totals[0].per: "),
        ("totals", total("must", json!({})), "totals[0].must: "),
        (
            "preferences",
            json!({ "misjudging": -1 }),
            "preferences.misjudging: ",
        ),
    ] {
        let found = Table::new(&request(with(table.clone(), field, value))).unwrap_err();
        assert!(found.to_string().starts_with(start), "{found}");
    }
}

#[test]
fn two_amounts_that_were_left_apart_add_up_on_request() {
    let mut sheet =
        pasted("Carrier,Line haul ($),Fuel ($),Tolls ($)\nA,1800,400,80\nB,1700,550,60");
    assert!(sheet.part_of(0).is_none() && sheet.can_add_up([1, 0]));
    sheet.cues[0].set_direction(nextcue_core::model::table::Direction::Lower);
    sheet.add_up([1, 0], "Total cost");
    assert_eq!(parts(&sheet), [(1, 1.0), (2, 1.0), (0, 1.0)]);
}
