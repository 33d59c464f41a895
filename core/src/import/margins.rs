//! Rows inside a table's frame that are not its data: units under the header, and totals at the foot.

use super::{Decimal, Row, Token};

const SUMMARIES: [&str; 9] = [
    "total",
    "grand total",
    "sum",
    "gesamt",
    "somme",
    "average",
    "mean",
    "mittelwert",
    "moyenne",
];

/// How many of the last rows sum up the others. The name alone will not do, since an option may be called Total.
pub fn summary_rows(rows: &[Row]) -> usize {
    let is_named = |row: &&Row| {
        let is_summary = |(_, cell): (usize, &str)| {
            SUMMARIES.iter().any(|word| {
                cell.get(..word.len())
                    .is_some_and(|start| start.eq_ignore_ascii_case(word))
            })
        };
        row.cells().any(is_summary)
    };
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
    [Decimal::Point, Decimal::Comma].into_iter().any(|decimal| {
        let value = |row: &Row| match Token::read(row.cell(column)) {
            Token::Number(number) => Some(number.value(decimal)),
            _ => None,
        };
        value(foot).is_some_and(|stated| {
            let (sum, count) = body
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
            && below.clone().all(Token::is_value)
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
