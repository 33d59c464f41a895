//! One language beside the English: what it lacks, and what the app is given of it.

use crate::english::{EXAMPLES, English, Message};
use crate::pattern::{self, EMPHASIS, Part, Pattern};
use crate::pseudo::{PSEUDO_LANGUAGE, disguise};
use crate::{Fault, documents, names_in, read};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// In each language's folder. It has a line for each message, with a fingerprint of the English that was translated.
const RECORD: &str = "translated-from.txt";

/// What [`EMPHASIS`] becomes, so that a user's own asterisks stay as they are. `src/ui/language` splits at it.
const EMPHASIS_MARK: &str = "\u{e000}";

pub struct Translation<'a> {
    english: &'a English,
    code: String,
    /// By [`Message::name`].
    patterns: BTreeMap<String, Pattern>,
    /// The lines of its [`RECORD`].
    recorded: BTreeSet<String>,
}

/// What the app is given under one number.
#[derive(Debug, PartialEq)]
pub enum Entry {
    /// In Fluent. Its key is `m` and its number. An argument is `t` and its place, or `n` and that where it chooses.
    Own(String),
    /// The same, for a message that the language lacks. Its plurals follow English.
    English(String),
    Document(String),
}

fn line_of(message: &Message) -> String {
    format!("{} {}", message.name(), message.fingerprint())
}

impl<'a> Translation<'a> {
    /// # Errors
    /// Names each message whose arguments differ from the English, unless that has changed since.
    pub fn read(root: &Path, english: &'a English, code: &str) -> Result<Self, Fault> {
        if code == "en" || code == PSEUDO_LANGUAGE {
            return Self::derived(english, code);
        }
        let folder = root.join("locales").join(code);
        let mut patterns = BTreeMap::new();
        for file in names_in(&folder, ".ftl") {
            let place = format!("locales/{code}/{file}.ftl");
            let written = pattern::parse(&place, &read(&root.join(&place))?)?.into_iter();
            patterns.extend(written.map(|own| (format!("{file}/{}", own.key), own.pattern)));
        }
        let record = read(&folder.join(RECORD)).unwrap_or_default();
        let translation = Self {
            english,
            code: code.to_owned(),
            patterns,
            recorded: record.lines().map(str::to_owned).collect(),
        };
        translation.check()?;
        Ok(translation)
    }

    fn derived(english: &'a English, code: &str) -> Result<Self, Fault> {
        let mut patterns = BTreeMap::new();
        for message in &english.messages {
            let mut own = message.pattern.clone();
            pattern::visit(&mut own, &mut |part| match part {
                Part::Text(text) if code == PSEUDO_LANGUAGE => *text = disguise(text),
                _ => {}
            })?;
            patterns.insert(message.name(), own);
        }
        Ok(Self {
            english,
            code: code.to_owned(),
            patterns,
            recorded: english.messages.iter().map(line_of).collect(),
        })
    }

    fn check(&self) -> Result<(), Fault> {
        let fault = |message: &Message| {
            let uses = pattern::uses(self.current(message)?);
            let fault = uses.and_then(|uses| message.check(&uses)).err()?;
            let Message { file, key, .. } = message;
            Some(format!("locales/{}/{file}.ftl: {key}: {fault}", self.code))
        };
        let faults: Vec<Fault> = self.english.messages.iter().filter_map(fault).collect();
        match faults.is_empty() {
            true => Ok(()),
            false => Err(faults.join("\n")),
        }
    }

    /// `None` if there is no translation of today's English.
    fn current(&self, message: &Message) -> Option<&Pattern> {
        (self.patterns.get(&message.name())).filter(|_| self.recorded.contains(&line_of(message)))
    }

    /// The messages that show in English.
    pub fn lacking(&self) -> Vec<&'a Message> {
        let all = self.english.messages.iter();
        all.filter(|message| self.current(message).is_none())
            .collect()
    }

    /// The names of its messages that English does not have.
    pub fn unused(&self) -> Vec<&str> {
        let known: BTreeSet<String> = self.english.messages.iter().map(Message::name).collect();
        let names = self.patterns.keys().filter(|name| !known.contains(*name));
        names.map(String::as_str).collect()
    }

    /// Records that each message which it has is a translation of today's English.
    pub fn accept(&mut self, root: &Path) -> Result<(), Fault> {
        let all = self.english.messages.iter();
        let own = all.filter(|message| self.patterns.contains_key(&message.name()));
        self.recorded = own.map(line_of).collect();
        self.check()?;
        let lines: String = self
            .recorded
            .iter()
            .map(|line| format!("{line}\n"))
            .collect();
        let path = root.join("locales").join(&self.code).join(RECORD);
        std::fs::write(&path, lines).map_err(|error| format!("{}: {error}", path.display()))
    }

    /// By number.
    pub fn entries(&self) -> Vec<Entry> {
        let numbered = self.english.messages.iter().enumerate();
        let messages = numbered.map(|(number, message)| match self.current(message) {
            Some(own) => Entry::Own(packed(number, message, own)),
            None => Entry::English(packed(number, message, &message.pattern)),
        });
        let texts: BTreeMap<&str, String> = (self.english.messages.iter())
            .filter(|message| message.file == EXAMPLES)
            .filter_map(|message| Some((message.key.as_str(), plain(self.current(message)?))))
            .collect();
        let documents = self.english.documents.iter().map(|document| {
            Entry::Document(document.translated(&mut |text| {
                let own = texts.get(documents::key_of(text).as_str());
                own.map_or(text, String::as_str).to_owned()
            }))
        });
        messages.chain(documents).collect()
    }
}

fn edited(own: &Pattern, edit: &mut dyn FnMut(Part)) -> Pattern {
    let mut own = own.clone();
    pattern::visit(&mut own, edit).expect("it was checked as it was read");
    own
}

fn plain(own: &Pattern) -> String {
    let mut whole = String::new();
    edited(own, &mut |part| {
        if let Part::Text(text) = part {
            whole.push_str(text);
        }
    });
    whole
}

fn packed(number: usize, message: &Message, own: &Pattern) -> String {
    let rename = |letter: char, name: &mut String| {
        let before = message.arguments.iter().take_while(|own| own.name != *name);
        *name = format!("{letter}{}", before.count());
    };
    let own = edited(own, &mut |part| match part {
        Part::Text(text) => *text = text.replace(EMPHASIS, EMPHASIS_MARK),
        Part::Shown(name) => rename('t', name),
        Part::Choosing(name) => rename('n', name),
    });
    pattern::write(&format!("m{number}"), &own)
}
