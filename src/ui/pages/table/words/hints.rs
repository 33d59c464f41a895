//! One-line remarks and their fixes, and the words about a pasted table.

use super::{cell, settings};
use crate::sheet::{AmbiguousNumber, BadFormula, LONGEST_FORMULA, is_formula};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::typing::TYPING;
use crate::ui::words::{count, list};

pub const TURN_BACK: &str = "Turn it back";
pub const FIX: &str = "Fix it";
pub const ADD_WORD: &str = "Add it as a word";
pub const ORDER_WORDS: &str = "Put them in order";
pub const OK: &str = "OK";
pub const NO: &str = "No";
pub const USE_1_TO_5: &str = "Yes, 1 to 5";
pub const IS_YES_NO: &str = "Right, yes/no";
pub const IS_A_COUNT: &str = "No, a count";
pub const CHANGE_USUAL: &str = "Change the usual values";
pub const IT_IS_RIGHT: &str = "It is right";
pub const SET_SCALES: &str = "No, set them";

pub const TABLE_OR_CELLS: &str = "What you pasted includes names. Is it a separate table?";
pub const NEWER_VERSION: &str = "That table looks much like this one. Is it a newer version?";
pub const NEW_ROUND: &str =
    "That table has the same headings but other options. Is it the same decision again?";
pub const START_ROUND: &str = "Start a new round";
pub const UPDATE_VALUES: &str = "Update the values, keep my settings";
pub const UPDATE_ALL: &str = "Update the values and settings";
pub const AS_NEW_TABLE: &str = "Open as a new table";
pub const INTO_CELLS: &str = "Paste into these cells";
pub const AT_END: &str = "That was the last cell. You can add an option or a cue.";
pub const READING: &str = "Reading the file…";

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
        (Some(labels), _) => list(labels, "or"),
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

pub fn removed(name: &str) -> String {
    format!("{name} is removed.")
}

pub fn unknown_leader(option: &str) -> String {
    format!("{option} leads because it is wholly unknown, and so could surprise you.")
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

pub fn rating_scale(cue: &str) -> String {
    format!("Is {cue} on a scale of 1 to 5?")
}

pub fn yes_no(cues: &[String]) -> String {
    format!(
        "{} {} read as yes/no.",
        list(cues, "and"),
        if cues.len() == 1 { "is" } else { "are" }
    )
}
