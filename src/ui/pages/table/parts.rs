//! The parts of the page that can be opened.

use crate::model::strategy::Strategy;
use crate::sheet::Sheet;
use std::rc::Rc;

/// One at most is open, under the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    WhatMatters,
    FindOut,
    WhatIf,
    Strategies,
    PastCases,
    Record,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    WhyThis,
    /// The figures behind the reason.
    Gains,
    Measures,
    /// What each cue adds to a score, written into the cells.
    Parts,
    /// The source of a table that has just been read. It opens by itself unless that is a plain one.
    Source,
    Totals,
    Costs,
    OwnStrategy,
    OwnCues,
    AllChances,
    Tool(Tool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    WhatIf,
    Plan,
    Learn,
    Validities,
    OpenInPage,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Cue(usize),
    OptionNote(usize),
    /// The note and the cost of a cell, by option and cue.
    CellNote(usize, usize),
    /// Fields for some cells, by option and cue. Their values all become the finding of this number.
    Values {
        title: String,
        cells: Vec<(usize, usize)>,
        finding: usize,
    },
    Paste,
    /// A colleague's version of the table, and the document that it came in.
    Merge(Rc<Sheet>, Rc<str>),
    /// The strategies step by step, starting with this one.
    Play(Strategy),
}

impl Overlay {
    pub fn values(sheet: &Sheet, title: &str, cells: Vec<(usize, usize)>) -> Self {
        Self::Values {
            title: title.to_owned(),
            cells,
            finding: sheet.next_finding(),
        }
    }

    /// Whether it can stay open once the table has changed to this.
    pub fn fits(&self, sheet: &Sheet) -> bool {
        let has =
            |option: usize, cue: usize| option < sheet.options.len() && cue < sheet.cues.len();
        match *self {
            Self::Cue(cue) => has(0, cue),
            Self::OptionNote(option) => has(option, 0),
            Self::CellNote(option, cue) => has(option, cue),
            Self::Values { ref cells, .. } => cells.iter().all(|&(option, cue)| has(option, cue)),
            Self::Merge(..) => false,
            Self::Paste | Self::Play(_) => true,
        }
    }
}

/// What the overlay on the unknown cells shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Probability,
    Information,
    Worth,
}
