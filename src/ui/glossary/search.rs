//! Looking a term up as people type it: in any letter case, with or without hyphens, apostrophes or a plural.

use super::{Term, all_terms, is_chinese};

const APOSTROPHES: [char; 6] = ['\'', '’', '‘', '′', '`', '´'];

/// A text's words, without their endings in s. After a single letter an apostrophe is the word “prime”.
fn stems(text: &str) -> Vec<String> {
    let text = text
        .to_lowercase()
        .replace(APOSTROPHES, "'")
        .replace('²', "2");
    let mut stems = Vec::new();
    for word in text.split(|letter: char| !letter.is_alphanumeric() && letter != '\'') {
        let letters = word.replace('\'', "");
        let is_primed = letters.chars().count() == 1 && word.ends_with('\'');
        let stem = letters.trim_end_matches('s');
        stems.push(if stem.len() > 2 { stem } else { &letters }.to_owned());
        stems.extend(is_primed.then(|| "prime".to_owned()));
    }
    stems.retain(|stem| !stem.is_empty());
    stems
}

/// The terms that go by these words, in alphabetical order. Failing those, the terms whose meaning has them.
pub fn look_up(typed: &str) -> Vec<&'static Term> {
    let wanted = stems(typed);
    let has_them = |text: &str| {
        let own = stems(text);
        wanted.iter().all(|start| match start.contains(is_chinese) {
            true => own.iter().any(|stem| stem.contains(start)),
            false => own.iter().any(|stem| stem.starts_with(start)),
        })
    };
    let is_called_so = |term: &&Term| has_them((term.name)()) || term.forms().any(has_them);
    let mut found: Vec<&Term> = all_terms().filter(is_called_so).collect();
    if found.is_empty() {
        found.extend(all_terms().filter(|term| has_them((term.meaning)())));
    }
    found.sort_by_key(|term| (term.name)().to_lowercase());
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_is_found_as_people_type_it() {
        for (typed, name) in [
            ("take the best", "Take-the-best"),
            ("Bayes' rule", "Bayes’ rule"),
            ("bayes's rule", "Bayes’ rule"),
            ("d'", "Sensitivity (d′)"),
            ("d-prime", "Sensitivity (d′)"),
            ("heuristics", "Heuristic"),
            ("fast and frugal trees", "Fast-and-frugal tree"),
            ("Dunning-Kruger", "Dunning–Kruger effect"),
            ("hicks law", "Hick’s law"),
            ("R2", "R²"),
            ("attributes", "Cue"),
        ] {
            let found: Vec<&str> = look_up(typed).iter().map(|term| (term.name)()).collect();
            assert_eq!(found, [name], "{typed}");
        }
    }

    #[test]
    fn every_term_is_found_by_each_of_its_names_and_by_none() {
        for term in all_terms() {
            for typed in [(term.name)(), ""].into_iter().chain(term.forms()) {
                assert!(look_up(typed).contains(&term), "{typed}");
            }
        }
    }
}
