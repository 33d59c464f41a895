//! A table is the same work in every language.

use crate::import::{read_table, split};
use crate::sheet::{Axis, Sheet, SheetWords};
use crate::spelling::{self, Period, Spelling, Sum};
use crate::ui::language::{self, sheet_words, speak};
use crate::ui::pages::table::paste::first_options;

const RICH: &str = "\
Option\tRent\tSize\tLift\tGarden\tFree from\tNotes
Unit\t€\tm²\t\t\tdays from 2027-03-01\t
Better\tless\tideal 50–70\tmore\tmore\tless\t
Weight\t2.5\t1.125\t1\t1\t1\t
Per\t100\t10\t\t\t10\t
Must\t≤950\t\t=Yes\t\t\t
Usual values\t700 to 1000\t55 ± 8\tNo < Yes\tNo < Partly < Yes\t\t
Note\tWith heating\t\t\t\t\t
Elm\t800.5\t48.25\tYes\tPartly\t2027-03-01\tTop floor
Oak\t850–900\t? (unobtainable)\tNo\tYes\t2027-04-15\t
Ash\t~700\t61 (set aside)\t?\tNo\t2027-05-01 to 2027-06-01\t
";

fn read(text: &str) -> Sheet {
    let grid = split(text, 100).unwrap();
    Sheet::new_table(read_table(&grid, &first_options()).unwrap())
}

#[test]
fn what_one_language_exports_every_other_reads_back() {
    speak("en");
    let sheet = read(RICH);
    assert_eq!((sheet.options.len(), sheet.cues.len()), (3, 5));
    assert!(sheet.typos().next().is_none());
    assert!(sheet.entry(1, 1).is_unobtainable() && sheet.entry(2, 1).is_set_aside());
    let scores = ["3", "2", "1"].map(str::to_owned);
    for has_options_in_columns in [false, true] {
        let sheet = Sheet {
            has_options_in_columns,
            ..sheet.clone()
        };
        for writer in language::all() {
            speak(writer.code);
            let written = sheet.write_in(&sheet_words(), Some(&scores), true);
            for reader in language::all() {
                speak(reader.code);
                for text in [written.as_range(), written.as_csv(), written.as_markdown()] {
                    assert_eq!(
                        read(&text).scenario(),
                        sheet.scenario(),
                        "{} in {}:\n{text}",
                        writer.code,
                        reader.code
                    );
                }
            }
        }
    }
}

#[test]
fn opening_a_table_changes_nothing_and_new_names_are_known_as_such() {
    speak("en");
    let state = read(RICH).to_state();
    let mut names = Vec::new();
    for language in language::all() {
        speak(language.code);
        let mut sheet = Sheet::from_state(&state).unwrap();
        assert_eq!(sheet.to_state(), state, "{}", language.code);
        sheet.grow(Axis::Options, 4);
        sheet.grow(Axis::Cues, 6);
        names.extend([sheet.options[3].name.clone(), sheet.cues[5].name.clone()]);
    }
    speak("en");
    for name in names {
        assert!(spelling::current().is_default_name(&name), "{name}");
    }
}

#[test]
fn the_english_page_spells_as_the_api_does() {
    speak("en");
    let (sheet, api) = (read(RICH), Spelling::english());
    let [own, apis] = [sheet_words(), SheetWords::ENGLISH]
        .map(|words| sheet.write_in(&words, None, true).as_csv());
    assert_eq!(own, apis);
    for sum in [Sum::Cost, Sum::Income, Sum::NetIncome] {
        for period in [
            Period::Unstated,
            Period::Week,
            Period::Month,
            Period::Year,
            Period::Years(3),
            Period::Months("18".to_owned()),
        ] {
            assert_eq!(
                (spelling::current().total)(sum, period.clone()),
                (api.total)(sum, period)
            );
        }
    }
}

#[test]
fn a_total_that_any_language_exports_is_not_added_to_its_parts() {
    let totals_beside = |name: &str| {
        let table =
            format!("Laptop\tPrice (€)\tShipping (€)\t{name} (€)\nA\t600\t20\t620\nB\t900\t?\t910");
        read(&table).totals.len()
    };
    assert_eq!(totals_beside("Setup fee"), 1);
    for language in language::all() {
        speak(language.code);
        for sum in [Sum::Cost, Sum::Income, Sum::NetIncome] {
            for period in [Period::Unstated, Period::Month, Period::Years(3)] {
                let name = (spelling::current().total)(sum, period);
                assert_eq!(totals_beside(&name), 0, "{name}");
            }
        }
    }
}
