//! One sheet of an XLSX workbook as a grid.

use super::{Contents, Grid, MAX_BYTES, Note, Row, Unreadable, Wanted};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use std::io::{Cursor, Read};

/// A sheet ends at column XFD.
const SHEET_COLUMNS: usize = 16_384;

/// Excel allows no longer code for a number format.
const LONGEST_FORMAT: usize = 255;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8], wanted: &Wanted) -> Result<Contents, Unreadable> {
    check_unpacked_size(bytes)?;
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(|_| Unreadable::BrokenWorkbook)?;
    let visible = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    let sheets: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    // One allowance for all sheets bounds the whole search.
    let mut text_left = MAX_BYTES;
    let mut read = |name: &str| grid(&mut workbook, name, wanted.max_rows, &mut text_left);
    let (sheet, grid) = match wanted.sheet {
        Some(name) => {
            let sheet = sheets.iter().position(|sheet| sheet == name);
            (
                sheet.ok_or_else(|| Unreadable::NoSuchSheet(name.to_owned()))?,
                read(name)?,
            )
        }
        None => first_table(&sheets, &mut read, wanted)?,
    };
    Ok(Contents::Table {
        sheets,
        sheet,
        grid,
    })
}

/// The first sheet whose table can be used. Failing that, the first table's refusal, or else the last sheet.
fn first_table(
    sheets: &[String],
    read: &mut dyn FnMut(&str) -> Result<Grid, Unreadable>,
    wanted: &Wanted,
) -> Result<(usize, Grid), Unreadable> {
    // A cover sheet has a title and some remarks, but not three rows of two cells.
    let is_table = |grid: &Grid| grid.rows.iter().filter(|row| row.filled() > 1).count() >= 3;
    let (mut first_refusal, mut notes) = (None, Vec::new());
    for (sheet, name) in sheets.iter().enumerate() {
        let refusal = match read(name) {
            Ok(grid) if sheet + 1 == sheets.len() && first_refusal.is_none() => {
                return Ok((sheet, grid));
            }
            Ok(grid) if !is_table(&grid) => continue,
            Ok(grid) => match (wanted.check)(&grid) {
                Ok(()) => return Ok((sheet, Grid { notes, ..grid })),
                Err(refusal) => refusal,
            },
            Err(refusal) => refusal,
        };
        notes.push(Note::PassedOver {
            sheet: name.clone(),
            reason: refusal.to_string(),
        });
        first_refusal.get_or_insert(refusal);
    }
    Err(first_refusal.unwrap_or(Unreadable::BrokenWorkbook))
}

/// Unpacks every part into nothing, since the sizes that an archive declares need not be true.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Unreadable> {
    let mut archive =
        zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| Unreadable::BrokenWorkbook)?;
    let mut left = MAX_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive
            .by_index(index)
            .map_err(|_| Unreadable::BrokenWorkbook)?;
        let size = std::io::copy(&mut part.take(left + 1), &mut std::io::sink())
            .map_err(|_| Unreadable::BrokenWorkbook)?;
        left = left.checked_sub(size).ok_or(Unreadable::WorkbookTooLarge)?;
    }
    Ok(())
}

/// Cell by cell: one stray cell in a far corner would make a whole range of billions.
fn grid(
    workbook: &mut Workbook,
    name: &str,
    max_rows: usize,
    text_left: &mut usize,
) -> Result<Grid, Unreadable> {
    let mut cells = workbook
        .worksheet_cells_reader(name)
        .map_err(|_| Unreadable::BrokenWorkbook)?;
    // Each row's number, and its cells with their columns.
    let mut found: Vec<(usize, Vec<(usize, String)>)> = Vec::new();
    let mut width = 0;
    while let Some((cell, style)) = cells
        .next_cell_with_style_id()
        .map_err(|_| Unreadable::BrokenWorkbook)?
    {
        // A shared string is stored once, so the size of the file does not bound its repeats.
        if let DataRef::SharedString(text) = cell.get_value() {
            *text_left = text_left
                .checked_sub(text.len())
                .ok_or(Unreadable::TooMuchText)?;
        }
        let text = text(
            cell.get_value(),
            cells.styles().get(style).is_some_and(shows_percent),
        );
        let (row, column) = cell.get_position();
        let (number, column) = ((row as usize).saturating_add(1), column as usize);
        if text.is_empty() {
            continue;
        }
        if column >= SHEET_COLUMNS {
            return Err(Unreadable::BrokenWorkbook);
        }
        if found.last().is_none_or(|last| last.0 != number) {
            if found.len() == max_rows {
                break;
            }
            found.push((number, Vec::new()));
        }
        let (_, row) = found.last_mut().expect("the cell's row was just added");
        if row.len() == max_rows {
            return Err(Unreadable::TooManyCues);
        }
        row.push((column, text));
        width = width.max(column + 1);
    }
    // A column needs no name in a sheet, so no row is longer than the header.
    let row = |(number, mut cells): (usize, Vec<(usize, String)>)| {
        // A file may list cells in any order. Of two in one place, the later counts.
        cells.reverse();
        cells.sort_by_key(|cell| cell.0);
        cells.dedup_by_key(|cell| cell.0);
        let mut row = Row::blank(number, width);
        cells
            .iter()
            .for_each(|(column, text)| row.push(*column, text));
        row
    };
    Ok(Grid {
        rows: found.into_iter().map(row).collect(),
        ..Grid::default()
    })
}

/// Whether a style shows a number times 100. A `%` in quotes or brackets, or after `\`, `_` or `*`, is only drawn.
fn shows_percent(style: &Style) -> bool {
    let code = style
        .number_format
        .as_ref()
        .map_or("", |format| &format.format_code);
    let mut letters = code.chars().take(LONGEST_FORMAT);
    while let Some(letter) = letters.next() {
        match letter {
            '%' => return true,
            // The first section speaks for the negative numbers and zero too, so that a column has one unit.
            ';' => break,
            '"' => _ = letters.find(|letter| *letter == '"'),
            '[' => _ = letters.find(|letter| *letter == ']'),
            '\\' | '_' | '*' => _ = letters.next(),
            _ => {}
        }
    }
    false
}

fn text(value: &DataRef, is_percent: bool) -> String {
    match value {
        // A sheet keeps 93% as 0.93, but saves it in CSV and copies it as 93%.
        DataRef::Int(value) if is_percent => exact_number(*value as f64 * 100.0) + "%",
        DataRef::Float(value) if is_percent => exact_number(value * 100.0) + "%",
        DataRef::Int(value) => value.to_string(),
        DataRef::Float(value) => exact_number(*value),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            super::tidy(text)
        }
        DataRef::SharedString(text) => super::tidy(text),
        DataRef::Bool(value) => value.to_string(),
        // A duration is kept in days. In minutes it is a number that people recognise.
        DataRef::DateTime(moment) if moment.is_duration() || moment.as_f64() < 1.0 => {
            format!("{} min", exact_number(moment.as_f64() * 1440.0))
        }
        DataRef::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}

/// To the 15 digits that a spreadsheet shows, and never with three decimals, which could pass for thousands.
fn exact_number(value: f64) -> String {
    let text = format!("{value:.14e}").parse().unwrap_or(value).to_string();
    if text
        .split_once('.')
        .is_some_and(|(_, fraction)| fraction.len() == 3)
    {
        text + "0"
    } else {
        text
    }
}
