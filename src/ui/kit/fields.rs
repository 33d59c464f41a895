//! Fields and sliders for one number, name or text.

use super::{Binding, words};
use crate::import::Decimal;
use crate::ui::controls::{FieldKind, button, group, tag, text_field};
use crate::ui::format::tidy;
use crate::ui::refusals;
use crate::web::{dom, random};
use std::ops::RangeInclusive;
use std::rc::Rc;
use yew::prelude::*;

/// A slider's lowest value, highest value and step.
#[derive(Clone, Copy)]
pub struct Span(pub f64, pub f64, pub f64);

/// How a field for a number is labelled, and what it takes.
pub struct NumberField<'a> {
    kind: FieldKind,
    label: &'a str,
    context: &'a str,
    placeholder: String,
    range: RangeInclusive<f64>,
    is_percentage: bool,
}

impl<'a> NumberField<'a> {
    /// For a number that can be negative. Its limits are left to the page's check.
    pub fn signed(label: &'a str) -> Self {
        Self {
            kind: FieldKind::Signed,
            label,
            context: "",
            placeholder: String::new(),
            range: f64::MIN..=f64::MAX,
            is_percentage: false,
        }
    }

    /// For a number that cannot, and so needs no sign button.
    pub fn amount(label: &'a str) -> Self {
        Self {
            kind: FieldKind::Amount,
            ..Self::signed(label)
        }
    }

    pub fn within(label: &'a str, range: RangeInclusive<f64>) -> Self {
        let field = if *range.start() < 0.0 {
            Self::signed(label)
        } else {
            Self::amount(label)
        };
        Self { range, ..field }
    }

    /// `context` is only spoken, to tell the field from others with the same label.
    pub fn about(self, context: &'a str) -> Self {
        Self { context, ..self }
    }

    /// What a blank stands for.
    pub fn or(self, placeholder: impl Into<String>) -> Self {
        Self {
            placeholder: placeholder.into(),
            ..self
        }
    }

    /// The number may be typed with a percent sign.
    pub fn in_percent(self) -> Self {
        Self {
            is_percentage: true,
            ..self
        }
    }
}

impl<T: Clone + 'static> Binding<T> {
    /// A text field for a value that `read` makes of its text. Every other field is built on this.
    pub fn typed(
        &self,
        kind: FieldKind,
        label: &str,
        context: &str,
        shown: String,
        placeholder: &str,
        read: impl Fn(&str) -> Result<T, String> + 'static,
    ) -> Html {
        self.list_as(label, context, &shown);
        let binding = self.clone();
        let commit = Rc::new(move |text: &str| binding.try_set(read(text.trim())?));
        text_field(kind, label, context, shown, placeholder.to_owned(), commit)
    }
}

impl Binding<Option<f64>> {
    /// A field for a number, which may be left blank.
    pub fn number(&self, field: NumberField) -> Html {
        let NumberField {
            kind,
            label,
            context,
            placeholder,
            range,
            is_percentage,
        } = field;
        let numbers = self.numbers;
        let shown = self
            .value
            .map(|value| numbers.exact(value))
            .unwrap_or_default();
        self.typed(
            kind,
            label,
            context,
            shown,
            &placeholder,
            move |text| match numbers.read(if is_percentage {
                text.trim_end_matches('%')
            } else {
                text
            })? {
                Some(value) if !range.contains(&value) => {
                    let (min, max) = range.clone().into_inner();
                    Err(refusals::enter_within(min, max))
                }
                value => Ok(value),
            },
        )
    }

    pub fn optional(&self, label: &str, placeholder: &str, range: RangeInclusive<f64>) -> Html {
        self.number(
            NumberField::within(label, range)
                .or(placeholder)
                .in_percent(),
        )
    }
}

impl Binding<f64> {
    /// A field for a number, which may not be left blank.
    pub fn number(&self, field: NumberField) -> Html {
        let (min, max) = field.range.clone().into_inner();
        let required = self.checked_part(Some(tidy(self.value)), move |value, entered| {
            *value = entered.ok_or_else(|| match min == f64::MIN {
                true => words::needs_a_number().to_owned(),
                false => refusals::enter_within(min, max),
            })?;
            Ok(())
        });
        required.number(field)
    }

    /// A field that takes a number within the span.
    pub fn field(&self, label: &str, context: &str, Span(low, high, _): Span) -> Html {
        self.number(NumberField::within(label, low..=high).about(context))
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
        let (Span(low, high, step), numbers) = (span, self.numbers);
        let oninput = self
            .adjuster(label)
            .reform(move |event: InputEvent| dom::text_of(&event).parse().unwrap_or(low));
        // HTML reads only a decimal point, whatever the language.
        let track = html! {
            <input
                type="range"
                aria-label={label.to_owned()}
                aria-valuetext={numbers.precise(self.value)}
                min={Decimal::Point.write(low)}
                max={Decimal::Point.write(high)}
                step={Decimal::Point.write(step)}
                value={Decimal::Point.write(self.value)}
                {oninput}
            />
        };
        group("div", "slider", vec![self.field(label, "", span), track])
    }
}

impl Binding<String> {
    /// A field for a name, which may not be left blank.
    pub fn text(&self, label: &str) -> Html {
        self.text_about(label, "")
    }

    pub fn text_about(&self, label: &str, context: &str) -> Html {
        self.typed(
            FieldKind::Text,
            label,
            context,
            self.value.clone(),
            "",
            |text| match text {
                "" => Err(words::needs_a_name().to_owned()),
                text => Ok(text.to_owned()),
            },
        )
    }

    pub fn optional_text(&self, label: &str) -> Html {
        self.typed(FieldKind::Text, label, "", self.value.clone(), "", |text| {
            Ok(text.to_owned())
        })
    }
}

/// Fields for any text, which is kept as it is typed. A run of typing in one of them is one step to undo.
impl Binding<String> {
    fn on_typing(&self, label: &str) -> Callback<InputEvent> {
        (self.adjuster(label)).reform(|event: InputEvent| dom::text_of(&event))
    }

    pub fn unlabelled_line(&self, label: &str, placeholder: &str) -> Html {
        html! {
            <input type="text" dir="auto" autocomplete="off" aria-label={label.to_owned()} placeholder={placeholder.to_owned()}
                value={self.value.clone()} oninput={self.on_typing(label)} />
        }
    }

    pub fn line(&self, label: &str, placeholder: &str) -> Html {
        group(
            "label",
            "field",
            vec![
                tag("span", "label", label),
                self.unlabelled_line(label, placeholder),
            ],
        )
    }

    pub fn unlabelled_paragraphs(&self, label: &str, placeholder: &str, rows: usize) -> Html {
        html! {
            <textarea class="growing" dir="auto" rows={rows.to_string()} aria-label={label.to_owned()} placeholder={placeholder.to_owned()}
                value={self.value.clone()} oninput={self.on_typing(label)} />
        }
    }

    pub fn paragraphs(&self, label: &str, placeholder: &str, rows: usize) -> Html {
        let field = self.unlabelled_paragraphs(label, placeholder, rows);
        group("label", "field", vec![tag("span", "label", label), field])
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
            .field(words::seed(), "", Span(0.0, u32::MAX.into(), 1.0));
        group(
            "div",
            "fields at-foot",
            vec![
                field,
                button(
                    "",
                    words::new_seed(),
                    self.setter().reform(|_| random::fresh_seed()),
                ),
            ],
        )
    }
}
