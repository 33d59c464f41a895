//! A table as its user starts and edits it: its settings, rough values, weights and people.

use nextcue_core::import::{ReadOptions, Reading, read_table, split};
use nextcue_core::model::advice::{Reply, TradeQuestion};
use nextcue_core::model::table::{Direction, Improvement, Interval, Preferences, Prior};
use nextcue_core::sheet::{Axis, Entry, Sheet, Spot};

pub fn sheet(text: &str) -> Sheet {
    let grid = split(text, Reading::MAX_ROWS).unwrap();
    Sheet::new_table(read_table(&grid, &ReadOptions::default()).unwrap())
}

/// Makes a change as the page does, and then stores the sheet and reads it back.
pub fn edit(sheet: &mut Sheet, change: impl FnOnce(&mut Sheet)) {
    let before = sheet.clone();
    change(sheet);
    sheet.settle(&before).unwrap();
    assert_eq!(Sheet::from_state(&sheet.to_state()).unwrap(), *sheet);
}

pub fn type_at(sheet: &mut Sheet, spot: Spot, text: &str) {
    edit(sheet, |sheet| drop(sheet.enter(spot, text)));
}

fn between(low: f64, high: f64) -> Entry {
    Entry::Between {
        range: Interval::new(low, high),
        is_unobtainable: false,
    }
}

const FLATS: &str = "Flat,Rent,Commute,Floor\nA,800 €,30,1\nB,900 €,20,4\nC,?,?,?";

/// Replies to "How many minutes is 80 € less rent worth?", with one border at 10.
fn reply(sheet: &mut Sheet, reply: Reply) {
    let question = TradeQuestion {
        first: Improvement { cue: 0, by: 80.0 },
        second: Improvement { cue: 1, by: 10.0 },
        amounts: vec![10.0],
        worth_gain: 0.0,
    };
    sheet.reply(&question, reply);
}

#[test]
fn a_rough_value_is_read_in_any_usual_spelling_and_shown_as_it_can_be_typed() {
    const ANY: f64 = f64::INFINITY;
    for (texts, entry) in [
        (
            "42-47|42 – 47|42 to 47|42..47|42-47 €|€42-€47|between 42 and 47|von 42 bis 47|~42-47",
            between(42.0, 47.0),
        ),
        ("-5--2|-5 to -2|−5–−2", between(-5.0, -2.0)),
        ("1,5-2,5|1.5-2.5", between(1.5, 2.5)),
        (
            "<20|<= 20|≤20 €|under 20|Up to 20|max. 20",
            between(-ANY, 20.0),
        ),
        (">20|≥ 20|20+|at least 20|over 20 €", between(20.0, ANY)),
        ("about 25|~25|ca. 25|Approx 25 €|≈25", Entry::Estimate(25.0)),
        ("5-5", Entry::Known(5.0)),
    ] {
        for text in texts.split('|') {
            let (mut sheet, spot) = (sheet(FLATS), Spot::cell(2, 0));
            type_at(&mut sheet, spot, text);
            assert_eq!(sheet.entry(2, 0), &entry, "{text}");
            let shown = sheet.text_at(spot);
            type_at(&mut sheet, spot, &shown);
            assert_eq!(sheet.entry(2, 0), &entry, "{text} as {shown}");
        }
    }
    for text in [
        "47-42",
        "2024-01",
        "1-2-3",
        "42-",
        "<",
        "about",
        "1-2 kg",
        "overall 3",
    ] {
        let mut sheet = sheet(FLATS);
        type_at(&mut sheet, Spot::cell(2, 0), text);
        assert_eq!(sheet.entry(2, 0).typo(), Some(text));
    }
}

