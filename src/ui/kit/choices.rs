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
        let tabs = labels
            .iter()
            .map(|(part, text)| controls::toggle(text, part == self.value, self.set_to(part)));
        html! { <div class="parts" role="group" aria-label={words::parts()}>{ Html::from_iter(tabs) }</div> }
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
        self.list_as(legend, context, texts.get(index.value).unwrap_or(&""));
        controls::choice(legend, context, texts, index.value, &|chosen| {
            index.set_to(chosen)
        })
    }

    pub fn select_among(&self, label: &str, values: &[T], texts: &[impl AsRef<str>]) -> Html {
        let index = self.index_among(values);
        self.list_as(label, "", texts.get(index.value).map_or("", AsRef::as_ref));
        controls::select(label, texts, index.value, index.setter())
    }

    /// As [`Self::choice_among`], with each value beside its text.
    pub fn choice_listed(&self, legend: &str, list: &[(T, &str)]) -> Html {
        let (values, texts): (Vec<T>, Vec<&str>) = list.iter().cloned().unzip();
        self.choice_among(legend, &values, &texts)
    }

    /// As [`Self::select_among`], with each value beside its text.
    pub fn select_listed<Text: AsRef<str>>(
        &self,
        label: &str,
        list: impl IntoIterator<Item = (T, Text)>,
    ) -> Html {
        let (values, texts): (Vec<T>, Vec<Text>) = list.into_iter().unzip();
        self.select_among(label, &values, &texts)
    }
}

impl Binding<bool> {
    pub fn checkbox(&self, text: &str) -> Html {
        self.list_as(text, "", words::IS_TICKED.of(self.value));
        controls::checkbox(text, self.value, self.set_to(!self.value))
    }
}
