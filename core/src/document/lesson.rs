//! The lecturer's settings.

use super::{Lock, Section, Theme, is_default};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use std::str::FromStr;

/// What a lecturer has set for those who open the work.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lesson {
    /// The lecturer is still writing it, so only its theme applies.
    #[serde(skip_serializing_if = "is_default")]
    pub draft: bool,
    /// The sections that do not show.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "known")]
    pub hide: Vec<Section>,
    /// What cannot be changed.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "known")]
    pub lock: Vec<Lock>,
    /// The answer waits for a guess.
    #[serde(skip_serializing_if = "is_default")]
    pub guess: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub guessed: Option<String>,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "theme")]
    pub theme: Theme,
    /// The student ends the table by choosing an option.
    #[serde(skip_serializing_if = "is_default")]
    pub choose: bool,
    /// The student is asked to hand in at the end.
    #[serde(rename = "handIn", skip_serializing_if = "is_default")]
    pub hand_in: bool,
    /// See [`super::Document::opens_on`]. Work that is open has none.
    #[serde(skip_serializing_if = "is_default")]
    pub tables: Vec<FurtherTable>,
    #[serde(skip_serializing_if = "is_default")]
    pub id: Option<LessonId>,
    /// In a draft: the fingerprint of what it asks. It keeps its `id` for as long as that stays the same.
    #[serde(rename = "idFor", skip_serializing_if = "is_default")]
    pub id_for: Option<LessonId>,
}

/// The fingerprint of a lesson as it was shared. Attempts name their lesson by it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FurtherTable {
    pub title: String,
    pub state: Unread,
}

/// JSON that is kept as it came, for someone else to read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unread(Box<RawValue>);

impl Unread {
    pub fn new(json: String) -> Self {
        Self(RawValue::from_string(json).expect("it is written as JSON"))
    }

    pub fn json(&self) -> &str {
        self.0.get()
    }
}

impl PartialEq for Unread {
    fn eq(&self, other: &Self) -> bool {
        self.json() == other.json()
    }
}

impl Lesson {
    /// What holds for work that takes the place of this lesson's. A lecturer's draft belongs to its own work alone. A student
    /// stays within what the lecturer shows and locks, and has nothing more to hand in.
    pub fn for_other_work(&self) -> Self {
        let plain = Self {
            theme: self.theme,
            ..Self::default()
        };
        match self.draft {
            true => plain,
            false => Self {
                hide: self.hide.clone(),
                lock: self.lock.clone(),
                guess: self.guess && !self.hand_in,
                ..plain
            },
        }
    }

    pub fn hides(&self, section: Section) -> bool {
        !self.draft && self.hide.contains(&section)
    }

    pub fn locks(&self, part: Lock) -> bool {
        !self.draft && (self.lock.contains(&part) || self.lock.contains(&Lock::All))
    }

    pub fn asks_choice(&self) -> bool {
        !self.draft && self.choose
    }

    pub fn awaits_guess(&self) -> bool {
        !self.draft && self.guess && self.guessed.is_none()
    }
}

// The format allows any name here. One that means nothing has no effect.

fn known<'de, D: Deserializer<'de>, T: FromStr>(from: D) -> Result<Vec<T>, D::Error> {
    let names = Vec::<String>::deserialize(from)?;
    Ok(names.iter().filter_map(|name| name.parse().ok()).collect())
}

fn theme<'de, D: Deserializer<'de>>(from: D) -> Result<Theme, D::Error> {
    Ok(String::deserialize(from)?.parse().unwrap_or_default())
}
