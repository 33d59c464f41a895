//! Undo and redo over a document's text.
//!
//! Only the present is kept whole. Every other step is the stretch in which it differs from its neighbour, so a
//! hundred edits of a large table take little more room than one.

use serde::{Deserialize, Serialize};

const MAX_STEPS: usize = 100;

/// Each step has a text and a `Tag`.
#[derive(Clone, Serialize, Deserialize)]
pub struct History<Tag> {
    text: String,
    tag: Tag,
    /// In both lists, the step nearest to the present is the last.
    past: Vec<(Patch, Tag)>,
    future: Vec<(Patch, Tag)>,
}

/// Keeps this many bytes at each end of a text, and replaces the rest.
#[derive(Clone, Serialize, Deserialize)]
struct Patch {
    head: usize,
    tail: usize,
    middle: String,
}

impl Patch {
    fn between(from: &str, to: &str) -> Self {
        let head = to.floor_char_boundary(
            from.bytes()
                .zip(to.bytes())
                .take_while(|(a, b)| a == b)
                .count(),
        );
        let (from, to) = (&from[head..], &to[head..]);
        let shared = from
            .bytes()
            .rev()
            .zip(to.bytes().rev())
            .take_while(|(a, b)| a == b)
            .count();
        let end = to.ceil_char_boundary(to.len() - shared);
        Self {
            head,
            tail: to.len() - end,
            middle: to[..end].to_owned(),
        }
    }

    /// Changes the text, and returns the patch that changes it back.
    fn apply(self, text: &mut String) -> Self {
        let stretch = self.head..text.len() - self.tail;
        let middle = text[stretch.clone()].to_owned();
        text.replace_range(stretch, &self.middle);
        Self { middle, ..self }
    }
}

impl<Tag> History<Tag> {
    pub fn new(text: String, tag: Tag) -> Self {
        Self {
            text,
            tag,
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn tag(&self) -> &Tag {
        &self.tag
    }

    pub fn tags_mut(&mut self) -> impl Iterator<Item = &mut Tag> {
        self.past
            .iter_mut()
            .chain(&mut self.future)
            .map(|step| &mut step.1)
            .chain([&mut self.tag])
    }

    pub fn push(&mut self, text: String, tag: Tag) {
        if self.past.len() == MAX_STEPS {
            self.past.remove(0);
        }
        self.past.push((
            Patch::between(&text, &self.text),
            std::mem::replace(&mut self.tag, tag),
        ));
        self.text = text;
        self.future.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.past.pop() {
            let back = self.go_to(step);
            self.future.push(back);
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.future.pop() {
            let back = self.go_to(step);
            self.past.push(back);
        }
    }

    fn go_to(&mut self, (patch, tag): (Patch, Tag)) -> (Patch, Tag) {
        (
            patch.apply(&mut self.text),
            std::mem::replace(&mut self.tag, tag),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    #[test]
    fn a_new_step_drops_what_was_undone_and_the_oldest_steps_fall_away() {
        let mut history = History::new("0".to_owned(), ());
        (1..=150).for_each(|step| history.push(step.to_string(), ()));
        history.undo();
        history.push("999".to_owned(), ());
        assert!(!history.can_redo());
        (0..200).for_each(|_| history.undo());
        assert_eq!(history.text(), "50");
    }

    #[test]
    fn a_hundred_small_edits_of_a_large_text_take_little_more_room_than_it() {
        let text = |step: usize| format!("{0}{step}{0}", "x".repeat(50_000));
        let mut history = History::new(text(0), ());
        (1..=100).for_each(|step| history.push(text(step), ()));
        assert!(crate::json::to_json(&history).len() < 110_000);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        // These letters share their first or last bytes.
        #[test]
        fn undo_and_redo_give_each_text_back(texts in prop::collection::vec("[aéèĩ€]{0,5}", 2..8)) {
            let mut history = History::new(texts[0].clone(), ());
            texts[1..].iter().for_each(|text| history.push(text.clone(), ()));
            for text in texts.iter().rev() {
                prop_assert_eq!(history.text(), text);
                history.undo();
            }
            for text in &texts {
                prop_assert_eq!(history.text(), text);
                history.redo();
            }
        }
    }
}
