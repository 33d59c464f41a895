//! Which money the reader adds up, and what is refused of a total or of `choose`.

use super::buyer::advised;
use super::pasted;
use crate::{request, scenario, with};
use nextcue_core::model::table::{Direction, Table};
use nextcue_core::sheet::Sheet;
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
