//! Tables that are lined up with spaces, as R, pandas and many other programs print them.

use super::Row;
use crate::import::cell::{Token, unit};
use std::ops::Range;

/// In letters. Nobody lines up a wider table by hand.
const WIDEST: usize = 4000;

/// `None` for text that has a separator, or whose lines share no gaps.
pub fn rows(text: &str, max_rows: usize) -> Option<Vec<Row>> {
    let is_rule =
        |line: &str| line.starts_with("```") || line.chars().all(|letter| " -=_─".contains(letter));
    let lines = || text.lines().enumerate().filter(|(_, line)| !is_rule(line));
    let start: Vec<&str> = lines().take(50).map(|line| line.1).collect();
    let count = |is: fn(&str) -> bool| start.iter().filter(|line| is(line)).count();
    // A comma between thousands is no separator, and a header has none of those.
    let is_separated = count(|line| line.contains([',', ';'])) * 10 > 9 * start.len()
        || count(|line| line.contains([',', ';']) && !line.trim().contains("  ")) * 2 > start.len();
    if start.len() < 3
        || is_separated
        || text.starts_with('"')
        || count(|line| line.contains(['\t', '|'])) > 0
        || lines().any(|line| line.1.len() > WIDEST)
    {
        return None;
    }
    // A title or a remark would run across the gaps.
    let is_spaced = count(|line| line.trim().contains("  ")) * 2 > start.len();
    let is_tabular = |line: &str| !is_spaced || line.contains("  ");
    let letters = |line: &str| line.chars().collect::<Vec<char>>();
    let table: Vec<Vec<char>> = lines()
        .take(max_rows.min(2000))
        .filter(|line| is_tabular(line.1))
        .map(|line| letters(line.1))
        .collect();
    let columns = columns(&table);
    let row = |(index, line): (usize, &str)| {
        let texts: Vec<String> = match columns.len() {
            _ if !is_tabular(line) && !fits(&letters(line), &columns) => vec![line.to_owned()],
            0 | 1 if is_spaced => line
                .split("  ")
                .filter(|text| !text.trim().is_empty())
                .map(str::to_owned)
                .collect(),
            0 | 1 => line.split_whitespace().map(str::to_owned).collect(),
            _ => {
                let line = letters(line);
                columns.iter().map(|column| piece(&line, column)).collect()
            }
        };
        Row::of_texts(index + 1, &texts)
    };
    let mut rows: Vec<Row> = lines().take(max_rows).map(row).collect();
    let width = rows.iter().map(|row| row.width).max()?;
    // Single spaces also part the words of a list or a paragraph.
    let has_values = |row: &Row| row.cells().any(|(_, text)| Token::read(text).is_value());
    let is_table = width > 1
        && (is_spaced
            || (rows[1..].iter().all(|row| row.width == width)
                && rows[0].width + 1 >= width
                && rows[1..].iter().all(has_values)));
    if columns.len() < 2 && rows[0].width + 1 == width && rows[0].width > 1 {
        rows[0].spread(width, &|column| column + 1);
    }
    rows.iter_mut().for_each(|row| row.width = width);
    is_table.then_some(rows)
}

fn piece(line: &[char], column: &Range<usize>) -> String {
    line.iter().take(column.end).skip(column.start).collect()
}

fn fits(line: &[char], columns: &[Range<usize>]) -> bool {
    columns.len() > 1
        && columns[1..].iter().all(|column| {
            line.get(column.start - 1)
                .is_none_or(|letter| *letter == ' ')
        })
}

/// The stretches between the gaps that all lines share.
fn columns(lines: &[Vec<char>]) -> Vec<Range<usize>> {
    let mut is_used = vec![false; lines.iter().map(Vec::len).max().unwrap_or(0)];
    for line in lines {
        line.iter()
            .zip(&mut is_used)
            .for_each(|(letter, is_used)| *is_used |= *letter != ' ');
    }
    let (mut columns, mut place): (Vec<Range<usize>>, usize) = (Vec::new(), 0);
    for run in is_used.chunk_by(|a, b| a == b) {
        let stretch = place..place + run.len();
        place = stretch.end;
        match columns.last_mut() {
            _ if !run[0] => {}
            Some(last) if last.end + 1 == stretch.start && !are_apart(lines, last, &stretch) => {
                last.end = stretch.end
            }
            _ => columns.push(stretch),
        }
    }
    if let Some(last) = columns.last_mut() {
        last.end = WIDEST;
    }
    columns
}

/// A gap of one space may also lie within a name, or before a unit. It parts two columns only if the second has a heading and values.
fn are_apart(lines: &[Vec<char>], first: &Range<usize>, second: &Range<usize>) -> bool {
    let has_text = |line: &Vec<char>, column| !piece(line, column).trim().is_empty();
    let is_unit = |line: &Vec<char>| matches!(Token::read(&piece(line, &(first.start..second.end))), Token::Number(number) if unit::is_known(&number.unit) && number.unit == piece(line, second).trim());
    !lines[1..].iter().any(is_unit)
        && has_text(&lines[0], second)
        && [first, second]
            .iter()
            .all(|column| lines[1..].iter().any(|line| has_text(line, column)))
}
