//! The speaker of the native tests. It is given the same entries as the browser's.

use super::{Joint, speech};
use crate::web::speaker::Speaker;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use messages::{English, Entry, Translation, root};
use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};

struct FromFiles {
    code: &'static str,
    entries: Vec<Entry>,
    bundle: FluentBundle<FluentResource>,
}

static ENGLISH: LazyLock<English> = LazyLock::new(|| English::read(&root()).unwrap());
static READ: Mutex<BTreeMap<&str, &FromFiles>> = Mutex::new(BTreeMap::new());

/// For the rest of this test.
pub fn speak(code: &'static str) {
    let mut read = READ.lock().unwrap();
    let speaker = *(read.entry(code)).or_insert_with(|| Box::leak(Box::new(FromFiles::new(code))));
    speech::begin(Box::new(speaker));
}

impl FromFiles {
    fn new(code: &'static str) -> Self {
        let entries = Translation::read(&root(), &ENGLISH, code)
            .unwrap()
            .entries();
        let source = entries.iter().filter_map(|entry| match entry {
            Entry::Own(text) | Entry::English(text) => Some(text.as_str()),
            Entry::Document(_) => None,
        });
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap()]);
        bundle.set_use_isolating(false);
        (bundle.add_resource(FluentResource::try_new(source.collect()).unwrap())).unwrap();
        Self {
            code,
            entries,
            bundle,
        }
    }
}

impl Speaker for &FromFiles {
    fn code(&self) -> String {
        self.code.to_owned()
    }

    fn format(&self, number: usize, texts: &[&str], counts: &[usize]) -> String {
        if let Entry::Document(text) = &self.entries[number] {
            return text.clone();
        }
        let (mut arguments, mut errors) = (FluentArgs::new(), Vec::new());
        for (place, (text, count)) in texts.iter().zip(counts).enumerate() {
            arguments.set(format!("t{place}"), *text);
            arguments.set(format!("n{place}"), count);
        }
        let message = self.bundle.get_message(&format!("m{number}")).unwrap();
        let text =
            (self.bundle).format_pattern(message.value().unwrap(), Some(&arguments), &mut errors);
        assert_eq!(errors, []);
        text.into_owned()
    }

    /// Lists are the browser's work. These are English, with signs for words in any other language.
    fn list(&self, items: &[&str], joint: Joint) -> String {
        let (last, rest) = items.split_last().unwrap();
        let word = match (joint, self.code) {
            (Joint::And, "en") => " and ",
            (Joint::Or, "en") => " or ",
            (Joint::And, _) => " & ",
            (Joint::Or, _) => " / ",
        };
        format!("{}{word}{last}", rest.join(", "))
    }
}
