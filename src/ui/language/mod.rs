//! The language that the app speaks.
//!
//! A running program has one language for life. Widgets that differ in language each get a program of their own, so no
//! drawing can be in the wrong one, and nothing has to be handed down to say which.

#[cfg(test)]
mod from_files;
pub mod speech;
mod spelling;

use super::messages::{LANGUAGES, common};
use crate::import::Decimal;

pub use crate::web::speaker::Joint;
#[cfg(test)]
pub use from_files::speak;
pub use speech::{Emphasised, current};
pub use spelling::sheet_words;

/// A message with no arguments, where a constant needs one.
pub type Text = fn() -> &'static str;

/// A line of `locales/languages.json`.
#[derive(PartialEq)]
pub struct Language {
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
    pub has_decimal_comma: bool,
}

/// English comes first.
pub fn all() -> &'static [Language] {
    LANGUAGES
}

pub fn decimal() -> Decimal {
    match current().has_decimal_comma {
        true => Decimal::Comma,
        false => Decimal::Point,
    }
}

/// "A, B and C", however long it is.
pub fn list(items: &[impl AsRef<str>], joint: Joint) -> String {
    speech::list(&items.iter().map(AsRef::as_ref).collect::<Vec<_>>(), joint)
}

/// "A, B, C", with no word before the last.
pub fn commas(items: &[impl AsRef<str>]) -> String {
    Vec::from_iter(items.iter().map(AsRef::as_ref)).join(common::between_items())
}

/// Whole sentences, one after another. Any that is empty is left out.
pub fn sentences(all: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for sentence in all {
        append(&mut text, sentence.as_ref());
    }
    text
}

fn append(text: &mut String, sentence: &str) {
    if !text.is_empty() && !sentence.is_empty() {
        text.push_str(common::between_sentences());
    }
    text.push_str(sentence);
}
