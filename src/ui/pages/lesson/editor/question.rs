//! The part of a step's form that writes its question.

use super::words;
use crate::classroom::{Answer, MOST_ANSWERS, Question, QuestionKind};
use crate::ui::controls::{checkbox, group, labelled_button, tag};
use crate::ui::kit::{Binding, Focus, NumberField, part};
use crate::ui::pages::lesson::LessonView;
use yew::prelude::*;

#[derive(Clone, Default)]
struct WantsRemarks(bool);

pub fn view(view: &LessonView, optional: &Binding<Option<Question>>, follows_task: bool) -> Html {
    let question = optional.part(
        optional.value.clone().unwrap_or_default(),
        |own, changed| *own = Some(changed),
    );
    let remove = view.then_focus(&[Focus::StepTitle], optional.set_to(None));
    let head = vec![
        part!(question, kind).choice(words::kind(), &words::KINDS),
        labelled_button(
            "quiet",
            words::remove(),
            words::remove_question(),
            Some(remove),
        ),
    ];
    let key = match question.value.kind {
        QuestionKind::Choice => answers(view, &question),
        QuestionKind::Number => {
            let tolerance = question.part(
                Some(question.value.tolerance).filter(|&own| own > 0.0),
                |question, tolerance| {
                    question.tolerance = tolerance.unwrap_or(0.0);
                },
            );
            let fields = vec![
                part!(question, number).optional(words::number(), "", -1e14..=1e14),
                tolerance.number(NumberField::within(words::tolerance(), 0.0..=1e14).or("0")),
            ];
            group("div", "fields", fields)
        }
        QuestionKind::Text => tag("p", "muted", words::unmarked()),
    };
    let parts = vec![
        part!(question, text).paragraphs(words::question(), "", 2),
        tag(
            "p",
            "muted",
            if follows_task {
                words::after_task()
            } else {
                ""
            },
        ),
        group("div", "question-kind", head),
        key,
        part!(question, explanation).paragraphs(words::explanation(), "", 2),
    ];
    group("div", "panel step-part step-question", parts)
}

/// There is always a blank one at the end, to type the next into.
fn answers(view: &LessonView, question: &Binding<Question>) -> Html {
    let all = &question.value.answers;
    let has_remarks = all.iter().any(|answer| !answer.remark.is_empty());
    let shows_remarks = has_remarks || view.local::<WantsRemarks>().0;
    let row = |place: usize| {
        let answer = question.part(
            all.get(place).cloned().unwrap_or_default(),
            move |question, answer| {
                question
                    .answers
                    .resize(question.answers.len().max(place + 1), Answer::default());
                question.answers[place] = answer;
                // The one that is marked stays, since it may be marked before it is typed.
                while question
                    .right
                    .is_none_or(|right| right + 1 < question.answers.len())
                    && question
                        .answers
                        .pop_if(|last| *last == Answer::default())
                        .is_some()
                {}
            },
        );
        let mark = question.part((), move |question, ()| {
            question
                .answers
                .resize(question.answers.len().max(place + 1), Answer::default());
            question.right = Some(place);
        });
        let placeholder = if place >= all.len().max(2) {
            words::another_answer()
        } else {
            ""
        };
        html! {
            <div class="answer-row">
                <label class="check">
                    <input type="radio" name="key" aria-label={words::is_right(place)} checked={question.value.right == Some(place)} onclick={mark.set_to(())} />
                </label>
                { part!(answer, text).unlabelled_line(&words::answer(place), placeholder) }
                if shows_remarks && place < all.len() {
                    { part!(answer, remark).unlabelled_paragraphs(&words::remark(place), &words::remark(place), 1) }
                }
            </div>
        }
    };
    let rows = (0..(all.len() + 1).clamp(2, MOST_ANSWERS)).map(row);
    let flip = view.update(|wants: &mut WantsRemarks, _| wants.0 = !wants.0);
    let parts = vec![
        tag("legend", "label", words::answers()),
        group("div", "stack", rows.collect()),
        if has_remarks {
            Html::default()
        } else {
            checkbox(words::remarks(), shows_remarks, flip)
        },
    ];
    group("fieldset", "answers", parts)
}
