//! The parts of the page that can be opened.

use crate::model::advice::LONGEST_ERRAND;
use crate::model::strategy::Strategy;
use crate::sheet::Sheet;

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
    Preferences,
    LookUps,
    Assumptions,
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    Cue(usize),
    OptionNote(usize),
    /// The note and the cost of a cell, by option and cue.
    CellNote(usize, usize),
    /// The values of one look-up, which all become the finding of this number.
    LookUp {
        index: usize,
        finding: usize,
    },
    /// The same for some cues of one option.
    Errand {
        option: usize,
        cues: [Option<usize>; LONGEST_ERRAND],
        finding: usize,
    },
    /// The musts of all cues.
    Limits,
    Paste,
    /// The ways to take the table out again.
    Copy,
    Record,
    /// The strategies step by step, starting with this one.
    Play(Strategy),
}

impl Overlay {
    /// Whether what it is about is still in the table.
    pub fn fits(self, sheet: &Sheet) -> bool {
        match self {
            Self::Cue(cue) => cue < sheet.cues.len(),
            Self::OptionNote(option) => option < sheet.options.len(),
            Self::CellNote(option, cue) => option < sheet.options.len() && cue < sheet.cues.len(),
            Self::LookUp { index, .. } => index < sheet.looks.len(),
            Self::Errand { option, cues, .. } => {
                option < sheet.options.len()
                    && cues.iter().flatten().all(|&cue| cue < sheet.cues.len())
            }
            Self::Limits | Self::Paste | Self::Copy | Self::Record | Self::Play(_) => true,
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
