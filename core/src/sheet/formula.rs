//! Arithmetic in a cell, as in `=560*1.2`.

use super::{AmbiguousNumber, Entry, Place, Sheet, Spot};
use crate::import::{Decimal, Number, without_dust};
use std::rc::Rc;

/// The evaluator recurses at each bracket and operator, so this also bounds its stack.
pub const LONGEST_FORMULA: usize = 500;

/// What was typed. It stays with its cell for as long as that holds its value.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    pub text: Rc<str>,
    pub value: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BadFormula {
    TooLong,
    /// It is no digit, operator or bracket.
    Character(char),
    Number(String),
    Brackets,
    /// An operator lacks a number, or two numbers lack an operator.
    Incomplete,
    /// It divides by zero, or its result is beyond any number.
    NoValue,
    /// In a cue of percentages, some of its numbers have the sign and some do not.
    MixedPercent,
    /// Its cue holds words or dates.
    NoNumbers,
}

pub fn is_formula(text: &str) -> bool {
    text.starts_with('=')
}

fn is_in_number(letter: char) -> bool {
    letter.is_ascii_digit() || ".,".contains(letter)
}

/// With each number that could be read either way written as it is read with this mark.
pub(super) fn settled(text: &str, decimal: Decimal) -> String {
    let settle = |part: &str| {
        let digits = part.trim_end_matches(|letter| !is_in_number(letter));
        match Number::read(digits).filter(Number::is_ambiguous) {
            Some(number) => decimal.write_plainly(number.value(decimal)) + &part[digits.len()..],
            None => part.to_owned(),
        }
    };
    let parts = text.split_inclusive(|letter| !is_in_number(letter));
    parts.map(settle).collect()
}

fn evaluate(text: &str, decimal: Decimal, is_in_percent: bool) -> Result<f64, BadFormula> {
    if text.len() > LONGEST_FORMULA {
        return Err(BadFormula::TooLong);
    }
    let (mut plain, mut rest) = (String::new(), text.trim_start_matches('='));
    // Whether there is a number without a per cent sign, and one with it.
    let mut has_number = [false; 2];
    while let Some(letter) = rest.chars().next() {
        let (digits, after) = rest.split_at(
            rest.find(|letter| !is_in_number(letter))
                .unwrap_or(rest.len()),
        );
        if !digits.is_empty() {
            let number =
                Number::read(digits).ok_or_else(|| BadFormula::Number(digits.to_owned()))?;
            let (value, percent) = (number.value(decimal), after.trim_start().strip_prefix('%'));
            plain += &format!(
                "({})",
                if percent.is_some() {
                    value / 100.0
                } else {
                    value
                }
            );
            has_number[usize::from(percent.is_some())] = true;
            rest = percent.unwrap_or(after);
            continue;
        }
        plain.push(match letter {
            '×' | 'x' | '·' => '*',
            '÷' => '/',
            '−' | '–' => '-',
            '+' | '-' | '*' | '/' | '(' | ')' => letter,
            _ if letter.is_whitespace() => ' ',
            _ => return Err(BadFormula::Character(letter)),
        });
        rest = &rest[letter.len_utf8()..];
    }
    let scale = match has_number {
        [true, true] if is_in_percent => return Err(BadFormula::MixedPercent),
        [false, true] if is_in_percent => 100.0,
        _ => 1.0,
    };
    match mexe::eval(&plain).map(|value| scale * value) {
        Ok(value) if value.is_finite() => Ok(without_dust(value)),
        Ok(_) => Err(BadFormula::NoValue),
        Err(_) if plain.matches('(').count() != plain.matches(')').count() => {
            Err(BadFormula::Brackets)
        }
        Err(_) => Err(BadFormula::Incomplete),
    }
}

impl Sheet {
    /// What a formula comes to in a cue's own unit.
    ///
    /// # Errors
    /// What is wrong with it.
    pub fn calculate(&self, cue: usize, text: &str) -> Result<f64, BadFormula> {
        self.calculate_with(cue, text, self.mark())
    }

    fn calculate_with(&self, cue: usize, text: &str, mark: Decimal) -> Result<f64, BadFormula> {
        let own = &self.cues[cue];
        match own.holds_numbers() && own.spell(0.0).is_none() {
            true => evaluate(text, mark, own.unit.as_deref() == Some("%")),
            false => Err(BadFormula::NoNumbers),
        }
    }

    /// A bad formula stays in its cell, as a typo.
    pub(super) fn enter_formula(
        &mut self,
        option: usize,
        cue: usize,
        text: &str,
        decimal: Decimal,
    ) -> Vec<AmbiguousNumber> {
        let Ok(value) = self.calculate_with(cue, text, decimal) else {
            let cell = self.cell_mut(option, cue);
            let (text, is_unobtainable) = (text.into(), false);
            (cell.entry, cell.written) = (
                Entry::Typo {
                    text,
                    is_unobtainable,
                },
                None,
            );
            return Vec::new();
        };
        // Only the language says that its points part thousands.
        let other = (self.calculate_with(cue, text, self.decimal).ok())
            .filter(|other| *other != value && text.contains('.'));
        let spot = Spot::cell(option, cue);
        // The user did not write the result, so it proves no decimal mark.
        let result = decimal.write_plainly(value);
        let mut ambiguous = self.enter_values(cue, &[(option, &result)], None);
        ambiguous.extend(other.map(|other| AmbiguousNumber {
            spot,
            text: text.to_owned(),
            decimal,
            taken: value,
            other,
        }));
        let (cell, text) = (self.cell_mut(option, cue), Rc::from(text));
        cell.formula = (cell.entry.value()).map(|value| Rc::new(Formula { text, value }));
        ambiguous
    }

    /// Works out the formulas that came in as text which the reader could not take.
    pub(super) fn calculate_typos(&mut self) {
        let formulas = self.typos().filter(|typo| is_formula(typo.2));
        for (option, cue, text) in
            Vec::from_iter(formulas.map(|(option, cue, text)| (option, cue, text.to_owned())))
        {
            self.enter_formula(option, cue, &text, self.decimal);
        }
    }

    /// The text that an editor opens on: a cell's formula if it has one.
    pub fn text_to_edit(&self, spot: Spot) -> String {
        match spot.place() {
            Place::Cell(option, cue) if let Some(formula) = self.cell(option, cue).formula() => {
                // It may have been typed in a language with the other mark.
                let (other, value) = (self.mark().other(), self.entry(option, cue).value());
                match self.calculate_with(cue, formula, other).ok() == value
                    && self.calculate(cue, formula).ok() != value
                {
                    true => settled(formula, other),
                    false => formula.to_string(),
                }
            }
            _ => self.text_at(spot),
        }
    }
}
