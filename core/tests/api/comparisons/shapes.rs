//! Made-up tables, one for each shape that people write. A slash between spaces ends a line.

use super::{read, sheet, sheet_with, summary};
use nextcue_core::calls::{FileOptions, read_cases, read_table};
use nextcue_core::import::{Line, ReadOptions, Role, Way};
use nextcue_core::sheet::{Axis, Spot};
use serde_json::json;

fn table(text: &str) -> String {
    text.split(" / ")
        .map(|line| line.replace('|', "\t") + "\n")
        .collect()
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let wrong = |(text, expected): &(&str, &str)| {
        Some(summary(&sheet(&table(text))))
            .filter(|found| found != expected)
            .map(|found| format!("{text}\n  gave {found}\n  for  {expected}"))
    };
    let failures: Vec<String> = cases.iter().filter_map(wrong).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_scorecard_keeps_its_weights_however_they_are_written() {
    check(&[
        (
            "Option|Cost (×3)|Fit (×2)|Total / P|4 → 12|1 → 2|14 / Q|2 → 6|5 → 10|16",
            "P, Q | Cost ↑ ×3: 4, 2 | Fit ↑ ×2: 1, 5",
        ),
        (
            "Factor|Importance|P|Q / Cost|High|4|2 / Fit|Low|1|5",
            "P, Q | Cost ↑ ×3: 4, 2 | Fit ↑ ×1: 1, 5",
        ),
        (
            "Criterion|Weight|P score|P weighted|Q score|Q weighted / Cost|3x|4|12|2|6 / Fit|2x|1|2|5|10",
            "P, Q | Cost ↑ ×3: 4, 2 | Fit ↑ ×2: 1, 5",
        ),
        // No word of these names is known, and the sums show what the lines are.
        (
            "Peruste|Painoarvo|P|Q / Hinta|75 %|4|2 / Laatu|25 %|1|5 / Yhteensä||3,25|2,75",
            "P, Q | Hinta ↑ ×0.75: 4, 2 | Laatu ↑ ×0.25: 1, 5",
        ),
        (
            "P|Q|Weight|Criterion / 4|2|3|Cost / 1|5|2|Fit / 14|16||Total",
            "P, Q | Cost ↑ ×3: 4, 2 | Fit ↑ ×2: 1, 5",
        ),
        // The totals are means, so the weights become shares of their sum.
        (
            "Criterion|Weight|P|Q / Cost|3|4|2 / Fit|1|1|5 / Weighted average||3.25|2.75",
            "P, Q | Cost ↑ ×0.75: 4, 2 | Fit ↑ ×0.25: 1, 5",
        ),
        (
            "Criterion|Max points|P|Q / Cost|60|50|35 / Fit|40|10|38 / Total|100|60|73",
            "P, Q | Cost ↑ ×1: 50, 35 | Fit ↑ ×1: 10, 38",
        ),
        (
            "Criterion|Weight|P|Q / Money|50%|| / Cost|30%|4|2 / Terms|20%|3|3 / Use|50%|| / Fit|50%|1|5",
            "P, Q | Cost ↑ ×0.3: 4, 2 | Terms ↑ ×0.2: 3, 3 | Fit ↑ ×0.5: 1, 5",
        ),
        (
            "Laptop|Weight|Price / P|1.2|900 / Q|1.85|700",
            "P, Q | Weight ↓: 1.2, 1.85 | Price ↓: 900, 700",
        ),
        (
            "|P|Q / Weight|1.2|1.85 / Price|900|700",
            "P, Q | Weight ↓: 1.2, 1.85 | Price ↓: 900, 700",
        ),
    ]);
}

#[test]
fn arithmetic_and_no_name_tells_what_a_sheet_has_worked_out() {
    check(&[
        (
            "Option|Taste|Look|Feel|Tally|Place / P|4|2|3|9|2 / Q|5|5|1|11|1 / R|1|2|2|5|3",
            "P, Q, R | Taste ↑ ×1: 4, 5, 1 | Look ↑ ×1: 2, 5, 2 | Feel ↑ ×1: 3, 1, 2",
        ),
        // A third score may be the mean of two by chance.
        (
            "Option|Taste|Look|Feel / P|4|2|3 / Q|5|3|4",
            "P, Q | Taste ↑: 4, 5 | Look: 2, 3 | Feel: 3, 4",
        ),
        (
            "Criterion|Ash|Bay|Delta / Speed|4|2|5 / Fit|1|5|3",
            "Ash, Bay, Delta | Speed ↑: 4, 2, 5 | Fit ↑: 1, 5, 3",
        ),
        (
            "Fund|Fee|Yield / Weight|2|1 / Effect|-1|1 / Ash|210|36 / Bay|260|18",
            "Ash, Bay | Fee ↓ ×2: 210, 260 | Yield ↑ ×1: 36, 18",
        ),
        (
            "Criterion id|Criterion|Weight|P|Q / C1|Cost|3|4|2 / C2|Fit|2|1|5 / |Total||14/25|16/25 / |Scaled score||56%|64%",
            "P, Q | Cost ↑ ×12: 4, 2 | Fit ↑ ×8: 1, 5",
        ),
        // The totals leave the weights out, which is the sheet's slip.
        (
            "Criterion|Weight|P|Q / Cost|75%|4|2 / Fit|25%|1|5 / Total||5|7",
            "P, Q | Cost ↑ ×0.75: 4, 2 | Fit ↑ ×0.25: 1, 5",
        ),
        (
            "Option|Cost (3)|Fit (2)|Total / P|4×3=12|1×2=2|14 / Q|2×3=6|5×2=10|16",
            "P, Q | Cost ↑ ×3: 4, 2 | Fit ↑ ×2: 1, 5",
        ),
        (
            "Option|Cost|Grip|Look / Now|0|0|0 / P|-1|1|1 / Q|1|-1|0",
            "Now, P, Q | Cost ↑ ×1: 0, -1, 1 | Grip ↑ ×1: 0, 1, -1 | Look ↑ ×1: 0, 1, 0",
        ),
        // Figures that are nearly the same are nearly their own weighted mean.
        (
            "Model|Accuracy|Precision|Recall|F1 / P|0.942|0.94211|0.942|0.94199 / Q|0.936|0.93601|0.936|0.93599 / R|0.956|0.95601|0.956|0.95599",
            "P, Q, R | Accuracy ↑: 0.942, 0.936, 0.956 | Precision ↑: 0.94211, 0.93601, 0.95601 | Recall ↑: 0.942, 0.936, 0.956 | F1 ↑: 0.94199, 0.93599, 0.95599",
        ),
        // Weights do not say whether a price of 3 is a score.
        (
            "Cafe|Price|Taste / Weight|3|1 / P|3|4 / Q|5|2",
            "P, Q | Price ×3: 3, 5 | Taste ↑ ×1: 4, 2",
        ),
    ]);
}

#[test]
fn a_wrong_total_is_named_with_the_right_one() {
    let notes = read(table(
        "Criterion|Weight|P|Q|R / Cost|3|4|2|1 / Fit|2|1|5|1 / Total||14|17|5",
    ))
    .notes;
    assert!(
        notes.contains(
            &"The sheet gives Q a total of 17, but its scores and weights come to 16.".to_owned()
        ),
        "{notes:?}"
    );
}

#[test]
fn cells_mean_what_they_show() {
    check(&[
        (
            "Plan|Price|Storage / P|$10/mo|Unlimited / Q|$96 per year|2 TB / R|Contact us|500 gb",
            "P, Q, R | Price $/mo ↓: 10, 8,  | Storage TB ↑: Unlimited, 2, 0.5",
        ),
        (
            "Firm|Lead time|Budget / P|1-2 weeks|€10-20k / Q|3 days|1.250,- €",
            "P, Q | Lead time weeks ↓: 1–2, 0,428571428571 | Budget €: 10000–20000, 1250",
        ),
        (
            "Feature|P|Q|R / Sync|✅ Built in|⚠️ Via plugin|❌ / Effort|🟢 Low|🔴 High|🟡 Medium",
            "P, Q, R | Sync ↑: Yes, Partly, No | Effort ↓: Low, High, Medium",
        ),
        (
            "Feature|P|Q / Sync|✓| / Export|-|✓",
            "P, Q | Sync ↑: Yes,  | Export ↑: No, Yes",
        ),
        (
            "Feature|P|Q / Sync|Yes|No / Requires a server|Yes|No",
            "P, Q | Sync ↑: Yes, No | Requires a server: Yes, No",
        ),
        (
            "Host|Disk|Setup time / P|25 GB SSD|30 min @ night / Q|1 TB|2+ hours",
            "P, Q | Disk GB SSD ↑: 25, 1000 | Setup time min ↓: 30, ≥120",
        ),
        (
            "Feature|P|Q / Server required|✗|✓ / Sends logs|✗|✓ / Sync|✓|✗",
            "P, Q | Server required: No, Yes | Sends logs: No, Yes | Sync ↑: Yes, No",
        ),
        (
            "Feature|P|Q / Sync|✓|✗ / Export|✓|✗ / Search|✓|✓ / Phones home|✗|✓",
            "P, Q | Sync ↑: Yes, No | Export ↑: Yes, No | Search ↑: Yes, Yes | Phones home: No, Yes",
        ),
        (
            "Firm|Start|Takes / P|13/01/2027|1:30 / Q|02/03/2027|45 min",
            "P, Q | Start days from 2027-01-13: 2027-01-13, 2027-03-02 | Takes min: 90, 45",
        ),
        (
            "Order no|Date|Supplier|Price / 4711|2027-01-05|Ash|120 / 4780|2027-01-09|Bay|95",
            "Ash, Bay | Date days from 2027-01-05: 2027-01-05, 2027-01-09 | Price ↓: 120, 95",
        ),
        (
            "Flat|Side|Rent / P|Cafe\u{301}|800 / Q|Café|850 / R|\"|900",
            "P, Q, R | Side: Café, Café, Café | Rent ↓: 800, 850, 900",
        ),
    ]);
    let ditto = sheet(include_str!("../../fixtures/ditto.tsv"));
    assert_eq!(
        summary(&ditto),
        "A, B, C, D | Area: North, North, North, South | Rent ↓: 800, 850, 900, 950"
    );
}

#[test]
fn a_date_that_could_be_either_of_two_is_never_guessed() {
    let text = table("Firm|Start / P|03/04/2027 / Q|05/06/2027");
    assert_eq!(sheet(&text).typos().count(), 2);
    let answered = sheet_with(
        &text,
        &ReadOptions {
            day_first: Some(false),
            ..ReadOptions::default()
        },
    );
    assert!(summary(&answered).ends_with("2027-03-04, 2027-05-06"));
}

#[test]
fn typing_reads_what_pasting_does() {
    for (texts, expected) in [
        (["1.4kg", "900 g"], "c kg: 1.4, 0.9"),
        (["16 GB", "8 gb"], "c GB: 16, 8"),
        (["２５", "1.2k"], "c: 25, 1200"),
        (["4/5", "★★☆☆☆"], "c ↑: 4, 2"),
        (["★★☆", "★★★"], "c ↑: 2, 3"),
        (["Good", "poor"], "c ↑: Good, poor"),
        (["Medium", "Large"], "c: Medium, Large"),
        (["✓", "No (ask again)"], "c ↑: Yes, No"),
        (
            ["1 March 2027", "2027-02-27"],
            "c days from 2027-02-27: 2027-03-01, 2027-02-27",
        ),
    ] {
        let mut typed = sheet("x,c\nP,\nQ,");
        for (option, text) in texts.iter().enumerate() {
            typed.enter(Spot::cell(option, 0), text);
        }
        assert_eq!(summary(&typed), format!("P, Q | {expected}"));
        let pasted = sheet(&format!("x\tc\nP\t{}\nQ\t{}", texts[0], texts[1]));
        assert_eq!(
            summary(&pasted).to_lowercase().split(": ").last(),
            expected.to_lowercase().split(": ").last()
        );
    }
}

#[test]
fn a_typed_name_that_is_taken_gets_a_number() {
    let mut sheet = sheet("x,a\nP,1\nQ,2");
    sheet.grow(Axis::Options, 3);
    for row in [2, 3] {
        sheet.enter(Spot { row, column: 0 }, "P");
    }
    assert_eq!(
        sheet.option_names().collect::<Vec<_>>(),
        ["P", "P (2)", "P (3)"]
    );
}

#[test]
fn an_unreadable_cell_is_an_error_or_keeps_its_text() {
    let bytes = b"flat,rent\nP,820\nQ,9o0\nR,700";
    assert!(
        read_table(&FileOptions::default(), bytes)
            .unwrap_err()
            .to_string()
            .contains("row 3, rent: “9o0”")
    );
    let kept = read_table(
        &FileOptions {
            keep_unreadable: Some(true),
            ..FileOptions::default()
        },
        bytes,
    )
    .unwrap()
    .scenario;
    assert_eq!(
        (kept.values[1][0], kept.marks[0].note.as_deref()),
        (None, Some("9o0"))
    );
}

#[test]
fn a_correction_changes_its_own_line_and_keeps_the_users_edits() {
    let text = table("Flat|Rent|Floor|Wanted|Size / P|800|1|3|50 / Q|900|4|2|? / R|700|2|1|40");
    let base = sheet(&text);
    let mut edited = base.clone();
    edited.enter(Spot::cell(1, 3), "60");
    edited.cues[1].set_direction(nextcue_core::model::table::Direction::Lower);
    let roles = vec![
        (
            Line {
                way: Way::Columns,
                number: 4,
            },
            Role::Note,
        ),
        (
            Line {
                way: Way::Rows,
                number: 2,
            },
            Role::LeftOut,
        ),
    ];
    let corrected = sheet_with(
        &text,
        &ReadOptions {
            roles,
            ..ReadOptions::default()
        },
    )
    .with_edits(&base, &edited);
    assert_eq!(
        summary(&corrected),
        "Q, R | Rent ↓: 900, 700 | Floor ↓: 4, 2 | Size: 60, 40"
    );
    assert_eq!(corrected.options[0].note, "Wanted: 2");
}

#[test]
fn past_cases_have_the_same_cells_and_take_no_order_number_for_a_cue() {
    let text = table("Order no|Mass|Stars|Late / 4711|900 g|★★★☆☆|✓ / 4780|1.2 kg|4/5|✗");
    let cases = read_cases(&FileOptions::default(), text.as_bytes()).unwrap();
    assert_eq!(
        json!(cases.rows),
        json!([["4711", 900.0, 3.0, 1.0], ["4780", 1200.0, 4.0, 0.0]])
    );
}

#[test]
fn a_comma_in_pounds_is_for_thousands_with_no_question() {
    let text = table("Plan|Price / P|£9,600 / Q|£14,000");
    assert_eq!(summary(&sheet(&text)), "P, Q | Price £ ↓: 9600, 14000");
    assert!(
        read(text)
            .notes
            .iter()
            .all(|note| !note.contains("decimal"))
    );
}

#[test]
fn a_row_of_weights_does_not_turn_a_square_table_of_ticks() {
    let found = sheet(&table(
        "town|team|airport|university / Weight|1|1|1 / Ash|Yes|No|Yes / Birch|Yes|?|? / Cedar|No|No|Yes",
    ));
    assert!(found.option_names().eq(["Ash", "Birch", "Cedar"]));
}

#[test]
fn what_only_looks_like_a_setting_a_datum_or_an_aside_is_kept() {
    for (text, options, cues) in [
        (
            "Plan|Users|Projects|Support hours / Free|1|1|- / Team|10|50|8 / Pro|25|100|20",
            3,
            3,
        ),
        (
            "Hotel|Price|Phone|Lat (ms) / A|90|yes|30 / B|80|no|45 / C|70|yes|20",
            3,
            3,
        ),
        (
            "Uni|World ranking|Fee / A|1|9000 / B|2|7000 / C|3|8000",
            3,
            2,
        ),
        (
            "Fund|Fee|Return / World|0.2|7 / S&P 500 Equal Weighted|0.4|9 / Europe|0.3|5",
            3,
            2,
        ),
        ("Car|Doors|Airbags|Seats / A|3|2|5 / B|5|2|7", 2, 3),
    ] {
        let found = sheet(&table(text));
        assert_eq!(
            (found.options.len(), found.cues.len()),
            (options, cues),
            "{text}"
        );
    }
    let funds = read(table(
        "Fund|Return 2023|Return 2024 / Alpha|—|— / B|-1.5|-2 / C|-3|-0.4",
    ));
    assert_eq!(funds.scenario.values[0], [None, None]);
}

#[test]
fn amounts_that_add_up_count_as_their_sum() {
    let text = table(
        "Flat|Size|Rent|Bills|Total cost / A|50|900|100|1000 / B|60|800|130|930 / C|55|1000|90|1090",
    );
    let sheet = sheet(&text);
    assert_eq!(
        summary(&sheet),
        "A, B, C | Size: 50, 60, 55 | Rent ↓: 900, 800, 1000 | Bills ↓: 100, 130, 90"
    );
    assert_eq!(
        json!(sheet.scenario().totals),
        json!([{ "name": "Total cost", "direction": "lower", "parts": [{ "cue": 1, "times": 1.0 }, { "cue": 2, "times": 1.0 }] }])
    );
}

#[test]
fn a_semicolon_in_quoted_notes_is_no_separator() {
    let text = "Site,Price,Notes\nA,18,\"Quiet; far\"\nB,19,\"Loud; near\"\nC,26,\"New; small\"";
    assert!(summary(&sheet(text)).starts_with("A, B, C | Price ↓: 18, 19, 26"));
}

#[test]
fn a_currency_for_each_option_does_not_turn_the_table() {
    let text = table(
        "Uni|Tuition|Housing|Food / Boston|$50000|$12000|$4000 / Delft|€15000|€8000|€3000 / Leeds|£24000|£7000|£2500",
    );
    assert!(sheet(&text).option_names().eq(["Boston", "Delft", "Leeds"]));
}

#[test]
fn a_point_among_large_numbers_is_first_taken_for_thousands_even_beside_decimals() {
    let found = read(table(
        "Flat|Rent|Size / A|1.250|45 / B|980|38.5 / C|1.100|50",
    ));
    let rents: Vec<_> = found.scenario.values.iter().map(|row| row[0]).collect();
    assert_eq!(rents, [Some(1250.0), Some(980.0), Some(1100.0)]);
}

#[test]
fn a_new_unit_leaves_typed_values_as_they_are() {
    let mut parcels = sheet(&table("Parcel|Price|Load / A|5|? / B|6|? / C|7|?"));
    parcels.enter(Spot::cell(0, 1), "2 kg");
    parcels.enter(Spot::cell(1, 1), "3 kg");
    parcels.set_unit(1, "g");
    parcels.enter(Spot::cell(2, 1), "4");
    let loads = [0, 1, 2].map(|option| parcels.entry(option, 1).value());
    assert_eq!(loads, [Some(2.0), Some(3.0), Some(4.0)]);
}

#[test]
fn a_rate_converts_what_was_typed_into_a_new_cue() {
    let mut shops = sheet(&table("Shop|Size|Price / A|5|? / B|6|? / C|7|?"));
    shops.enter(Spot::cell(0, 1), "40 €");
    shops.enter(Spot::cell(1, 1), "£30");
    shops.fill(&shops.gaps()[0], 1.2);
    shops.enter(Spot::cell(2, 1), "50 €");
    let prices = [0, 1, 2].map(|option| shops.entry(option, 1).value());
    assert_eq!(prices, [Some(40.0), Some(36.0), Some(50.0)]);
}
