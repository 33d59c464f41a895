//! What pasted text is: a whole new table, or a block for the cells at the cursor.

use crate::api::ReadGrid;
use crate::import::{
    Grid, Layout, Matrix, Note, ReadOptions, Reading, Role, Split, Token, Unreadable, Way,
    WordIndex, is_markdown, split_plain,
};
use crate::sheet::{Entry, Sheet};
use crate::web::job::HeldFile;
use crate::web::piece::{Piece, piece};
use std::rc::Rc;

pub static MARKDOWN: Piece<Split> = piece!(markdown, Split, crate::import::split);

/// Markdown waits for its piece before it comes here.
pub fn split(text: &str, max_rows: usize) -> Result<Grid, Unreadable> {
    MARKDOWN
        .get()
        .filter(|_| is_markdown(text))
        .unwrap_or(split_plain)(text, max_rows)
}

/// How a pasted table was read, for the user to confirm or correct.
#[derive(Clone)]
pub struct Review {
    pub grid: Rc<Grid>,
    pub origin: Origin,
    pub options: ReadOptions,
    pub matrix: Rc<Matrix>,
    pub layout: Layout,
    pub notes: Vec<Note>,
    /// As it was read, to tell the user's own changes from.
    pub sheet: Rc<Sheet>,
    /// The first row and column of the source that are on show.
    pub corner: (usize, usize),
    /// The reading that this one corrects, to which Undo goes back.
    pub earlier: Option<Rc<Self>>,
}

/// Before the user has answered anything about a table.
pub fn first_options() -> ReadOptions {
    ReadOptions {
        custom: crate::ui::language::decimal(),
        ..ReadOptions::default()
    }
}

impl Review {
    pub fn new(grid: Rc<Grid>, options: ReadOptions, origin: Origin, mut read: ReadGrid) -> Self {
        // A worker names its totals in English.
        read.sheet.guess_totals();
        Self {
            matrix: Rc::new(Matrix::new(&grid).expect("the grid has been read")),
            grid,
            origin,
            options,
            layout: read.layout,
            notes: read.notes,
            sheet: Rc::new(read.sheet),
            corner: (0, 0),
            earlier: None,
        }
    }

    pub fn title(&self) -> String {
        let names = || Vec::from_iter(self.sheet.option_names().map(str::to_owned));
        (self.origin.title.clone())
            .or_else(|| title_above(self))
            .unwrap_or_else(|| super::words::review::title(&names()))
    }

    pub fn has_header(&self) -> bool {
        self.layout.roles(Way::Rows).contains(&Role::Names)
    }

    /// The review that goes with a sheet which has come back, if one does.
    pub fn after_undo(self, sheet: &Sheet) -> Option<Self> {
        let earlier = self.earlier.as_deref().filter(|earlier| {
            earlier.sheet.has_names_of(sheet)
                && (!self.sheet.has_names_of(sheet) || earlier.sheet.cues == sheet.cues)
        });
        earlier
            .cloned()
            .or(Some(self).filter(|review| review.sheet.has_names_of(sheet)))
    }
}

/// Where a table came from.
#[derive(Clone, Default)]
pub struct Origin {
    /// Pasted text has none.
    pub title: Option<String>,
    /// A workbook of several sheets: the file, their names, and the one that was read.
    pub workbook: Option<(HeldFile, Vec<String>, usize)>,
}

/// The plain text of a paste, unless it has lost cells or rows that `from_html` has.
pub fn best_text(plain: String, from_html: Option<String>) -> String {
    let shape = |text: &str| {
        split(text, Reading::MAX_ROWS).map(|grid| {
            grid.rows
                .iter()
                .map(|row| row.cells().map(|cell| cell.0).collect())
                .collect::<Vec<Vec<usize>>>()
        })
    };
    from_html
        .filter(|html| !is_one_cell(html) && shape(html).is_ok() && shape(html) != shape(&plain))
        .unwrap_or(plain)
}

/// The text of a first row that has one cell, and is no part of the table.
fn title_above(review: &Review) -> Option<String> {
    let first = review
        .grid
        .rows
        .iter()
        .find(|row| row.filled() > 0)
        .filter(|row| row.filled() == 1)?;
    review.notes.iter().find_map(|note| match note {
        Note::LeftOut { row, text } if *row == first.number => Some(text.clone()),
        _ => None,
    })
}

/// Whether it is a link to some work, from Share.
pub fn is_link(text: &str) -> bool {
    let fields = text
        .trim()
        .split_once('#')
        .filter(|_| !text.trim().contains(char::is_whitespace));
    fields.is_some_and(|(_, fields)| fields.split('&').any(|field| field.starts_with("d=")))
}

pub fn is_one_cell(text: &str) -> bool {
    !text
        .trim_end_matches(['\r', '\n'])
        .contains(['\t', '\n', '\r'])
}

/// Whether it has no value and no name of the user's, so that a pasted table can only be meant in its place.
pub fn is_blank(sheet: &Sheet) -> bool {
    let mut names = sheet.option_names().chain(sheet.cue_names());
    names.all(|name| crate::spelling::current().is_default_name(name))
        && (sheet.cells()).all(|(_, _, cell)| cell.entry == Entry::Unknown)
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
    let is_given = |name: &&str| !crate::spelling::current().is_default_name(name);
    let names_options = pasted.option_names().filter(is_given).any(&mut is_name);
    let mut cue_names = pasted.cue_names().filter(is_given).peekable();
    names_options || (header && cue_names.peek().is_some() && cue_names.all(is_name))
}
