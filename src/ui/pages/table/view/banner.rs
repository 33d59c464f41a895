//! The advice itself: one sentence, its reason, and the rules of thumb beside it.

use super::TableView;
use crate::document::Lock;
use crate::model::advice::{BayesianAdvice, Next, Stop};
use crate::model::numeric::falling_order;
use crate::model::table::PriorOrigin;
use crate::sheet::Spot;
use crate::ui::controls::{checkbox, data_table, group, tag};
use crate::ui::kit::failure_in_words;
use crate::ui::pages::table::action::{Action, Panel};
use crate::ui::pages::table::words::{advice as words, cell};
use crate::ui::words as common;
use yew::prelude::*;

const GAINS_SHOWN: usize = 6;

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
            { view.if_open(Panel::WhyThis, why_this) }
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

fn why_this(view: &TableView) -> Vec<Html> {
    let analysis = view.analysis;
    let mut method = vec![
        tag("h2", "", words::BAYESIAN_HEADING),
        tag("p", "muted", words::BAYESIAN_METHOD),
    ];
    if let Some(bayesian) = analysis
        .bayesian
        .as_ref()
        .filter(|bayesian| bayesian.stop != Some(Stop::Complete))
    {
        method.push(gains_table(view, bayesian));
        let origins = || analysis.table.cues().iter().map(|cue| cue.origin);
        // With a derived prior the chance of a switch is no true rate, so it is not shown.
        if origins().all(|origin| origin != PriorOrigin::Derived)
            && bayesian.stop != Some(Stop::Settled)
        {
            method.push(tag("p", "", &words::switch_chance(bayesian.switch_chance)));
        } else if origins().all(|origin| origin != PriorOrigin::Given) {
            method.push(tag("p", "", words::BARE_TABLE));
        }
    }
    let rules = &analysis.heuristics.rules;
    let mut listed = Vec::new();
    for (name, cells) in words::RULE_NAMES.iter().zip([
        &rules.oi_acquire,
        &rules.cb_acquire,
        &rules.oi_restrict,
        &rules.cb_restrict,
    ]) {
        listed.push(tag("dt", "", name));
        listed.push(tag(
            "dd",
            "",
            &if cells.is_empty() {
                words::NO_CELL.to_owned()
            } else {
                words::cells(analysis, cells)
            },
        ));
    }
    let rules = vec![
        tag("h2", "", words::RULES_HEADING),
        tag("p", "muted", words::RULES_METHOD),
        group("dl", "", listed),
    ];
    vec![group(
        "div",
        "columns",
        vec![group("div", "stack", method), group("div", "stack", rules)],
    )]
}

fn gains_table(view: &TableView, bayesian: &BayesianAdvice) -> Html {
    let (analysis, numbers) = (view.analysis, view.analysis.numbers());
    let pick = bayesian
        .next
        .or(bayesian.look_on)
        .map(|next| (next.option, next.cue));
    let rank = bayesian.cells.iter().map(|cell| {
        if pick == Some((cell.option, cell.cue)) {
            f64::MAX
        } else {
            cell.probability_gain_per_cost + 1e-3 * cell.information_gain_per_cost
        }
    });
    let order = falling_order(&rank.collect::<Vec<_>>());
    let rows = order.iter().take(GAINS_SHOWN).map(|&index| {
        let gains = &bayesian.cells[index];
        let figures = [
            (gains.probability_gain * 100.0, 1),
            (gains.information_gain, 3),
            (gains.worth_gain, 3),
        ]
        .map(|(value, decimals)| numbers.decimals(value, decimals));
        let cost = numbers.shown(analysis.table.cues()[gains.cue].cost);
        [cell(analysis, gains.option, gains.cue)]
            .into_iter()
            .chain(figures)
            .chain([cost])
            .map(Html::from)
            .collect()
    });
    data_table(words::GAINS, &words::GAIN_COLUMNS, rows.collect())
}
