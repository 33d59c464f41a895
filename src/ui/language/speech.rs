//! What the functions of the messages call. Each gives its mark, which holds its number, as in `¶12;`.

use super::{Joint, Language, all};
use crate::ui::format::Numbers;
use crate::web::speaker::Speaker;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;

/// Stands on either side of the words that are to stand out.
const EMPHASIS_MARK: char = '\u{e000}';

/// A large grid has some thousands of sentences.
const MOST_REMEMBERED: usize = 20_000;

struct Speech {
    speaker: Box<dyn Speaker>,
    language: &'static Language,
    /// The messages with no arguments that have been asked for, by number.
    texts: RefCell<Vec<Option<&'static str>>>,
    /// Those with arguments, by their mark and arguments. A redraw asks for the same again, and the speaker is slow to reach.
    sentences: RefCell<HashMap<String, String>>,
}

thread_local! {
    static SPEECH: Cell<Option<&'static Speech>> = const { Cell::new(None) };
}

/// Gives the program its language, before anything is drawn. The pseudo-language writes numbers as English does.
pub fn begin(speaker: Box<dyn Speaker>) {
    let code = speaker.code();
    let language = all().iter().find(|language| language.code == code);
    SPEECH.set(Some(Box::leak(Box::new(Speech {
        speaker,
        sentences: RefCell::default(),
        language: language.unwrap_or(&all()[0]),
        texts: RefCell::default(),
    }))));
    super::spelling::spelling().adopt();
}

fn speech() -> &'static Speech {
    #[cfg(test)]
    if SPEECH.get().is_none() {
        super::speak("en");
    }
    SPEECH.get().expect("the element gives a language first")
}

pub fn current() -> &'static Language {
    speech().language
}

pub(super) fn list(items: &[&str], joint: Joint) -> String {
    match items {
        [] => String::new(),
        [only] => (*only).to_owned(),
        _ => speech().speaker.list(items, joint),
    }
}

fn number_in(mark: &str) -> usize {
    let digits = mark.bytes().filter(u8::is_ascii_digit);
    digits.fold(0, |number, digit| 10 * number + usize::from(digit - b'0'))
}

// None of these is inlined, since the build must find each mark whole in the program.

#[inline(never)]
pub fn text(mark: &'static str) -> &'static str {
    let (number, speech) = (number_in(mark), speech());
    let mut texts = speech.texts.borrow_mut();
    if texts.len() <= number {
        texts.resize(number + 1, None);
    }
    texts[number].get_or_insert_with(|| speech.speaker.format(number, &[], &[]).leak())
}

pub enum Argument<'a> {
    Text(&'a str),
    Count(usize),
}

#[inline(never)]
pub fn format(mark: &'static str, arguments: &[Argument]) -> String {
    let mut key = String::with_capacity(64) + mark;
    for argument in arguments {
        match *argument {
            Argument::Text(text) => key.extend(text.split(EMPHASIS_MARK)),
            Argument::Count(count) => key.push_str(&count.to_string()),
        }
        key.push(EMPHASIS_MARK);
    }
    if let Some(sentence) = speech().sentences.borrow().get(&key) {
        return sentence.clone();
    }
    let sentence = ask_speaker(mark, arguments);
    let mut sentences = speech().sentences.borrow_mut();
    if sentences.len() == MOST_REMEMBERED {
        sentences.clear();
    }
    sentences.insert(key, sentence.clone());
    sentence
}

fn ask_speaker(mark: &str, arguments: &[Argument]) -> String {
    let (written, counts): (Vec<String>, Vec<usize>) = (arguments.iter())
        .map(|argument| match *argument {
            Argument::Text(text) => (text.replace(EMPHASIS_MARK, ""), 0),
            Argument::Count(count) => (Numbers::default().shown(count as f64), count),
        })
        .unzip();
    let texts: Vec<&str> = written.iter().map(String::as_str).collect();
    speech().speaker.format(number_in(mark), &texts, &counts)
}

/// A sentence whose middle stands out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Emphasised {
    pub before: String,
    pub middle: String,
    pub after: String,
}

impl Emphasised {
    pub fn plain(&self) -> String {
        [self.before.as_str(), &self.middle, &self.after].concat()
    }
}

#[inline(never)]
pub fn emphasised(mark: &'static str, arguments: &[Argument]) -> Emphasised {
    let whole = format(mark, arguments);
    let mut parts = whole.splitn(3, EMPHASIS_MARK);
    let mut next = || parts.next().unwrap_or_default().replace(EMPHASIS_MARK, "");
    Emphasised {
        before: next(),
        middle: next(),
        after: next(),
    }
}
