//! The English messages, from which all else follows. A message's number is its place among them.

use crate::documents::{self, Document};
use crate::pattern::{self, Pattern, Uses, Written};
use crate::{Fault, fingerprint, names_in, read};
use std::path::Path;

/// The texts of the documents are its messages. English has no such file.
pub const EXAMPLES: &str = "examples";

pub struct English {
    pub messages: Vec<Message>,
    /// Their numbers follow those of the messages.
    pub(crate) documents: Vec<Document>,
}

pub struct Message {
    pub file: String,
    pub key: String,
    pub(crate) comment: Vec<String>,
    pub(crate) arguments: Vec<Argument>,
    pub(crate) pattern: Pattern,
    pub(crate) uses: Uses,
}

pub struct Argument {
    pub name: String,
    pub is_count: bool,
}

impl English {
    pub fn read(root: &Path) -> Result<Self, Fault> {
        let mut messages = Vec::new();
        for file in names_in(&root.join("locales/en"), ".ftl") {
            let place = format!("locales/en/{file}.ftl");
            for written in pattern::parse(&place, &read(&root.join(&place))?)? {
                let place = format!("{place}: {}", written.key);
                let message = Message::new(&file, written);
                messages.push(message.map_err(|fault| format!("{place}: {fault}"))?);
            }
        }
        let documents = documents::read_all(root)?;
        for document in &documents {
            for text in document.texts() {
                let key = documents::key_of(&text);
                if messages.iter().all(|message| message.key != key) {
                    let written = Written {
                        key,
                        comment: vec![format!("In {}", document.path)],
                        pattern: pattern::of_text(&text),
                    };
                    messages.push(Message::new(EXAMPLES, written)?);
                }
            }
        }
        Ok(Self {
            messages,
            documents,
        })
    }
}

impl Message {
    pub(crate) fn new(file: &str, written: Written) -> Result<Self, Fault> {
        let declared = (written.comment.last())
            .and_then(|line| line.strip_prefix('(')?.strip_suffix(')'))
            .into_iter()
            .flat_map(|list| list.split(", "));
        let arguments = declared.map(|text| Argument {
            name: text.trim_end_matches(": count").to_owned(),
            is_count: text.ends_with(": count"),
        });
        let message = Self {
            file: file.to_owned(),
            arguments: arguments.collect(),
            uses: pattern::uses(&written.pattern)?,
            key: written.key,
            comment: written.comment,
            pattern: written.pattern,
        };
        message.check(&message.uses)?;
        Ok(message)
    }

    /// Whether a wording of it has the same arguments. A count that English does not show may be left out.
    pub(crate) fn check(&self, uses: &Uses) -> Result<(), Fault> {
        let argument = |name: &String| self.arguments.iter().find(|own| own.name == *name);
        if let Some(name) = uses.shown.iter().find(|name| argument(name).is_none()) {
            return Err(format!("${name} is not declared as an argument"));
        }
        let is_count = |name| argument(name).is_some_and(|own| own.is_count);
        if let Some(name) = uses.choosing.iter().find(|name| !is_count(name)) {
            return Err(format!("${name} chooses a variant, but is no count"));
        }
        let is_needed = |own: &&Argument| !own.is_count || self.uses.shown.contains(&own.name);
        let mut needed = self.arguments.iter().filter(is_needed);
        if let Some(own) = needed.find(|own| !uses.shown.contains(&own.name)) {
            return Err(format!("${} is left out", own.name));
        }
        if uses.has_emphasis != self.uses.has_emphasis {
            return Err("its ** are not as in the English".to_owned());
        }
        Ok(())
    }

    /// As `table-step/find-out-next`.
    pub fn name(&self) -> String {
        format!("{}/{}", self.file, self.key)
    }

    /// As a translator is given it.
    pub fn source(&self) -> String {
        let comment = self.comment.iter().map(|line| format!("# {line}\n"));
        comment.collect::<String>() + &pattern::write(&self.key, &self.pattern)
    }

    /// It changes with the wording, and not with the comment.
    pub(crate) fn fingerprint(&self) -> String {
        fingerprint(&pattern::write(&self.key, &self.pattern))
    }
}
