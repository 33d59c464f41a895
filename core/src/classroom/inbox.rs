//! Finds the hand-ins in any text: a chat, a mail, or the export of a poll, a form or a course system.

use super::code::PREFIX;
use super::{Attempt, LONGEST_NAME};
use crate::document::unpack_link;
use crate::vocabulary::classroom::{NO_SENDER, SENDER};
use crate::vocabulary::words_of;
use percent_encoding::percent_decode_str;

/// A course system takes 255 letters in a response. `www/element/scorm.ts` puts this before each further part of a code.
const FURTHER_PART: &str = "NC1X-";

/// A mail program breaks a long code or link into lines. So many are joined again.
const MOST_PIECES: usize = 400;

/// Something that was found on a line, or that should have been.
#[derive(Debug, PartialEq)]
pub struct Delivery {
    /// From 1.
    pub line: usize,
    /// The name or number beside it, if there is one.
    pub sender: String,
    pub parcel: Parcel,
}

#[derive(Debug, PartialEq)]
pub enum Parcel {
    Attempt(Attempt),
    /// A link's or a saved file's document, in JSON.
    Document(String),
    DamagedCode,
    DamagedLink,
    /// A line with no hand-in on it.
    Nothing,
}

pub fn deliveries(text: &str) -> Vec<Delivery> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim_start().starts_with('{') && !text.contains(PREFIX) {
        return vec![Delivery {
            line: 1,
            sender: String::new(),
            parcel: Parcel::Document(text.trim().to_owned()),
        }];
    }
    let lines: Vec<String> = text
        .lines()
        .flat_map(|line| line.split('\r'))
        .map(unwrapped)
        .collect();
    let (mut found, mut header, mut index) = (Vec::new(), None, 0);
    while let Some(line) = lines.get(index) {
        let (starts, sender, mut last_used) = (starts(line), sender(line, header.as_ref()), index);
        let is_header =
            starts.is_empty() && found.is_empty() && header.is_none() && Header::of(line).is_some();
        if is_header {
            header = Header::of(line);
        } else if starts.is_empty() && line.contains(char::is_alphanumeric) {
            found.push(Delivery {
                line: index + 1,
                sender: sender.clone(),
                parcel: Parcel::Nothing,
            });
        }
        for (start, kind) in starts {
            let (parcel, further_lines) = kind.open(&line[start..], &lines[index + 1..]);
            last_used = last_used.max(index + further_lines);
            found.push(Delivery {
                line: index + 1,
                sender: sender.clone(),
                parcel,
            });
        }
        index = last_used + 1;
    }
    found
}

/// A mail filter puts a link inside one of its own, and the next filter does so again.
fn unwrapped(line: &str) -> String {
    let decode = |line: &str| percent_decode_str(line).decode_utf8_lossy().into_owned();
    let plain = if line.contains("://") {
        decode(&decode(line))
    } else {
        line.to_owned()
    };
    plain
        .replace("&amp;", "&")
        .replace("d=3De", "d=e")
        .replace("__;", "$")
}

#[derive(Clone, Copy)]
enum Kind {
    Code,
    Link,
}

/// Where each code begins, and each link's `d=`.
fn starts(line: &str) -> Vec<(usize, Kind)> {
    let capitals = line.to_ascii_uppercase();
    let codes = capitals
        .match_indices(PREFIX)
        .map(|(start, _)| (start, Kind::Code));
    // What zlib has packed begins with an “e” in base 64.
    let links = line
        .match_indices("d=e")
        .filter(|(start, _)| line[..*start].ends_with(['#', '&', '*']));
    codes
        .chain(links.map(|(start, _)| (start, Kind::Link)))
        .collect()
}

impl Kind {
    /// The signs that `text` begins with, as far as they can belong to a code or a link.
    fn piece(self, text: &str) -> &str {
        let belongs = |letter: char| {
            letter.is_ascii_alphanumeric() || (matches!(self, Self::Link) && "-_".contains(letter))
        };
        &text[..text.find(|letter| !belongs(letter)).unwrap_or(text.len())]
    }

    fn read(self, text: &str) -> Option<Parcel> {
        match self {
            Self::Code => Attempt::from_code(text).ok().map(Parcel::Attempt),
            Self::Link => unpack_link(text).ok().map(Parcel::Document),
        }
    }

