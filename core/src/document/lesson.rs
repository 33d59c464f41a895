//! The lecturer's settings.

use super::{Lock, Section, Theme, is_default};
use serde::{Deserialize, Serialize};

/// What a lecturer has set for those who open the work.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lesson {
    /// The lecturer is still writing it, so only its theme applies.
    #[serde(skip_serializing_if = "is_default")]
    pub draft: bool,
    /// The sections that do not show.
    #[serde(skip_serializing_if = "is_default")]
    pub hide: Vec<Section>,
    /// What cannot be changed.
    #[serde(skip_serializing_if = "is_default")]
    pub lock: Vec<Lock>,
    /// The answer waits for a guess.
    #[serde(skip_serializing_if = "is_default")]
    pub guess: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub guessed: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub theme: Theme,
}

impl Lesson {
    pub fn hides(&self, section: Section) -> bool {
        !self.draft && self.hide.contains(&section)
    }

    pub fn locks(&self, part: Lock) -> bool {
        !self.draft && (self.lock.contains(&part) || self.lock.contains(&Lock::All))
    }

    pub fn awaits_guess(&self) -> bool {
        !self.draft && self.guess && self.guessed.is_none()
    }
}
