//! Turns a grid into past cases. The first row names the columns, and every column may be a cue.

use super::column::{self, DecimalMark, Ground, Habits};
use super::names::distinct_names;
use super::{
    Content, Decimal, Dialect, Format, Grid, Heading, Note, ReadOptions, Row, Scale, Token,
    Unreadable, date, frame, margins,
};
use crate::model::cases::{Cases, Column, MAX_CASES, MAX_CELLS, MAX_COLUMNS};
use crate::model::table::Cue;
use crate::vocabulary::lines::NUMBERING;
use crate::vocabulary::words_of;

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
fn table_rows(
    mut rows: Vec<Row>,
    options: &ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<(Vec<Row>, bool), Unreadable> {
    if rows.len() >= CaseReading::MAX_ROWS {
        return Err(Unreadable::TooManyCases);
    }
    // Finding the totals takes time for rows × columns, so one of the two must be known to be small.
    let is_too_wide = if options.transposed == Some(true) {
        rows.len() > MAX_COLUMNS + MARGIN
    } else {
        rows.iter().any(|row| row.filled() > MAX_COLUMNS + 1)
    };
    if is_too_wide {
        return Err(Unreadable::TooManyCues);
    }
    let frame = frame::find(&rows)?;
    notes.extend(frame::notes_around(&rows, &frame));
    rows.truncate(frame.end);
    rows.drain(..frame.start);
    notes.extend(
        rows.drain(rows.len() - margins::summary_rows(&rows)..)
            .map(|row| frame::left_out(&row)),
    );
    if margins::has_unit_row(&rows) {
        notes.push(frame::left_out(&rows.remove(1)));
    }
    let width = frame::drop_empty_columns(&mut rows).len();
    if starts_with_counts(&rows) {
        rows.iter_mut().for_each(Row::drop_first_column);
        notes.push(Note::RowNumbers);
    }
    if options.transposed == Some(true) {
        if rows.len() > MAX_COLUMNS {
            return Err(Unreadable::TooManyCues);
        }
        if width > MAX_CASES + 1 {
            return Err(Unreadable::TooManyCases);
        }
        rows = transpose(rows);
    }
    let first = rows.first().ok_or(Unreadable::NoCases)?;
    let header = options.header.unwrap_or_else(|| {
        frame::is_header(first) || Token::read(first.cell(0)) == Token::Word && first.width == 1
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

/// Whether an unnamed first column counts the rows, as R's and pandas' does.
fn starts_with_counts(rows: &[Row]) -> bool {
    let [header, body @ ..] = rows else {
        return false;
    };
    let is_count = |row: &Row| {
        !row.cell(0).is_empty() && row.cell(0).bytes().all(|letter| letter.is_ascii_digit())
    };
    header.width > 2 && header.cell(0).is_empty() && body.iter().all(is_count)
}

/// This makes a row for each column, so check their number first.
fn transpose(rows: Vec<Row>) -> Vec<Row> {
    let mut turned: Vec<Row> = (0..rows.first().map_or(0, |row| row.width))
        .map(|column| Row::blank(column + 1, rows.len()))
        .collect();
    for (index, row) in rows.into_iter().enumerate() {
        for (column, text) in row.cells() {
            turned[column].push(index, text);
        }
    }
    turned
}

/// Whether [`read_cases`] would take the grid, without reading its values.
///
/// # Errors
/// As [`read_cases`].
pub fn check_cases(grid: &Grid, options: &ReadOptions) -> Result<(), Unreadable> {
    table_rows(grid.rows.clone(), options, &mut Vec::new()).map(drop)
}

/// # Errors
/// If the grid holds no cases, or is over the limits.
pub fn read_cases(grid: Grid, options: &ReadOptions) -> Result<CaseReading, Unreadable> {
    let mut notes = grid.notes;
    let (rows, header) = table_rows(grid.rows, options, &mut notes)?;
    let (first, body) = (&rows[0], &rows[usize::from(header)..]);
    notes.extend((!header).then_some(Note::NoHeader));
    let names = distinct_names(
        (0..first.width).map(|column| if header { first.cell(column) } else { "" }),
        // Stored work finds a column by its name, which must therefore be the same in every language.
        |number| format!("Column {number}"),
        &mut notes,
    );

    let texts = body.iter().flat_map(Row::cells).map(|cell| cell.1);
    let habits = Habits::of(texts, grid.usual_decimal, options.custom, options.decimal);
    let decimal = habits.mark();

    let (mut columns, mut typos, mut naming) = (Vec::new(), Vec::new(), Vec::new());
    let mut typo_count = 0;
    for (index, name) in names.iter().enumerate() {
        let texts: Vec<&str> = body.iter().map(|row| row.cell(index)).collect();
        let as_words = || {
            let is_known = |text: &&str| Token::read(text) != Token::Unknown;
            Column::of_words(name, texts.iter().map(|text| Some(*text).filter(is_known)))
        };
        let unit = Heading::read(name).unit;
        let mark = DecimalMark::of(&texts, unit.as_deref(), habits);
        let scale = column::scale_of(&texts, unit.as_deref(), mark.decimal, Dialect::default());
        let is_numbering = NUMBERING.has(&words_of(name).join(" "));
        let mut column = match &scale {
            Scale::Numbers(numeric)
                if !is_numbering && numeric.unit.as_deref().and_then(date::origin).is_none() =>
            {
                Column {
                    unit: numeric.unit.clone(),
                    ..Column::of_numbers(name, Vec::new())
                }
            }
            Scale::YesNo => Column {
                words: Cue::yes_no_labels(),
                ..Column::of_numbers(name, Vec::new())
            },
            // Dates and order numbers label the cases, and are no amounts to learn from.
            _ => {
                let column = as_words();
                let can_name = column.words.len() > 2 && 10 * column.words.len() >= 9 * body.len();
                let is_text = !matches!(scale, Scale::Numbers(_));
                naming.extend(
                    (can_name && (is_text || is_numbering)).then_some((is_numbering, index)),
                );
                columns.push(column);
                continue;
            }
        };
        let (mut format, before) = (
            Format::new(scale, mark.decimal, Dialect::default()),
            typo_count,
        );
        column.values.reserve_exact(texts.len());
        for (text, row) in texts.iter().zip(body) {
            let content = format.read(text).content;
            column.values.push(if let Content::Known(value) = content {
                Some(value)
            } else {
                None
            });
            if !matches!(content, Content::Known(_) | Content::Unknown) {
                typos.extend((typo_count - before < TYPOS_KEPT).then(|| typo(row, index)));
                typo_count += 1;
            }
        }
        if options.keeps_unreadable && typo_count > before {
            typos.retain(|typo| typo.1 != index);
            (column, typo_count) = (as_words(), before);
        } else {
            notes.extend(mark.note(name));
        }
        columns.push(column);
    }
    let is_sure = habits.ground == Ground::Proof || habits.answer.is_some();
    notes.extend((is_sure && decimal == Decimal::Comma).then_some(Note::DecimalComma));
    typos.sort();
    typos.truncate(TYPOS_KEPT);
    Ok(CaseReading {
        cases: Cases { columns },
        typos,
        typo_count,
        notes,
        decimal,
        names: naming.into_iter().min().map(|found| found.1),
    })
}

fn typo(row: &Row, column: usize) -> (usize, usize, String) {
    (
        row.number,
        column,
        row.cell(column).chars().take(40).collect(),
    )
}