#[test]
fn a_range_as_a_cues_first_value_makes_it_a_cue_of_numbers() {
    let mut sheet = sheet(FLATS);
    edit(&mut sheet, |sheet| sheet.grow(Axis::Cues, 4));
    type_at(&mut sheet, Spot::cell(0, 3), "under 20 kg");
    assert_eq!(
        (sheet.entry(0, 3), sheet.cues[3].unit.as_deref()),
        (&between(f64::NEG_INFINITY, 20.0), Some("kg"))
    );
}

#[test]
fn below_a_word_means_the_words_below_it_and_a_must_stays_with_its_word() {
    let mut sheet = sheet("Flat,Traffic\nA,Light\nB,Medium\nC,Heavy\nD,?");
    edit(&mut sheet, |sheet| {
        sheet.cues[0].confirm_order();
        sheet.cues[0].must = Some(Interval::new(f64::NEG_INFINITY, 1.0));
    });
    type_at(&mut sheet, Spot::cell(3, 0), "<Heavy");
    assert_eq!(sheet.entry(3, 0), &between(f64::NEG_INFINITY, 1.0));
    edit(&mut sheet, |sheet| sheet.swap_words(0, 0, 1));
    assert_eq!(sheet.cues[0].must.unwrap().max, Some(0.0));
}

#[test]
fn a_table_that_is_read_has_the_settings_of_a_new_one() {
    let scenario = sheet(
        "Bid,Price,Fit (1-5),Cost,Depth,Quote\nA,1200,4,3,7,40\nB,850,2,5,9,42-47\nC,900,3,4,8,44",
    )
    .scenario();
    assert_eq!(
        (scenario.noise, scenario.preferences),
        (
            Some(0.0),
            Some(Preferences {
                misjudging: Some(0.3),
                ..Preferences::default()
            })
        )
    );
    // A cost of 3 or 5 may be a mark, of which more is better.
    let directions: Vec<_> = scenario.cues.iter().map(|cue| cue.direction).collect();
    assert_eq!(
        directions,
        [
            Some(Direction::Lower),
            Some(Direction::Higher),
            None,
            None,
            Some(Direction::Lower)
        ]
    );
    assert_eq!(scenario.cues[1].prior, Some(Prior::even_levels(1, 5)));
    assert!(scenario.cues.iter().all(|cue| cue.per.is_none()));
    assert_eq!(scenario.marks[0].between, Some(Interval::new(42.0, 47.0)));
}

#[test]
fn a_direction_follows_its_heading_until_the_user_sets_it() {
    let (mut sheet, heading) = (sheet(FLATS), Spot { row: 0, column: 1 });
    assert_eq!(sheet.open_direction(), Some(2));
    type_at(&mut sheet, heading, "Salary");
    assert_eq!(sheet.cues[0].direction, Some(Direction::Higher));
    edit(&mut sheet, |sheet| {
        sheet.cues[0].set_direction(Direction::Lower)
    });
    type_at(&mut sheet, heading, "Salary to pay");
    assert_eq!(sheet.cues[0].direction, Some(Direction::Lower));
}

#[test]
fn a_per_is_written_with_the_first_typed_weight_and_no_later_value_moves_it() {
    let mut sheet = sheet(FLATS);
    edit(&mut sheet, |sheet| reply(sheet, Reply::Bracket(1)));
    type_at(&mut sheet, Spot::cell(2, 1), "25");
    assert_eq!(sheet.cues[1].per, None);
    let at_means = sheet.table().unwrap().with_weight_shares(&[0.5, 0.2, 0.3]);
    edit(&mut sheet, |sheet| {
        sheet.set_weight(0, Some(2.0), &at_means)
    });
    let per = sheet.cues[1].per.unwrap();
    type_at(&mut sheet, Spot::cell(2, 1), "250");
    assert_eq!(sheet.cues[1].per, Some(per));
}

