//! Finds the table in a grid: past a title, a form or another table above it, and short of the remarks below.

use super::cell::key;
use super::{Decimal, Note, Row, Token, Unreadable};
use crate::vocabulary::lines::MARGIN;
use std::ops::Range;

/// Of the rows around a table, this many are named in notes.
const NAMED_ROWS: usize = 12;

/// The rows of the table, from its header.
pub fn find(rows: &[Row]) -> Result<Range<usize>, Unreadable> {
    let mut frame = largest_table(&rows[..rows.len() - stray_rows(rows)]);
    frame.start += title_rows(&rows[frame.clone()]);
    frame.end -= remark_rows(&rows[frame.clone()]);
    let expected = rows.get(frame.start).map_or(0, |header| header.width);
    match rows[frame.clone()]
        .iter()
        .find(|row| row.last_filled() >= Some(expected))
    {
        Some(row) => Err(Unreadable::LongRow {
            row: row.number,
            found: row.width,
            expected,
        }),
        None => Ok(frame),
    }
}

pub fn left_out(row: &Row) -> Note {
    let text = row
        .cells()
        .next()
        .map_or(String::new(), |(_, cell)| cell.chars().take(60).collect());
    Note::LeftOut {
        row: row.number,
        text,
    }
}

pub fn notes_around(rows: &[Row], frame: &Range<usize>) -> Vec<Note> {
    let around = || {
        rows[..frame.start]
            .iter()
            .chain(&rows[frame.end..])
            .filter(|row| !row.cell(0).starts_with("```"))
    };
    let more = around().count().saturating_sub(NAMED_ROWS);
    around()
        .take(NAMED_ROWS)
        .map(left_out)
        .chain((more > 0).then_some(Note::MoreLeftOut { rows: more }))
        .collect()
}

/// Gives the source's index of each column that is kept.
pub fn drop_empty_columns(rows: &mut [Row]) -> Vec<usize> {
    let last = rows.iter().filter_map(Row::last_filled).max();
    let mut is_used = vec![false; last.map_or(0, |last| last + 1)];
    for row in &*rows {
        row.cells().for_each(|(column, _)| is_used[column] = true);
    }
    let kept: Vec<usize> = (0..is_used.len())
        .filter(|&column| is_used[column])
        .collect();
    for row in rows {
        row.spread(kept.len(), &|column| {
            kept.partition_point(|&other| other < column)
        });
    }
    kept
}

fn follows_a_gap(rows: &[Row], index: usize) -> bool {
    index > 0 && rows[index].number > rows[index - 1].number + 1
}

fn has_only_words(row: &Row) -> bool {
    row.cells().skip(1).all(|(_, cell)| {
        Token::read(cell) == Token::Word || cell.len() == 1 && cell.starts_with(char::is_alphabetic)
    })
}

/// A gap starts another table only where a header follows it, since one table may have empty rows too.
fn largest_table(rows: &[Row]) -> Range<usize> {
    let mut starts: Vec<usize> = (0..rows.len())
        .filter(|&index| index == 0 || follows_a_gap(rows, index))
        .collect();
    starts.push(rows.len());
    let (mut best, mut best_size) = (0..0, 0);
    // Of the table so far: its first row, its header, its widest row, its cells, and whether it has any values.
    let (mut start, mut header, mut width, mut size, mut has_values) =
        (0, None::<&Row>, 0, 0, false);
    for block in starts.windows(2) {
        let tabular = || {
            rows[block[0]..block[1]]
                .iter()
                .filter(|row| row.filled() > 1)
        };
        if let (Some(first), Some(above)) = (tabular().next(), header) {
            let is_repeat = first.cells().skip(1).eq(above.cells().skip(1));
            let is_whole = tabular().nth(1).is_some() && has_values;
            if has_only_words(first)
                && !is_repeat
                && (first.filled() > width + usize::from(!has_values && size <= width) || is_whole)
            {
                (start, header, width, size, has_values) = (block[0], None, 0, 0, false);
            }
        }
        for row in tabular() {
            header = header.or(Some(row));
            (width, size) = (width.max(row.filled()), size + row.filled());
            has_values = has_values || !has_only_words(row);
        }
        if size > best_size || start == best.start {
            (best, best_size) = (start..block[1], size);
        }
    }
    best
}

