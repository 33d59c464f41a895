//! Cuts text into rows and cells, finding the separator by itself.

use super::{Decimal, Grid, MAX_BYTES, Row, Token, Unreadable, tidy};

/// By preference: a tab or semicolon is seldom part of a value, while a comma often is.
const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];

/// The rows on which each separator is tried.
const SAMPLE_ROWS: usize = 50;

/// Splits a whole table. Reading stops after `max_rows` rows, so that a huge text is refused at once.
///
/// # Errors
/// If the text is too large, or a quotation mark is left open.
pub fn split(text: &str, max_rows: usize) -> Result<Grid, Unreadable> {
    if text.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    let declared = declared_separator(text);
    let separator = declared.unwrap_or_else(|| likely_separator(text));
    let mut rows = records(text, separator, max_rows);
    if declared.is_some() {
        rows.remove(0);
    }
    if let Some(last) = rows.last()
        && last.cells.last().is_some_and(|cell| cell.contains('\n'))
        && text.matches('"').count() % 2 == 1
    {
        return Err(Unreadable::OpenQuote { row: last.number });
    }
    // R leaves out the corner cell. With bare commas the same shape comes from unquoted decimals.
    if let [header, body @ ..] = rows.as_mut_slice()
        && (separator != b',' || text.starts_with('"'))
        && header.cells.len() > 1
        && !body.is_empty()
        && body
            .iter()
            .all(|row| row.cells.len() == header.cells.len() + 1)
        && body
            .iter()
            .any(|row| !row.cell(header.cells.len()).is_empty())
    {
        header.cells.insert(0, String::new());
    }
    let usual_decimal = match separator {
        b',' => Some(Decimal::Point),
        b';' => Some(Decimal::Comma),
        _ => None,
    };
    Ok(Grid {
        rows,
        usual_decimal,
    })
}

/// Splits a block of values that has no header. An empty line is a row of blanks, and `1,5` is one value.
///
/// # Errors
/// As [`split`].
pub fn split_range(text: &str, max_rows: usize) -> Result<Vec<Vec<String>>, Unreadable> {
    if text.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let is_one_value =
        |line: &str| !line.contains([';', ',']) || matches!(Token::read(line), Token::Number(_));
    let rows = if text.contains('\t')
        || text.lines().count() == 1 && !text.contains(';')
        || text.lines().all(is_one_value)
    {
        records(text, b'\t', max_rows)
    } else {
        split(text, max_rows)?.rows
    };
    let trailing_blanks = text
        .lines()
        .rev()
        .take_while(|line| line.trim().is_empty())
        .count();
    let mut block = Vec::new();
    for row in rows {
        block.resize((row.number - 1).min(max_rows), Vec::new());
        block.push(row.cells);
    }
    block.resize((block.len() + trailing_blanks).min(max_rows), Vec::new());
    Ok(block)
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
        let widths: Vec<usize> = records(text, separator, SAMPLE_ROWS)
            .iter()
            .map(|row| row.cells.len())
            .filter(|&width| width > 1)
            .collect();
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

fn records(text: &str, separator: u8, max_rows: usize) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::ByteRecord::new();
    let (mut rows, mut number, mut start) = (Vec::new(), 0, 0);
    // Reading bytes from memory with rows of any length cannot fail.
    while rows.len() < max_rows && reader.read_byte_record(&mut record).unwrap_or(false) {
        number += 1 + blank_lines_at(text.as_bytes(), start);
        start = reader.position().byte() as usize;
        let cells: Vec<String> = record
            .iter()
            .map(|cell| tidy(&String::from_utf8_lossy(cell)))
            .collect();
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { number, cells });
        }
    }
    rows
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
