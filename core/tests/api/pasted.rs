//! Tables as people paste them.

use nextcue_core::import::{
    Decimal, Note, ReadOptions, Reading, Typo, Unreadable, read_table, split,
};
use nextcue_core::sheet::Sheet;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn try_read(text: &str, options: ReadOptions) -> Result<Reading, Unreadable> {
    read_table(&split(text, Reading::MAX_ROWS)?, &options)
}

fn read(text: &str) -> Reading {
    try_read(text, ReadOptions::default()).unwrap_or_else(|problem| panic!("{text:?}: {problem}"))
}

/// The values as `1 2 | 3 ?`.
fn values(reading: &Reading) -> String {
    let row = |row: &Vec<Option<f64>>| {
        row.iter()
            .map(|value| value.map_or("?".to_owned(), |value| value.to_string()))
            .collect::<Vec<_>>()
            .join(" ")
    };
    reading
        .scenario
        .values
        .iter()
        .map(row)
        .collect::<Vec<_>>()
        .join(" | ")
}

fn names(reading: &Reading) -> String {
    let cues: Vec<&str> = reading
        .scenario
        .cues
        .iter()
        .map(|cue| cue.name.as_str())
        .collect();
    format!(
        "{} by {}",
        reading.scenario.options.join(","),
        cues.join(",")
    )
}

fn is_ambiguous(reading: &Reading) -> bool {
    reading
        .notes
        .iter()
        .any(|note| matches!(note, Note::Ambiguous { .. }))
}

#[test]
fn decimal_commas_are_never_read_as_thousands() {
    for separator in [";", "\t"] {
        let reading = read(&"flat;damp;noise\nA;0,125;1,375\nB;2,5;4".replace(';', separator));
        assert_eq!(
            (values(&reading).as_str(), is_ambiguous(&reading)),
            ("0.125 1.375 | 2.5 4", false)
        );
    }
}

#[test]
fn three_decimals_after_a_point_stay_decimals() {
    assert_eq!(values(&read("flat,damp\nA,0.250\nB,1.125")), "0.25 | 1.125");
}

#[test]
fn formatted_cells_lose_their_dress_and_keep_their_unit() {
    let reading = read("site,Total cost,Risk\nA,\" 12,400 \",35%\nB,\" 1,250,000 \",8%");
    assert_eq!(values(&reading), "12400 35 | 1250000 8");
    assert_eq!(
        reading.notes,
        [Note::Unit {
            cue: "Risk".into(),
            unit: "%".into()
        }]
    );
}

#[test]
fn a_truly_ambiguous_number_is_noted_and_can_be_switched() {
    let text = "flat\trent\nA\t1,250\nB\t2,500";
    assert_eq!(
        (values(&read(text)).as_str(), is_ambiguous(&read(text))),
        ("1250 | 2500", true)
    );
    assert_eq!(
        values(
            &try_read(
                text,
                ReadOptions {
                    decimal: Some(Decimal::Comma),
                    ..ReadOptions::default()
                }
            )
            .unwrap()
        ),
        "1.25 | 2.5"
    );
}

#[test]
fn unknown_has_many_spellings_but_zero_is_known_and_names_are_names() {
    let reading = read("x,a,b,c\nNA,0,,?\nEU,NA,n/a,3");
    assert_eq!(
        (names(&reading).as_str(), values(&reading).as_str()),
        ("NA,EU by a,b,c", "0 ? ? | ? ? 3")
    );
}

#[test]
fn a_typo_among_numbers_is_marked_with_its_place() {
    let reading = read("flat,rent\nA,820\nB,9o0");
    assert_eq!(
        (
            values(&reading).as_str(),
            reading.line_of(1).number,
            &reading.scenario.cues[0].labels
        ),
        ("820 | ?", 3, &None)
    );
    assert_eq!(
        reading.typos,
        [Typo {
            option: 1,
            cue: 0,
            text: "9o0".into()
        }]
    );
    assert_eq!(
        [0, 1].map(
            |option| read("\r\nflat,rent\r\n\r\nA,820\r\n,\r\n\r\nB,9o0")
                .line_of(option)
                .number
        ),
        [4, 7]
    );
}

