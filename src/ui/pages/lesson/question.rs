//! The question at the end of a step. It takes one answer, and only then shows its key.

use super::progress::Progress;
use super::{LessonView, Record, words};
use crate::classroom::{Act, LONGEST_REPLY, Question, QuestionKind, Reply};
use crate::ui::controls::{button, flip_sign, group, labelled_button, tag};
use crate::ui::glossary::spoken_prose;
use crate::ui::kit::{Focus, set_entry};
use crate::web::dom;
use yew::prelude::*;

/// What is picked but not yet given, or why a number was refused.
#[derive(Clone, Default)]
struct Unsent {
    /// The student, the attempt and the step that this is of.
    at: (u32, u32, usize),
    picked: Option<usize>,
    refusal: Option<String>,
}

pub fn view(
    view: &LessonView,
    index: usize,
    question: &Question,
    progress: &Progress,
    record: Record,
) -> Html {
    let at = (progress.attempt.student, progress.attempt.number, index);
    let unsent = Some(Unsent::clone(&view.local())).filter(|unsent| unsent.at == at);
    let unsent = unsent.unwrap_or(Unsent {
        at,
        ..Unsent::default()
    });
    let give = view.then_focus(
        &[Focus::CheckResult],
        record.reform(move |reply| vec![Act::Reply { step: index, reply }]),
    );
    let (field, submit) = match question.kind {
        QuestionKind::Choice => {
            let submit = unsent
                .picked
                .map(|place| give.reform(move |()| Reply::Choice(place)));
            (choices(view, question, progress, unsent), submit)
        }
        _ => typed(view, question, progress, unsent, give),
    };
    let outcome = match progress.awaits_reply {
        true => {
            let text = if question.kind == QuestionKind::Text {
                words::give()
            } else {
                words::check()
            };
            group(
                "div",
                "buttons",
                vec![button(
                    "primary",
                    text,
                    submit.map(|submit| submit.reform(drop)),
                )],
            )
        }
        false => spoken_prose(
            "check-result",
            &words::verdict(question, progress.reply.as_ref(), view.numbers),
        ),
    };
    Html::from_iter([html! { <div key={index} class="checking">{ field }{ outcome }</div> }])
}

fn choices(
    view: &LessonView,
    question: &Question,
    progress: &Progress,
    Unsent { at, picked, .. }: Unsent,
) -> Html {
    let is_open = progress.awaits_reply;
    let chosen = match progress.reply {
        Some(Reply::Choice(place)) => Some(place),
        _ => picked.filter(|_| is_open),
    };
    let answers = question.answers.iter().enumerate().map(|(place, answer)| {
        let onclick = view.update(move |unsent: &mut Unsent, _| (unsent.at, unsent.picked) = (at, Some(place)));
        let mark = match Some(place) {
            _ if is_open => None,
            own if own == question.right => Some("right"),
            own => (own == chosen).then_some("wrong"),
        };
        html! {
            <label class={classes!("check", mark)}>
                <input type="radio" name="answer" checked={chosen == Some(place)} disabled={!is_open} {onclick} />
                { tag("span", "", &answer.text) }
            </label>
        }
    });
    html! { <fieldset><legend dir="auto">{ question.text.clone() }</legend>{ for answers }</fieldset> }
}

/// A field for a number or for words, and what gives its answer. The lesson's state keeps the text through a reload.
fn typed(
    view: &LessonView,
    question: &Question,
    progress: &Progress,
    Unsent { at, refusal, .. }: Unsent,
    give: Callback<Reply>,
) -> (Html, Option<Callback<()>>) {
    let (index, numbers, is_number) = (at.2, view.numbers, question.kind == QuestionKind::Number);
    let text = match &progress.reply {
        Some(Reply::Number(value)) => numbers.exact(*value),
        Some(Reply::Text(text)) => text.clone(),
        _ if view.steps.typist != Some(at.0) => String::new(),
        _ => (view.steps.typed.get(index).cloned().flatten()).unwrap_or_default(),
    };
    let set = view.bind(String::new(), move |steps, text| {
        if steps.typist.replace(at.0) != Some(at.0) {
            steps.typed.clear();
        }
        steps.step = Some(index);
        set_entry(&mut steps.typed, index, Some(text));
    });
    let refuse = view.update(move |unsent: &mut Unsent, refusal| {
        *unsent = Unsent {
            at,
            picked: None,
            refusal,
        }
    });
    let (entered, tell) = (text.trim().to_owned(), refuse.clone());
    let submit = (!entered.is_empty()).then(|| {
        Callback::from(
            move |()| match numbers.read(entered.trim_end_matches('%')) {
                _ if !is_number => {
                    give.emit(Reply::Text(entered.chars().take(LONGEST_REPLY).collect()))
                }
                Ok(Some(value)) if value.abs() < 1e15 => give.emit(Reply::Number(value)),
                refused => tell.emit(Some(
                    refused
                        .err()
                        .unwrap_or_else(|| words::needs_a_number().to_owned()),
                )),
            },
        )
    });
    let (adjust, is_closed) = (set.adjuster("reply"), !progress.awaits_reply);
    let oninput = Callback::from(move |event: InputEvent| {
        adjust.emit(dom::text_of(&event));
        refuse.emit(None);
    });
    let entry = match is_number {
        true => {
            let enter = submit.clone().filter(|_| !is_closed).unwrap_or_default();
            let onkeydown = Callback::from(move |event: KeyboardEvent| {
                if event.key() == "Enter" {
                    enter.emit(())
                }
            });
            let sign = (!is_closed).then(|| {
                labelled_button(
                    "sign",
                    "±",
                    crate::ui::words::change_sign(),
                    Some(set.set_to(flip_sign(&text))),
                )
            });
            html! {
                <div class="entry number">
                    <input id="reply" type="text" inputmode="decimal" autocomplete="off" readonly={is_closed} value={text}
                        aria-invalid={refusal.is_some().then_some("true")} {oninput} {onkeydown} />
                    { sign }
                </div>
            }
        }
        false => {
            let room = (!is_closed).then(|| {
                tag(
                    "p",
                    "muted",
                    &words::letters_left(LONGEST_REPLY.saturating_sub(text.chars().count())),
                )
            });
            html! { <><textarea id="reply" rows="4" dir="auto" maxlength={LONGEST_REPLY.to_string()} readonly={is_closed} value={text} {oninput} />{ room }</> }
        }
    };
    let field = html! {
        <div class="stack">
            <label for="reply" dir="auto">{ question.text.clone() }</label>
            { entry }
            <p class="error" role="alert">{ refusal }</p>
        </div>
    };
    (field, submit)
}
