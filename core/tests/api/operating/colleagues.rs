use super::{edit, flats, leaders, sheet, type_at, weigh};
use approx::assert_relative_eq;
use nextcue_core::model::table::Interval;
use nextcue_core::sheet::{Axis, Conflict, Merge, Sheet, Spot};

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
