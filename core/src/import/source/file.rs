//! The bytes of a file as text or as a workbook.

use super::{Grid, MAX_BYTES, Unreadable, split, workbook};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const OLD_EXCEL_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

/// The detector is slow, and sure long before it has seen this many bytes past the plain ones.
const DETECTED_BYTES: usize = 200_000;

pub enum Contents {
    /// One of nextcue's own saved files.
    Json(String),
    Table {
        /// The names of a workbook's visible sheets; none for text.
        sheets: Vec<String>,
        /// The index among those of the one that was read.
        sheet: usize,
        grid: Grid,
    },
}

/// What the caller can use.
pub struct Wanted<'a> {
    /// A workbook's sheet. By default, the first that holds a table which passes `check`.
    pub sheet: Option<&'a str>,
    /// Reading stops after this many rows.
    pub max_rows: usize,
    pub check: &'a dyn Fn(&Grid) -> Result<(), Unreadable>,
}

/// Tells the kind of a file by its content, whatever its name.
///
/// # Errors
/// If the file is too large, or is neither text nor a workbook.
pub fn read_file(bytes: &[u8], wanted: &Wanted) -> Result<Contents, Unreadable> {
    if bytes.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    if bytes.starts_with(ZIP_SIGNATURE) {
        return workbook::read_archive(bytes, wanted);
    }
    if bytes.starts_with(OLD_EXCEL_SIGNATURE) {
        return workbook::read_xls(bytes, wanted);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(
        &bytes[..bytes
            .len()
            .min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES)],
        false,
    );
    // A byte-order mark overrules the guess.
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') {
        return Err(Unreadable::NoTableFile);
    }
    if text.trim_start().starts_with('{') {
        return Ok(Contents::Json(text.into_owned()));
    }
    Ok(Contents::Table {
        sheets: Vec::new(),
        sheet: 0,
        grid: split(&text, wanted.max_rows)?,
    })
}
