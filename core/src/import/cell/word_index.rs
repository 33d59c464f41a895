//! Finds a cue's words by bisection, so that a pasted column of different words takes no quadratic time.

use crate::model::letters::{Places, plain_letters};

/// It follows a list of words for as long as that only grows.
#[derive(Default)]
pub struct WordIndex {
    places: Places,
    /// For each place, the index of the first word that is spelled so. A text that was only looked for has none.
    first: Vec<Option<usize>>,
    listed: usize,
}

impl WordIndex {
    pub fn find(&mut self, words: &[String], text: &str) -> Option<usize> {
        for (index, word) in words.iter().enumerate().skip(self.listed) {
            self.slot(word).get_or_insert(index);
        }
        self.listed = words.len();
        *self.slot(text)
    }

    fn slot(&mut self, text: &str) -> &mut Option<usize> {
        let place = self.places.place(plain_letters(text).collect());
        if place == self.first.len() {
            self.first.push(None);
        }
        &mut self.first[place]
    }
}
