//! Controls that show and change one value of a page's state.

use super::words;
use crate::import::Token;
use crate::ui::controls::{self, Click, Commit, FieldKind, button, group, text_field};
use crate::ui::format::{Numbers, tidy};
use crate::web::dom;
use std::rc::Rc;
use yew::prelude::*;

/// The longest list that a field takes.
const MOST_NUMBERS: usize = 100_000;

/// A value, and the way to change it.
#[derive(Clone)]
pub struct Binding<T> {
    pub value: T,
    /// Changes with the same key, one after another, are one step to undo.
    change: Rc<dyn Fn(Option<String>, T)>,
}

/// A slider's lowest value, highest value and step.
#[derive(Clone, Copy)]
pub struct Span(pub f64, pub f64, pub f64);

impl<T: Clone + 'static> Binding<T> {
    pub fn new(value: T, change: impl Fn(Option<String>, T) + 'static) -> Self {
        Self {
            value,
            change: Rc::new(change),
        }
    }

    pub fn setter(&self) -> Callback<T> {
        let change = self.change.clone();
        Callback::from(move |value| change(None, value))
    }

    /// For a drag, or any other run of small changes.
    pub fn adjuster(&self, key: &str) -> Callback<T> {
        let (change, key) = (self.change.clone(), key.to_owned());
        Callback::from(move |value| change(Some(key.clone()), value))
    }

    pub fn set_to(&self, value: T) -> Click {
        self.setter().reform(move |_| value.clone())
    }

    /// A part of the value, or another view of it.
    pub fn part<Part: Clone + 'static>(
        &self,
        value: Part,
        set: impl Fn(&mut T, Part) + 'static,
    ) -> Binding<Part> {
        let whole = self.clone();
        Binding::new(value, move |key, part| {
            let mut value = whole.value.clone();
            set(&mut value, part);
            (whole.change)(key, value);
        })
    }
}

impl<T: Clone + PartialEq + 'static> Binding<T> {
    fn index_among(&self, values: &[T]) -> Binding<usize> {
        let values = values.to_vec();
        self.part(
            values
                .iter()
                .position(|value| *value == self.value)
                .unwrap_or(usize::MAX),
            move |value, index| value.clone_from(&values[index]),
        )
    }

    /// One of a few values, all in sight.
    pub fn choice(&self, legend: &str, values: &[T], texts: &[&str]) -> Html {
        let index = self.index_among(values);
        controls::choice(legend, "", texts, index.value, &|chosen| {
            index.set_to(chosen)
        })
    }

    pub fn select(&self, label: &str, values: &[T], texts: &[impl AsRef<str>]) -> Html {
        let index = self.index_among(values);
        controls::select(label, texts, index.value, index.setter())
    }

    /// The switch between a page's parts.
    pub fn parts(&self, values: &[T], texts: &[&str]) -> Html {
        let index = self.index_among(values);
        let tabs = texts
            .iter()
            .enumerate()
            .map(|(place, text)| controls::toggle(text, place == index.value, index.set_to(place)));
        html! { <div class="parts" role="group" aria-label={words::PARTS}>{ Html::from_iter(tabs) }</div> }
    }
}

impl Binding<bool> {
    pub fn checkbox(&self, text: &str) -> Html {
        controls::checkbox(text, self.value, self.set_to(!self.value))
    }
}

impl Binding<f64> {
    /// A field that takes a number within the span.
    pub fn field(&self, label: &str, context: &str, Span(low, high, _): Span) -> Html {
        let (numbers, set) = (Numbers::default(), self.setter());
        let commit = move |text: &str| match numbers.read(text)? {
            Some(value) if (low..=high).contains(&value) => {
                set.emit(value);
                Ok(())
            }
            _ => Err(words::out_of_range(numbers.shown(low), numbers.shown(high))),
        };
        let kind = if low < 0.0 {
            FieldKind::Signed
        } else {
            FieldKind::Amount
        };
        text_field(
            kind,
            label,
            context,
            numbers.exact(tidy(self.value)),
            String::new(),
            Rc::new(commit),
        )
    }

    /// A slider in percent, for a value from 0 to 1.
    pub fn percent(&self, label: &str, span: Span) -> Html {
        self.part(tidy(100.0 * self.value), |share, percent| {
            *share = tidy(percent / 100.0)
        })
        .slider(label, span)
    }

    /// A slider with a field beside it.
    pub fn slider(&self, label: &str, span: Span) -> Html {
        let (Span(low, high, step), numbers) = (span, Numbers::default());
        let oninput = self
            .adjuster(label)
            .reform(move |event: InputEvent| dom::text_of(&event).parse().unwrap_or(low));
        let track = html! {
            <input
                type="range"
                aria-label={label.to_owned()}
                aria-valuetext={numbers.precise(self.value)}
                min={numbers.exact(low)}
                max={numbers.exact(high)}
                step={numbers.exact(step)}
                value={numbers.exact(self.value)}
                {oninput}
            />
        };
        group("div", "slider", vec![self.field(label, "", span), track])
    }
}

