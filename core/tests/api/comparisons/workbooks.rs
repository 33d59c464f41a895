//! What a workbook merges, hides, formats or has not worked out. LibreOffice saved the three `roofs` files.

use super::read;
use nextcue_core::calls::{FileOptions, read_table};
use serde_json::json;

const ROOFS: [&[u8]; 3] = [
    include_bytes!("../../fixtures/roofs.xlsx"),
    include_bytes!("../../fixtures/roofs.xls"),
    include_bytes!("../../fixtures/roofs.ods"),
];

#[test]
fn one_sheet_reads_alike_in_every_format() {
    for bytes in ROOFS {
        let table = read(bytes);
        assert_eq!(table.scenario.options, ["Tiles", "Slates", "Thatch"]);
        // The price with a fifth added, a percentage, a merged warranty, days from the first date, and minutes.
        assert_eq!(
            json!(table.scenario.values),
            json!([
                [9840.0, 93.0, 10.0, 0.0, 90.0],
                [10920.0, 88.5, 10.0, 28.0, 1560.0],
                [8400.0, null, 5.0, 14.0, 45.0]
            ])
        );
        assert!(
            table
                .notes
                .contains(&"What the sheet hides is left out: 1 row and 1 column.".to_owned()),
            "{:?}",
            table.notes
        );
    }
}

#[test]
fn a_workbook_that_is_cut_short_or_has_a_byte_changed_never_panics() {
    for bytes in ROOFS {
        for place in (8..bytes.len()).step_by(37) {
            let mut changed = bytes.to_vec();
            changed[place] ^= 0x55;
            for damaged in [&bytes[..place], &changed] {
                let _ = read_table(&FileOptions::default(), damaged);
            }
        }
        assert!(read_table(&FileOptions::default(), &bytes[..600]).is_err());
    }
}

#[test]
fn a_formula_that_was_never_worked_out_is_unknown_and_said_to_be() {
    for bytes in [
        &include_bytes!("../../fixtures/no-cached-value.xlsx")[..],
        include_bytes!("../../fixtures/xlsxwriter-zero.xlsx"),
    ] {
        let table = read(bytes);
        assert_eq!(
            json!(table.scenario.values),
            json!([[800.0, 50.0, null], [900.0, 60.0, null]])
        );
        assert!(
            table.notes[0]
                .starts_with("The file stores no result for the formula in D2 and 1 more")
        );
    }
}

#[test]
fn a_duration_over_a_day_is_no_date_and_a_date_keeps_its_time() {
    let table = read(include_bytes!("../../fixtures/times.xlsx"));
    assert_eq!(
        json!(table.scenario.values),
        json!([[720.0, 0.25], [1584.0, 0.75]])
    );
}
