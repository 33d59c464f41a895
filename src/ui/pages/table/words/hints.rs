//! Chooses the messages of one-line remarks and their fixes.

use super::{cell, settings};
use crate::sheet::{AmbiguousNumber, BadFormula, LONGEST_FORMULA, is_formula};
use crate::ui::kit::sentences;
use crate::ui::language::Joint;
pub use crate::ui::messages::table_hints::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::typing::TYPING;
use crate::ui::words::list;

pub fn typo(analysis: &Analysis, option: usize, index: usize, text: &str) -> String {
    let cue = &analysis.sheet.cues[index];
    let calculated = TYPING
        .get()
        .filter(|_| is_formula(text))
        .map(|typing| (typing.calculate)(&analysis.sheet, index, text));
    let remedy = match (cue.labels(), &cue.unit) {
        _ if let Some(Err(fault)) = &calculated => bad_formula(fault),
        (Some(labels), _) => enter_a_word(list(labels, Joint::Or)),
        (None, _) if cue.spell(0.0).is_some() => enter_a_date().to_owned(),
        (None, Some(unit)) => enter_a_number_in(unit),
        (None, None) => enter_a_number().to_owned(),
    };
    sentences![cell_reads(cell(analysis, option, index), text), remedy]
}

pub fn bad_formula(fault: &BadFormula) -> String {
    match fault {
        BadFormula::TooLong => formula_too_long(LONGEST_FORMULA),
        BadFormula::Character(letter) => formula_character(letter.to_string()),
        BadFormula::Number(text) => crate::ui::words::not_a_number(text),
        BadFormula::Brackets => formula_brackets().to_owned(),
        BadFormula::Incomplete => formula_incomplete().to_owned(),
        BadFormula::NoValue => formula_has_no_value().to_owned(),
        BadFormula::MixedPercent => formula_mixes_percent().to_owned(),
        BadFormula::NoNumbers => formula_needs_numbers().to_owned(),
    }
}

pub fn ambiguous(analysis: &Analysis, number: &AmbiguousNumber) -> (String, String) {
    let numbers = analysis.numbers();
    (
        read_as(&number.text, numbers.exact(number.taken)),
        i_meant(numbers.exact(number.other)),
    )
}

pub fn turned(analysis: &Analysis, cue: usize) -> String {
    let own = &analysis.sheet.cues[cue];
    let end = settings::better_end(own.labels(), own.direction.unwrap_or_default());
    now_counts_as_better(end, &own.name)
}

pub fn far_value(analysis: &Analysis, option: usize, cue: usize, value: f64) -> String {
    far_from_usual(
        cell(analysis, option, cue),
        analysis.value_with_unit(cue, value),
        analysis
            .numbers()
            .rounded(analysis.table.cues()[cue].prior.mean()),
    )
}

pub fn yes_no(cues: &[String]) -> String {
    cues_read_as_yes_no(list(cues, Joint::And), cues.len())
}