impl Binding<Option<f64>> {
    /// A field for any number, which may be left blank.
    pub fn optional(
        &self,
        label: &str,
        placeholder: &str,
        range: std::ops::RangeInclusive<f64>,
    ) -> Html {
        let (numbers, set) = (Numbers::default(), self.setter());
        let commit = move |text: &str| {
            let value = numbers.read(text.trim().trim_end_matches('%'))?;
            if value.is_some_and(|value| !range.contains(&value)) {
                return Err(words::out_of_range(
                    numbers.shown(*range.start()),
                    numbers.shown(*range.end()),
                ));
            }
            set.emit(value);
            Ok(())
        };
        text_field(
            FieldKind::Signed,
            label,
            "",
            self.value
                .map(|value| numbers.exact(value))
                .unwrap_or_default(),
            placeholder.to_owned(),
            Rc::new(commit),
        )
    }
}

impl Binding<String> {
    pub fn text(&self, label: &str) -> Html {
        let set = self.setter();
        let commit = move |text: &str| match text.trim() {
            "" => Err(crate::ui::words::NEEDS_A_NAME.to_owned()),
            text => {
                set.emit(text.to_owned());
                Ok(())
            }
        };
        text_field(
            FieldKind::Text,
            label,
            "",
            self.value.clone(),
            String::new(),
            Rc::new(commit),
        )
    }
}

impl Binding<usize> {
    pub fn as_number(&self) -> Binding<f64> {
        self.part(self.value as f64, |count, value| {
            *count = value.round() as usize
        })
    }

    pub fn slider(&self, label: &str, low: usize, high: usize) -> Html {
        self.as_number()
            .slider(label, Span(low as f64, high as f64, 1.0))
    }
}

impl Binding<u32> {
    pub fn seed(&self) -> Html {
        let field = self
            .part(self.value.into(), |seed, value: f64| {
                *seed = value.round() as u32
            })
            .field(words::SEED, "", Span(0.0, u32::MAX.into(), 1.0));
        group(
            "div",
            "fields at-foot",
            vec![
                field,
                button(
                    "",
                    words::NEW_SEED,
                    self.setter().reform(|_| dom::fresh_seed()),
                ),
            ],
        )
    }
}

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
        let (numbers, set) = (Numbers::default(), self.setter());
        let commit = move |text: &str| {
            let values = entries_of(text)?
                .into_iter()
                .filter_map(|entry| numbers.read(entry).transpose())
                .collect::<Result<_, _>>()?;
            read(values).map(|value| set.emit(value))
        };
        let text: Vec<String> = shown.iter().map(|&value| numbers.exact(value)).collect();
        text_field(
            FieldKind::Text,
            label,
            "",
            text.join(" "),
            String::new(),
            Rc::new(commit),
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

impl Binding<Vec<Option<f64>>> {
    /// A field of numbers in which `?`, `NA` and the like are gaps.
    pub fn with_gaps(&self, label: &str, most: usize) -> Html {
        let (numbers, set) = (Numbers::default(), self.setter());
        let commit: Commit = Rc::new(move |text: &str| {
            let entries = entries_of(text)?;
            if entries.len() > most {
                return Err(words::too_many(most));
            }
            let read = |entry: &str| {
                if Token::read(entry) == Token::Unknown {
                    Ok(None)
                } else {
                    numbers.read(entry)
                }
            };
            entries
                .into_iter()
                .map(read)
                .collect::<Result<_, _>>()
                .map(|values| set.emit(values))
        });
        // A field would drop a pasted column's blank lines, and so move every later value.
        let take = commit.clone();
        let onpaste = move |event: Event| {
            let pasted = dom::pasted_text(&event).unwrap_or_default();
            let cells: Vec<&str> = pasted
                .trim_end()
                .split(['\n', '\t'])
                .map(|cell| {
                    if cell.trim().is_empty() {
                        "?"
                    } else {
                        cell.trim()
                    }
                })
                .collect();
            if cells.len() > 1 && take(&cells.join(" ")).is_ok() {
                event.prevent_default();
            }
        };
        let text: Vec<String> = self
            .value
            .iter()
            .map(|value| value.map_or("?".to_owned(), |value| numbers.exact(value)))
            .collect();
        html! { <div {onpaste}>{ text_field(FieldKind::Text, label, "", text.join(" "), String::new(), commit) }</div> }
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
