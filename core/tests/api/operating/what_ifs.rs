use super::{edit, flats, leaders, sheet, type_at};
use crate::{quiet, request};
use nextcue_core::calls::try_changes;
use nextcue_core::model::numeric::random::{below, stream};
use nextcue_core::model::table::Interval;
use nextcue_core::sheet::{Axis, Entry, Sheet, Spot, WhatIf, WhatIfChange};
use serde_json::{Value, json};

fn kept(changes: &[WhatIfChange]) -> WhatIf {
    WhatIf {
        changes: changes.to_vec(),
        ..WhatIf::default()
    }
}

#[test]
fn the_smallest_changes_are_those_worked_out_by_hand() {
    let found = flats().smallest_changes(&mut quiet).unwrap();
    let changes = Vec::from_iter(
        found
            .iter()
            .map(|found| (found.change, found.leaders.clone())),
    );
    // B is 90 behind. In whole per cents, that takes 11% off its rent or 12% on A's.
    assert_eq!(
        changes[0],
        (
            WhatIfChange::Value {
                option: 1,
                cue: 0,
                value: 801.0
            },
            vec![1]
        )
    );
    assert_eq!(
        changes[1],
        (
            WhatIfChange::Value {
                option: 0,
                cue: 0,
                value: 896.0
            },
            vec![1]
        )
    );
    // All three are level where a euro counts for a tenth of a minute.
    assert!(changes.contains(&(
        WhatIfChange::Weight {
            cue: 0,
            factor: 0.09
        },
        vec![2]
    )));
}

#[test]
fn every_listed_change_alters_the_choice_when_it_is_typed_in() {
    let mut listed = [0; 3];
    for seed in 0..24_u32 {
        let generator = &mut stream(seed, 0);
        let mut text = "Van\tPrice (€)\tFee (€)\tRange (km)\tUptime (%)\tWarranty".to_owned();
        for option in 0..3 + seed % 4 {
            let mut cell = |low: usize, width: usize| match below(generator, 8) {
                0 if option > 1 => "?".to_owned(),
                _ => (low + below(generator, width)).to_string(),
            };
            let cells = [cell(900, 400), cell(50, 200), cell(200, 300), cell(90, 10)].join("\t");
            text += &format!(
                "\nV{option}\t{cells}\t{}",
                ["yes", "no"][option as usize % 2]
            );
        }
        let mut table = sheet(&text);
        edit(&mut table, |table| {
            table.choose = seed.is_multiple_of(3).then_some(2);
            table.cues[2].must = seed.is_multiple_of(4).then(|| Interval::new(240.0, 1000.0));
            if seed.is_multiple_of(2) {
                *table = table.with_fixed_weights();
            }
        });
        let before = leaders(&table);
        for found in table.smallest_changes(&mut quiet).unwrap() {
            let mut changed = table.clone();
            let kind = match found.change {
                WhatIfChange::Value { option, cue, value } => {
                    type_at(
                        &mut changed,
                        Spot::cell(option, cue),
                        &table.value_text(cue, value),
                    );
                    0
                }
                other => {
                    edit(&mut changed, |changed| {
                        *changed = table.with_changes(&[other]).unwrap()
                    });
                    1 + usize::from(matches!(other, WhatIfChange::Weight { .. }))
                }
            };
            listed[kind] += 1;
            assert_ne!(leaders(&changed), before, "seed {seed}: {found:?}");
            assert_eq!(leaders(&changed), found.leaders, "seed {seed}: {found:?}");
        }
    }
    assert!(listed.iter().all(|&count| count >= 10), "{listed:?}");
}

#[test]
fn each_kind_of_change_gives_the_choice_worked_out_by_hand() {
    let tried = |changes: Value| {
        try_changes(&request(
            json!({ "scenario": flats().scenario(), "changes": changes }),
        ))
    };
    for (change, leader, out) in [
        (
            json!({ "kind": "value", "option": 2, "cue": 0, "value": 810 }),
            2,
            vec![],
        ),
        // A minute is still worth a euro, so the three cost 1,160, 1,140 and 1,120.
        (
            json!({ "kind": "factor", "cue": 1, "factor": 12 }),
            2,
            vec![],
        ),
        (
            json!({ "kind": "shift", "cue": 1, "amount": 500 }),
            0,
            vec![],
        ),
        (
            json!({ "kind": "weight", "cue": 1, "factor": 12 }),
            2,
            vec![],
        ),
        (
            json!({ "kind": "limit", "cue": 1, "must": { "max": 25 } }),
            1,
            vec![0],
        ),
        (json!({ "kind": "drop", "option": 0 }), 1, vec![0]),
    ] {
        let found = tried(json!([change])).unwrap();
        assert_eq!(
            (found.leaders, found.out, found.posterior[leader]),
            (vec![leader], out, 1.0),
            "{change}"
        );
    }
    let refusal = tried(
        json!([{ "kind": "drop", "option": 0 }, { "kind": "factor", "cue": 2, "factor": 2 }]),
    );
    assert!(
        refusal
            .unwrap_err()
            .to_string()
            .starts_with("changes[1].cue")
    );
}

#[test]
fn a_what_if_follows_its_cell_through_later_edits_and_goes_with_it() {
    let mut table = flats();
    let cheaper = WhatIfChange::Value {
        option: 2,
        cue: 0,
        value: 810.0,
    };
    edit(&mut table, |table| table.what_ifs.push(kept(&[cheaper])));
    edit(&mut table, |table| table.sort_options(&[2, 0, 1]));
    edit(&mut table, |table| table.swap(Axis::Cues, 0, 1));
    assert_eq!(
        table.what_ifs,
        [kept(&[WhatIfChange::Value {
            option: 0,
            cue: 1,
            value: 810.0
        }])]
    );
    edit(&mut table, |table| table.remove(Axis::Options, 0));
    assert_eq!(table.what_ifs, []);
}

#[test]
fn a_what_if_that_is_made_the_table_leaves_the_earlier_table_to_go_back_to() {
    let (first, mut table) = (flats(), flats());
    let changes = [
        WhatIfChange::Factor {
            cue: 0,
            factor: 1.1,
        },
        WhatIfChange::Drop { option: 0 },
    ];
    edit(&mut table, |table| table.what_ifs.push(kept(&changes)));
    edit(&mut table, |table| table.adopt_what_if(0, "Before"));
    assert_eq!(
        Vec::from_iter(table.column(0).map(Entry::value)),
        [Some(990.0), Some(1100.0)]
    );
    edit(&mut table, |table| table.adopt_what_if(0, "After"));
    assert_eq!(table.alone(), first);
}

#[test]
fn a_stored_pin_opens_as_a_what_if() {
    let mut state: Value = serde_json::from_str(&flats().to_state()).unwrap();
    state["pinned"] = state.clone();
    let opened = Sheet::from_state(&state.to_string()).unwrap();
    assert_eq!(opened.what_ifs[0].version.as_deref(), Some(&flats()));
}

#[test]
fn a_what_if_about_an_option_that_another_drops_is_pinned() {
    let mut table = flats();
    edit(&mut table, |table| {
        table.keep_change(None, WhatIfChange::Drop { option: 2 });
        table.keep_change(
            None,
            WhatIfChange::Value {
                option: 2,
                cue: 0,
                value: 810.0,
            },
        );
    });
    edit(&mut table, |table| table.adopt_what_if(0, "Before"));
    assert_eq!(
        table.what_ifs[0]
            .version
            .as_ref()
            .unwrap()
            .entry(2, 0)
            .value(),
        Some(810.0)
    );
}
