//! Finds the table in a grid: past titles, empty columns and row numbers, to its header.

use super::{Decimal, Note, Row, Token, Unreadable, margins};
use crate::model::letters::Places;

/// Drops what surrounds the table, and its empty columns, and gives its rows one width.
pub fn trim(mut rows: Vec<Row>, notes: &mut Vec<Note>) -> Result<Vec<Row>, Unreadable> {
    // The rule under a Markdown header, and the fences around a table that was copied from a chat.
    rows.retain(|row| {
        !row.cell(0).starts_with("```")
            && !row.cells().all(|(_, cell)| {
                cell.len() > 2 && cell.bytes().all(|letter| b"-:".contains(&letter))
            })
    });
    let mut leave_out = |row: Row| {
        let text = row
            .cells()
            .next()
            .map_or(String::new(), |(_, cell)| cell.chars().take(60).collect());
        notes.push(Note::LeftOut {
            row: row.number,
            text,
        });
    };
    rows.drain(rows.len() - stray_rows(&rows)..)
        .for_each(&mut leave_out);
    rows.drain(..title_rows(&rows)).for_each(&mut leave_out);
    rows.drain(rows.len() - remark_rows(&rows)..)
        .for_each(&mut leave_out);
    rows.drain(rows.len() - margins::summary_rows(&rows)..)
        .for_each(&mut leave_out);
    if margins::has_unit_row(&rows) {
        leave_out(rows.remove(1));
    }

    let expected = rows.first().map_or(0, |header| header.width);
    if let Some(row) = rows.iter().find(|row| row.last_filled() >= Some(expected)) {
        return Err(Unreadable::LongRow {
            row: row.number,
            found: row.width,
            expected,
        });
    }
    drop_empty_columns(&mut rows);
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

fn drop_empty_columns(rows: &mut [Row]) {
    let last = rows.iter().filter_map(Row::last_filled).max();
    // First 1 for each column in use, and then the count of those to its left.
    let mut places = vec![0_u32; last.map_or(0, |last| last + 1)];
    for row in &*rows {
        row.cells().for_each(|(column, _)| places[column] = 1);
    }
    let mut width = 0;
    for place in &mut places {
        width += std::mem::replace(place, width);
    }
    for row in rows {
        row.spread(width as usize, &|column| places[column] as usize);
    }
}

pub fn drop_row_numbers(rows: &mut [Row], notes: &mut Vec<Note>) {
    rows.iter_mut().for_each(Row::drop_first_column);
    notes.push(Note::RowNumbers);
}

/// The rows above the header: those that fill less of the width than a header would.
fn title_rows(rows: &[Row]) -> usize {
    let sample = &rows[..rows.len().min(20)];
    let width = sample.iter().map(Row::filled).max().unwrap_or(0);
    let left_edge = sample
        .iter()
        .filter(|row| row.filled() == width)
        .filter_map(Row::first_filled)
        .min();
    let is_header = |row: &Row| {
        row.cells().all(|(column, cell)| {
            column <= left_edge.unwrap_or(0) || Token::read(cell) == Token::Word
        })
    };
    // A header may lack its corner, so a row one short that starts further right is no title.
    let is_short = |row: &Row| {
        row.filled() < width && (row.filled() + 1 < width || row.first_filled() <= left_edge)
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

/// The last rows, where each is a lone cell that lies apart from the table both below and to the right.
fn stray_rows(rows: &[Row]) -> usize {
    let tabular = rows.iter().filter(|row| row.filled() > 1);
    let Some(right_edge) = tabular.filter_map(Row::last_filled).max() else {
        return 0;
    };
    let is_beyond = |row: &&Row| row.first_filled() > Some(right_edge + 1);
    let first = rows.len() - rows.iter().rev().take_while(is_beyond).count();
    (first..rows.len())
        .find(|&index| rows[index].number > rows[index - 1].number + 1)
        .map_or(0, |index| rows.len() - index)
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
    header.width > 2 && header.cell(0).is_empty() && body.iter().all(is_count)
}

/// Whether a first row names the cues. It does unless it reads as an option's values; years count as names.
pub fn is_header(row: &Row) -> bool {
    let is_year = |column: usize| matches!(Token::read(row.cell(column)), Token::Number(number) if number.unit.is_empty() && (1900.0..=2100.0).contains(&number.value(Decimal::Point)));
    // A cue may well be called x, y or n, so one letter is no value here.
    let is_name = |(_, cell): (usize, &str)| {
        !Token::read(cell).is_value()
            || (cell.len() == 1 && cell.bytes().all(|letter| letter.is_ascii_alphabetic()))
    };
    row.cell(0).is_empty()
        || row.cells().skip(1).any(is_name)
        || (row.width > 2 && (1..row.width).all(is_year))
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
    if let Some(column) = (1..header.width).find(is_names) {
        notes.push(Note::NamesFrom {
            column: header.cell(column).to_owned(),
        });
        rows.iter_mut().for_each(|row| row.lead_with(column));
    }
}

/// The width of trimmed rows.
pub fn width(rows: &[Row]) -> usize {
    rows.first().map_or(0, |row| row.width)
}

/// This makes a row for each column, so check their number first.
pub fn transpose(rows: Vec<Row>) -> Vec<Row> {
    let mut turned: Vec<Row> = (0..width(&rows))
        .map(|column| Row::blank(column + 1, rows.len()))
        .collect();
    for (index, row) in rows.into_iter().enumerate() {
        for (column, text) in row.cells() {
            turned[column].push(index, text);
        }
    }
    turned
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