#[test]
fn a_value_on_another_scale_is_marked_and_not_read_as_its_digits() {
    for odd in ["35%", "9o", "lots", "yes", "#DIV/0!", "2024-01-05"] {
        assert_eq!(
            read(&format!("x\ta\nA\t820\nB\t{odd}")).typos.len(),
            1,
            "{odd}"
        );
    }
    assert_eq!(
        values(&read("x\ta\nA\t$820\nB\t900\nC\t€5")),
        "820 | 900 | ?"
    );
}

#[test]
fn however_a_table_is_saved_it_reads_the_same() {
    for text in [
        "\u{feff}flat, rent ,size\nA,5,6.5\nB,7,\n\n",
        "sep=;\r\nflat;rent;size\r\nA;5;6,5\r\nB;7;\r\n",
        "flat,rent,size\rA,5,6.5\rB,7",
        "Flats, March\n\nflat;rent;size\nA;5;6,5\nB;7;#NV",
        "Flats,,,\nMade,today,,\n,,,\nflat,rent,size,\nA,5,6.5,\n,,,\nB,7,,",
        "Flats\t\t\t\t\n\t\trent\t\tsize\n\tA\t5\t\t6.5\n\tB\t7\t\t-",
        "\"\",\"flat\",\"rent\",\"size\"\n\"1\",\"A\",5,6.5\n\"2\",\"B\",7,NA",
        "\"rent\" \"size\"\n\"A\" 5 6.5\n\"B\" 7 NA",
        ",rent,size\nA,5.0,65e-1\nB,7.0,NaN",
        "| flat | rent | size |\n|---|---:|---|\n| A | 5 | 6.5 |\n| B | 7 | |",
        "flat,rent,size\nA,5,6.5\nB,7,\n\nSource: made up",
    ] {
        let reading = read(text);
        assert_eq!(
            (names(&reading).as_str(), values(&reading).as_str()),
            ("A,B by rent,size", "5 6.5 | 7 ?"),
            "{text:?}"
        );
    }
}

#[test]
fn yes_and_no_are_one_and_zero_but_the_order_of_other_words_is_not_guessed() {
    let reading = read("x,lift,road\nA,YES,Gravel\nB,false,Paved\nC,,gravel");
    assert_eq!(
        (values(&reading).as_str(), reading.unordered.as_slice()),
        ("1 0 | 0 1 | ? 0", &[1][..])
    );
    assert!(
        Sheet::from(reading)
            .table()
            .unwrap()
            .known_values(1)
            .is_empty()
    );
}

#[test]
fn rows_without_a_header_are_all_options_and_years_are_a_header() {
    assert_eq!(
        names(&read("Berlin,34,0\nHamburg,16,1\nMunich,12,1")),
        "Berlin,Hamburg,Munich by Cue 1,Cue 2"
    );
    assert_eq!(
        names(&read("city,2020,2021\nA,1,2\nA,3,4\n,5,6")),
        "A,A (2),Option 3 by 2020,2021"
    );
}

#[test]
fn options_can_be_in_columns() {
    let reading = try_read(
        ",A,B\nrent,5,7\nsize,6,",
        ReadOptions {
            transposed: Some(true),
            ..ReadOptions::default()
        },
    )
    .unwrap();
    assert_eq!(
        (names(&reading).as_str(), values(&reading).as_str()),
        ("A,B by rent,size", "5 6 | 7 ?")
    );
}

