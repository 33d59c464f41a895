//! What is only on screen: the cursor, a half-typed cell, the open panels and the remarks.
//!
//! It is neither saved nor undone.

use super::action::Input;
use super::analysis::Analysis;
use super::parts::{Measure, Overlay, Panel, Tab};
use super::words::advice;
use crate::model::strategy::Strategy;
use crate::sheet::{AmbiguousNumber, Selection, Spot};
use crate::web::job::HeldFile;

#[derive(Clone)]
pub struct Screen {
    pub selection: Selection,
    /// It shows once the user has been in the grid.
    pub has_cursor: bool,
    pub editor: Option<Editor>,
    pub notice: Option<Notice>,
    pub tab: Option<Tab>,
    pub panels: Vec<Panel>,
    /// The names of the bands of cues that are folded.
    pub folded: Vec<String>,
    pub why: Option<Strategy>,
    pub worth: Option<Measure>,
    pub overlay: Option<Overlay>,
    pub dismissed: Vec<Dismissed>,
    /// The results before the last change, while they are of the same options.
    pub before: Option<EarlierResults>,
    /// What was pasted or dropped before the reader arrived. The page is inert while that is on its way.
    pub unread: Option<Input>,
    /// The element has fired its events for the present results.
    pub is_announced: bool,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            selection: Selection::at(Spot::cell(0, 0)),
            has_cursor: false,
            tab: None,
            folded: Vec::new(),
            editor: None,
            notice: None,
            panels: Vec::new(),
            why: None,
            worth: None,
            overlay: None,
            dismissed: Vec::new(),
            before: None,
            unread: None,
            is_announced: false,
        }
    }
}

impl Screen {
    pub fn is_open(&self, panel: Panel) -> bool {
        self.panels.contains(&panel)
    }
}

#[derive(Clone)]
pub struct Editor {
    pub text: String,
    /// It was opened by typing, not on the cell's own text.
    pub overtyping: bool,
    /// A lesson locks the text. On a phone the editor still opens, for its buttons.
    pub locked: bool,
}

/// A remark on the last action.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Refused(String),
    Removed(String),
    /// Text that was pasted into the grid, and may be a table of its own.
    TableOrCells(String),
    /// The table that has just been read may be a newer version of this one. It may state other settings, in words.
    NewerVersion(Option<String>),
    /// It has the same headings, and other options.
    NewRound,
    /// An entry has turned round the direction that was guessed for this cue.
    Turned(usize),
    /// What taking its values changed, in sentences.
    Updated(String),
    /// The cursor could not move on, so more typing would overwrite the last value.
    AtEnd,
    /// A file, and the sheet of it that was asked for. Any later change ends the job, so a slow file never replaces newer work.
    Reading(HeldFile, Option<String>),
    /// A worker is reading a large table. This too ends with any later change.
    ReadingGrid,
    /// Every number in the last input that could be read either way.
    Ambiguous(Vec<AmbiguousNumber>),
}

/// A warning that the user has put away. It goes by name, so that it survives new values and a new order.
#[derive(Clone, PartialEq)]
pub enum Dismissed {
    UnknownLeader(String),
    RatingScale(String),
    FarValues(String),
}

/// As they were shown.
#[derive(Clone)]
pub struct EarlierResults {
    pub chances: Vec<String>,
    pub picks: Vec<(Strategy, String)>,
}

impl EarlierResults {
    /// `None` if the chances were still being worked out.
    pub fn of(analysis: &Analysis) -> Option<Self> {
        let pick = |strategy| {
            Some((
                strategy,
                advice::pick(analysis, &analysis.verdict(strategy)?.chosen),
            ))
        };
        Some(Self {
            chances: (0..analysis.option_count())
                .map(|option| analysis.chance(option))
                .collect::<Option<_>>()?,
            picks: Strategy::ALL.into_iter().filter_map(pick).collect(),
        })
    }
}
