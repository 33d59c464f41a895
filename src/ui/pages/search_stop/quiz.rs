//! The student answers the questions, with the cues in view and the sides shuffled.

use super::{Class, Search, words};
use crate::model::numeric::random::{below, stream};
use crate::ui::controls::{button, group, tag};
use crate::ui::kit::{Focus, Layout, PageView, bind};
use yew::prelude::*;

pub fn draw(view: &PageView<Search>, class: &Class) -> Layout {
    let (answers, cues) = (bind!(view, answers), &class.questions.cues);
    let number = answers.value.len();
    // A data set may put the same rule's choice first every time.
    let is_swapped = below(&mut stream(1, number), 2);
    let names = if view.state.uploaded.is_some() {
        words::OPTIONS
    } else {
        words::TOWNS
    };
    let row = |cue: usize| {
        let facts = words::cue_facts(
            view.numbers.share(cues.validities[cue], 0),
            view.numbers.share(cues.discrimination_rates[cue], 0),
        );
        let cell = |side: usize| match class.experiment.pairs[number][side ^ is_swapped][cue] {
            1 => tag("td", "caption", words::YES),
            _ => tag("td", "muted", words::NO),
        };
        group(
            "tr",
            "",
            vec![
                group(
                    "th",
                    "",
                    vec![class.cue_name(cue).into(), tag("span", "facts", &facts)],
                ),
                cell(0),
                cell(1),
            ],
        )
    };
    let head = group(
        "tr",
        "",
        [words::CUE, names[0], names[1]]
            .map(|name| tag("th", "", name))
            .to_vec(),
    );
    let table = group(
        "table",
        "pair compact",
        vec![
            group("thead", "", vec![head]),
            group("tbody", "", (0..cues.validities.len()).map(row).collect()),
        ],
    );
    let choices = [0, 1].map(|side| {
        button(
            "primary",
            names[side],
            view.then_focus(
                &[Focus::Task, Focus::Question],
                answers.set_to([&answers.value[..], &[u8::from(side == is_swapped)]].concat()),
            ),
        )
    });
    let progress = words::progress(number + 1, class.experiment.pairs.len());
    let task = html! {
        <div class="task panel" role="group" aria-label={progress.clone()} tabindex="-1">
            { tag("p", "muted", &progress) }{ table }{ group("div", "choices", choices.to_vec()) }
            { tag("p", "muted", words::QUIZ_HELP) }
        </div>
    };
    Layout {
        question: words::QUIZ_QUESTION.to_owned(),
        example: vec![task],
        ..Layout::default()
    }
}
