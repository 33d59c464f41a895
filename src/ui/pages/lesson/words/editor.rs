//! The editor's messages, and the choices between them.

use crate::classroom::QuestionKind;
use crate::document::PageId;
use crate::ui::classroom::steps::LessonStep;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::lesson_editor::*;

pub const KINDS: Labels<QuestionKind> = labels![QuestionKind { Choice => kinds_choice(), Number => kinds_number(), Text => kinds_text() }];

pub fn answer(place: usize) -> String {
    answer_number(place + 1)
}

pub fn is_right(place: usize) -> String {
    answer_is_right(place + 1)
}

pub fn remark(place: usize) -> String {
    remark_on_answer(place + 1)
}

/// What a step holds, for the list of steps.
pub fn contents(step: &LessonStep, page_title: Option<&str>) -> String {
    let is_search = step
        .page
        .iter()
        .any(|own| own.page == PageId::Table && own.lesson.choose);
    let seconds = step.seconds.map(holds_clock);
    let parts = [
        (!step.text.trim().is_empty()).then_some(text()),
        if is_search {
            Some(holds_search())
        } else {
            page_title
        },
        step.question
            .as_ref()
            .map(|question| KINDS.of(question.kind)),
        seconds.as_deref(),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}
