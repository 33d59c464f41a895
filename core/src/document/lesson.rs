//! The lecturer's settings.

use super::{Lock, Section, Theme, is_default};
use serde::{Deserialize, Deserializer, Serialize};

/// What a lecturer has set for those who open the work.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lesson {
    /// The lecturer is still writing it, so only its theme applies.
    #[serde(skip_serializing_if = "is_default")]
    pub draft: bool,
    /// The sections that do not show.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "sections")]
    pub hide: Vec<Section>,
    /// What cannot be changed.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "locks")]
    pub lock: Vec<Lock>,
    /// The answer waits for a guess.
    #[serde(skip_serializing_if = "is_default")]
    pub guess: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub guessed: Option<String>,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "theme")]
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

// The format allows any name here. One that means nothing has no effect.

fn known<'de, D: Deserializer<'de>, T>(
    from: D,
    named: fn(&str) -> Option<T>,
) -> Result<Vec<T>, D::Error> {
    Ok(Vec::<String>::deserialize(from)?
        .iter()
        .filter_map(|name| named(name))
        .collect())
}

fn sections<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Section>, D::Error> {
    known(from, Section::named)
}

fn locks<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Lock>, D::Error> {
    known(from, Lock::named)
}

fn theme<'de, D: Deserializer<'de>>(from: D) -> Result<Theme, D::Error> {
    Ok(Theme::named(&String::deserialize(from)?).unwrap_or_default())
}
