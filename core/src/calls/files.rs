//! `readTable`, and the other ways in which a file comes in. All go through one reader.

use super::FileFault;
use super::open_points::{CueAnswer, OpenPoint, answer_cues};
use crate::document::{Document, PageId};
use crate::import::{
    self, Contents, Decimal, Grid, Lack, Layout, Line, Note, ReadOptions, Reading, Role, Token,
    Unreadable, Wanted, Way,
};
use crate::model::invalid::{Invalid, Problem};
use crate::model::numeric::highest;
use crate::model::table::{Interval, Scenario};
use crate::sheet::{Entry, Sheet};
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
    /// The options are in columns and the cues in rows. By default a table's content decides, and cases are in rows.
    pub transposed: Option<bool>,
    /// Whether the first row holds names.
    pub header: Option<bool>,
    /// The decimal mark of numbers such as `1,250`, which could be read either way.
    pub decimal: Option<Decimal>,
    /// For `readTable`: whether the day comes first in dates such as 03/04/2027.
    #[serde(rename = "dayFirst", skip_serializing_if = "Option::is_none")]
    pub day_first: Option<bool>,
    /// For `readTable`: in a table of ticks with no crosses, a blank is a no. By default it is unknown.
    #[serde(rename = "blankIsNo", skip_serializing_if = "Option::is_none")]
    pub blank_is_no: Option<bool>,
    /// The two letters of the country where a text file was saved, as a hint at its encoding. By default, the user's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    /// For `readTable`: a cell that cannot be read is unknown and has its text as its note, in place of being an error.
    /// For `readCases`: its column is one of words.
    #[serde(rename = "keepUnreadable", skip_serializing_if = "Option::is_none")]
    pub keep_unreadable: Option<bool>,
    /// For `readTable`: the index of the column that holds the names. By default the table's content decides.
    #[serde(rename = "nameColumn", skip_serializing_if = "Option::is_none")]
    pub name_column: Option<u16>,
    /// For `readTable`: which way some cues are better, the order of their words, or that they do not count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cues: Option<Vec<CueAnswer>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct ReadTable {
    pub scenario: Scenario,
    /// What was assumed or left out, in words.
    pub notes: Vec<String>,
    /// What had to be guessed, although the choice may rest on it.
    pub open: Vec<OpenPoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct WrittenTable {
    pub markdown: String,
}

/// A file as the page takes it: a saved document, or a grid for the page to read and review.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct OpenedFile {
    pub document: Option<String>,
    pub sheets: Vec<String>,
    pub sheet: usize,
    pub grid: Grid,
}

#[derive(Serialize, Deserialize)]
pub struct GridRequest {
    pub grid: Grid,
    pub options: ReadOptions,
}

/// A new table, and how it was read.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReadGrid {
    pub sheet: Sheet,
    pub layout: Layout,
    pub notes: Vec<Note>,
}

impl ReadGrid {
    /// # Errors
    /// If the grid holds no table, or one over the limits.
    pub fn new(grid: &Grid, options: &ReadOptions) -> Result<Self, Unreadable> {
        let reading = import::read_table(grid, options)?;
        Ok(Self {
            layout: reading.layout.clone(),
            notes: reading.notes.clone(),
            sheet: Sheet::new_table(reading),
        })
    }
}

/// [`ReadGrid::new`] as a call. A grid that cannot be read gives the reason, which names no field.
pub(super) fn read_grid(request: &GridRequest) -> Result<Result<ReadGrid, Unreadable>, Invalid> {
    Ok(ReadGrid::new(&request.grid, &request.options))
}

impl FileOptions {
    /// For a fault that the page can meet.
    pub(super) fn fault(&self, fault: impl Into<FileFault>) -> Invalid {
        Invalid::new(self.name.as_deref().unwrap_or("bytes"), fault.into())
    }

    /// For one that only the API can.
    pub(super) fn refusal(&self, problem: &dyn std::fmt::Display) -> Invalid {
        Invalid::new(
            self.name.as_deref().unwrap_or("bytes"),
            Problem::Unreadable(problem.to_string()),
        )
    }

