//! Finds the table in a grid: past titles, empty columns and row numbers, to its header.

use super::{Decimal, Note, Row, Token, Unreadable, margins};
use crate::model::letters::Places;

/// Drops what surrounds the table, and pads its rows to one width.
pub fn trim(mut rows: Vec<Row>, notes: &mut Vec<Note>) -> Result<Vec<Row>, Unreadable> {
    // The rule under a Markdown header, and the fences around a table that was copied from a chat.
    rows.retain(|row| {
        !row.cell(0).starts_with("```")
            && !row.cells.iter().all(|cell| {
                cell.is_empty()
                    || (cell.len() > 2 && cell.bytes().all(|letter| b"-:".contains(&letter)))
            })
    });
    let mut leave_out = |row: Row| {
        let text = row
            .cells
            .iter()
            .find(|cell| !cell.is_empty())
            .map_or(String::new(), |cell| cell.chars().take(60).collect());
        notes.push(Note::LeftOut {
            row: row.number,
            text,
        });
    };
    rows.drain(..title_rows(&rows)).for_each(&mut leave_out);
    rows.drain(rows.len() - remark_rows(&rows)..)
        .for_each(&mut leave_out);
    rows.drain(rows.len() - margins::summary_rows(&rows)..)
        .for_each(&mut leave_out);
    if margins::has_unit_row(&rows) {
        leave_out(rows.remove(1));
    }

    let expected = rows.first().map_or(0, |header| header.cells.len());
    if let Some(row) = rows
        .iter()
        .find(|row| row.cells.iter().skip(expected).any(|cell| !cell.is_empty()))
    {
        return Err(Unreadable::LongRow {
            row: row.number,
            found: row.cells.len(),
            expected,
        });
    }
    let in_use: Vec<bool> = (0..expected)
        .map(|column| rows.iter().any(|row| !row.cell(column).is_empty()))
        .collect();
    for row in &mut rows {
        row.cells.resize(expected, String::new());
        let mut in_use = in_use.iter();
        row.cells.retain(|_| in_use.next() == Some(&true));
    }
    // Without a column of names after them, the numbers are the options' names.
    if starts_with_counts(&rows)
        && rows[1..]
            .iter()
            .any(|row| Token::read(row.cell(1)) == Token::Word)
    {
        drop_row_numbers(&mut rows, notes);
    }
    Ok(rows)
}

pub fn drop_row_numbers(rows: &mut [Row], notes: &mut Vec<Note>) {
    rows.iter_mut().for_each(|row| drop(row.cells.remove(0)));
    notes.push(Note::RowNumbers);
}

/// The rows above the header: those that fill less of the width than a header would.
fn title_rows(rows: &[Row]) -> usize {
    let sample = &rows[..rows.len().min(20)];
    let width = sample.iter().map(Row::filled).max().unwrap_or(0);
    let first_filled = |row: &Row| row.cells.iter().position(|cell| !cell.is_empty());
    let left_edge = sample
        .iter()
        .filter(|row| row.filled() == width)
        .filter_map(first_filled)
        .min();
    let is_header = |row: &Row| {
        row.cells
            .iter()
            .skip(left_edge.unwrap_or(0) + 1)
            .all(|cell| cell.is_empty() || Token::read(cell) == Token::Word)
    };
    // A header may lack its corner, so a row one short that starts further right is no title.
    let is_short = |row: &Row| {
        row.filled() < width && (row.filled() + 1 < width || first_filled(row) <= left_edge)
    };
    let short = sample.iter().take_while(|row| is_short(row)).count();
    if sample.get(short).is_some_and(is_header)
        && sample[short..].iter().skip(1).any(|row| !is_header(row))
    {
        return short;
    }
    sample[..short]
        .iter()
        .take_while(|row| row.filled() == 1)
        .count()
}