#[test]
fn what_is_no_table_is_refused_with_its_cause() {
    let refusal = |text: &str| try_read(text, ReadOptions::default()).unwrap_err();
    assert_eq!(refusal("just some words"), Unreadable::NoCues);
    assert_eq!(refusal("x,a\nA,1"), Unreadable::TooFewOptions);
    assert_eq!(
        refusal("x,a\nA,1,5\nB,2,5"),
        Unreadable::LongRow {
            row: 2,
            found: 3,
            expected: 2
        }
    );
    assert_eq!(
        refusal("x,a\nA,1\nB,\"2\nC,3"),
        Unreadable::OpenQuote { row: 3 }
    );
    assert_eq!(
        refusal(&format!("x,a\n{}", "A,1\n".repeat(1001))),
        Unreadable::TooManyOptions
    );
    assert_eq!(
        refusal(&format!("x{}\n", ",a".repeat(201)).repeat(3)),
        Unreadable::TooManyCues
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_a_valid_sheet_or_a_refusal(text in "([,;\t\n]|[,\n]|[0-9]{1,3}|[-.\"( %€−é]|e9|yes|NA|sep=|Weight|Total|must|low|✓|/5|[|+<★]|  ){0,40}", transposed: Option<bool>) {
        if let Ok(reading) = try_read(&text, ReadOptions { transposed, ..ReadOptions::default() }) {
            prop_assert_eq!(Sheet::new_table(reading).table().err(), None);
        }
    }
}

#[test]
fn what_frames_a_table_is_neither_an_option_nor_a_value() {
    let clean = "flat,rent,size\nA,820,40.5\nB,900,61\n";
    for text in [
        format!("```csv\n{clean}```\n"),
        format!("{clean}Total,1720,101.5\n"),
        format!("{clean}SUM:,\"1,720\",\nAverage,860,50.8\n"),
        clean.replace("size\n", "size\n,€,m²\n"),
        clean.replace("size\n", "size\nUnits,(EUR),\n"),
        clean.replace("820", "８２０").replace("40.5", "４０．５"),
    ] {
        let reading = read(&text);
        assert_eq!(
            (names(&reading).as_str(), values(&reading).as_str()),
            ("A,B by rent,size", "820 40.5 | 900 61"),
            "{text}"
        );
    }
}

#[test]
fn an_option_may_be_called_total() {
    let reading = read("station,price\nShell,1.71\nEsso,1.69\nTotal,1.75");
    assert_eq!(values(&reading), "1.71 | 1.69 | 1.75");
}

#[test]
fn the_names_are_found_when_the_first_column_repeats_itself() {
    let reading = read("lift,flat,rent\nyes,A,820\nno,B,900\nyes,C,700");
    assert_eq!(
        (names(&reading).as_str(), values(&reading).as_str()),
        ("A,B,C by lift,rent", "1 820 | 0 900 | 1 700")
    );
}

#[test]
fn a_word_is_one_level_however_it_is_typed() {
    let reading = read("route,road\nA,Paved\nB,paved.\nC,ＰＡＶＥＤ\nD,Gravel");
    assert_eq!(values(&reading), "0 | 0 | 0 | 1");
}

#[test]
fn a_thousand_rows_of_different_words_keep_their_order_of_appearance() {
    let line =
        |cell: &dyn Fn(usize) -> String| (0..=20).map(cell).collect::<Vec<_>>().join("\t") + "\n";
    let word = |row: usize, column: usize| format!("Remark {column} on {}", row * 7 % 1000);
    let mut text = line(&|column| format!("c{column}"));
    text.extend((0..999).map(|row| line(&|column| word(row, column))));
    text += &line(&|column| word(500, column).to_uppercase());
    let scenario = read(&text).scenario;
    for (row, values) in scenario.values.iter().enumerate() {
        let place = if row == 999 { 500 } else { row };
        assert_eq!(values, &[Some(place as f64); 20]);
    }
    let words: Vec<String> = (0..999).map(|row| word(row, 20)).collect();
    assert_eq!(scenario.cues[19].labels, Some(words));
}

#[test]
fn a_repeated_name_gets_the_next_number_that_is_free() {
    let reading = read("x,a\nA,1\nA (2),2\nA,3\nA (old),4\nA,5\nA (3),6");
    assert_eq!(
        names(&reading),
        "A,A (2),A (3),A (old),A (4),A (3) (2) by a"
    );
    assert_eq!(
        reading.notes,
        ["A", "A (3)"].map(|name| Note::Renamed { name: name.into() })
    );
}
