//! How a piece of work lies in the browser's storage: in a slot of its own, under its identity.

use super::PageId;
use crate::json::{from_stored_json, to_json};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const PREFIX: &str = "nextcue:";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Area {
    /// Shared by all tabs, and kept when they close.
    Device,
    /// One tab's own, kept over a reload.
    Tab,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SaveStatus {
    Saved,
    Full,
    Forbidden,
}

/// The browser's storage, its clock and its randomness.
pub trait Storage {
    fn read(&self, area: Area, key: &str) -> Option<String>;
    fn write(&self, area: Area, key: &str, text: &str) -> SaveStatus;
    /// This and `keys` are of the device's area.
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// In milliseconds since 1970.
    fn now(&self) -> f64;
    fn fresh_number(&self) -> u64;
}

/// The identity of one piece of work, from the moment that it is opened. It is also the key of its slot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorkId(pub(super) String);

impl WorkId {
    pub(super) fn fresh(storage: &dyn Storage) -> Self {
        Self(format!("{PREFIX}{}", storage.fresh_number()))
    }
}

/// What a piece of work began as, and so which address opens it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    /// The user began it on the page. The page's plain address opens it.
    Own,
    Example(String),
    /// A link or a file, by the fingerprint of its text.
    Document(String),
}

impl Source {
    pub fn of_document(json: &str) -> Self {
        Self::Document(fingerprint(json.trim()))
    }
}

/// FNV-1a. Saved work is found by it, so unlike the standard hasher it must never change.
fn hash(text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

fn fingerprint(text: &str) -> String {
    hash(text).to_string()
}

/// For a hand-in code, in which every letter counts.
pub fn short_fingerprint(text: &str) -> u32 {
    let hash = hash(text);
    (hash ^ (hash >> 32)) as u32
}

/// The widget in which a piece of work began, and what as.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub widget: String,
    pub source: Source,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Slot<'a> {
    origin: Option<Origin>,
    /// The first release wrote this in place of `origin`: the widget, the page and a fingerprint, with spaces between.
    #[serde(default, skip_serializing)]
    context: String,
    saved_at: f64,
    edited: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    example: Option<String>,
    #[serde(borrow)]
    document: &'a RawValue,
}

/// All that the store needs of a document, in any format version.
#[derive(Deserialize)]
struct Heading {
    page: PageId,
    title: String,
}

/// A piece of work as it was last saved.
#[derive(Clone, Serialize, Deserialize)]
pub struct Saved {
    pub id: WorkId,
    /// `None` if no address opens it, but only the list of saved work.
    pub(super) origin: Option<Origin>,
    pub saved_at: f64,
    /// False for an example that was only looked at.
    pub is_listed: bool,
    /// The id of the example that it began as.
    pub example: Option<String>,
    pub page: PageId,
    pub title: String,
    /// The document.
    pub json: String,
}

impl Saved {
    pub fn with_json(self, json: String) -> Self {
        Self { json, ..self }
    }
}

pub(super) fn read(storage: &dyn Storage, id: &WorkId) -> Option<Saved> {
    let text = storage.read(Area::Device, &id.0)?;
    let Slot {
        origin,
        context,
        saved_at,
        edited,
        example,
        document,
    } = serde_json::from_str(&text).ok()?;
    let Heading { page, title } = from_stored_json(document.get()).ok()?;
    Some(Saved {
        id: id.clone(),
        origin: origin.or_else(|| origin_of_context(&context, page)),
        saved_at,
        is_listed: edited,
        example,
        page,
        title,
        json: document.get().to_owned(),
    })
}

/// The first release could file one page's work under another's context. Such work has no origin.
fn origin_of_context(context: &str, page: PageId) -> Option<Origin> {
    let (rest, print) = context.rsplit_once(' ')?;
    let (widget, filed_page) = rest.rsplit_once(' ')?;
    let source = if print == fingerprint("") {
        Source::Own
    } else {
        Source::Document(print.to_owned())
    };
    (filed_page == page.into_str()).then(|| Origin {
        widget: widget.to_owned(),
        source,
    })
}

pub(super) fn write(
    storage: &dyn Storage,
    id: &WorkId,
    origin: Option<&Origin>,
    saved_at: f64,
    is_listed: bool,
    example: Option<String>,
    json: &str,
) -> SaveStatus {
    let document = serde_json::from_str(json).expect("a document is written as JSON");
    let slot = Slot {
        origin: origin.cloned(),
        context: String::new(),
        saved_at,
        edited: is_listed,
        example,
        document,
    };
    storage.write(Area::Device, &id.0, &to_json(&slot))
}

/// Every slot of a page, the newest first.
pub(super) fn slots(storage: &dyn Storage, page: PageId) -> Vec<Saved> {
    let mut slots: Vec<Saved> = Vec::new();
    let ids = storage
        .keys()
        .into_iter()
        .filter(|key| key.starts_with(PREFIX));
    for saved in ids
        .filter_map(|key| read(storage, &WorkId(key)))
        .filter(|saved| saved.page == page)
    {
        insert_by_age(&mut slots, saved, |saved| saved.saved_at);
    }
    slots
}

/// Keeps a short list in order, the newest first.
pub(super) fn insert_by_age<T>(list: &mut Vec<T>, entry: T, time: fn(&T) -> f64) {
    list.insert(
        list.partition_point(|other| time(other) > time(&entry)),
        entry,
    );
}

/// The work on a page that the user has put something into or has followed a link to, the newest first.
pub fn saved_work(storage: &dyn Storage, page: PageId) -> Vec<Saved> {
    slots(storage, page)
        .into_iter()
        .filter(|saved| saved.is_listed)
        .collect()
}
