use super::{flats, sheet, type_at};
use nextcue_core::sheet::{BadFormula, Spot};

#[test]
fn a_formula_gives_its_value_and_keeps_its_text_until_it_is_typed_over() {
    let spot = Spot::cell(0, 0);
    for (text, value) in [
        ("=560*1.2", 672.0),
        ("=560 × 1,2", 672.0),
        ("=1,200/4 - 50", 250.0),
        ("=(800+40)*(1-10%)", 756.0),
        ("=0.1+0.2", 0.3),
        ("=2+3*-4+20", 10.0),
    ] {
        let mut table = flats();
        type_at(&mut table, spot, text);
        type_at(&mut table, Spot::cell(1, 0), "950");
        assert_eq!(
            (table.entry(0, 0).value(), &*table.text_to_edit(spot)),
            (Some(value), text)
        );
        type_at(&mut table, spot, "700");
        assert_eq!(table.text_to_edit(spot), "700");
    }
}

#[test]
fn a_bad_formula_keeps_its_text_and_never_becomes_a_value_or_a_word() {
    for (text, fault) in [
        ("=560*", BadFormula::Incomplete),
        ("=", BadFormula::Incomplete),
        ("=5 6", BadFormula::Incomplete),
        ("=(5+6", BadFormula::Brackets),
        ("=5/0", BadFormula::NoValue),
        ("=A1+2", BadFormula::Character('A')),
        (&format!("={}", "(".repeat(600)), BadFormula::TooLong),
    ] {
        for mut table in [flats(), sheet("Flat,Size,Rent\nA,?,1\nB,?,2")] {
            type_at(&mut table, Spot::cell(0, 0), text);
            type_at(&mut table, Spot::cell(1, 0), "950");
            assert_eq!(
                (table.entry(0, 0).typo(), table.entry(1, 0).value()),
                (Some(text), Some(950.0))
            );
            assert_eq!(table.calculate(0, text), Err(fault.clone()));
        }
    }
}

#[test]
fn in_a_cue_of_percentages_a_formula_is_in_per_cent_either_way() {
    let table = sheet("Host,Uptime\nA,99.5%\nB,99.9%");
    let results = ["=99.5%-0.2%", "=99.5-0.2", "=99.5%-0.2"].map(|text| table.calculate(0, text));
    assert_eq!(results, [Ok(99.3), Ok(99.3), Err(BadFormula::MixedPercent)]);
}

#[test]
fn a_pasted_formula_is_worked_out_as_a_typed_one_is() {
    let mut table = sheet("Flat\tRent\nA\t=560*1.2\nB\t900\nC\t950\nD\t800");
    table
        .paste(Spot::cell(1, 0), &[vec!["=100+750".to_owned()]], false)
        .unwrap();
    assert_eq!(
        [0, 1].map(|option| table.entry(option, 0).value()),
        [Some(672.0), Some(850.0)]
    );
}
