//! Every word that the reader of tables knows, as data, in English, German, French, Spanish, Portuguese, Chinese and Japanese.
//!
//! The entries of a [`Words`] are in lower case. To teach the reader a word, add it to its list.

pub mod cells;
pub mod classroom;
pub mod headings;
pub mod ladders;
pub mod lines;
pub mod money;
pub mod senses;
pub mod units;

use std::collections::HashSet;
use std::ops::Range;
use std::sync::OnceLock;

/// No entry has more words than this.
const LONGEST_ENTRY: usize = 4;

/// A list with commas between its entries. One that starts with a hyphen may also end a compound, as in German,
/// Chinese and Japanese.
pub struct Words {
    list: &'static str,
    index: OnceLock<Index>,
}

struct Index {
    entries: HashSet<&'static str>,
    endings: Vec<&'static str>,
}

impl Words {
    const fn new(list: &'static str) -> Self {
        Self {
            list,
            index: OnceLock::new(),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = &'static str> {
        self.list.split(',')
    }

    /// Whether the whole of a text in lower case is an entry.
    pub fn has(&self, text: &str) -> bool {
        let Index { entries, endings } = self.index.get_or_init(|| Index {
            entries: self.entries().collect(),
            endings: (self.entries().filter_map(|entry| entry.strip_prefix('-')))
                .filter(|ending| ending.starts_with(char::is_alphabetic))
                .collect(),
        });
        entries.contains(text) || endings.iter().any(|ending| text.ends_with(ending))
    }

    /// The place among `words` of the entry that ends last, and of those the longest.
    pub fn last_in(&self, words: &[String]) -> Option<Range<usize>> {
        let ending_at = |end: usize| {
            (end.saturating_sub(LONGEST_ENTRY)..end)
                .map(move |start| start..end)
                .find(|place| self.has(&words[place.clone()].join(" ")))
        };
        (1..=words.len()).rev().find_map(ending_at)
    }

    pub fn is_in(&self, words: &[String]) -> bool {
        self.last_in(words).is_some()
    }
}

/// The first words of a heading, in lower case and without punctuation.
pub fn words_of(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(24)
        .map(str::to_lowercase)
        .collect()
}

/// Whether it is a Chinese character or a kana, between which no spaces stand.
pub fn is_east_asian(letter: char) -> bool {
    matches!(letter, '\u{3040}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}')
}