    pub(super) fn reading(&self) -> ReadOptions {
        let names = self.name_column.map(|index| Line {
            way: Way::Columns,
            number: usize::from(index) + 1,
        });
        ReadOptions {
            roles: Vec::from_iter(names.map(|line| (line, Role::Names))),
            transposed: self.transposed,
            header: self.header,
            decimal: self.decimal,
            day_first: self.day_first,
            keeps_unreadable: self.keep_unreadable == Some(true),
            blank_is_no: self.blank_is_no,
            ..ReadOptions::default()
        }
    }

    /// `check` says whether a grid can be read, for choosing among a workbook's sheets.
    pub(super) fn open(
        &self,
        bytes: &[u8],
        max_rows: usize,
        check: fn(&Grid, &ReadOptions) -> Result<(), Unreadable>,
    ) -> Result<OpenedFile, Invalid> {
        let wanted = Wanted {
            sheet: self.sheet.as_deref(),
            region: self.region.as_deref(),
            max_rows,
            // A switch that spoils the reading of a sheet must not lead to another sheet.
            check: &|grid| {
                check(grid, &ReadOptions::default()).or_else(|_| check(grid, &self.reading()))
            },
        };
        Ok(
            match import::read_file(bytes, &wanted).map_err(|problem| self.fault(problem))? {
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

    fn answer(&self, sheet: &mut Sheet) -> Result<Vec<&str>, Invalid> {
        answer_cues(sheet, self.cues.as_deref().unwrap_or_default())
            .map_err(|problem| self.refusal(&problem))
    }

    fn sheet_of(&self, document: &Document) -> Result<Sheet, Invalid> {
        if document.page != PageId::Table {
            let page = document.page.into_str();
            return Err(self.refusal(&format!(
                "This was saved from the page “{page}”, so it holds no cue table."
            )));
        }
        document.sheet().map_err(|problem| self.refusal(&problem))
    }

    fn read(&self, grid: &Grid) -> Result<Reading, Invalid> {
        import::read_table(grid, &self.reading()).map_err(|problem| self.fault(problem))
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
            .map_err(|problem| options.fault(problem));
    }
    let sheet = Sheet::new_table(options.read(&opened.grid)?);
    Ok(Document::of_sheet(
        title_of_file(options.name.as_deref().unwrap_or_default()),
        &sheet,
    )
    .to_json())
}

/// [`open_as_document`], with the answers about its cues if it is a cue table.
pub(super) fn answered_document(options: &FileOptions, bytes: &[u8]) -> Result<Document, Invalid> {
    let refusal = |problem| options.refusal(&problem);
    let mut document = Document::read(&open_as_document(options, bytes)?).map_err(refusal)?;
    if document.page == PageId::Table {
        let mut sheet = options.sheet_of(&document)?;
        if options.cues.iter().flatten().next().is_some() {
            options.answer(&mut sheet)?;
            sheet.table().map_err(|problem| options.refusal(&problem))?;
            document.state = Document::of_sheet("", &sheet).state;
        }
    }
    Ok(document)
}

/// The values with their units and notes, the way round that they came. Covered values stay unknown.
///
/// # Errors
/// If the file is neither a table nor a saved cue table.
pub fn write_table(options: &FileOptions, bytes: &[u8]) -> Result<WrittenTable, Invalid> {
    let sheet = options.sheet_of(&answered_document(options, bytes)?)?;
    Ok(WrittenTable {
        markdown: sheet.write(None, false).as_markdown(),
    })
}

pub fn title_of_file(name: &str) -> &str {
    name.rsplit_once('.')
        .map(|(stem, _)| stem)
        .filter(|stem| !stem.is_empty())
        .unwrap_or(name)
}

/// The scenario in a text table, a workbook or a saved file. A table that is read has the settings of a new one.
///
/// The order of words outside the everyday scales is never guessed. Their labels come back in order of appearance, with a note and
/// a weight of 0, so that it counts for nothing until the caller orders them.
///
/// # Errors
/// Names the first number that cannot be read, or says why the file holds no table that could be advised on.
pub fn read_table(options: &FileOptions, bytes: &[u8]) -> Result<ReadTable, Invalid> {
    let opened = open_file(options, bytes)?;
    let (mut notes, mut open) = (Vec::new(), Vec::new());
    let keeps_all = options.keep_unreadable == Some(true);
    let (mut sheet, lines, read_notes) = match opened.document {
        Some(json) => {
            let document = Document::read(&json).map_err(|problem| options.refusal(&problem))?;
            (options.sheet_of(&document)?, Vec::new(), Vec::new())
        }
        None => {
            let reading = options.read(&opened.grid)?;
            notes.extend(
                (opened.sheets.len() > 1)
                    .then(|| format!("Read from the sheet “{}”.", opened.sheets[opened.sheet])),
            );
            open.extend(reading.layout.is_way_open.then_some(OpenPoint::Transposed {
                guess: reading.layout.options_in == Way::Columns,
            }));
            let read_notes = reading.notes.clone();
            let lines = (0..reading.scenario.options.len())
                .map(|option| reading.line_of(option))
                .collect();
            (Sheet::new_table(reading), lines, read_notes)
        }
    };
    let strangers = options.answer(&mut sheet)?;
    let awaiting_order = Vec::from_iter(sheet.unordered().filter(|&cue| sheet.cues[cue].counts()));
    let still_holds = |note: &&Note| match note {
        Note::Words { cue } => (awaiting_order.iter()).any(|&own| sheet.cues[own].name == *cue),
        _ => true,
    };
    notes.extend(read_notes.iter().filter(still_holds).map(Note::to_string));
    notes.extend(
        strangers
            .iter()
            .map(|name| format!("No cue is called “{name}”.")),
    );
    let typos: Vec<(usize, usize, String)> = sheet
        .typos()
        .map(|(option, cue, text)| (option, cue, text.to_owned()))
        .collect();
    for (option, cue, text) in typos {
        let (own_name, cue_name) = (&sheet.options[option].name, &sheet.cues[cue].name);
        let lack = sheet.lack_at(option, cue);
        // A slip in a number is the file's fault. A word among numbers only says that the number is not known.
        let is_a_word = Token::read(&text) == Token::Word
            && !text.contains(|letter: char| letter.is_ascii_digit());
        if !(keeps_all || is_a_word || lack.is_some()) {
            let place = lines.get(option).map_or_else(
                || own_name.clone(),
                |line| {
                    line.to_string()
                        .replacen("Row", "row", 1)
                        .replacen("Column", "column", 1)
                },
            );
            return Err(options.refusal(&format!(
                "{place}, {cue_name}: “{text}” cannot be read. Enter a number, or leave it blank."
            )));
        }
        notes.push(match &lack {
            Some(Lack::Rate(currency)) => format!("{cue_name} for {own_name} is “{text}”, which counts as unknown until you convert it from {currency}."),
            Some(Lack::Enough) => format!("{cue_name} for {own_name} is “{text}”, which counts as at least the highest other value. Give the cue an ideal that starts where it would be enough."),
            None => format!("{cue_name} for {own_name} reads “{text}”, which counts as unknown."),
        });
        let others: Vec<f64> = sheet.column(cue).filter_map(Entry::landmark).collect();
        let cell = sheet.cell_mut(option, cue);
        cell.note = Some(text.into());
        if lack == Some(Lack::Enough) && !others.is_empty() {
            cell.entry = Entry::Between {
                range: Interval::new(highest(&others), f64::INFINITY),
                is_unobtainable: true,
            };
        }
    }
    if !keeps_all
        && sheet
            .cues
            .iter()
            .all(|cue| cue.is_unordered() || !cue.counts())
    {
        return Err(options.refusal(&"Every cue that counts holds words in no known order. Give each its order in a row called Usual values, as in “Gravel < Paved”, or pass keepUnreadable and order the labels yourself."));
    }
    let mut scenario = sheet.scenario();
    for cue in awaiting_order {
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
    for total in &scenario.totals {
        let parts = Vec::from_iter(
            total
                .parts
                .iter()
                .map(|part| sheet.cues[part.cue].name.as_str()),
        );
        notes.push(format!("“{}” adds up {}.", total.name, parts.join(", ")));
    }
    if let Some(needs) = sheet.money_needs() {
        let parts = Vec::from_iter(needs.cues.iter().map(|&cue| sheet.cues[cue].name.as_str()));
        let lacking = if needs.horizon {
            "a horizon"
        } else {
            "a rate of exchange"
        };
        notes.push(format!(
            "{} could be one total, given {lacking}. Add it to `totals`.",
            parts.join(", ")
        ));
    }
    open.extend((read_notes.iter()).filter_map(|note| OpenPoint::of_note(note, options)));
    open.extend((0..sheet.cues.len()).filter_map(|cue| OpenPoint::of_cue(&sheet, cue)));
    Ok(ReadTable {
        scenario,
        notes,
        open,
    })
}
