//! Cuts text into rows and cells, finding the separator by itself.

use super::{Grid, MAX_BYTES, Row, Unreadable};
use crate::import::cell::{Decimal, Token, tidied};
use csv::ByteRecord;
use std::borrow::Cow;

/// By preference: a tab or semicolon is seldom part of a value, while a comma often is.
const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];

/// The rows on which each separator is tried.
const SAMPLE_ROWS: usize = 50;

pub fn grid(text: &str, max_rows: usize) -> Result<Grid, Unreadable> {
    let text = &*without_lone_quotes(text);
    let declared = declared_separator(text);
    let separator = declared.unwrap_or_else(|| likely_separator(text));
    let lines = max_rows.saturating_add(usize::from(declared.is_some()));
    let mut rows = rows(text, separator, lines)?;
    if declared.is_some() {
        rows.remove(0);
    }
    if let Some(last) = rows.last()
        && last.cell(last.width - 1).contains('\n')
        && text.matches('"').count() % 2 == 1
    {
        return Err(Unreadable::OpenQuote { row: last.number });
    }
    // R leaves out the corner cell. With bare commas the same shape comes from unquoted decimals.
    if let [header, body @ ..] = rows.as_mut_slice()
        && (separator != b',' || text.starts_with('"'))
        && header.width > 1
        && body.iter().all(|row| row.width == header.width + 1)
        && body.iter().any(|row| !row.cell(header.width).is_empty())
    {
        header.spread(header.width + 1, &|column| column + 1);
    }
    let usual_decimal = match separator {
        b',' => Some(Decimal::Point),
        b';' => Some(Decimal::Comma),
        _ => None,
    };
    Ok(Grid {
        rows,
        usual_decimal,
        notes: Vec::new(),
    })
}

/// A sheet copies a ditto mark as a lone quotation mark, which would open a quoted cell that runs on to the next.
fn without_lone_quotes(text: &str) -> Cow<'_, str> {
    let ends_a_cell = |letter: Option<char>| letter.is_none_or(|letter| "\t\r\n".contains(letter));
    // A quoted cell that starts with a line break has its closing mark after some text.
    let is_lone = |place: usize| {
        text[..place].ends_with('\t') && ends_a_cell(text[place + 1..].chars().next())
    };
    let mut quotes = text.match_indices('"').map(|(place, _)| place).peekable();
    match quotes.peek().is_some()
        && quotes.all(|place| {
            is_lone(place) || text[..place].ends_with(|letter: char| letter.is_ascii_digit())
        }) {
        true => Cow::Owned(text.replace("\t\"", "\t〃")),
        false => Cow::Borrowed(text),
    }
}

/// Splits a block of values that has no header. An empty line is a row of blanks, and `1,5` is one value.
///
/// # Errors
/// As [`super::split`].
pub fn split_range(
    text: &str,
    max_rows: usize,
    split: super::Split,
) -> Result<Vec<Vec<String>>, Unreadable> {
    if text.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let is_one_value = |line: &str| {
        !line.contains([';', ','])
            || matches!(Token::read(line), Token::Number(_))
            || is_name_with_comma(line)
    };
    let rows = if text.contains('\t')
        || text.lines().count() == 1 && !text.contains(';')
        || text.lines().all(is_one_value)
    {
        rows(text, b'\t', max_rows)?
    } else {
        split(text, max_rows)?.rows
    };
    // The blank cells of a block count, since they clear the cells that they land on.
    if rows.iter().any(|row| row.width > max_rows) {
        return Err(Unreadable::TooManyCues);
    }
    let trailing_blanks = text
        .lines()
        .rev()
        .take_while(|line| line.trim().is_empty())
        .count();
    let mut block = Vec::new();
    for row in rows {
        block.resize((row.number - 1).min(max_rows), Vec::new());
        block.push(
            (0..row.width)
                .map(|column| row.cell(column).to_owned())
                .collect(),
        );
    }
    block.resize((block.len() + trailing_blanks).min(max_rows), Vec::new());
    Ok(block)
}

/// Such as "Smith, Anna". A program that writes CSV puts no space after the comma.
fn is_name_with_comma(line: &str) -> bool {
    let is_word = |part: &str| !part.contains([',', ';']) && Token::read(part) == Token::Word;
    line.split_once(", ")
        .is_some_and(|(first, second)| is_word(first) && is_word(second))
}

