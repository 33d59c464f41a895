//! A value of a page's state, and the checked way to change it.

use crate::ui::controls::Click;
use crate::ui::format::Numbers;
use std::cell::RefCell;
use std::rc::Rc;
use yew::Callback;

/// Takes a new value, or says in words why not. Changes with the same key, one after another, are one step to undo.
type Change<T> = Rc<dyn Fn(Option<String>, T) -> Result<(), String>>;

/// The label and the value of each control that a drawing shows, so that its exports can say what they rest on.
pub(super) type ShownSettings = Rc<RefCell<Vec<(String, String)>>>;

#[derive(Clone)]
pub struct Binding<T> {
    pub value: T,
    pub(super) numbers: Numbers,
    change: Change<T>,
    /// Hears why a change was refused, where its control has no place of its own to say so.
    on_refusal: Callback<String>,
    list: Option<ShownSettings>,
}

impl<T: Clone + 'static> Binding<T> {
    pub fn new(
        value: T,
        numbers: Numbers,
        on_refusal: Callback<String>,
        change: impl Fn(Option<String>, T) -> Result<(), String> + 'static,
    ) -> Self {
        Self {
            value,
            numbers,
            change: Rc::new(change),
            on_refusal,
            list: None,
        }
    }

    pub(super) fn listed_in(self, list: &ShownSettings) -> Self {
        Self {
            list: Some(list.clone()),
            ..self
        }
    }

    /// Every control says here what it shows. `context` tells it from others with the same label.
    pub(super) fn list_as(&self, label: &str, context: &str, shown: &str) {
        if let Some(list) = self.list.as_ref().filter(|_| !shown.is_empty()) {
            let name = match context {
                "" => label.to_owned(),
                context => crate::ui::words::bracketed(label, context),
            };
            list.borrow_mut().push((name, shown.to_owned()));
        }
    }

    /// # Errors
    /// In words, if the page's check refuses the value.
    pub fn try_set(&self, value: T) -> Result<(), String> {
        (self.change)(None, value)
    }

    fn callback(&self, key: Option<String>) -> Callback<T> {
        let (change, on_refusal) = (self.change.clone(), self.on_refusal.clone());
        Callback::from(move |value| {
            change(key.clone(), value).unwrap_or_else(|reason| on_refusal.emit(reason))
        })
    }

    pub(super) fn refuse(&self, reason: String) {
        self.on_refusal.emit(reason);
    }

    pub fn setter(&self) -> Callback<T> {
        self.callback(None)
    }

    /// For a drag, or any other run of small changes.
    pub fn adjuster(&self, key: &str) -> Callback<T> {
        self.callback(Some(key.to_owned()))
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
        self.checked_part(value, move |whole, part| {
            set(whole, part);
            Ok(())
        })
    }

    /// As [`Self::part`], with a check of its own.
    pub fn checked_part<Part: Clone + 'static>(
        &self,
        value: Part,
        set: impl Fn(&mut T, Part) -> Result<(), String> + 'static,
    ) -> Binding<Part> {
        let whole = self.clone();
        let part = Binding::new(
            value,
            self.numbers,
            self.on_refusal.clone(),
            move |key, part| {
                let mut value = whole.value.clone();
                set(&mut value, part)?;
                (whole.change)(key, value)
            },
        );
        Binding {
            list: self.list.clone(),
            ..part
        }
    }
}

/// A field of a binding's value.
macro_rules! part {
    ($whole:expr, $field:ident) => {
        $whole.part(Clone::clone(&$whole.value.$field), |whole, value| {
            whole.$field = value
        })
    };
    ($whole:expr, [$index:literal]) => {
        $whole.part(Clone::clone(&$whole.value[$index]), |whole, value| {
            whole[$index] = value
        })
    };
}
pub(crate) use part;
