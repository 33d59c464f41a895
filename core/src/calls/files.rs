//! `readTable`, and the other ways in which a file comes in. All go through one reader.

use crate::document::Document;
use crate::import::{self, Contents, Decimal, Grid, ReadOptions, Reading, Unreadable, Wanted};
use crate::model::invalid::{Invalid, Problem};
use crate::model::table::Scenario;
use crate::sheet::Sheet;
use serde::{Deserialize, Serialize};

/// The file's bytes travel beside this.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct FileOptions {
    /// The file's name, for messages. Its kind is told from its content.
    pub name: Option<String>,
    /// A workbook's sheet. By default, the first that holds a table within the limits.
    pub sheet: Option<String>,
    /// The options are in columns and the cues in rows.
    pub transposed: Option<bool>,
    /// Whether the first row holds names.
    pub header: Option<bool>,
    /// The decimal mark of numbers such as `1,250`, which could be read either way.
    pub decimal: Option<Decimal>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct ReadTable {
    pub scenario: Scenario,
    /// What was assumed or left out, in words.
    pub notes: Vec<String>,
}

/// A file as the page takes it: a saved document, or a grid for the page to read and review.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct OpenedFile {
    pub document: Option<String>,
    pub sheets: Vec<String>,
    pub sheet: usize,
    pub grid: Grid,
}

impl FileOptions {
    pub(super) fn refusal(&self, problem: &dyn std::fmt::Display) -> Invalid {
        Invalid::new(
            self.name.as_deref().unwrap_or("bytes"),
            Problem::Unreadable(problem.to_string()),
        )
    }

    pub(super) fn reading(&self) -> ReadOptions {
        ReadOptions {
            transposed: self.transposed == Some(true),
            header: self.header,
            decimal: self.decimal,
        }
    }

    /// `check` says whether a grid can be read, for choosing among a workbook's sheets.
    pub(super) fn open(
        &self,
        bytes: &[u8],
        max_rows: usize,
        check: fn(&Grid, ReadOptions) -> Result<(), Unreadable>,
    ) -> Result<OpenedFile, Invalid> {
        let wanted = Wanted {
            sheet: self.sheet.as_deref(),
            max_rows,
            // A switch that spoils the reading of a sheet must not lead to another sheet.
            check: &|grid| {
                check(grid, ReadOptions::default()).or_else(|_| check(grid, self.reading()))
            },
        };
        Ok(
            match import::read_file(bytes, &wanted).map_err(|problem| self.refusal(&problem))? {
                Contents::Json(json) => OpenedFile {
                    document: Some(json),
                    ..OpenedFile::default()
                },
                Contents::Table {
                    sheets,
                    sheet,
                    grid,
                } => OpenedFile {
                    document: None,
                    sheets,
                    sheet,
                    grid,
                },
            },
        )
    }

    fn read(&self, grid: &Grid) -> Result<Reading, Invalid> {
        import::read_table(grid, self.reading()).map_err(|problem| self.refusal(&problem))
    }
}

/// # Errors
/// If the file is neither a table nor a saved document.
pub fn open_file(options: &FileOptions, bytes: &[u8]) -> Result<OpenedFile, Invalid> {
    options.open(bytes, Reading::MAX_ROWS, |grid, options| {
        import::read_table(grid, options).map(drop)
    })
}

/// A document in JSON, for the element's `src`. A bad cell is kept, for the page to mark.
///
/// # Errors
/// If the file is neither a table nor a saved document.
pub fn open_as_document(options: &FileOptions, bytes: &[u8]) -> Result<String, Invalid> {
    let opened = open_file(options, bytes)?;
    if let Some(json) = opened.document {
        return Document::read(&json)
            .map(|_| json)
            .map_err(|problem| options.refusal(&problem));
    }
    let sheet = Sheet::new_table(options.read(&opened.grid)?);
    Ok(Document::of_sheet(
        title_of_file(options.name.as_deref().unwrap_or_default()),
        &sheet,
    )
    .to_json())
}

pub fn title_of_file(name: &str) -> &str {
    name.rsplit_once('.')
        .map(|(stem, _)| stem)
        .filter(|stem| !stem.is_empty())
        .unwrap_or(name)
}

/// The scenario in a CSV, TSV, XLSX or saved file. A table that is read has the settings of a new one.
///
/// The order of a column's words is never guessed. Its labels come back in order of appearance, with a note and
/// a weight of 0, so that it counts for nothing until the caller orders them.
///
/// # Errors
/// Names the first cell that cannot be read, or says why the file holds no table.
pub fn read_table(options: &FileOptions, bytes: &[u8]) -> Result<ReadTable, Invalid> {
    let opened = open_file(options, bytes)?;
    let mut notes = Vec::new();
    let (sheet, places) = match opened.document {
        Some(json) => (
            Document::read(&json)
                .and_then(|document| document.sheet())
                .map_err(|problem| options.refusal(&problem))?,
            Vec::new(),
        ),
        None => {
            let reading = options.read(&opened.grid)?;
            notes.extend(
                (opened.sheets.len() > 1)
                    .then(|| format!("Read from the sheet “{}”.", opened.sheets[opened.sheet])),
            );
            notes.extend(reading.notes.iter().map(ToString::to_string));
            let places = reading.places.clone();
            (Sheet::new_table(reading), places)
        }
    };
    let mut scenario = sheet.scenario();
    if let Some((option, cue, text)) = sheet.typos().next() {
        let line = if options.transposed == Some(true) {
            "column"
        } else {
            "row"
        };
        let place = places.get(option).map_or_else(
            || scenario.options[option].clone(),
            |number| format!("{line} {number}"),
        );
        return Err(options.refusal(&format!(
            "{place}, {}: “{}” cannot be read. Enter a number, or leave it blank.",
            scenario.cues[cue].name, text
        )));
    }
    for cue in sheet.unordered() {
        scenario.cues[cue].weight = Some(0.0);
        notes.push(format!(
            "{} has weight 0 until then.",
            scenario.cues[cue].name
        ));
    }
    for (index, cue) in sheet.cues.iter().enumerate() {
        notes.extend((sheet.lacks_direction(index) && !cue.is_unordered()).then(|| {
            format!("The heading “{}” does not say which way is better. More counts as better until you set its direction.", cue.name)
        }));
    }
    Ok(ReadTable { scenario, notes })
}
