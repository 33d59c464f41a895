use super::{edit, flats, leaders, sheet};
use nextcue_core::model::table::{Interval, Prior};
use nextcue_core::sheet::{WhatIf, WhatIfChange};

#[test]
fn a_new_round_keeps_the_settings_and_the_earlier_values_which_become_the_usual_ones() {
    let mut table = flats();
    let dearer = WhatIf {
        changes: vec![WhatIfChange::Factor {
            cue: 0,
            factor: 1.2,
        }],
        ..WhatIf::default()
    };
    let own = Prior::Range {
        min: 5.0,
        max: 60.0,
    };
    edit(&mut table, |table| {
        (table.cues[1].must, table.cues[1].prior) =
            (Some(Interval::new(0.0, 40.0)), Some(own.clone()));
        table.what_ifs.push(dearer.clone());
    });
    let (first, next) = (
        table.clone(),
        sheet("Flat,Commute,Rent\nD,1 h,700 €\nE,25 min,1100 €\nF,20 min,900 €"),
    );
    assert!(next.has_headings_of(&table) && !next.is_a_version_of(&table));
    edit(&mut table, |table| table.start_round(&next, 1.0));
    // D would cost least, but breaks the limit.
    assert_eq!(
        (leaders(&table), table.entry(0, 1).value()),
        (vec![2], Some(60.0))
    );
    assert_eq!(
        (&*table.rounds[0].table, &table.what_ifs[..]),
        (&first, &[dearer][..])
    );
    assert!(table.findings().is_empty());
    // The six rents lie 0, 100 and 200 either side of 900, so their variance is 100,000 ÷ 5.
    assert_eq!(
        table.cues[0].prior,
        Some(Prior::Normal {
            mean: 900.0,
            sd: 141.4
        })
    );
    let third = sheet("Flat,Rent,Commute\nG,1300 €,?\nH,1300 €,9 min");
    edit(&mut table, |table| table.start_round(&third, 2.0));
    assert_eq!(
        (
            table.cues[0].prior.as_ref().unwrap().mean(),
            &table.cues[1].prior
        ),
        (1000.0, &Some(own))
    );
}

#[test]
fn a_what_if_carries_over_whole_or_stays_with_its_round() {
    let (mut table, quote) = (flats(), |option| WhatIfChange::Value {
        option,
        cue: 0,
        value: 700.0,
    });
    edit(&mut table, |table| {
        table.keep_change(None, quote(2));
        table.keep_change(None, quote(0));
        table.keep_change(
            Some(1),
            WhatIfChange::Factor {
                cue: 1,
                factor: 2.0,
            },
        );
    });
    edit(&mut table, |table| {
        table.start_round(&sheet("Flat,Rent,Commute\nC,990 €,?\nZ,850 €,5 min"), 1.0)
    });
    assert_eq!(
        Vec::from_iter(table.what_ifs.iter().map(|own| own.changes.clone())),
        [[quote(0)]]
    );
    assert_eq!(
        (
            table.rounds[0].table.what_ifs.len(),
            table.entry(0, 1).value()
        ),
        (2, None)
    );
}
