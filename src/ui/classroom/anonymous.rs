//! A class's results as Share gives them: how often each thing was done, and nothing of who did it.

use super::collector::{Collector, HandIn};
use super::{lessons, words};
use crate::classroom::{Act, Attempt, Event};
use crate::document::Unread;
use crate::json::to_json;
use crate::ui::state::Catalog;
use std::collections::BTreeMap;

impl Collector {
    /// The same pictures, without names, senders, numbers, times of acts, free answers, later attempts or the order of arrival.
    pub fn without_people(&self, catalog: &Catalog) -> Self {
        let (works, attempts) = self
            .read(catalog)
            .expect("a state is checked when it is opened");
        let mut attempts: Vec<Attempt> = attempts
            .into_iter()
            .filter(Attempt::is_first)
            .map(bare)
            .collect();
        let offered = String::from_iter(works.iter().map(|work| work.state.to_json()));
        hide_lone_guesses(&mut attempts, &offered);
        attempts.sort_by_cached_key(Attempt::to_code);
        let hand_in = |(place, mut attempt): (usize, Attempt)| {
            attempt.student += 2 * place as u32;
            HandIn {
                code: attempt.to_code(),
                sender: String::new(),
            }
        };
        Self {
            lessons: works
                .iter()
                .map(|work| Unread::new(lessons::anonymous(work).to_json()))
                .collect(),
            hand_ins: attempts.into_iter().enumerate().map(hand_in).collect(),
            is_anonymous: true,
        }
    }
}

/// Of the student's number, only which half of the class it deals them to is left.
fn bare(attempt: Attempt) -> Attempt {
    let attempt = attempt.with_texts_cut(0);
    let events = attempt
        .acts()
        .filter(|act| !act.is_remark() && !matches!(act, Act::Start { .. }))
        .cloned()
        .map(|act| Event { tenths: 0, act });
    Attempt {
        events: events.collect(),
        ..Attempt::first(attempt.lesson, attempt.student % 2)
    }
}

/// Words that only one student wrote may say who that was, unless the lesson's JSON `offered` them, as it does its options.
fn hide_lone_guesses(attempts: &mut [Attempt], offered: &str) {
    let events = attempts.iter_mut().flat_map(|attempt| &mut attempt.events);
    let mut alike: BTreeMap<String, Vec<&mut String>> = BTreeMap::new();
    for event in events {
        if let Act::Guess { text, .. } = &mut event.act
            && !text.is_empty()
            && !offered.contains(&to_json(text))
        {
            alike
                .entry(text.to_ascii_lowercase())
                .or_default()
                .push(text);
        }
    }
    let lone = alike.into_values().filter(|texts| texts.len() == 1);
    for (place, text) in lone.flatten().enumerate() {
        *text = words::lone_guess(place + 1);
    }
}
