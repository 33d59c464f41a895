//! What a lesson adds to the page: the guess, the budget and the choice.

use crate::ui::controls::{button, group, tag, toggle};
use crate::ui::kit::{Guess, ask_guess, guess_made, sentences};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{exercise as words, lesson};
use crate::ui::state::{AttemptStep, Change};
use yew::prelude::*;

pub fn above(view: &TableView) -> Html {
    let (settings, sheet) = (&view.props.lesson, &view.analysis.sheet);
    let budget = sheet
        .budget_left()
        .zip(sheet.budget)
        .filter(|_| !settings.draft);
    let facts = sentences![
        guess_made(settings),
        budget.map(|(left, all)| lesson::budget(view.analysis, left, all)),
        (settings.asks_choice() && !settings.awaits_guess())
            .then(|| words::what_to_do(sheet.can_uncover(), view.narrow))
    ];
    if facts.is_empty() && !settings.guess {
        return Html::default();
    }
    let question = settings.awaits_guess().then(|| {
        let guess = Guess::Option(sheet.option_names().collect());
        group(
            "div",
            "advice",
            vec![ask_guess(guess, view.actions.send.reform(Action::Guess))],
        )
    });
    Html::from_iter([
        question.unwrap_or_default(),
        html! { <p class="lesson-facts" role="status" tabindex="-1">{ facts }</p> },
    ])
}

pub fn below(view: &TableView) -> Html {
    let settings = &view.props.lesson;
    if !settings.asks_choice() || settings.awaits_guess() {
        return Html::default();
    }
    let names: Vec<String> = view
        .analysis
        .sheet
        .option_names()
        .map(str::to_owned)
        .collect();
    html! { <Choosing {names} on_choose={view.props.on_change.reform(|option| Change::Attempt(AttemptStep::Choose(option)))} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    names: Vec<String>,
    on_choose: Callback<usize>,
}

/// A choice cannot be taken back, so it takes two presses.
#[component]
fn Choosing(props: &Props) -> Html {
    let picked = use_state(|| None::<usize>);
    let option = |(index, name): (usize, &String)| {
        let (is_picked, picked) = (*picked == Some(index), picked.clone());
        toggle(
            name,
            is_picked,
            Callback::from(move |_| picked.set(Some(index))),
        )
    };
    let choose = button(
        "primary",
        &words::choose(picked.and_then(|index| props.names.get(index))),
        picked.map(|index| props.on_choose.reform(move |_| index)),
    );
    let parts = vec![
        tag("p", "headline", words::which()),
        group(
            "div",
            "buttons",
            props.names.iter().enumerate().map(option).collect(),
        ),
        group(
            "div",
            "line",
            vec![choose, tag("p", "muted", words::is_final())],
        ),
    ];
    html! { <div class="advice stack choosing" role="group" aria-label={words::which()}>{ for parts }</div> }
}
