//! Turns a grid into past cases. The first row names the columns, and every column may be a cue.

use super::column::{self, Evidence, Kind};
use super::{Decimal, Grid, Note, Number, ReadOptions, Row, Token, Unreadable, layout};
use crate::model::cases::{Cases, Column, MAX_CASES, MAX_COLUMNS};
use crate::model::table::Cue;

pub struct CaseReading {
    pub cases: Cases,
    /// The cells that could not be read, which count as blank: the file's row, the column and the text.
    pub typos: Vec<(usize, usize, String)>,
    pub notes: Vec<Note>,
    pub decimal: Decimal,
    /// The column that names the cases, if one does.
    pub names: Option<usize>,
}

impl CaseReading {
    /// Enough rows to see that a file is over the limit, whatever stands above its header.
    pub const MAX_ROWS: usize = MAX_CASES + 50;
}

/// # Errors
/// If the grid holds no cases, or is over the limits.
pub fn read_cases(grid: Grid, options: ReadOptions) -> Result<CaseReading, Unreadable> {
    let mut notes = Vec::new();
    if grid.rows.len() >= CaseReading::MAX_ROWS {
        return Err(Unreadable::TooManyCases);
    }
    if grid.rows.iter().any(|row| {
        row.filled()
            > if options.transposed {
                MAX_CASES + 1
            } else {
                MAX_COLUMNS + 1
            }
    }) {
        return Err(Unreadable::TooManyCues);
    }
    let mut rows = layout::trim(grid.rows, &mut notes)?;
    if layout::starts_with_counts(&rows) {
        layout::drop_row_numbers(&mut rows, &mut notes);
    }
    if options.transposed {
        if rows.len() > MAX_COLUMNS {
            return Err(Unreadable::TooManyCues);
        }
        rows = layout::transpose(&rows);
    }
    let first = rows.first().ok_or(Unreadable::NoCases)?;
    let header = options.header.unwrap_or_else(|| {
        layout::is_header(first) || token(first.cell(0)) == Token::Word && first.cells.len() == 1
    });
    let body = &rows[usize::from(header)..];
    match body.len() {
        _ if first.cells.len() > MAX_COLUMNS => return Err(Unreadable::TooManyCues),
        0 => return Err(Unreadable::NoCases),
        count if count > MAX_CASES => return Err(Unreadable::TooManyCases),
        _ if !header => notes.push(Note::NoHeader),
        _ => {}
    }
    let names = layout::distinct_names(
        first
            .cells
            .iter()
            .map(|name| if header { name.as_str() } else { "" }),
        "Column",
        &mut notes,
    );

    // Tokens take far more room than their texts, so they are made twice rather than kept.
    let mut evidence = Evidence::default();
    body.iter()
        .flat_map(|row| &row.cells)
        .for_each(|text| evidence.add(&token(text)));
    let proven = evidence.decimal();
    let decimal = options
        .decimal
        .or(proven)
        .or(grid.usual_decimal)
        .unwrap_or_default();
    let is_beyond_doubt = grid.usual_decimal == Some(Decimal::Point) && options.decimal.is_none();

    let (mut columns, mut typos, mut naming) = (Vec::new(), Vec::new(), None);
    for (index, name) in names.iter().enumerate() {
        let texts: Vec<&str> = body.iter().map(|row| row.cell(index)).collect();
        let tokens: Vec<Token> = texts.iter().map(|text| token(text)).collect();
        let own = Evidence::of(tokens.iter()).decimal();
        let mark = own.unwrap_or(decimal);
        let words = tokens.iter().filter(|token| !token.is_value()).count();
        let mostly_words = 2 * words
            > tokens
                .iter()
                .filter(|token| **token != Token::Unknown)
                .count();
        if mostly_words || column::kind_of_values(&tokens, mark).is_none() {
            let column = Column::of_words(
                name,
                texts
                    .iter()
                    .zip(&tokens)
                    .map(|(text, token)| Some(*text).filter(|_| *token != Token::Unknown)),
            );
            naming = naming.or((column.words.len() > 2
                && 10 * column.words.len() >= 9 * body.len())
            .then_some(index));
            columns.push(column);
            continue;
        }
        let read = column::read(&texts, &tokens, mark);
        typos.extend(read.typos.iter().map(|&row| typo(&body[row], index)));
        if own.or(proven).is_none() {
            notes.extend(column::ambiguity(
                name,
                &texts,
                &tokens,
                mark,
                is_beyond_doubt,
            ));
        }
        let column = Column::of_numbers(name, read.values);
        columns.push(match read.kind {
            Kind::Numbers { unit } => Column { unit, ..column },
            _ => Column {
                words: Cue::yes_no_labels(),
                ..column
            },
        });
    }
    notes
        .extend((proven.or(options.decimal) == Some(Decimal::Comma)).then_some(Note::DecimalComma));
    typos.sort();
    Ok(CaseReading {
        cases: Cases { columns },
        typos,
        notes,
        decimal,
        names: naming,
    })
}

fn token(text: &str) -> Token<'_> {
    Number::read_plain(text).map_or_else(|| Token::read(text), Token::Number)
}

fn typo(row: &Row, column: usize) -> (usize, usize, String) {
    (
        row.number,
        column,
        row.cell(column).chars().take(40).collect(),
    )
}
