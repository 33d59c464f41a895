//! The question at the end of a step. It takes one answer, and then says why that is right or wrong.

use super::steps::STEPS;
use super::{Course, words};
use crate::ui::controls::{button, group, tag};
use crate::ui::glossary::spoken_prose;
use crate::ui::kit::{Focus, PageView, set_entry};
use yew::prelude::*;

/// A step, and the answer that is picked there but not yet given.
#[derive(Clone, Default)]
struct Picked(Option<(usize, usize)>);

/// `ways_on` are the buttons that leave the step.
pub fn view(view: &PageView<Course>, index: usize, ways_on: Html) -> Html {
    let (step, given) = (&STEPS[index], view.state.answer(index));
    let picked = view
        .local::<Picked>()
        .0
        .filter(|picked| picked.0 == index)
        .map(|picked| picked.1);
    let answers = step.answers.iter().enumerate().map(|(place, answer)| {
        let onclick = view.update(move |picked: &mut Picked, _| picked.0 = Some((index, place)));
        let class = classes!("check", given.map(|given| match place { _ if place == step.right => "right", _ if place == given => "wrong", _ => "" }));
        html! {
            <label {class}>
                <input type="radio" name="answer" checked={given.or(picked) == Some(place)} disabled={given.is_some()} {onclick} />
                { answer.text }
            </label>
        }
    });
    let outcome = match given {
        Some(given) => spoken_prose("check-result", &words::verdict(index, given)),
        None => {
            let give = view.bind(0, move |course, answer| {
                course.step = Some(index);
                set_entry(&mut course.answers, index, Some(answer));
            });
            let give =
                picked.map(|answer| view.then_focus(&[Focus::CheckResult], give.set_to(answer)));
            group(
                "div",
                "buttons",
                vec![button("primary", words::CHECK, give)],
            )
        }
    };
    let question = html! { <fieldset><legend>{ step.question }</legend>{ for answers }</fieldset> };
    group(
        "div",
        "checking",
        vec![
            tag("p", "label", words::CHECK_HEADING),
            question,
            outcome,
            ways_on,
        ],
    )
}
