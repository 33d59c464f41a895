//! The app's words, from the files in `locales` to what the program and the browser are given.
//!
//! `build.rs` makes a typed function of each English message, which knows the message only by its number. The site's
//! build packs each language under those numbers.

mod documents;
mod english;
mod pattern;
mod pseudo;
mod rust;
mod translation;

use std::path::{Path, PathBuf};

pub use english::{English, Message};
pub use pseudo::PSEUDO_LANGUAGE;
pub use rust::rust_source;
pub use translation::{Entry, Translation};

/// What is wrong with a file, in words that name the place.
pub type Fault = String;

/// The project's folder.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub struct Language {
    pub code: String,
    /// In the language itself.
    pub name: String,
    pub has_decimal_comma: bool,
}

/// English comes first.
pub fn languages(root: &Path) -> Result<Vec<Language>, Fault> {
    let list: Vec<serde_json::Value> =
        serde_json::from_str(&read(&root.join("locales/languages.json"))?)
            .map_err(|error| format!("locales/languages.json: {error}"))?;
    let language = |line: &serde_json::Value| {
        Some(Language {
            code: line["code"].as_str()?.to_owned(),
            name: line["name"].as_str()?.to_owned(),
            has_decimal_comma: line["decimal"].as_str()? == ",",
        })
    };
    (list.iter().map(language).collect::<Option<_>>())
        .ok_or("locales/languages.json: each line needs a code, a name and a decimal".to_owned())
}

/// With the line ends that it has in the repository.
fn read(path: &Path) -> Result<String, Fault> {
    std::fs::read_to_string(path)
        .map(|text| text.replace("\r\n", "\n"))
        .map_err(|error| format!("{}: {error}", path.display()))
}

/// The names of a folder's files that have this ending, without it and in order.
fn names_in(folder: &Path, ending: &str) -> Vec<String> {
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = files
        .filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(ending)?.to_owned()))
        .collect();
    names.sort();
    names
}

fn fingerprint(text: &str) -> String {
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(text.as_bytes());
    format!("{sum:08x}")
}
