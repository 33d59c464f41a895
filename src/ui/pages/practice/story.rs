//! The cover stories, which dress the levels 20 to 80 in units. Their figures are made up.

use super::words;
use crate::model::practice::CUES;
use crate::ui::format::Numbers;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Story {
    #[default]
    Flats,
    Naval,
}

impl Story {
    fn words(self) -> &'static words::StoryWords {
        match self {
            Self::Flats => &words::FLATS,
            Self::Naval => &words::NAVAL,
        }
    }

    /// Each cue's values at the levels 20 and 80, the heaviest cue first.
    fn spans(self) -> [(f64, f64); CUES] {
        match self {
            Self::Flats => [(1100.0, 800.0), (50.0, 20.0), (40.0, 70.0), (60.0, 30.0)],
            Self::Naval => [(400.0, 1600.0), (11.0, 2.0), (8000.0, 2000.0), (0.1, 0.4)],
        }
    }

    pub fn question(self) -> &'static str {
        self.words().question
    }

    pub fn option(self, option: usize) -> &'static str {
        self.words().options[option]
    }

    pub fn cue(self, cue: usize) -> &'static str {
        self.words().cues[cue]
    }

    /// The words for a cue's two ends.
    pub fn ends(self) -> [&'static str; 2] {
        self.words().ends
    }

    pub fn value(self, cue: usize, level: u8) -> String {
        let (low, high) = self.spans()[cue];
        Numbers::default().precise(low + (high - low) * (f64::from(level) - 20.0) / 60.0)
    }
}
