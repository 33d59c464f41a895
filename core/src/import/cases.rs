//! Turns a grid into past cases. The first row names the columns, and every column may be a cue.

use super::column::{self, Evidence, Kind};
use super::{Decimal, Grid, Note, Number, ReadOptions, Row, Token, Unreadable, layout};
use crate::model::cases::{Cases, Column, MAX_CASES, MAX_CELLS, MAX_COLUMNS};
use crate::model::table::Cue;

/// How many unreadable cells are named. The rest are only counted, as there may be millions.
const TYPOS_KEPT: usize = 3;

/// Room for titles, units and totals, where rows are counted before those are known.
const MARGIN: usize = 50;

pub struct CaseReading {
    pub cases: Cases,
    /// The first cells that could not be read, which count as blank: the file's row, the column and the text.
    pub typos: Vec<(usize, usize, String)>,
    /// How many such cells there are in all.
    pub typo_count: usize,
    pub notes: Vec<Note>,
    pub decimal: Decimal,
    /// The column that names the cases, if one does.
    pub names: Option<usize>,
}

impl CaseReading {
    /// Enough rows to see that a file is over the limit, whatever stands above its header.
    pub const MAX_ROWS: usize = MAX_CASES + MARGIN;
}

/// The rows of a grid's table, known to be within the limits, and whether the first holds names.
fn frame(
    mut rows: Vec<Row>,
    options: ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<(Vec<Row>, bool), Unreadable> {
    if rows.len() >= CaseReading::MAX_ROWS {
        return Err(Unreadable::TooManyCases);
    }
    // Finding the totals takes time for rows × columns, so one of the two must be known to be small.
    let is_too_wide = if options.transposed {
        rows.len() > MAX_COLUMNS + MARGIN
    } else {
        rows.iter().any(|row| row.filled() > MAX_COLUMNS + 1)
    };
    if is_too_wide {
        return Err(Unreadable::TooManyCues);
    }
    rows = layout::trim(rows, notes)?;
    if layout::starts_with_counts(&rows) {
        layout::drop_row_numbers(&mut rows, notes);
    }
    if options.transposed {
        if rows.len() > MAX_COLUMNS {
            return Err(Unreadable::TooManyCues);
        }
        if layout::width(&rows) > MAX_CASES + 1 {
            return Err(Unreadable::TooManyCases);
        }
        rows = layout::transpose(rows);
    }
    let first = rows.first().ok_or(Unreadable::NoCases)?;
    let header = options.header.unwrap_or_else(|| {
        layout::is_header(first) || token(first.cell(0)) == Token::Word && first.width == 1
    });
    let (cases, columns) = (rows.len() - usize::from(header), first.width);
    match cases {
        _ if columns > MAX_COLUMNS => Err(Unreadable::TooManyCues),
        0 => Err(Unreadable::NoCases),
        _ if cases > MAX_CASES => Err(Unreadable::TooManyCases),
        _ if cases * columns > MAX_CELLS => Err(Unreadable::TooManyCells { cases, columns }),
        _ => Ok((rows, header)),
    }
}

/// Whether [`read_cases`] would take the grid, without reading its values.
///
/// # Errors
/// As [`read_cases`].
pub fn check_cases(grid: &Grid, options: ReadOptions) -> Result<(), Unreadable> {
    frame(grid.rows.clone(), options, &mut Vec::new()).map(drop)
}

/// # Errors
/// If the grid holds no cases, or is over the limits.
pub fn read_cases(grid: Grid, options: ReadOptions) -> Result<CaseReading, Unreadable> {
    let mut notes = grid.notes;
    let (rows, header) = frame(grid.rows, options, &mut notes)?;
    let (first, body) = (&rows[0], &rows[usize::from(header)..]);
    notes.extend((!header).then_some(Note::NoHeader));
    let names = layout::distinct_names(
        (0..first.width).map(|column| if header { first.cell(column) } else { "" }),
        "Column",
        &mut notes,
    );

    // Tokens take far more room than their texts, so they are made twice rather than kept.
    let mut evidence = Evidence::default();
    body.iter()
        .flat_map(Row::cells)
        .for_each(|(_, text)| evidence.add(&token(text)));
    let proven = evidence.decimal();
    let decimal = options
        .decimal
        .or(proven)
        .or(grid.usual_decimal)
        .unwrap_or_default();
    let is_beyond_doubt = grid.usual_decimal == Some(Decimal::Point) && options.decimal.is_none();

    let (mut columns, mut typos, mut naming) = (Vec::new(), Vec::new(), None);
    let mut typo_count = 0;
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
        typo_count += read.typos.len();
        typos.extend(
            read.typos
                .iter()
                .take(TYPOS_KEPT)
                .map(|&row| typo(&body[row], index)),
        );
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
    typos.truncate(TYPOS_KEPT);
    Ok(CaseReading {
        cases: Cases { columns },
        typos,
        typo_count,
        notes,
        decimal,
        names: naming,
    })
}

fn token(text: &str) -> Token<'_> {
    if text.is_empty() {
        return Token::Unknown;
    }
    Number::read_plain(text).map_or_else(|| Token::read(text), Token::Number)
}

fn typo(row: &Row, column: usize) -> (usize, usize, String) {
    (
        row.number,
        column,
        row.cell(column).chars().take(40).collect(),
    )
}
