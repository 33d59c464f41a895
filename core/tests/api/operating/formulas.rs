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
