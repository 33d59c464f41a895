//! Rows among past cases that are not their data: units under the header, and totals at the foot.

use super::{Decimal, Row, Token};
use crate::vocabulary::lines::TOTAL;
use crate::vocabulary::words_of;

/// How many of the last rows sum up the others. The name alone will not do, since an option may be called Total.
pub fn summary_rows(rows: &[Row]) -> usize {
    let is_named = |row: &&Row| row.cells().any(|(_, cell)| TOTAL.is_in(&words_of(cell)));
    let named = rows
        .iter()
        .skip(3)
        .rev()
        .take(3)
        .take_while(is_named)
        .count();
    let adds_up = |count: &usize| {
        let (body, foot) = rows.split_at(rows.len() - count);
        foot.iter().all(|row| {
            row.cells()
                .any(|(column, _)| sums_up(&body[1..], row, column))
        })
    };
    (1..=named).rev().find(adds_up).unwrap_or(0)
}

fn sums_up(body: &[Row], foot: &Row, column: usize) -> bool {
    is_sum_or_mean(
        foot.cell(column),
        &body.iter().map(|row| row.cell(column)).collect::<Vec<_>>(),
    )
}

pub fn is_sum_or_mean(stated: &str, parts: &[&str]) -> bool {
    [Decimal::Point, Decimal::Comma].into_iter().any(|decimal| {
        let value = |text: &&str| match Token::read(text) {
            Token::Number(number) => Some(number.value(decimal)),
            _ => None,
        };
        value(&stated).is_some_and(|stated| {
            let (sum, count) = parts
                .iter()
                .filter_map(value)
                .fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
            // A sheet shows its totals rounded.
            count > 1.0
                && [sum, sum / count]
                    .iter()
                    .any(|exact| (exact - stated).abs() < 0.005 * stated.abs())
        })
    })
}

/// Whether the second row has no name, and has only words such as `min` or `€` above columns of numbers.
pub fn has_unit_row(rows: &[Row]) -> bool {
    let [_, units, body @ ..] = rows else {
        return false;
    };
    let is_unit = |column: usize| {
        let mut below = body
            .iter()
            .take(20)
            .map(|row| Token::read(row.cell(column)));
        let is_word =
            units.cell(column).starts_with('#') || Token::read(units.cell(column)) == Token::Word;
        is_word
            && below.clone().all(|token| token.is_value())
            && below.any(|token| matches!(token, Token::Number(_)))
    };
    let is_blank = |column: usize| {
        Token::read(units.cell(column)) == Token::Unknown
            || units.cell(column).to_lowercase().starts_with("unit")
    };
    let mut columns = units.cells().map(|(column, _)| column);
    body.len() > 1
        && columns.clone().any(is_unit)
        && columns.all(|column| is_unit(column) || is_blank(column))
}
