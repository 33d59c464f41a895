use super::kinds::{self, Kind};
use super::shape::{self, Axis};
use super::{cells, range};
use crate::api::Sheet;
use crate::import::{ReadOptions, Reading, Unreadable, read_table, split, split_range};
use crate::ui::pages::table::cursor::{Selection, Spot};

fn sheet(text: &str) -> Sheet {
    read_table(
        &split(text, Reading::MAX_ROWS).unwrap(),
        ReadOptions::default(),
    )
    .unwrap()
    .into()
}

/// The whole grid as it would be copied, once it is seen to be valid.
fn text(sheet: &Sheet) -> String {
    sheet.table().unwrap();
    let last = Spot {
        row: Axis::Options.count(sheet),
        column: Axis::Cues.count(sheet),
    };
    range::copy(
        sheet,
        Selection {
            anchor: Spot { row: 0, column: 0 },
            cursor: last,
        },
        false,
    )
    .replace('\t', "|")
}

#[test]
fn a_typo_is_kept_and_counts_as_unknown_until_it_is_mended() {
    let mut sheet = sheet("flat,rent\nA,820\nB,900");
    for typo in ["9o0", "9o", "1.2k", "yes", "cheap", "1e80"] {
        cells::enter(&mut sheet, Spot::cell(1, 0), typo);
        assert_eq!(
            (sheet.scenario.values[1][0], cells::typo_at(&sheet, 1, 0)),
            (None, Some(typo))
        );
    }
    cells::enter(&mut sheet, Spot::cell(1, 0), "€ 900");
    assert_eq!(
        (sheet.scenario.values[1][0], sheet.typos.len()),
        (Some(900.0), 0)
    );
}

#[test]
fn a_typed_number_that_could_be_read_either_way_is_reported() {
    let mut sheet = sheet("flat,rent\nA,820\nB,900");
    let guess = cells::enter(&mut sheet, Spot::cell(1, 0), "1,250").unwrap();
    assert_eq!((guess.taken, guess.other), (1250.0, 1.25));
    assert_eq!(cells::enter(&mut sheet, Spot::cell(1, 0), "1.250"), None);
    assert_eq!(sheet.scenario.values[1][0], Some(1.25));
}

#[test]
fn the_first_value_settles_the_kind_of_a_blank_cue() {
    let mut sheet = sheet("x,a,b\nA,,\nB,,");
    cells::enter(&mut sheet, Spot::cell(0, 0), "YES");
    cells::enter(&mut sheet, Spot::cell(0, 1), "Heavy");
    cells::enter(&mut sheet, Spot::cell(1, 1), "Light");
    assert_eq!(
        (
            text(&sheet).as_str(),
            Kind::of(&sheet, 0),
            sheet.unordered.as_slice()
        ),
        ("|a|b\nA|Yes|Heavy\nB||Light", Kind::YesNo, &[1][..])
    );
}

#[test]
fn marks_and_typos_follow_their_cells() {
    let mut sheet = sheet("x,a,b,c\nA,1,2,3\nB,4,o,6\nC,7,8,");
    cells::enter(&mut sheet, Spot::cell(2, 2), "~9");
    shape::swap(&mut sheet, Axis::Cues, 1, 2);
    shape::remove(&mut sheet, Axis::Options, 0);
    shape::remove(&mut sheet, Axis::Cues, 0);
    shape::grow(&mut sheet, Axis::Cues, 3);
    assert_eq!(text(&sheet), "|c|b|Cue 3\nB|6|o|\nC|~9|8|");
}

#[test]
fn reordering_words_leaves_each_cell_its_word() {
    let mut sheet = sheet("x,traffic\nA,Heavy\nB,light\nC,heavy");
    cells::toggle_mark(&mut sheet, 0, 0);
    kinds::swap_words(&mut sheet, 0, 0, 1);
    assert_eq!(
        sheet.scenario.values,
        [[Some(1.0)], [Some(0.0)], [Some(1.0)]]
    );
    assert_eq!(cells::mark_at(&sheet, 0, 0).set_aside, Some(true));
    kinds::set_kind(&mut sheet, 0, Kind::Numbers);
    assert_eq!(
        (text(&sheet).as_str(), sheet.typos.len()),
        ("|traffic\nA|Heavy\nB|light\nC|Heavy", 3)
    );
}

#[test]
fn a_pasted_range_grows_the_table_and_keeps_its_blank_rows() {
    let mut sheet = sheet("x,a\nA,1\nB,2");
    let block = split_range("1,250\t5\r\n\r\n0,5\t\r\n", 2000).unwrap();
    range::paste(&mut sheet, Spot::cell(0, 0), &block, false).unwrap();
    assert_eq!(text(&sheet), "|a|Cue 2\nA|1,25|5\nB||\nOption 3|0,5|");
}

#[test]
fn a_range_past_the_limit_changes_nothing() {
    let mut sheet = sheet("x,a\nA,1\nB,2");
    let before = sheet.clone();
    let refusal = range::paste(
        &mut sheet,
        Spot::cell(1, 0),
        &vec![vec!["1".to_owned()]; 1000],
        false,
    );
    assert_eq!((refusal, sheet), (Err(Unreadable::TooManyOptions), before));
}

#[test]
fn a_copied_name_cannot_run_as_a_formula() {
    assert_eq!(text(&sheet("x,@a\n=1+1,-2\nB,3")), "|'@a\n'=1+1|-2\nB|3");
}