/// From Excel's first line, such as `sep=;`.
fn declared_separator(text: &str) -> Option<u8> {
    match text.lines().next()?.trim_matches('"').as_bytes() {
        [key @ .., b'=', separator] if key.eq_ignore_ascii_case(b"sep") => Some(*separator),
        _ => None,
    }
}

/// The first separator that cuts about as many rows to one width as any other does.
fn likely_separator(text: &str) -> u8 {
    let steady_rows = |separator: u8| {
        let mut widths = Vec::new();
        if text.as_bytes().contains(&separator) {
            let mut records = Records::new(text, separator);
            for _ in 0..SAMPLE_ROWS {
                let Some((_, record)) = records.next_filled() else {
                    break;
                };
                if record.len() > 1 && !record.iter().any(ends_inside_quotes) {
                    widths.push(record.len());
                }
            }
        }
        widths
            .iter()
            .map(|width| widths.iter().filter(|other| *other == width).count())
            .max()
            .unwrap_or(0)
    };
    let counts = SEPARATORS.map(steady_rows);
    let most = counts.iter().copied().max().unwrap_or(0);
    if most == 0 {
        // R's write.table separates by spaces, and quotes its names.
        return if text.starts_with('"') { b' ' } else { b'\t' };
    }
    SEPARATORS[counts
        .iter()
        .position(|&count| count * 5 >= most * 3)
        .unwrap_or(0)]
}

/// Whether a cell was cut off inside quotes that open after another separator, as `1,"a; b"` is at its semicolon.
fn ends_inside_quotes(cell: &[u8]) -> bool {
    let opens = |pair: &[u8]| SEPARATORS.contains(&pair[0]) && pair[1] == b'"';
    cell.iter().filter(|&&byte| byte == b'"').count() % 2 == 1 && cell.windows(2).any(opens)
}

/// The first `max_rows` rows that are not empty. One that fills more cells than that fits neither way round.
fn rows(text: &str, separator: u8, max_rows: usize) -> Result<Vec<Row>, Unreadable> {
    let (mut records, mut rows) = (Records::new(text, separator), Vec::new());
    while rows.len() < max_rows
        && let Some((number, record)) = records.next_filled()
    {
        let mut row = Row::blank(number, record.len());
        for (column, cell) in record.iter().enumerate() {
            if !cell.is_empty() {
                row.push(column, &tidied(&String::from_utf8_lossy(cell)));
            }
            if row.filled() > max_rows {
                return Err(Unreadable::TooManyCues);
            }
        }
        // A copy has no spare capacity.
        rows.push(row.clone());
    }
    Ok(rows)
}

/// The lines of a text as the CSV parser cuts them, one at a time.
struct Records<'a> {
    text: &'a [u8],
    reader: csv::Reader<&'a [u8]>,
    record: ByteRecord,
    number: usize,
}

impl<'a> Records<'a> {
    fn new(text: &'a str, separator: u8) -> Self {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .flexible(true)
            .from_reader(text.as_bytes());
        // Given a header, the parser hands over every line. Otherwise it keeps two copies of the first, however long.
        reader.set_byte_headers(ByteRecord::new());
        Self {
            text: text.as_bytes(),
            reader,
            record: ByteRecord::new(),
            number: 0,
        }
    }

    /// The next record that is not all blank, and its row's number.
    fn next_filled(&mut self) -> Option<(usize, &ByteRecord)> {
        let is_filled =
            |cell: &[u8]| !cell.is_empty() && !String::from_utf8_lossy(cell).trim().is_empty();
        loop {
            let start = self.reader.position().byte() as usize;
            // Reading bytes from memory with rows of any length cannot fail.
            if !self
                .reader
                .read_byte_record(&mut self.record)
                .unwrap_or(false)
            {
                return None;
            }
            self.number += 1 + blank_lines_at(self.text, start);
            if self.record.iter().any(is_filled) {
                return Some((self.number, &self.record));
            }
        }
    }
}

/// The reader passes over blank lines in silence, but a spreadsheet numbers them.
fn blank_lines_at(text: &[u8], start: usize) -> usize {
    let ends_a_line =
        |index: &usize| text[*index] == b'\r' || *index == 0 || text[*index - 1] != b'\r';
    (start..text.len())
        .take_while(|&index| matches!(text[index], b'\r' | b'\n'))
        .filter(ends_a_line)
        .count()
}
