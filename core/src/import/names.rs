//! Makes every name tell one thing from the others.

use super::Note;
use std::collections::HashMap;

/// Numbers the blank names and the repeats.
pub fn distinct_names<'a>(
    names: impl Iterator<Item = &'a str>,
    numbered: fn(usize) -> String,
    notes: &mut Vec<Note>,
) -> Vec<String> {
    let mut distinct: Vec<String> = Vec::new();
    // For each name, the last number that a repeat of it was given.
    let mut repeats: HashMap<String, usize> = HashMap::new();
    for (index, name) in names.enumerate() {
        let words: Vec<&str> = name.split_whitespace().collect();
        let base = if words.is_empty() {
            numbered(index + 1)
        } else {
            words.join(" ")
        };
        let mut name = base.clone();
        let mut number = repeats.get(&base).copied().unwrap_or(0);
        if number == 1 {
            notes.push(Note::Renamed { name: base.clone() });
        }
        while repeats.contains_key(&name) {
            number += 1;
            name = format!("{base} ({number})");
        }
        repeats.insert(base, number);
        repeats.insert(name.clone(), 1);
        distinct.push(name);
    }
    distinct
}
