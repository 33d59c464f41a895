//! One sheet of a workbook as a grid.
//!
//! Calamine gives the values. It does not say what a sheet hides or shows with a unit, so each format's file here
//! also reads that much of its [`Look`].

mod number_format;
mod ods;
mod sheet;
mod xls;
mod xlsx;
mod xml;

use super::{Contents, Grid, MAX_BYTES, Unreadable, Wanted};
use crate::import::Note;
use calamine::{SheetType, SheetVisible};
use sheet::Look;
use std::io::{Cursor, Read};

type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;
type ReadSheet<'a> = &'a mut dyn FnMut(&str) -> Result<Grid, Unreadable>;

fn broken<T>(_: T) -> Unreadable {
    Unreadable::BrokenWorkbook
}

/// XLSX and ODS are both archives.
pub fn read_archive(bytes: &[u8], wanted: &Wanted) -> Result<Contents, Unreadable> {
    let mut archive = Archive::new(Cursor::new(bytes)).map_err(broken)?;
    check_unpacked_size(&mut archive)?;
    match archive.index_for_name(ods::CONTENT) {
        Some(_) => ods::read(bytes, &mut archive, wanted),
        None => xlsx::read(bytes, &mut archive, wanted),
    }
}

pub use xls::read as read_xls;

fn visible_sheets(all: &[calamine::Sheet]) -> Vec<String> {
    let visible = all.iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    visible.map(|sheet| sheet.name.clone()).collect()
}

fn chosen_sheet(
    sheets: Vec<String>,
    read: ReadSheet,
    wanted: &Wanted,
) -> Result<Contents, Unreadable> {
    let (sheet, grid) = match wanted.sheet {
        Some(name) => {
            let sheet = sheets.iter().position(|sheet| sheet == name);
            (
                sheet.ok_or_else(|| Unreadable::NoSuchSheet(name.to_owned()))?,
                read(name)?,
            )
        }
        None => first_table(&sheets, read, wanted)?,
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
    read: ReadSheet,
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
            reason: refusal.clone(),
        });
        first_refusal.get_or_insert(refusal);
    }
    Err(first_refusal.unwrap_or(Unreadable::BrokenWorkbook))
}

/// Unpacks every part into nothing, since the sizes that an archive declares need not be true.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), Unreadable> {
    let mut left = MAX_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(broken)?;
        let size = std::io::copy(&mut part.take(left + 1), &mut std::io::sink()).map_err(broken)?;
        left = left.checked_sub(size).ok_or(Unreadable::WorkbookTooLarge)?;
    }
    Ok(())
}
