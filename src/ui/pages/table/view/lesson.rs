//! What a lesson adds to the page: the guess, and the budget.

use super::TableView;
use crate::ui::controls::{button, group};
use crate::ui::kit::{Guess, ask_guess, guess_made};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::words::lesson as words;
use yew::prelude::*;

pub fn view(view: &TableView) -> Html {
    let (lesson, sheet) = (&view.props.lesson, &view.analysis.sheet);
    let mut facts = Vec::new();
    facts.extend(guess_made(lesson));
    facts.extend(
        sheet
            .budget_left()
            .zip(sheet.budget)
            .filter(|_| !lesson.draft)
            .map(|(left, all)| words::budget(view.analysis, left, all)),
    );
    let question = lesson.awaits_guess().then(|| {
        let names = sheet.option_names().collect();
        group(
            "div",
            "advice",
            vec![ask_guess(
                Guess::Option(names),
                view.actions.send.reform(Action::Guess),
            )],
        )
    });
    Html::from_iter([
        question.unwrap_or_default(),
        html! { <p class="lesson-facts" role="status" tabindex="-1">{ facts.join(" ") }</p> },
    ])
}

/// Disabled once the budget cannot pay.
pub fn uncover_button(view: &TableView, class: &'static str, option: usize, cue: usize) -> Html {
    let onclick = view.analysis.sheet.can_pay()(option, cue)
        .then(|| view.actions.edit(move |sheet| sheet.uncover(option, cue)));
    button(class, &words::uncover(view.analysis, option, cue), onclick)
}