/// The lone cells below the table's only gap. Without a gap, such a row is an option of which nothing is known.
fn remark_rows(rows: &[Row]) -> usize {
    let mut gaps = (2..rows.len()).filter(|&index| rows[index].number > rows[index - 1].number + 1);
    match gaps.next() {
        Some(first) if first >= 3 && rows[first..].iter().all(|row| row.filled() == 1) => {
            rows.len() - first
        }
        _ => 0,
    }
}

/// Whether an unnamed first column counts the rows, as R's and pandas' does.
pub fn starts_with_counts(rows: &[Row]) -> bool {
    let [header, body @ ..] = rows else {
        return false;
    };
    let is_count = |row: &Row| {
        !row.cell(0).is_empty() && row.cell(0).bytes().all(|letter| letter.is_ascii_digit())
    };
    header.cells.len() > 2 && header.cell(0).is_empty() && body.iter().all(is_count)
}

/// Whether a first row names the cues. It does unless it reads as an option's values; years count as names.
pub fn is_header(row: &Row) -> bool {
    let tokens: Vec<Token> = row
        .cells
        .iter()
        .skip(1)
        .map(|cell| Token::read(cell))
        .collect();
    let is_year = |token: &Token| matches!(token, Token::Number(number) if number.unit.is_empty() && (1900.0..=2100.0).contains(&number.value(Decimal::Point)));
    // A cue may well be called x, y or n, so one letter is no value here.
    let is_name = |cell: &String| {
        !Token::read(cell).is_value()
            || (cell.len() == 1 && cell.bytes().all(|letter| letter.is_ascii_alphabetic()))
    };
    row.cell(0).is_empty()
        || row.cells.iter().skip(1).any(is_name)
        || (tokens.len() > 1 && tokens.iter().all(is_year))
}

/// Moves the options' names to the front, where the first column repeats itself and one other holds a different word in each row.
pub fn lead_with_names(rows: &mut [Row], notes: &mut Vec<Note>) {
    let [header, body @ ..] = &*rows else { return };
    let repeats = |column: usize| {
        let mut places: Places = Places::default();
        (0..body.len()).any(|row| places.place(body[row].cell(column).to_owned()) < row)
    };
    let is_names = |column: &usize| {
        body.iter()
            .all(|row| Token::read(row.cell(*column)) == Token::Word)
            && !repeats(*column)
    };
    if header.cell(0).is_empty() || !repeats(0) {
        return;
    }
    if let Some(column) = (1..header.cells.len()).find(is_names) {
        notes.push(Note::NamesFrom {
            column: header.cell(column).to_owned(),
        });
        for row in rows {
            let name = row.cells.remove(column);
            row.cells.insert(0, name);
        }
    }
}

pub fn transpose(rows: &[Row]) -> Vec<Row> {
    let width = rows.first().map_or(0, |row| row.cells.len());
    (0..width)
        .map(|column| Row {
            number: column + 1,
            cells: rows.iter().map(|row| row.cell(column).to_owned()).collect(),
        })
        .collect()
}

/// Numbers the blank names and the repeats, so that every name tells one thing from the others.
pub fn distinct_names<'a>(
    names: impl Iterator<Item = &'a str>,
    noun: &str,
    notes: &mut Vec<Note>,
) -> Vec<String> {
    let mut distinct: Vec<String> = Vec::new();
    // For each name, the last number that a repeat of it was given.
    let mut repeats: Vec<usize> = Vec::new();
    let mut places: Places = Places::default();
    for (index, name) in names.enumerate() {
        let words: Vec<&str> = name.split_whitespace().collect();
        let base = if words.is_empty() {
            format!("{noun} {}", index + 1)
        } else {
            words.join(" ")
        };
        let mut name = base.clone();
        let first = places.place(base.clone());
        let mut place = first;
        if repeats.get(first) == Some(&1) {
            notes.push(Note::Renamed { name: base.clone() });
        }
        while place < index {
            repeats[first] += 1;
            name = format!("{base} ({})", repeats[first]);
            place = places.place(name.clone());
        }
        repeats.push(1);
        distinct.push(name);
    }
    distinct
}
