//! When two spellings are one word.

/// The ASCII form of a full-width letter, digit or sign.
pub fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        _ => letter,
    }
}

/// A word without its letter case, width or full stop.
pub fn plain_letters(word: &str) -> impl Iterator<Item = char> {
    word.trim_end_matches('.')
        .chars()
        .map(narrow)
        .flat_map(char::to_lowercase)
}

/// Numbers different keys from 0 in order of appearance, and finds each again by bisection.
///
/// It is for the words of a table, a few thousand at most, where a hash map would add to the first download.
#[derive(Default)]
pub struct Places<Key = String> {
    sorted: Vec<(Key, usize)>,
}

impl<Key: Ord> Places<Key> {
    /// The key's number. A new key gets the next one.
    pub fn place(&mut self, key: Key) -> usize {
        let found = self.sorted.binary_search_by(|(own, _)| own.cmp(&key));
        let index = found.unwrap_or_else(|index| {
            self.sorted.insert(index, (key, self.sorted.len()));
            index
        });
        self.sorted[index].1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;
    use std::cmp::Ordering;

    thread_local!(static COMPARISONS: Cell<usize> = const { Cell::new(0) });

    #[derive(Default, PartialEq, Eq)]
    struct Counted(usize);

    impl Ord for Counted {
        fn cmp(&self, other: &Self) -> Ordering {
            COMPARISONS.set(COMPARISONS.get() + 1);
            self.0.cmp(&other.0)
        }
    }

    impl PartialOrd for Counted {
        fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
            Some(self.cmp(other))
        }
    }

    #[test]
    fn a_word_is_found_among_a_thousand_in_a_dozen_comparisons() {
        let mut places = Places::default();
        for turn in 0..2000 {
            // 7 and 1,000 have no common factor, so each key comes once in a thousand turns.
            assert_eq!(places.place(Counted(turn * 7 % 1000)), turn % 1000);
        }
        assert!((2000..=2000 * 12).contains(&COMPARISONS.get()));
    }
}
