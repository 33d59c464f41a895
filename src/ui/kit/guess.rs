//! A question that the student answers before meeting the model.

use super::{Binding, Layout, words};
use crate::ui::controls::{button, group, tag};
use crate::ui::desk::Desk;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use yew::Html;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct FirstAnswer {
    pub values: Vec<Option<f64>>,
    pub is_revealed: bool,
}

impl FirstAnswer {
    pub fn value(&self, index: usize) -> Option<f64> {
        self.values
            .get(index)
            .copied()
            .flatten()
            .filter(|value| value.abs() < 1e15)
    }
}

impl Binding<FirstAnswer> {
    /// Until the student has answered, or chosen not to, a field for each label and range stands in for all but the question.
    pub fn before(
        &self,
        desk: &Desk,
        fields: &[(String, RangeInclusive<f64>)],
        mut layout: Layout,
    ) -> Layout {
        if self.value.is_revealed {
            let again = button(
                "link",
                words::ASK_AGAIN,
                desk.then_focus(".first input", self.set_to(FirstAnswer::default())),
            );
            layout.controls.push(group("div", "buttons", vec![again]));
            return layout;
        }
        let field = |(index, (label, range)): (usize, &(String, RangeInclusive<f64>))| {
            let value = self.part(self.value.value(index), move |answer, value| {
                answer
                    .values
                    .resize(answer.values.len().max(index + 1), None);
                answer.values[index] = value;
            });
            value.optional(label, "", range.clone())
        };
        let reveal = button(
            "primary",
            words::REVEAL,
            desk.then_focus(
                ".answer",
                self.part(false, |answer, is_revealed| {
                    answer.is_revealed = is_revealed
                })
                .set_to(true),
            ),
        );
        let fields: Vec<Html> = fields.iter().enumerate().map(field).collect();
        let result = vec![
            group("div", "fields first", fields),
            group("div", "buttons", vec![reveal]),
            tag("p", "muted", words::GUESS_FIRST),
        ];
        Layout {
            parts: layout.parts,
            question: layout.question,
            example: layout.example,
            result,
            ..Layout::default()
        }
    }
}
