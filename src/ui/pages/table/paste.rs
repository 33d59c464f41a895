//! What pasted text is: a whole new table, or a block for the cells at the cursor.

use crate::import::{
    Decimal, Grid, Note, ReadOptions, Reading, Token, Unreadable, read_table, split,
};
use crate::sheet::{Sheet, WordIndex};
use crate::web::job::HeldFile;
use std::rc::Rc;

/// How a pasted table was read, for the user to confirm or correct.
#[derive(Clone)]
pub struct Review {
    /// Gone once the sheet has been edited, since reading again would lose the edits.
    pub grid: Option<Rc<Grid>>,
    pub origin: Origin,
    pub options: ReadOptions,
    pub header: bool,
    pub decimal: Decimal,
    pub notes: Vec<Note>,
}

/// Where a table came from.
#[derive(Clone)]
pub struct Origin {
    pub title: String,
    /// A workbook of several sheets: the file, their names, and the one that was read.
    pub workbook: Option<(HeldFile, Vec<String>, usize)>,
}

pub fn read(
    grid: Rc<Grid>,
    options: ReadOptions,
    origin: Origin,
) -> Result<(Sheet, Review), Unreadable> {
    let mut reading = read_table(&grid, options)?;
    let review = Review {
        grid: Some(grid),
        origin,
        options,
        header: reading.header,
        decimal: reading.decimal,
        notes: std::mem::take(&mut reading.notes),
    };
    Ok((Sheet::new_table(reading), review))
}

pub fn read_text(text: &str) -> Result<(Sheet, Review), Unreadable> {
    let origin = Origin {
        title: super::words::PASTED_TITLE.to_owned(),
        workbook: None,
    };
    read(
        Rc::new(split(text, Reading::MAX_ROWS)?),
        ReadOptions::default(),
        origin,
    )
}

pub fn is_one_cell(text: &str) -> bool {
    !text
        .trim_end_matches(['\r', '\n'])
        .contains(['\t', '\n', '\r'])
}

/// Whether a table read from a paste brings names of its own, rather than values for the cells of `present`.
pub fn brings_names(pasted: &Sheet, header: bool, present: &Sheet) -> bool {
    let words: Vec<String> = present
        .cues
        .iter()
        .filter_map(|cue| cue.labels())
        .flatten()
        .cloned()
        .collect();
    let mut index = WordIndex::default();
    let mut is_name =
        |text: &str| Token::read(text) == Token::Word && index.find(&words, text).is_none();
    let is_given = |name: &&str| !name.starts_with("Option ") && !name.starts_with("Cue ");
    let names_options = pasted.option_names().filter(is_given).any(&mut is_name);
    let mut cue_names = pasted.cue_names().filter(is_given).peekable();
    names_options || (header && cue_names.peek().is_some() && cue_names.all(is_name))
}

/// A table that is read again keeps the directions that were chosen for its cues.
pub fn with_directions_of(earlier: &Sheet, mut sheet: Sheet) -> Sheet {
    for cue in &mut sheet.cues {
        let same = earlier
            .cues
            .iter()
            .find(|other| other.name == cue.name && other.kind == cue.kind);
        if let Some(direction) = same
            .filter(|other| !other.is_direction_guessed)
            .and_then(|other| other.direction)
        {
            cue.set_direction(direction);
        }
    }
    sheet
}
