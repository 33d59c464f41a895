//! Controls that pick one of some values.

use super::{Binding, Labels, words};
use crate::ui::controls;
use yew::prelude::*;

impl<T: Copy + PartialEq + 'static> Binding<T> {
    /// One of a few values, all in sight.
    pub fn choice(&self, legend: &str, labels: &Labels<T>) -> Html {
        self.choice_among(legend, labels.values, &labels.texts())
    }

    /// One of many values, in the browser's own list.
    pub fn select(&self, label: &str, labels: &Labels<T>) -> Html {
        self.select_among(label, labels.values, &labels.texts())
    }

    /// The switch between a page's parts.
    pub fn parts(&self, labels: &Labels<T>) -> Html {
        self.parts_among(labels.values, &labels.texts())
    }
}

/// The same, for values that are no enum, or only some of one.
impl<T: Clone + PartialEq + 'static> Binding<T> {
    fn index_among(&self, values: &[T]) -> Binding<usize> {
        let values = values.to_vec();
        let index = values
            .iter()
            .position(|value| *value == self.value)
            .unwrap_or(usize::MAX);
        self.part(index, move |value, index| value.clone_from(&values[index]))
    }

    pub fn choice_among(&self, legend: &str, values: &[T], texts: &[&str]) -> Html {
        self.choice_about(legend, "", values, texts)
    }

    /// `context` is only spoken, to tell the choice from others with the same legend.
    pub fn choice_about(&self, legend: &str, context: &str, values: &[T], texts: &[&str]) -> Html {
        let index = self.index_among(values);
        controls::choice(legend, context, texts, index.value, &|chosen| {
            index.set_to(chosen)
        })
    }

    pub fn select_among(&self, label: &str, values: &[T], texts: &[impl AsRef<str>]) -> Html {
        let index = self.index_among(values);
        controls::select(label, texts, index.value, index.setter())
    }

    pub fn parts_among(&self, values: &[T], texts: &[&str]) -> Html {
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
