//! Why the tables of an experiment cannot be put together. Only the page reads them, so the words are its own.

use crate::model::invalid::Invalid;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExperimentTable {
    Cues,
    Objects,
    Questions,
    Choices,
}

/// `file` is the name of the one at fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Misfit {
    Missing(ExperimentTable),
    NoCueNames {
        file: String,
    },
    TooManyCues {
        file: String,
    },
    NotAllNumbers {
        file: String,
        column: String,
    },
    NoCueColumn {
        file: String,
        cue: String,
    },
    /// Questions are counted from 1. `objects` is the name of their file.
    UnknownObject {
        file: String,
        question: usize,
        is_first: bool,
        objects: String,
    },
    NotChoices {
        file: String,
        column: String,
    },
    WrongSize {
        file: String,
        people: usize,
        columns: usize,
        questions: usize,
        most_people: usize,
    },
    /// `questions` is the name of their file.
    NoQuestionColumn {
        file: String,
        question: String,
        questions: String,
    },
    Unusable(Invalid),
}
