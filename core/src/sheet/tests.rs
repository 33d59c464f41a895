use super::{Axis, Entry, Holds, Selection, Sheet, Spot};
use crate::import::{ReadOptions, Reading, Unreadable, read_table, split, split_range};
use crate::model::table::{Direction, Prior};

fn sheet(text: &str) -> Sheet {
    read_table(
        &split(text, Reading::MAX_ROWS).unwrap(),
        &ReadOptions::default(),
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
    sheet
        .copy(
            Selection {
                anchor: Spot { row: 0, column: 0 },
                cursor: last,
            },
            false,
        )
        .replace('\t', "|")
}

#[test]
fn a_number_can_be_typed_with_the_unit_that_its_heading_gives() {
    let mut sheet = sheet("printer,Cost per page (p),Price\nA,1.1,£900\nB,9.5,£850\nC,,");
    sheet.enter(Spot::cell(2, 0), "2.4p");
    assert_eq!(sheet.enter(Spot::cell(2, 1), "£1,020"), []);
    assert_eq!(
        [0, 1].map(|cue| sheet.entry(2, cue).value()),
        [Some(2.4), Some(1020.0)]
    );
    assert_eq!(sheet.entry(0, 0).value(), Some(1.1));
}

#[test]
fn a_typo_is_kept_and_counts_as_unknown_until_it_is_mended() {
    let mut sheet = sheet("flat,rent\nA,820\nB,900");
    for typo in ["9o0", "9o", "yes", "cheap", "1e80"] {
        sheet.enter(Spot::cell(1, 0), typo);
        assert_eq!(
            (sheet.entry(1, 0).value(), sheet.entry(1, 0).typo()),
            (None, Some(typo))
        );
    }
    sheet.enter(Spot::cell(1, 0), "€ 900");
    assert_eq!(
        (sheet.entry(1, 0).value(), sheet.typos().count()),
        (Some(900.0), 0)
    );
}

#[test]
fn a_typed_number_that_nothing_settles_is_asked_about_and_the_answer_holds() {
    let mut sheet = sheet("flat,rent\nA,8\nB,9\nC,");
    let asked = sheet.enter(Spot::cell(1, 0), "1,250");
    assert_eq!((asked[0].taken, asked[0].other), (1250.0, 1.25));
    sheet.read_other_way(&asked);
    sheet.enter(Spot::cell(2, 0), "900");
    assert_eq!(sheet.entry(1, 0).value(), Some(1.25));
}

#[test]
fn the_first_value_settles_the_kind_of_a_blank_cue() {
    let mut sheet = sheet("x,a,b\nA,,\nB,,");
    sheet.enter(Spot::cell(0, 0), "YES");
    sheet.enter(Spot::cell(0, 1), "Gravel");
    sheet.enter(Spot::cell(1, 1), "Paved");
    assert_eq!(
        (
            text(&sheet).as_str(),
            sheet.cues[0].holds(),
            sheet.unordered().collect::<Vec<_>>()
        ),
        ("|a|b\nA|Yes|Gravel\nB||Paved", Holds::YesNo, vec![1])
    );
}

#[test]
fn marks_and_typos_follow_their_cells() {
    let mut sheet = sheet("x,a,b,c\nA,1,2,3\nB,4,o,6\nC,7,8,");
    sheet.enter(Spot::cell(2, 2), "~9");
    sheet.swap(Axis::Cues, 1, 2);
    sheet.remove(Axis::Options, 0);
    sheet.remove(Axis::Cues, 0);
    sheet.grow(Axis::Cues, 3);
    assert_eq!(text(&sheet), "|c|b|Cue 3\nB|6|o|\nC|~9|8|");
}

#[test]
fn reordering_words_leaves_each_cell_its_word() {
    let mut sheet = sheet("x,traffic\nA,Gravel\nB,paved\nC,gravel");
    sheet.cell_mut(0, 0).entry.toggle_mark();
    sheet.swap_words(0, 0, 1);
    assert_eq!(
        sheet.scenario().values,
        [[Some(1.0)], [Some(0.0)], [Some(1.0)]]
    );
    assert_eq!(*sheet.entry(0, 0), Entry::SetAside(1.0));
    sheet.set_kind(0, Holds::Numbers);
    assert_eq!(
        (text(&sheet).as_str(), sheet.typos().count()),
        ("|traffic\nA|Gravel\nB|paved\nC|Gravel", 3)
    );
}

#[test]
fn a_pasted_range_grows_the_table_and_keeps_its_blank_rows() {
    let mut sheet = sheet("x,a\nA,1\nB,2");
    let block = split_range("1,250\t5\r\n\r\n0,5\t\r\n", 2000, split).unwrap();
    sheet.paste(Spot::cell(0, 0), &block, false).unwrap();
    assert_eq!(text(&sheet), "|a|Cue 2\nA|1,25|5\nB||\nOption 3|0,5|");
}

#[test]
fn a_range_past_the_limit_changes_nothing() {
    let mut sheet = sheet("x,a\nA,1\nB,2");
    let before = sheet.clone();
    let refusal = sheet.paste(Spot::cell(1, 0), &vec![vec!["1".to_owned()]; 1000], false);
    assert_eq!((refusal, sheet), (Err(Unreadable::TooManyOptions), before));
}

#[test]
fn a_copied_name_cannot_run_as_a_formula() {
    assert_eq!(text(&sheet("x,@a\n=1+1,-2\nB,3")), "|'@a\n'=1+1|-2\nB|3");
}

#[test]
fn numbers_that_were_no_yes_or_no_are_numbers_again_with_their_kind() {
    let mut sheet = sheet("x,rent\nA,820\nB,1");
    sheet.set_kind(0, Holds::YesNo);
    assert_eq!(text(&sheet), "|rent\nA|820\nB|Yes");
    sheet.set_kind(0, Holds::Numbers);
    assert_eq!(sheet.scenario().values, [[Some(820.0)], [Some(1.0)]]);
}

#[test]
fn a_class_uncovers_what_its_budget_pays_for_and_the_lecturer_gets_every_value_back() {
    let mut draft = sheet("x,a,b\nA,1,2\nB,3,");
    (draft.budget, draft.cues[1].cost) = (Some(2.0), Some(2.0));
    for (option, cue) in [(0, 0), (0, 1)] {
        draft.cell_mut(option, cue).hidden = draft.entry(option, cue).value();
    }
    let mut class = draft.for_class();
    assert_eq!(
        (text(&class).as_str(), class.entry(1, 1)),
        ("|a|b\nA||\nB|3|", &Entry::Unobtainable)
    );
    class.uncover(0, 0);
    class.uncover(0, 1);
    assert_eq!(
        (text(&class).as_str(), class.budget_left()),
        ("|a|b\nA|1|\nB|3|", Some(1.0))
    );
    assert_eq!(text(&class.for_lecturer()), text(&draft));
}

#[test]
fn each_word_keeps_its_chance_as_words_come_go_and_move() {
    let mut sheet = sheet("x,traffic\nA,Paved\nB,Gravel");
    let levels = |chances: &[f64]| Prior::Levels {
        values: (0..chances.len()).map(|index| index as f64).collect(),
        probabilities: chances.to_vec(),
    };
    sheet.cues[0].prior = Some(levels(&[70.0, 30.0]));
    sheet.add_word(0, "Medium");
    sheet.swap_words(0, 1, 2);
    assert_eq!(sheet.cues[0].prior, Some(levels(&[70.0, 50.0, 30.0])));
    sheet.remove_word(0, 1);
    assert_eq!(sheet.cues[0].prior, Some(levels(&[70.0, 30.0])));
}

#[test]
fn reordering_words_never_makes_the_worst_one_best() {
    let mut sheet = sheet("x,rating\nA,Oak\nB,Elm\nC,Fir");
    sheet.cues[0].confirm_order();
    sheet.cues[0].direction = Some(Direction::Lower);
    sheet.swap_words(0, 1, 2);
    assert_eq!(
        (sheet.cues[0].direction, sheet.cues[0].is_unordered()),
        (Some(Direction::Lower), false)
    );
    sheet.swap_words(0, 0, 1);
    sheet.swap_words(0, 1, 2);
    assert_eq!(sheet.cues[0].labels().unwrap(), ["Fir", "Elm", "Oak"]);
    assert_eq!(
        (sheet.cues[0].direction, sheet.cues[0].is_unordered()),
        (None, true)
    );
}

#[test]
fn one_decimal_comma_among_points_does_not_turn_later_thousands_into_decimals() {
    let mut sheet = sheet("laptop\tprice\tkg\nA\t1,299\t1.1\nB\t?\t?");
    sheet.enter(Spot::cell(1, 1), "1,4");
    sheet.enter(Spot::cell(1, 0), "1,199");
    assert_eq!(sheet.scenario().values[1], [Some(1199.0), Some(1.4)]);
}

#[test]
fn a_kind_that_is_taken_again_brings_back_its_settings_even_after_a_reload() {
    let mut sheet = sheet("flat,rent\nA,820\nB,900");
    sheet.cues[0].prior = Some(Prior::Range {
        min: 650.0,
        max: 1150.0,
    });
    sheet.cues[0].cutoff = Some(850.0);
    let before = sheet.scenario();
    for holds in [Holds::YesNo, Holds::Words, Holds::Numbers] {
        sheet.set_kind(0, holds);
        sheet = Sheet::from_state(&sheet.to_state()).unwrap();
    }
    assert_eq!(sheet.scenario(), before);
}

#[test]
fn a_value_is_far_once_it_is_six_sds_from_its_usual_values() {
    let mut sheet = sheet("supplier,on time,price\nA,93,1e6\nB,0.95,1\nC,1.19,2\nD,0.59,3");
    sheet.cues[0].prior = Some(Prior::Normal {
        mean: 0.9,
        sd: 0.05,
    });
    assert_eq!(
        sheet.far_values().collect::<Vec<_>>(),
        [(0, 0, 93.0), (3, 0, 0.59)]
    );
}

#[test]
fn a_pasted_column_of_words_has_each_spelling_once() {
    let mut sheet = sheet("flat,rent\nA,1\nB,2");
    let block = split_range("Oak\nelm\nOAK\nElm.\nfir", 10, split).unwrap();
    sheet.paste(Spot::cell(0, 1), &block, false).unwrap();
    assert_eq!(sheet.cues[1].labels().unwrap(), ["Oak", "elm", "fir"]);
    let values: Vec<f64> = sheet.column(1).filter_map(Entry::value).collect();
    assert_eq!(values, [0.0, 1.0, 0.0, 1.0, 2.0]);
}
