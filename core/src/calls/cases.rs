//! A file of past cases. Its rows stay in the worker: the page asks only for summaries and results.

use super::{FileFault, FileOptions};
use crate::import::{self, CaseReading, Decimal, Note};
use crate::model::cases::{Cases, Column, Rows, Value};
use crate::model::invalid::Invalid;
use crate::model::learning::SampleSettings;
use crate::model::numeric::{highest, lowest};
use crate::model::table::MAX_LEVELS;
use serde::{Deserialize, Serialize};

const MATCHES_SHOWN: usize = 30;
const MOST_CELLS_KEPT: usize = 30_000;

pub struct CaseFile {
    reading: CaseReading,
    sheets: Vec<String>,
    sheet: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct ReadCases {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Option<Value>>>,
    /// What was assumed or left out, in words.
    pub notes: Vec<String>,
}

/// How a file was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileSummary {
    pub rows: usize,
    pub columns: Vec<ColumnSummary>,
    pub notes: Vec<Note>,
    /// The first few cells that could not be read: the row's number, the column's index and the text.
    pub typos: Vec<(usize, usize, String)>,
    pub typo_count: usize,
    pub sheets: Vec<String>,
    pub sheet: usize,
    /// The mark that was taken, where some number could be read either way.
    pub doubtful_decimal: Option<Decimal>,
    /// The cases as plain CSV, if they are few enough to be kept in a link.
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColumnSummary {
    pub name: String,
    pub known: usize,
    /// Empty for numbers, and where there are too many words to be levels.
    pub words: Vec<String>,
    pub is_text: bool,
    /// The lowest and highest value.
    pub span: Option<(f64, f64)>,
    /// Its only values are 0 and 1, or two words.
    pub is_binary: bool,
    /// Its different values, counted up to 3.
    pub distinct: usize,
    /// It names the cases.
    pub is_names: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindRequest {
    /// Part of a case's name, or of its number if it has no name.
    pub search: String,
    /// The cues whose values are wanted, and the order of their words.
    pub sample: SampleSettings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub count: usize,
    /// The first few.
    pub cases: Vec<FoundCase>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundCase {
    pub row: usize,
    /// The page calls a case that has none by its number.
    pub name: Option<String>,
    pub values: Vec<Option<f64>>,
}

impl CaseFile {
    /// # Errors
    /// If the file holds no cases, or is over a limit.
    pub fn read(options: &FileOptions, bytes: &[u8]) -> Result<Self, Invalid> {
        let opened = options.open(bytes, CaseReading::MAX_ROWS, import::check_cases)?;
        if opened.document.is_some() {
            return Err(options.fault(FileFault::SavedWork));
        }
        let reading = import::read_cases(opened.grid, &options.reading())
            .map_err(|problem| options.fault(problem))?;
        Ok(Self {
            reading,
            sheets: opened.sheets,
            sheet: opened.sheet,
        })
    }

    pub fn cases(&self) -> &Cases {
        &self.reading.cases
    }

    pub fn into_cases(self) -> Cases {
        self.reading.cases
    }

    fn typo(&self, (row, column, text): &(usize, usize, String)) -> String {
        format!(
            "row {row}, {}: “{text}”",
            self.cases().columns[*column].name
        )
    }

    fn summary(&self) -> FileSummary {
        let CaseReading {
            typos,
            typo_count,
            notes,
            decimal,
            names,
            ..
        } = &self.reading;
        let column_summary = |(index, column): (usize, &Column)| {
            let known = column.known();
            ColumnSummary {
                name: column.name.clone(),
                known: known.len(),
                words: if column.words.len() <= MAX_LEVELS {
                    column.words.clone()
                } else {
                    Vec::new()
                },
                is_text: !column.words.is_empty(),
                span: (!known.is_empty()).then(|| (lowest(&known), highest(&known))),
                is_binary: known.iter().all(|&value| value == 0.0 || value == 1.0),
                distinct: known
                    .iter()
                    .fold(Vec::new(), |mut found, value| {
                        found.extend((found.len() < 3 && !found.contains(value)).then_some(*value));
                        found
                    })
                    .len(),
                is_names: *names == Some(index),
            }
        };
        let is_guess = |note: &&Note| matches!(note, Note::Ambiguous { .. });
        FileSummary {
            rows: self.cases().len(),
            columns: self
                .cases()
                .columns
                .iter()
                .enumerate()
                .map(column_summary)
                .collect(),
            notes: notes
                .iter()
                .filter(is_guess)
                .take(1)
                .chain(notes.iter().filter(|note| !is_guess(note)))
                .take(4)
                .cloned()
                .collect(),
            typos: typos.clone(),
            typo_count: *typo_count,
            sheets: self.sheets.clone(),
            sheet: self.sheet,
            doubtful_decimal: notes.iter().find(is_guess).map(|_| *decimal),
            text: (self.cases().len() * self.cases().columns.len() <= MOST_CELLS_KEPT)
                .then(|| self.text()),
        }
    }

    fn text(&self) -> String {
        let Rows { columns, rows } = self.cases().to_rows();
        let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
        let cell = |(value, column): (&Option<Value>, &Column)| match value {
            None => "NA".to_owned(),
            Some(Value::Number(place)) if column.is_yes_no() => {
                column.words[*place as usize].clone()
            }
            Some(Value::Word(word)) => quoted(word),
            Some(value) => super::to_json(value).trim_end_matches(".0").to_owned(),
        };
        let header = format!(
            "sep=,\n{}",
            columns
                .iter()
                .map(|name| quoted(name))
                .collect::<Vec<_>>()
                .join(",")
        );
        rows.iter().fold(header, |text, row| {
            let cells = row.iter().zip(&self.cases().columns).map(cell);
            text + "\n" + &cells.collect::<Vec<_>>().join(",")
        })
    }

    fn name(&self, row: usize) -> Option<String> {
        match self
            .reading
            .names
            .and_then(|column| self.cases().columns[column].value(row))
        {
            Some(Value::Word(name)) => Some(name),
            _ => None,
        }
    }

    fn find(&self, request: &FindRequest) -> Result<Found, Invalid> {
        let search = request.search.trim().to_lowercase();
        let digits = String::from_iter(search.chars().filter(char::is_ascii_digit));
        let is_found = |row: &usize| match self.name(*row) {
            Some(name) => name.to_lowercase().contains(&search),
            None if digits.is_empty() => search.is_empty(),
            None => (row + 1).to_string().contains(&digits),
        };
        let rows: Vec<usize> = (0..self.cases().len()).filter(is_found).collect();
        let shown = &rows[..rows.len().min(MATCHES_SHOWN)];
        let mut cases: Vec<FoundCase> = shown
            .iter()
            .map(|&row| FoundCase {
                row,
                name: self.name(row),
                values: Vec::new(),
            })
            .collect();
        for name in request.sample.cues.iter().flatten() {
            let column = self.cases().column("cues", name)?.on_rows(shown);
            let column = request
                .sample
                .labels
                .iter()
                .find_map(|labels| column.relabelled(labels.get(name)?).ok())
                .unwrap_or(column);
            cases
                .iter_mut()
                .zip(column.values)
                .for_each(|(case, value)| case.values.push(value));
        }
        Ok(Found {
            count: rows.len(),
            cases,
        })
    }
}

/// The columns and rows of a CSV, TSV or XLSX file, as `learnModel` takes them.
///
/// # Errors
/// Names the first cell that cannot be read, or says why the file holds no cases.
pub fn read_cases(options: &FileOptions, bytes: &[u8]) -> Result<ReadCases, Invalid> {
    let file = CaseFile::read(options, bytes)?;
    if let Some(typo) = file.reading.typos.first() {
        return Err(options.refusal(&format!(
            "{} cannot be read. Enter a number, or leave it blank.",
            file.typo(typo)
        )));
    }
    let Rows { columns, rows } = file.reading.cases.into_rows();
    let sheet = (file.sheets.len() > 1)
        .then(|| format!("Read from the sheet “{}”.", file.sheets[file.sheet]));
    Ok(ReadCases {
        columns,
        rows,
        notes: sheet
            .into_iter()
            .chain(file.reading.notes.iter().map(Note::to_string))
            .collect(),
    })
}

/// How a file was read.
///
/// # Errors
/// None, since the file has been read. It has the form of every call.
pub fn summarise_cases(file: &CaseFile, _: &()) -> Result<FileSummary, Invalid> {
    Ok(file.summary())
}

/// The cases whose names hold the search, with their values.
///
/// # Errors
/// If a cue is not in the file.
pub fn find_cases(file: &CaseFile, request: &FindRequest) -> Result<Found, Invalid> {
    file.find(request)
}
