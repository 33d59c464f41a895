//! What a lesson adds to the page: the guess, and the budget.

use super::Scene;
use crate::ui::controls::{button, group, tag};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::lesson::uncover;
use crate::ui::pages::table::words::lesson as words;
use yew::prelude::*;

pub fn view(scene: &Scene) -> Html {
    let (lesson, sheet) = (&scene.props.lesson, &scene.analysis.sheet);
    let mut facts = Vec::new();
    facts.extend(
        lesson
            .guessed
            .as_deref()
            .filter(|guess| !guess.is_empty())
            .map(words::guessed),
    );
    facts.extend(
        sheet
            .budget_left()
            .zip(sheet.budget)
            .filter(|_| !lesson.draft)
            .map(|(left, all)| words::budget(scene.analysis, left, all)),
    );
    let question = lesson.awaits_guess().then(|| {
        let mut buttons: Vec<Html> = sheet
            .scenario
            .options
            .iter()
            .map(|name| scene.button("word", name, Action::Guess(name.clone())))
            .collect();
        buttons.push(scene.button("link", words::SKIP_GUESS, Action::Guess(String::new())));
        let text = group(
            "div",
            "advice-text",
            vec![
                tag("p", "headline", words::GUESS_QUESTION),
                tag("p", "", words::GUESS_HELP),
            ],
        );
        group(
            "div",
            "advice",
            vec![group(
                "div",
                "advice-main",
                vec![text, group("div", "buttons", buttons)],
            )],
        )
    });
    Html::from_iter([
        question.unwrap_or_default(),
        html! { <p class="lesson-facts" role="status" tabindex="-1">{ facts.join(" ") }</p> },
    ])
}

/// Disabled once the budget cannot pay.
pub fn uncover_button(scene: &Scene, class: &'static str, option: usize, cue: usize) -> Html {
    let onclick = scene.analysis.sheet.affordable_cues()[cue]
        .then(|| scene.actions.edit(move |sheet| uncover(sheet, option, cue)));
    button(class, &words::uncover(scene.analysis, cue), onclick)
}
