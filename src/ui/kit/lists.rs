//! Lists of numbers in one field, and the entries of any list.

use super::{Binding, words};
use crate::import::Token;
use crate::ui::controls::{Click, FieldKind};
use crate::ui::format::Numbers;
use crate::web::dom;
use yew::prelude::*;

/// The longest list that a field takes.
const MOST_NUMBERS: usize = 100_000;

impl Binding<Vec<f64>> {
    pub fn list(&self, label: &str) -> Html {
        self.numbers(label, &self.value, Ok)
    }
}

impl<T: Clone + 'static> Binding<T> {
    /// A field of numbers, for a value that `read` makes of them.
    pub fn numbers(
        &self,
        label: &str,
        shown: &[f64],
        read: impl Fn(Vec<f64>) -> Result<T, String> + 'static,
    ) -> Html {
        self.numbers_or(label, shown, "", read)
    }

    /// The same, with a `placeholder` that says what an empty list means.
    pub fn numbers_or(
        &self,
        label: &str,
        shown: &[f64],
        placeholder: &str,
        read: impl Fn(Vec<f64>) -> Result<T, String> + 'static,
    ) -> Html {
        let numbers = self.numbers;
        let text: Vec<String> = shown.iter().map(|&value| numbers.exact(value)).collect();
        self.typed(
            FieldKind::Text,
            label,
            "",
            text.join(" "),
            placeholder,
            move |text| {
                let values = entries_of(text)?
                    .into_iter()
                    .filter_map(|entry| numbers.read(entry.trim_end_matches('%')).transpose());
                read(values.collect::<Result<_, _>>()?)
            },
        )
    }
}

/// Spaces, semicolons and commas all separate numbers, but one comma inside an entry is its decimal mark.
fn entries_of(text: &str) -> Result<Vec<&str>, String> {
    let words: Vec<&str> = text
        .split([' ', ';', '\t', '\n'])
        .map(|word| word.trim_end_matches(','))
        .filter(|word| !word.is_empty())
        .collect();
    let entries: Vec<&str> = match words[..] {
        [only] if only.matches(',').count() > 1 => only.split(',').collect(),
        _ => words,
    };
    if entries.len() > MOST_NUMBERS {
        Err(words::TOO_MANY_NUMBERS.to_owned())
    } else {
        Ok(entries)
    }
}

fn read_with_gaps(numbers: Numbers, text: &str, most: usize) -> Result<Vec<Option<f64>>, String> {
    let entries = entries_of(text)?;
    if entries.len() > most {
        return Err(words::too_many(most));
    }
    let read = |entry: &str| match Token::read(entry) {
        Token::Unknown => Ok(None),
        _ => numbers.read(entry),
    };
    entries.into_iter().map(read).collect()
}

impl Binding<Vec<Option<f64>>> {
    /// A field of numbers in which `?`, `NA` and the like are gaps.
    pub fn with_gaps(&self, label: &str, most: usize) -> Html {
        let (numbers, binding) = (self.numbers, self.clone());
        // A field would drop a pasted column's blank lines, and so move every later value.
        let onpaste = move |event: Event| {
            let pasted = dom::pasted_text(&event).unwrap_or_default();
            let cells = pasted.trim_end().split(['\n', '\t']).map(str::trim);
            let cells: Vec<&str> = cells
                .map(|cell| if cell.is_empty() { "?" } else { cell })
                .collect();
            let take = || binding.try_set(read_with_gaps(numbers, &cells.join(" "), most)?);
            if cells.len() > 1 && take().is_ok() {
                event.prevent_default();
            }
        };
        let text: Vec<String> = self
            .value
            .iter()
            .map(|value| value.map_or("?".to_owned(), |value| numbers.exact(value)))
            .collect();
        let field = self.typed(
            FieldKind::Text,
            label,
            "",
            text.join(" "),
            "",
            move |text| read_with_gaps(numbers, text, most),
        );
        html! { <div {onpaste}>{ field }</div> }
    }
}

impl<T: Clone + 'static> Binding<Vec<T>> {
    /// Adds an entry, unless there are `most` already.
    pub fn with(&self, entry: T, most: usize) -> Option<Click> {
        (self.value.len() < most)
            .then(|| self.set_to(self.value.iter().cloned().chain([entry]).collect()))
    }

    /// Removes an entry, unless it is the only one.
    pub fn without(&self, index: usize) -> Option<Click> {
        (self.value.len() > 1)
            .then(|| self.set_to([&self.value[..index], &self.value[index + 1..]].concat()))
    }

    pub fn entries(&self) -> impl Iterator<Item = (usize, Binding<T>)> {
        self.value.iter().enumerate().map(|(index, value)| {
            (
                index,
                self.part(value.clone(), move |list, value| list[index] = value),
            )
        })
    }
}