#[test]
fn typing_a_weight_starts_the_others_from_their_means_and_keeps_the_answers() {
    let mut sheet = sheet(FLATS);
    edit(&mut sheet, |sheet| reply(sheet, Reply::Bracket(1)));
    let at_means = sheet.table().unwrap().with_weight_shares(&[0.5, 0.2, 0.3]);
    edit(&mut sheet, |sheet| {
        sheet.set_weight(2, Some(4.0), &at_means)
    });
    // Each weight is now for a round amount, and one unit is worth what it was.
    for (own, mean) in sheet.cues.iter().zip(at_means.cues()).take(2) {
        let of_one = own.weight.unwrap() / own.per.unwrap();
        approx::assert_relative_eq!(of_one, mean.weight / mean.per, max_relative = 0.005);
    }
    assert_eq!(sheet.cues[2].weight, Some(4.0));
    assert_eq!(sheet.scenario().preferences, None);
    edit(&mut sheet, |sheet| sheet.has_open_weights = true);
    assert_eq!(sheet.scenario().preferences.unwrap().answers.len(), 1);
}

#[test]
fn an_answer_rests_while_its_cue_does_not_count() {
    let mut sheet = sheet(FLATS);
    let in_force = |sheet: &Sheet| sheet.scenario().preferences.unwrap().answers.len();
    edit(&mut sheet, |sheet| reply(sheet, Reply::About(10.0)));
    edit(&mut sheet, |sheet| sheet.cues[0].weight = Some(0.0));
    assert_eq!(in_force(&sheet), 0);
    edit(&mut sheet, |sheet| sheet.cues[0].weight = None);
    assert_eq!(in_force(&sheet), 2);
}

#[test]
fn answers_look_ups_and_everyones_weights_move_with_their_cues_and_options() {
    let mut sheet = sheet(FLATS);
    edit(&mut sheet, |sheet| {
        sheet.cues[2].weight = Some(7.0);
        reply(sheet, Reply::Bracket(1));
        sheet.add_look_up("Visit C", sheet.cells_along(Axis::Options, 2));
        sheet.add_person("Other");
        sheet.swap(Axis::Cues, 0, 2);
        sheet.remove(Axis::Options, 0);
        sheet.switch_to(0);
    });
    assert_eq!(sheet.weights().collect::<Vec<_>>(), [Some(7.0), None, None]);
    assert_eq!(
        (sheet.answers()[0].prefer.cue, sheet.answers()[0].over.cue),
        (2, 1)
    );
    edit(&mut sheet, |sheet| sheet.remove(Axis::Cues, 1));
    assert_eq!(
        (sheet.answers().len(), sheet.looks[0].cells.clone()),
        (0, vec![(1, 1), (1, 0)])
    );
}

#[test]
fn what_one_person_says_of_the_weights_leaves_the_others_table_as_it_was() {
    let mut sheet = sheet(FLATS);
    edit(&mut sheet, |sheet| sheet.cues[2].weight = Some(0.0));
    let first = sheet.scenario();
    edit(&mut sheet, |sheet| sheet.add_person("Other"));
    assert!(sheet.cues[2].counts() && !sheet.has_spoken());
    edit(&mut sheet, |sheet| {
        (sheet.cues[0].per, sheet.cues[1].weight) = (Some(5.0), Some(0.0))
    });
    edit(&mut sheet, |sheet| sheet.switch_to(0));
    assert_eq!(sheet.scenario(), first);
}

#[test]
fn a_column_of_groups_before_the_criteria_names_no_cue() {
    for heading in ["Group", "Category"] {
        let table = sheet(&format!(
            "{heading},Criterion,Acme,Bolt\nCost,Setup (€),900,700\nCost,Licence (€),40,55\nService,Uptime (%),99.5,99.9\nSecurity,SSO,Yes,No\nTerms,Warranty (years),2,3"
        ));
        assert_eq!(Vec::from_iter(table.option_names()), ["Acme", "Bolt"]);
        assert_eq!(
            (&*table.cues[1].name, table.cues[1].group.as_deref()),
            ("Licence", Some("Cost"))
        );
    }
}
