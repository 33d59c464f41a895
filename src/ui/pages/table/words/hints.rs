//! One-line remarks and their fixes, and the words about a pasted table.

use super::{cell, settings};
use crate::sheet::{AmbiguousNumber, BadFormula, LONGEST_FORMULA, is_formula};
use crate::ui::language::Joint;
pub use crate::ui::messages::table_hints::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::typing::TYPING;
use crate::ui::words::{count, list};

pub fn typo(analysis: &Analysis, option: usize, index: usize, text: &str) -> String {
    let cue = &analysis.sheet.cues[index];
    let calculated = TYPING
        .get()
        .filter(|_| is_formula(text))
        .map(|typing| (typing.calculate)(&analysis.sheet, index, text));
    if let Some(Err(fault)) = calculated {
        return format!(
            "{} reads “{text}”. {}",
            cell(analysis, option, index),
            bad_formula(&fault)
        );
    }
    let remedy = match (cue.labels(), &cue.unit) {
        (Some(labels), _) => list(labels, Joint::Or),
        (None, _) if cue.spell(0.0).is_some() => "a date such as 2027-03-31".to_owned(),
        (None, Some(unit)) => format!("a number or a range in {unit}"),
        (None, None) => "a number or a range".to_owned(),
    };
    format!(
        "{} reads “{}”. Enter {remedy}, or leave it blank.",
        cell(analysis, option, index),
        text
    )
}

pub fn bad_formula(fault: &BadFormula) -> String {
    match fault {
        BadFormula::TooLong => format!("A formula holds up to {LONGEST_FORMULA} characters."),
        BadFormula::Character(letter) => {
            format!("A formula takes numbers, + − * / % and brackets, but not “{letter}”.")
        }
        BadFormula::Number(text) => crate::ui::words::not_a_number(text),
        BadFormula::Brackets => "A bracket lacks its partner.".to_owned(),
        BadFormula::Incomplete => "A number or a sign is missing.".to_owned(),
        BadFormula::NoValue => "It divides by zero, or is too large.".to_owned(),
        BadFormula::MixedPercent => {
            "In a cue of percentages, give every number a % sign, or none.".to_owned()
        }
        BadFormula::NoNumbers => "Only a cue of numbers takes a formula.".to_owned(),
    }
}

pub fn more_typos(number: usize) -> String {
    format!("{} cannot be read either.", count(number, "more cell"))
}

pub fn ambiguous(analysis: &Analysis, number: &AmbiguousNumber) -> (String, String) {
    let numbers = analysis.numbers();
    (
        format!(
            "“{}” is read as {}.",
            number.text,
            numbers.exact(number.taken)
        ),
        format!("I meant {}", numbers.exact(number.other)),
    )
}

pub fn turned(analysis: &Analysis, cue: usize) -> String {
    let own = &analysis.sheet.cues[cue];
    let end = settings::better_end(own.labels(), own.direction.unwrap_or_default());
    format!("“{end}” now counts as better for {}.", own.name)
}

pub fn far_value(analysis: &Analysis, option: usize, cue: usize, value: f64) -> String {
    format!(
        "{} is {}, but its usual values are around {}. Are both in the same unit?",
        cell(analysis, option, cue),
        analysis.value_with_unit(cue, value),
        analysis
            .numbers()
            .rounded(analysis.table.cues()[cue].prior.mean())
    )
}

pub fn yes_no(cues: &[String]) -> String {
    format!(
        "{} {} read as yes/no.",
        list(cues, Joint::And),
        if cues.len() == 1 { "is" } else { "are" }
    )
}
