//! What a list holds, for a refusal of its length.

use serde::{Deserialize, Serialize};

/// The lists that a person can make too long or too short through a page, which has a sentence for each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entries {
    Answers,
    Cells,
    Changes,
    Levels,
    LookUps,
    People,
    Rounds,
    StudyLevels,
    WhatIfs,
    Words,
    /// In the API's words, which may be empty.
    Other(String),
}

impl Entries {
    /// In the API's words.
    pub(super) fn noun(&self) -> &str {
        match self {
            Self::Answers => "answers",
            Self::Cells => "cells",
            Self::Changes => "changes",
            Self::Levels => "levels",
            Self::LookUps => "look-ups",
            Self::People => "people",
            Self::Rounds => "rounds",
            Self::StudyLevels => "values",
            Self::WhatIfs => "what-ifs",
            Self::Words => "words",
            Self::Other(noun) => noun,
        }
    }
}

impl From<&str> for Entries {
    fn from(noun: &str) -> Self {
        Self::Other(noun.to_owned())
    }
}