    /// Joins piece to piece until the checksum holds. Also gives how many of the `later` lines that took.
    fn open(self, rest: &str, later: &[String]) -> (Parcel, usize) {
        let (lead, damaged) = match self {
            Self::Code => (PREFIX.len(), Parcel::DamagedCode),
            Self::Link => ("d=".len(), Parcel::DamagedLink),
        };
        let first = &rest[..lead + self.piece(&rest[lead..]).len()];
        let lines = || {
            let later = later.iter().take(MOST_PIECES).map(String::as_str);
            [&rest[first.len()..]]
                .into_iter()
                .chain(later.take_while(|line| starts(line).is_empty()))
                .enumerate()
        };
        let join = |pieces: &mut dyn Iterator<Item = (usize, &str)>| {
            let mut whole = first.to_owned();
            [(0, "")]
                .into_iter()
                .chain(pieces.take(MOST_PIECES))
                .find_map(|(line, piece)| {
                    whole.push_str(self.piece(piece));
                    Some((self.read(&whole)?, line))
                })
        };
        let mut parts = lines().flat_map(|(index, line)| {
            line.split(FURTHER_PART)
                .skip(1)
                .map(move |part| (index, part))
        });
        let mut words = lines().flat_map(|(index, line)| {
            line.split_whitespace()
                .map(move |word| (index, word.trim_start_matches('>')))
        });
        join(&mut parts)
            .or_else(|| join(&mut words))
            .unwrap_or((damaged, 0))
    }
}

/// The first row of an export.
struct Header {
    separator: u8,
    /// The columns that say who a row is from.
    senders: Vec<usize>,
}

impl Header {
    fn of(line: &str) -> Option<Self> {
        let separator = separator(line)?;
        let is_sender = |heading: &str| {
            SENDER.is_in(&words_of(heading)) && !NO_SENDER.is_in(&words_of(heading))
        };
        let headings = cells(line, separator).into_iter().enumerate();
        let senders: Vec<usize> = headings
            .filter(|(_, heading)| is_sender(heading))
            .map(|(column, _)| column)
            .collect();
        (!senders.is_empty()).then_some(Self { separator, senders })
    }
}

fn separator(line: &str) -> Option<u8> {
    let count = |separator: &u8| line.bytes().filter(|letter| letter == separator).count();
    let commoner = || {
        [b',', b';']
            .into_iter()
            .max_by_key(count)
            .filter(|separator| count(separator) > 0)
    };
    line.contains('\t').then_some(b'\t').or_else(commoner)
}

fn cells(line: &str, separator: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator)
        .from_reader(line.as_bytes());
    let row = reader.records().flatten().next().unwrap_or_default();
    row.iter().map(str::to_owned).collect()
}

/// What the header's columns hold, or else the words of the line, less its hand-in and any time of day.
fn sender(line: &str, header: Option<&Header>) -> String {
    let cells = match (header, separator(line)) {
        (Some(Header { separator, senders }), _) => {
            let cells = cells(line, *separator);
            senders
                .iter()
                .filter_map(|&column| cells.get(column).cloned())
                .collect()
        }
        (None, Some(separator)) => cells(line, separator),
        (None, None) => vec![line.to_owned()],
    };
    let is_time = |word: &str| {
        let digits = word.trim_matches(['[', ']', '(', ')', ',']);
        ["AM", "PM", "-", ">"].contains(&digits)
            || (digits.contains([':', '/', '-', '.'])
                && !digits.trim_end_matches(':').chars().all(char::is_numeric)
                && !digits.contains(char::is_alphabetic))
    };
    let is_parcel = |word: &str| {
        word.contains("://") || word.contains(FURTHER_PART) || !starts(word).is_empty()
    };
    let words = cells
        .iter()
        .flat_map(|cell| cell.split_whitespace())
        .map(|word| match starts(word).first() {
            Some((start, Kind::Code)) => &word[..*start],
            _ => word,
        });
    let words: Vec<&str> = words
        .filter(|word| !is_parcel(word) && (header.is_some() || !is_time(word)))
        .collect();
    words
        .join(" ")
        .trim_matches([':', ' ', '<', '>'])
        .chars()
        .take(2 * LONGEST_NAME)
        .collect()
}
