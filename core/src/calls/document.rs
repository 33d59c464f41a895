//! The one stored form of a page's work. Links, saved files and autosave all hold it.
//!
//! Whatever was stored must open in every later release. `tests/samples` has one of each version.

use super::{from_stored_json, to_json};
use crate::import::MAX_BYTES;
use crate::model::invalid::Invalid;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub const TABLE_PAGE: &str = "table";

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    version: u32,
    pub page: String,
    pub title: String,
    /// What the work is about, and where its data come from.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lesson: Lesson,
    /// The page reads this itself, so the first download needs no other page's types.
    pub state: Box<RawValue>,
}

/// What a lecturer has set for those who open the work.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lesson {
    /// The lecturer is still writing it, so only its theme applies.
    #[serde(skip_serializing_if = "is_default")]
    pub draft: bool,
    /// The panels that do not show.
    #[serde(skip_serializing_if = "is_default")]
    pub hide: Vec<String>,
    /// What cannot be changed; `all` is everything.
    #[serde(skip_serializing_if = "is_default")]
    pub lock: Vec<String>,
    /// The answer waits for a guess.
    #[serde(skip_serializing_if = "is_default")]
    pub guess: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub guessed: Option<String>,
    /// `light`, `dark` or `projector`. Empty follows the device.
    #[serde(skip_serializing_if = "is_default")]
    pub theme: String,
}

impl Lesson {
    pub fn hides(&self, panel: &str) -> bool {
        !self.draft && self.hide.iter().any(|hidden| hidden == panel)
    }

    pub fn locks(&self, part: &str) -> bool {
        !self.draft
            && self
                .lock
                .iter()
                .any(|locked| locked == part || locked == "all")
    }

    pub fn awaits_guess(&self) -> bool {
        !self.draft && self.guess && self.guessed.is_none()
    }
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Why a link or file cannot be opened.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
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
    #[error("This is damaged, or is not nextcue’s: {0}")]
    Damaged(#[from] Invalid),
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl Document {
    pub const VERSION: u32 = 1;

    /// `state` is JSON.
    pub fn new(page: &str, title: &str, state: String) -> Self {
        let state = RawValue::from_string(state).expect("a state is written as JSON");
        Self {
            version: Self::VERSION,
            page: page.to_owned(),
            title: title.to_owned(),
            note: String::new(),
            lesson: Lesson::default(),
            state,
        }
    }

    /// # Errors
    /// If it is from a newer version, or is no document.
    pub fn read(json: &str) -> Result<Self, Unopenable> {
        match from_stored_json::<Header>(json)?.version {
            Self::VERSION => Ok(from_stored_json(json)?),
            0 => Err(Invalid::new("version", "must be 1 or more").into()),
            newer => Err(Unopenable::Newer(newer)),
        }
    }

    /// From the part of a link after its `#`.
    ///
    /// # Errors
    /// As [`Self::read`], or if the link is broken or unpacks past the limit.
    pub fn from_link(fragment: &str) -> Result<Self, Unopenable> {
        let packed = fragment.rsplit('#').next().and_then(|fields| {
            fields
                .split('&')
                .find_map(|field| field.trim().strip_prefix("d="))
        });
        // Chat programs take the full stop or bracket after a link for part of it.
        let packed = packed
            .ok_or(Unopenable::BrokenLink)?
            .trim_end_matches(['.', ',', ')', '>']);
        let packed = URL_SAFE_NO_PAD
            .decode(packed)
            .map_err(|_| Unopenable::BrokenLink)?;
        // zlib's checksum catches a link with a changed letter.
        let json = decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => Unopenable::TooLarge,
                _ => Unopenable::BrokenLink,
            }
        })?;
        Self::read(std::str::from_utf8(&json).map_err(|_| Unopenable::BrokenLink)?)
    }

    /// The part of a link after its `#`. Naming the page lets the loader fetch the right download at once.
    pub fn to_link(&self) -> String {
        let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(
            to_json(self).as_bytes(),
            9,
        ));
        if self.page == TABLE_PAGE {
            format!("d={packed}")
        } else {
            format!("page={}&d={packed}", self.page)
        }
    }
}
