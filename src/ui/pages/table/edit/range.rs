//! Copying and pasting a block of cells.

use super::cells::{self, Guess};
use super::shape::{self, Axis};
use crate::api::Sheet;
use crate::import::{Decimal, Evidence, Token, Unreadable};
use crate::model::table::{MAX_CUES, MAX_OPTIONS};
use crate::ui::pages::table::cursor::{Selection, Spot};

/// The selection as tab-separated text, the way round that it is drawn.
pub fn copy(sheet: &Sheet, selection: Selection, transposed: bool) -> String {
    let drawn = selection.turned(transposed);
    let cell = |row: usize, column: usize| {
        for_spreadsheet(&cells::text_at(
            sheet,
            Spot { row, column }.turned(transposed),
        ))
    };
    let lines: Vec<String> = drawn
        .rows()
        .map(|row| {
            drawn
                .columns()
                .map(|column| cell(row, column))
                .collect::<Vec<_>>()
                .join("\t")
        })
        .collect();
    lines.join("\n")
}

/// Text that a spreadsheet will neither split nor run as a formula.
fn for_spreadsheet(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@'])
        && !matches!(Token::read(text), Token::Number(number) if number.unit.is_empty());
    let text = if is_formula {
        format!("'{text}")
    } else {
        text.to_owned()
    };
    if text.contains(['\t', '\n', '\r', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

/// Types a block in from `start`, adding options and cues as it needs them. Returns what it covered, and its guesses.
///
/// # Errors
/// If the table would pass a limit. The sheet is then untouched.
pub fn paste(
    sheet: &mut Sheet,
    start: Spot,
    block: &[Vec<String>],
    transposed: bool,
) -> Result<(Selection, Vec<Guess>), Unreadable> {
    let width = block.iter().map(Vec::len).max().unwrap_or(0);
    let spot = |row: usize, column: usize| {
        let step = Spot { row, column }.turned(transposed);
        Spot {
            row: start.row + step.row,
            column: start.column + step.column,
        }
    };
    let end = spot(block.len().saturating_sub(1), width.saturating_sub(1));
    if end.row > MAX_OPTIONS {
        return Err(Unreadable::TooManyOptions);
    }
    if end.column > MAX_CUES {
        return Err(Unreadable::TooManyCues);
    }
    shape::grow(sheet, Axis::Options, end.row);
    shape::grow(sheet, Axis::Cues, end.column);
    let covered = Selection {
        anchor: end,
        cursor: start,
    };
    cells::clear(sheet, covered);

    let mut evidence = Evidence::default();
    block
        .iter()
        .flatten()
        .for_each(|text| evidence.add(&Token::read(text)));
    let decimal = evidence
        .decimal()
        .or(sheet.decimal)
        .filter(|&decimal| decimal != Decimal::Point);
    let mut guesses = Vec::new();
    for (row, texts) in block.iter().enumerate() {
        for (column, text) in texts.iter().enumerate() {
            sheet.decimal = decimal;
            guesses.extend(
                cells::put(sheet, spot(row, column), text).filter(|_| evidence.decimal().is_none()),
            );
        }
    }
    Ok((covered, guesses))
}
