use super::{edit, flats, leaders, sheet, type_at, weigh};
use approx::assert_relative_eq;
use nextcue_core::model::table::Interval;
use nextcue_core::sheet::{Axis, Conflict, Merge, Sheet, Spot, WhatIfChange};

fn merged(own: &Sheet, merge: &Merge, taken: &[Conflict]) -> Sheet {
    let mut merged = own.clone();
    edit(&mut merged, |sheet| {
        *sheet = merge.finish(taken, &|lost| format!("or {lost}"), ["Me", "You"])
    });
    merged
}

#[test]
fn a_merge_takes_what_only_one_side_knows_and_loses_neither_side_of_a_conflict() {
    let start = sheet("Flat,Rent,Commute\nA,800 €,?\nB,?,20 min\nC,900-1000 €,?");
    let (mut own, mut theirs) = (start.clone(), start);
    type_at(&mut own, Spot::cell(0, 1), "30");
    type_at(&mut own, Spot::cell(2, 1), "10");
    for (option, cue, text) in [(1, 0, "900"), (2, 0, "950"), (2, 1, "15")] {
        type_at(&mut theirs, Spot::cell(option, cue), text);
    }
    edit(&mut theirs, |theirs| {
        theirs.cues[0].must = Some(Interval::new(0.0, 920.0));
        theirs.grow(Axis::Options, 4);
        theirs.enter(Spot::cell(3, 0), "700");
        theirs.sort_options(&[3, 2, 1, 0]);
        theirs.swap(Axis::Cues, 0, 1);
    });
    let (merge, conflict) = (
        Merge::new(&own, &theirs),
        Conflict::Value { option: 2, cue: 1 },
    );
    assert_eq!(
        (&merge.gained[..], &merge.only_own[..]),
        (&[(1, 0), (2, 0)][..], &[(0, 1)][..])
    );
    assert_eq!(merge.conflicts, [conflict]);
    for (taken, value, note) in [(vec![], 10.0, "or 15"), (vec![conflict], 15.0, "or 10")] {
        let table = merged(&own, &merge, &taken);
        let known =
            [[800.0, 30.0], [900.0, 20.0], [950.0, value]].map(|row| row.map(Some).to_vec());
        assert_eq!(
            table.scenario().values,
            [&known[..], &[vec![Some(700.0), None]]].concat()
        );
        assert_eq!(
            (table.cell(2, 1).note.as_deref(), table.cues[0].must),
            (Some(note), theirs.cues[1].must)
        );
        assert!(table.others.is_empty());
    }
}

#[test]
fn their_weights_come_in_as_a_person_and_the_group_has_the_mean_of_both() {
    let (own, mut theirs) = (flats(), flats());
    weigh(&mut theirs, [1.0, 200.0]);
    let mut table = merged(&own, &Merge::new(&own, &theirs), &[]);
    let choices = Vec::from_iter(
        table
            .each_person()
            .iter()
            .map(|own| (own.person.clone(), leaders(own))),
    );
    assert_eq!(
        choices,
        [("Me".to_owned(), vec![0]), ("You".to_owned(), vec![2])]
    );
    let (euros, minutes) = (table.cues[0].per.unwrap(), table.cues[1].per.unwrap());
    let share = |worth: f64| worth * minutes / (euros + worth * minutes);
    let weights = [0, 1].map(|cue| table.cues[cue].weight.unwrap());
    assert_relative_eq!(
        weights[1] / (weights[0] + weights[1]),
        (share(1.0) + share(200.0)) / 2.0,
        max_relative = 1e-3
    );
    assert!(
        Merge::new(&table, &theirs).people.is_empty(),
        "the same link brings nobody in twice"
    );
    edit(&mut table, |table| {
        table.switch_to(table.people()[0].1.unwrap())
    });
    assert_eq!(
        (table.weights().collect::<Vec<_>>(), table.others.len()),
        (own.weights().collect(), 1)
    );
}

#[test]
fn a_merge_keeps_formulas_what_ifs_and_text_that_cannot_be_read_yet() {
    let start = sheet("Flat,Rent,Commute\nA,800 €,?\na,?,20 min\nC,?,?\nD,900 €,5 min");
    let (mut own, mut theirs) = (start.clone(), start);
    type_at(&mut own, Spot::cell(1, 0), "$950");
    for (option, cue, text) in [(1, 0, "700"), (2, 0, "=560*1.2"), (2, 1, "=40+")] {
        type_at(&mut theirs, Spot::cell(option, cue), text);
    }
    edit(&mut theirs, |theirs| {
        theirs.keep_change(None, WhatIfChange::Drop { option: 3 })
    });
    let merge = Merge::new(&own, &theirs);
    assert_eq!(merge.conflicts, [Conflict::Value { option: 1, cue: 0 }]);
    let table = merged(&own, &merge, &[]);
    let texts =
        [(1, 0), (2, 0), (2, 1)].map(|(option, cue)| table.text_to_edit(Spot::cell(option, cue)));
    assert_eq!(
        (texts, table.what_ifs),
        (
            ["$950", "=560*1.2", "=40+"].map(str::to_owned),
            theirs.what_ifs
        )
    );
}

#[test]
fn a_new_value_leaves_the_groups_weights_as_they_are() {
    let mut table = sheet("Flat,Rent,Commute\nA,800 €,30 min\nB,900 €,20 min\nC,1000 €,10 min");
    edit(&mut table, |table| {
        table.add_person("You");
        table.switch_to_group();
    });
    let before = table.cues.clone();
    type_at(&mut table, Spot::cell(0, 0), "300");
    assert_eq!(table.cues, before);
}

#[test]
fn someone_who_sends_their_link_again_counts_once() {
    let (mut table, mut theirs) = (flats(), flats());
    edit(&mut theirs, |theirs| {
        theirs.person = "Person 1".to_owned();
        theirs.add_person("Buyer");
    });
    for worth in [20.0, 200.0] {
        weigh(&mut theirs, [1.0, worth]);
        table = merged(&table, &Merge::new(&table, &theirs), &[]);
    }
    let weights = Vec::from_iter(
        table
            .each_person()
            .iter()
            .map(|own| (own.person.clone(), own.cues[1].weight)),
    );
    assert_eq!(
        weights,
        [
            ("Buyer".to_owned(), Some(200.0)),
            ("Me".to_owned(), Some(1.0))
        ]
    );
}

#[test]
fn a_colleague_who_has_given_only_their_name_is_named_and_not_counted() {
    let own = sheet("Flat,Rent,Commute\nA,800 €,30 min\nB,900 €,20 min");
    let mut theirs = own.clone();
    theirs.person = "Finance".to_owned();
    let merge = Merge::new(&own, &theirs);
    assert_eq!(
        (merge.undecided.as_deref(), merge.people.len()),
        (Some("Finance"), 0)
    );
}