fn is_label(text: &str) -> bool {
    text.ends_with(':') || MARGIN.has(&key(text.split(':').next().unwrap_or(text)))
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
    // A header may lack its corner, so a row one short that starts further right is no title.
    let is_short = |row: &Row| {
        row.filled() < width && (row.filled() + 1 < width || row.first_filled() <= left_edge)
    };
    let short = sample.iter().take_while(|row| is_short(row)).count();
    let is_header = |row: &Row| {
        row.cells().all(|(column, cell)| {
            column <= left_edge.unwrap_or(0) || Token::read(cell) == Token::Word
        })
    };
    if sample.get(short).is_some_and(is_header)
        && sample[short..].iter().skip(1).any(|row| !is_header(row))
    {
        // Headings that repeat, as Score and Weighted do, belong to the names above them.
        let repeats = sample[short].cells().any(|(column, text)| {
            sample[short]
                .cells()
                .take_while(|cell| cell.0 < column)
                .any(|cell| cell.1 == text)
        });
        return short - usize::from(repeats && short > 0 && sample[short - 1].filled() > 1);
    }
    let is_title = |row: &&Row| {
        row.filled() == 1
            || (row.filled() + 1 < width
                && row.cells().next().is_some_and(|(_, text)| is_label(text)))
    };
    sample[..short].iter().take_while(is_title).count()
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
        .find(|&index| follows_a_gap(rows, index))
        .map_or(0, |index| rows.len() - index)
}

/// The last rows, if they are remarks. Without a gap or a label, a lone name is an option of which nothing is known.
fn remark_rows(rows: &[Row]) -> usize {
    fn first_text(row: &Row) -> &str {
        row.cells().next().map_or("", |cell| cell.1)
    }
    let is_margin = |row: &Row| {
        row.filled() <= 2 && row.filled() < rows[0].filled() && is_label(first_text(row))
    };
    let is_sentence = |row: &Row| {
        row.filled() == 1
            && (first_text(row).starts_with(['*', '`']) || first_text(row).split(' ').count() > 7)
    };
    let is_apart = |first: &usize| {
        rows[*first..]
            .iter()
            .all(|row| row.filled() == 1 || is_margin(row))
    };
    let first_gap = (2..rows.len()).find(|&index| follows_a_gap(rows, index));
    let labelled =
        (3..rows.len()).find(|&index| follows_a_gap(rows, index) && is_margin(&rows[index]));
    let end = first_gap
        .filter(|&first| first >= 3)
        .filter(is_apart)
        .or(labelled)
        .unwrap_or(rows.len());
    let is_footnote = |row: &&Row| {
        is_sentence(row) || (row.filled() == 1 && is_margin(row) && first_text(row).contains(':'))
    };
    rows.len() - end
        + rows[..end]
            .iter()
            .skip(3)
            .rev()
            .take_while(is_footnote)
            .count()
}

/// Whether a first row holds names. It does unless it reads as values; years count as names.
pub fn is_header(row: &Row) -> bool {
    let is_year = |column: usize| matches!(Token::read(row.cell(column)), Token::Number(number) if number.unit.is_empty() && (1900.0..=2100.0).contains(&number.value(Decimal::Point)));
    // A cue may well be called x, y or n, so one letter is no value here.
    let is_name = |(_, cell): (usize, &str)| {
        !Token::read(cell).is_value()
            || matches!(Token::read(cell), Token::Number(number) if !number.unit.is_empty() && !super::unit::is_known(&number.unit) && number.out_of().is_none())
            || (cell.len() == 1 && cell.bytes().all(|letter| letter.is_ascii_alphabetic()))
    };
    row.cell(0).is_empty()
        || row.cells().skip(1).any(is_name)
        || (row.width > 2 && (1..row.width).all(is_year))
}
