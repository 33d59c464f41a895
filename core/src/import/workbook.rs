//! One sheet of an XLSX workbook as a grid.

use super::{Contents, Grid, MAX_BYTES, Row, Unreadable};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use std::io::{Cursor, Read};

/// Cells further right than this cannot be part of a table within the limits.
const MAX_COLUMNS: usize = 1000;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8], wanted: Option<&str>, max_rows: usize) -> Result<Contents, Unreadable> {
    check_unpacked_size(bytes)?;
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(|_| Unreadable::BrokenWorkbook)?;
    let visible = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    let sheets: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    if let Some(name) = wanted {
        let sheet = sheets
            .iter()
            .position(|sheet| sheet == name)
            .ok_or_else(|| Unreadable::NoSuchSheet(name.to_owned()))?;
        return Ok(Contents::Table {
            grid: grid(&mut workbook, name, max_rows)?,
            sheets,
            sheet,
        });
    }
    // A cover sheet has a title and some remarks, but not three rows of two cells.
    for (sheet, name) in sheets.iter().enumerate() {
        let grid = grid(&mut workbook, name, max_rows)?;
        if grid.rows.iter().filter(|row| row.filled() > 1).count() >= 3 || sheet + 1 == sheets.len()
        {
            return Ok(Contents::Table {
                sheets,
                sheet,
                grid,
            });
        }
    }
    Err(Unreadable::BrokenWorkbook)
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
fn grid(workbook: &mut Workbook, name: &str, max_rows: usize) -> Result<Grid, Unreadable> {
    let mut cells = workbook
        .worksheet_cells_reader(name)
        .map_err(|_| Unreadable::BrokenWorkbook)?;
    let mut rows: Vec<Row> = Vec::new();
    let mut cell_count = 0;
    while let Some(cell) = cells.next_cell().map_err(|_| Unreadable::BrokenWorkbook)? {
        let (text, (row, column)) = (text(cell.get_value()), cell.get_position());
        let (number, column) = (row as usize + 1, column as usize);
        if text.is_empty() {
            continue;
        }
        if rows.last().is_none_or(|last| last.number != number) {
            if rows.len() == max_rows {
                break;
            }
            rows.push(Row {
                number,
                cells: Vec::new(),
            });
        }
        let row = rows.last_mut().expect("the cell's row was just added");
        cell_count += (column + 1).saturating_sub(row.cells.len());
        if column >= MAX_COLUMNS || cell_count > MAX_BYTES / 2 {
            return Err(Unreadable::TooManyCues);
        }
        row.cells
            .resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = text;
    }
    // A column needs no name in a sheet, so no row is longer than the header.
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    rows.iter_mut()
        .take(50)
        .for_each(|row| row.cells.resize(width, String::new()));
    Ok(Grid {
        rows,
        usual_decimal: None,
    })
}

fn text(value: &DataRef) -> String {
    match value {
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
