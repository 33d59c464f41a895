//! The built-in examples, lessons and course. Each stays one English file, whose texts are swapped for translations.
//!
//! So every language has the same numbers and answers, and a text is translated alike wherever it stands.

use crate::{Fault, fingerprint, names_in, read};
use regex_lite::{Captures, Regex};
use std::path::Path;
use std::sync::LazyLock;

const FOLDERS: [&str; 3] = ["examples", "examples/data", "exercises"];
const FURTHER: [&str; 2] = ["course.json", "examples/past-flats.csv"];

/// The format's own labels of a yes/no cue, which the page words itself.
const TOKENS: [&str; 2] = ["No", "Yes"];

/// A string in JSON, and the colon that makes it a field's name.
static STRING: LazyLock<Regex> = LazyLock::new(|| regex(r#"("(?:[^"\\]|\\.)*")(\s*:)?"#));
static CELL: LazyLock<Regex> = LazyLock::new(|| regex(r"[^,\n]+"));
/// As in "Option 2". Such names share one translation.
static NUMBERED: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(Option|Cue|Target|Past flat)( \d+)$"));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are sound")
}

pub struct Document {
    /// Within `www`.
    pub path: String,
    text: String,
}

pub fn read_all(root: &Path) -> Result<Vec<Document>, Fault> {
    let www = root.join("www");
    let in_folders = FOLDERS.iter().flat_map(|folder| {
        let names = names_in(&www.join(folder), ".json").into_iter();
        names.map(move |name| format!("{folder}/{name}.json"))
    });
    let document = |path: String| read(&www.join(&path)).map(|text| Document { path, text });
    (in_folders.chain(FURTHER.map(str::to_owned)))
        .map(document)
        .collect()
}

/// Its first words and a fingerprint, so a text that is reworded has no translation.
pub fn key_of(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(3).collect();
    format!("{}-{}", words.join("-"), &fingerprint(text)[..4]).to_lowercase()
}

impl Document {
    pub fn texts(&self) -> Vec<String> {
        let mut texts = Vec::new();
        self.translated(&mut |text| {
            texts.push(text.to_owned());
            String::new()
        });
        texts
    }

    pub fn translated(&self, translate: &mut dyn FnMut(&str) -> String) -> String {
        let mut translate = |text: &str| match NUMBERED.captures(text) {
            Some(parts) => translate(&parts[1]) + &parts[2],
            None => translate(text),
        };
        if self.path.ends_with(".csv") {
            let swap = |cell: &Captures| match self.is_text("", &cell[0]) {
                true => translate(&cell[0]).replace(',', ""),
                false => cell[0].to_owned(),
            };
            return CELL.replace_all(&self.text, swap).into_owned();
        }
        let mut field = String::new();
        let swap = |found: &Captures| {
            let text: String = serde_json::from_str(&found[1]).unwrap_or_default();
            if found.get(2).is_some() {
                field = text;
            } else if self.is_text(&field, &text) {
                return serde_json::Value::from(translate(&text)).to_string();
            }
            found[0].to_owned()
        };
        STRING.replace_all(&self.text, swap).into_owned()
    }

    /// The format's own names begin in lower case, and short units are symbols.
    fn is_text(&self, field: &str, text: &str) -> bool {
        match field {
            // These name the columns of a built-in data set, which are the same for everyone.
            "cue" | "criterion" if self.text.contains("\"builtIn\"") => false,
            "unit" => text.chars().count() > 3,
            "action" => true,
            _ if TOKENS.contains(&text) => false,
            _ => text.starts_with(char::is_uppercase) || text.contains(' '),
        }
    }
}
