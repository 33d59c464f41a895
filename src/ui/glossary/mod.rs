//! The one glossary, and finding its terms in a text.
//!
//! [`prose`] makes the terms of a paragraph explain themselves on a tap. Help lists those of the whole page.

mod choosing;
mod evidence;
mod prose;
mod search;
mod statistics;

use super::language::Text;
use std::ops::Range;

pub use prose::{explanation, prose, spoken_prose};
pub use search::look_up;

pub struct Term {
    pub name: Text,
    /// Every form in which it may stand in a sentence, between commas.
    forms: Text,
    pub meaning: Text,
    pub why_it_matters: Text,
    /// Marking it in every sentence would be clutter, so only Help lists it.
    is_everyday: bool,
}

/// Each term is in a static list, and is known by its place there.
impl PartialEq for Term {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Term {
    const fn new(name: Text, forms: Text, meaning: Text, why_it_matters: Text) -> Self {
        Self {
            name,
            forms,
            meaning,
            why_it_matters,
            is_everyday: false,
        }
    }

    const fn everyday(name: Text, forms: Text, meaning: Text, why_it_matters: Text) -> Self {
        Self {
            is_everyday: true,
            ..Self::new(name, forms, meaning, why_it_matters)
        }
    }

    fn forms(&self) -> impl Iterator<Item = &'static str> + use<> {
        let forms = (self.forms)().split([',', '，', '、']);
        forms.map(str::trim).filter(|form| !form.is_empty())
    }
}

pub fn all_terms() -> impl Iterator<Item = &'static Term> {
    [choosing::TERMS, evidence::TERMS, statistics::TERMS]
        .into_iter()
        .flatten()
}

thread_local! {
    /// Every form in lower case, with its term. A program never changes its language.
    static FORMS: Vec<(String, &'static Term)> = all_terms()
        .flat_map(|term| term.forms().map(move |form| (lower_case(form), term)))
        .collect();
}

/// Every letter keeps its place, so the few whose lower case has another length stay as they are.
fn lower_case(text: &str) -> String {
    let lower = |letter: char| {
        let same_length = |lower: &char| lower.len_utf8() == letter.len_utf8();
        (letter.to_lowercase().next().filter(same_length)).unwrap_or(letter)
    };
    text.chars().map(lower).collect()
}

fn is_chinese(letter: char) -> bool {
    matches!(letter, '\u{4e00}'..='\u{9fff}')
}

/// Whether a word may begin or end here. Chinese puts nothing between its words.
fn is_boundary(text: &str, place: usize) -> bool {
    let joins = |letter: char| letter.is_alphanumeric() && !is_chinese(letter);
    let (before, after) = text.split_at(place);
    !(before.ends_with(joins) && after.starts_with(joins))
}

/// The longest form that stands at `start` as a whole word, by where it ends.
fn term_at(text: &str, start: usize) -> Option<(usize, &'static Term)> {
    let rest = &text[start..];
    FORMS.with(|forms| {
        (forms.iter())
            .filter(|(form, _)| rest.starts_with(form.as_str()) && is_boundary(rest, form.len()))
            .map(|(form, term)| (start + form.len(), *term))
            .max_by_key(|found| found.0)
    })
}

/// Each term of a text with its first place, in order. The longer of two wins, so “cue balance” is not “cue”.
pub fn terms_in(text: &str) -> Vec<(Range<usize>, &'static Term)> {
    let text = lower_case(text);
    let (mut found, mut done): (Vec<(Range<usize>, &Term)>, _) = (Vec::new(), 0);
    for (start, letter) in text.char_indices() {
        if start < done || !letter.is_alphanumeric() || !is_boundary(&text, start) {
            continue;
        }
        if let Some((end, term)) = term_at(&text, start) {
            done = end;
            if found.iter().all(|earlier| earlier.1 != term) {
                found.push((start..end, term));
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_is_found_once_as_a_whole_word_and_at_its_longest() {
        let text = "Écue priority: Cue balance counts cues, and cue balance (OI-A) has a d′ of 2.";
        let found: Vec<_> = terms_in(text)
            .into_iter()
            .map(|(place, term)| (&text[place], (term.name)()))
            .collect();
        assert_eq!(
            found,
            [
                ("Cue balance", "Cue balance"),
                ("cues", "Cue"),
                ("OI-A", "OI-A"),
                ("d′", "Sensitivity (d′)")
            ]
        );
    }

    #[test]
    fn every_form_leads_to_its_own_term() {
        for term in all_terms() {
            for form in term.forms() {
                assert!(terms_in(form) == [(0..form.len(), term)], "{form}");
            }
        }
    }

    #[test]
    fn a_term_is_found_in_its_place_beside_other_scripts() {
        let text = "İẞ 这个Cue很重要";
        let found = Vec::from_iter(terms_in(text).into_iter().map(|(place, _)| &text[place]));
        assert_eq!(found, ["Cue"]);
        assert_eq!(lower_case("ÜBERMUT"), "übermut");
        assert!(is_boundary("线索", "线".len()));
    }
}
