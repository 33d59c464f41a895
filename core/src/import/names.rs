//! Makes every name tell one thing from the others.

use super::Note;
use crate::model::letters::Places;

/// Numbers the blank names and the repeats.
pub fn distinct_names<'a>(
    names: impl Iterator<Item = &'a str>,
    noun: &str,
    notes: &mut Vec<Note>,
) -> Vec<String> {
    let mut distinct: Vec<String> = Vec::new();
    // For each name, the last number that a repeat of it was given.
    let mut repeats: Vec<usize> = Vec::new();
    let mut places: Places = Places::default();
    for (index, name) in names.enumerate() {
        let words: Vec<&str> = name.split_whitespace().collect();
        let base = if words.is_empty() {
            format!("{noun} {}", index + 1)
        } else {
            words.join(" ")
        };
        let mut name = base.clone();
        let first = places.place(base.clone());
        let mut place = first;
        if repeats.get(first) == Some(&1) {
            notes.push(Note::Renamed { name: base.clone() });
        }
        while place < index {
            repeats[first] += 1;
            name = format!("{base} ({})", repeats[first]);
            place = places.place(name.clone());
        }
        repeats.push(1);
        distinct.push(name);
    }
    distinct
}
