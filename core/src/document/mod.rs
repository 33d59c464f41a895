//! The one stored form of a page's work. Links, saved files and autosave all hold it.
//!
//! Whatever was stored must open in every later release. `tests/samples` has one of each version.

mod first_release;
mod history;
mod lesson;
mod link;
mod locks;
mod names;
mod store;
mod table;
mod upgrade;
mod workspace;

use crate::json::{from_stored_json, to_json};
use crate::model::invalid::Invalid;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use lesson::{FurtherTable, Lesson, LessonId, Unread};
pub use link::unpack_link;
pub use names::{Lock, PageId, Section, Theme};
pub use store::{Area, SaveStatus, Saved, Source, Storage, WorkId, saved_work, short_fingerprint};
pub use upgrade::VERSION;
pub use workspace::{Address, Location, Workspace};

const FIRST_VERSION_WITH_CODES: u32 = 2;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    version: u32,
    pub page: PageId,
    pub title: String,
    /// What the work is about, and where its data come from.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lesson: Lesson,
    /// The page reads this itself, so the first download needs no other page's types.
    pub state: Box<RawValue>,
}

/// For `skip_serializing_if`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Why a link or file cannot be opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Unopenable {
    #[error("This link is cut short or damaged. Ask for it again, and copy all of it.")]
    BrokenLink,
    #[error("This is over 20 MB once unpacked, which is the limit.")]
    TooLarge,
    #[error(
        "This was saved in format version {0}, by a newer nextcue. Reload the page to update, or open it where it was made."
    )]
    Newer(u32),
    #[error("This nextcue has no page called “{0}”. Reload the page to update.")]
    UnknownPage(String),
    #[error("This nextcue has no example called “{0}”.")]
    UnknownExample(String),
    #[error("This is damaged, or is not nextcue’s: {0}")]
    Damaged(#[from] Invalid),
}

#[derive(Deserialize)]
struct PageName {
    page: String,
}

impl Document {
    /// `state` is JSON.
    pub fn new(page: PageId, title: &str, state: String) -> Self {
        Self {
            version: VERSION,
            page,
            title: title.to_owned(),
            note: String::new(),
            lesson: Lesson::default(),
            state: RawValue::from_string(state).expect("a state is written as JSON"),
        }
    }

    /// Reads a document of this format version or any earlier one.
    ///
    /// # Errors
    /// If it is from a newer version, or is no document.
    pub fn read(json: &str) -> Result<Self, Unopenable> {
        let json = upgrade::upgrade(json)?;
        let document: Self =
            from_stored_json(&json).map_err(|damage| match from_stored_json(&json) {
                Ok(PageName { page }) if page.parse::<PageId>().ok().is_none() => {
                    Unopenable::UnknownPage(page)
                }
                _ => damage.into(),
            })?;
        Ok(Self {
            version: VERSION,
            ..document
        })
    }

    /// Up to format version 6 a cue table could be followed by further tables. Those now open as a lesson in steps.
    pub fn opens_on(&self) -> PageId {
        match self.lesson.tables.is_empty() {
            true => self.page,
            false => PageId::Lesson,
        }
    }

    /// The fingerprint of a lesson that has none written in it. A theme is for the room, and makes no other lesson.
    pub fn lesson_fingerprint(mut self) -> LessonId {
        // Codes that a class already holds must still match their lecturer's draft after the format has moved on.
        (self.version, self.lesson.theme) = (FIRST_VERSION_WITH_CODES, Theme::Auto);
        LessonId(short_fingerprint(&self.to_json()))
    }

    pub fn to_json(&self) -> String {
        to_json(self)
    }
}
