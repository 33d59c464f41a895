//! The advice itself: one sentence, its reason, and the rules of thumb beside it.

use super::TableView;
use crate::document::Lock;
use crate::model::advice::{BayesianAdvice, Next, Stop};
use crate::sheet::Spot;
use crate::ui::controls::{checkbox, group, tag};
use crate::ui::kit::failure_in_words;
use crate::ui::pages::table::action::{Action, Panel};
use crate::ui::pages::table::words::advice as words;
use crate::ui::words as common;
use yew::prelude::*;

pub fn view(view: &TableView) -> Html {
    let analysis = view.analysis;
    let (class, content, spoken) = match &analysis.bayesian {
        Some(bayesian) => {
            let (headline, reason) = (
                words::headline(analysis, bayesian),
                words::reason(analysis, bayesian),
            );
            let spoken = format!("{} {reason}", headline.concat());
            (
                if bayesian.next.is_some() {
                    "advice look"
                } else {
                    "advice"
                },
                advice(view, bayesian, &headline, &reason),
                spoken,
            )
        }
        None => ("advice", waiting(view), String::new()),
    };
    html! {
        <div {class} role="group" aria-label={words::ADVICE}>
            <p class="spoken" role="status">{ spoken }</p>
            { group("div", "advice-main", content) }
            { view.if_open(Panel::WhyThis, |panels| panels.why_this) }
        </div>
    }
}

fn advice(
    view: &TableView,
    bayesian: &BayesianAdvice,
    [before, middle, after]: &[String; 3],
    reason: &str,
) -> Vec<Html> {
    let enter = |class: &'static str, text: &str, Next { option, cue, .. }: Next| match view
        .analysis
        .sheet
        .cell(option, cue)
        .is_covered()
    {
        true => super::lesson::uncover_button(view, class, option, cue),
        false if view.locks(Lock::Values) => Html::default(),
        false => view.button(class, text, Action::Open(Spot::cell(option, cue), None)),
    };
    let (aside, main_button) = match (bayesian.next, bayesian.look_on) {
        (Some(next), _) => (
            tag("p", "rules", &words::rules_beside(view.analysis, next)),
            enter("primary", words::ENTER_VALUE, next),
        ),
        (None, look_on) => {
            let is_final = matches!(bayesian.stop, Some(Stop::Complete | Stop::Settled));
            (
                if is_final && !view.locks(Lock::Assumptions) {
                    noise_switch(view)
                } else {
                    Html::default()
                },
                look_on
                    .map(|next| enter("", words::LOOK_ON, next))
                    .unwrap_or_default(),
            )
        }
    };
    let headline = group(
        "p",
        "headline",
        vec![
            before.clone().into(),
            tag("strong", "", middle),
            after.clone().into(),
        ],
    );
    vec![
        group(
            "div",
            "advice-text",
            vec![headline, tag("p", "reason", reason), aside],
        ),
        group(
            "div",
            "buttons",
            vec![
                main_button,
                view.disclosure("link", words::WHY_THIS, Panel::WhyThis),
            ],
        ),
    ]
}

pub fn noise_switch(view: &TableView) -> Html {
    let is_off = view.analysis.table.noise() == 0.0;
    checkbox(
        words::ONLY_THESE_CUES,
        is_off,
        view.actions
            .edit(move |sheet| sheet.noise = (!is_off).then_some(0.0)),
    )
}

fn waiting(view: &TableView) -> Vec<Html> {
    let jobs = &view.state.jobs;
    let (text, button) = match &jobs.advice_status {
        Ok(share) => {
            let (bar, cancel) = jobs.advice.progress(*share);
            (vec![tag("p", "headline", common::WORKING), bar], cancel)
        }
        Err(failure) => (
            vec![tag("p", "headline", &failure_in_words(failure))],
            jobs.advice.retry(),
        ),
    };
    vec![
        group("div", "advice-text", text),
        group("div", "buttons", vec![button]),
    ]
}
