//! The advice itself: one sentence, its reason, and the rules of thumb beside it.

use super::Scene;
use crate::model::advice::{Next, Outlook, Stop};
use crate::model::numeric::falling_order;
use crate::model::table::PriorOrigin;
use crate::ui::controls::{checkbox, data_table, group, tag};
use crate::ui::pages::table::action::{Action, Panel};
use crate::ui::pages::table::cursor::Spot;
use crate::ui::pages::table::lesson;
use crate::ui::pages::table::page::Task;
use crate::ui::pages::table::words::{advice as words, cell};
use crate::ui::words as common;
use yew::prelude::*;

const GAINS_SHOWN: usize = 6;

pub fn view(scene: &Scene) -> Html {
    let analysis = scene.analysis;
    let (class, content, spoken) = match &analysis.outlook {
        Some(outlook) => {
            let (headline, reason) = (
                words::headline(analysis, outlook),
                words::reason(analysis, outlook),
            );
            let spoken = format!("{} {reason}", headline.concat());
            (
                if outlook.next.is_some() {
                    "advice look"
                } else {
                    "advice"
                },
                advice(scene, outlook, &headline, &reason),
                spoken,
            )
        }
        None => ("advice", waiting(scene), String::new()),
    };
    html! {
        <div {class} role="group" aria-label={words::ADVICE}>
            <p class="spoken" role="status">{ spoken }</p>
            { group("div", "advice-main", content) }
            { scene.if_open(Panel::WhyThis, why_this) }
        </div>
    }
}

fn advice(
    scene: &Scene,
    outlook: &Outlook,
    [before, middle, after]: &[String; 3],
    reason: &str,
) -> Vec<Html> {
    let enter =
        |class: &'static str, text: &str, Next { option, cue, .. }: Next| match lesson::is_covered(
            &scene.analysis.sheet,
            option,
            cue,
        ) {
            true => super::lesson::uncover_button(scene, class, option, cue),
            false if scene.locks(lesson::VALUES) => Html::default(),
            false => scene.button(class, text, Action::Open(Spot::cell(option, cue), None)),
        };
    let (aside, main_button) = match (outlook.next, outlook.look_on) {
        (Some(next), _) => (
            tag("p", "rules", &words::rules_beside(scene.analysis, next)),
            enter("primary", words::ENTER_VALUE, next),
        ),
        (None, look_on) => {
            let is_final = matches!(outlook.stop, Some(Stop::Complete | Stop::Settled));
            (
                if is_final && !scene.locks(lesson::ASSUMPTIONS) {
                    noise_switch(scene)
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
                scene.disclosure("link", words::WHY_THIS, Panel::WhyThis),
            ],
        ),
    ]
}

pub fn noise_switch(scene: &Scene) -> Html {
    let is_off = scene.analysis.table.noise() == 0.0;
    checkbox(
        words::ONLY_THESE_CUES,
        is_off,
        scene
            .actions
            .edit(move |sheet| sheet.scenario.noise = (!is_off).then_some(0.0)),
    )
}

fn waiting(scene: &Scene) -> Vec<Html> {
    let (text, button) = match &scene.page.task {
        Task::Halted(reason) => (
            vec![tag("p", "headline", reason)],
            scene.button("", common::TRY_AGAIN, Action::StartJob),
        ),
        task => {
            let done = if let Task::Running { progress, .. } = task {
                (progress * 100.0) as usize
            } else {
                0
            };
            let bar = html! { <progress max="100" value={done.to_string()} aria-label={common::WORKING} /> };
            (
                vec![tag("p", "headline", common::WORKING), bar],
                scene.button("", common::CANCEL, Action::StopJob),
            )
        }
    };
    vec![
        group("div", "advice-text", text),
        group("div", "buttons", vec![button]),
    ]
}

fn why_this(scene: &Scene) -> Vec<Html> {
    let analysis = scene.analysis;
    let mut bayesian = vec![
        tag("h2", "", words::BAYESIAN_HEADING),
        tag("p", "muted", words::BAYESIAN_METHOD),
    ];
    if let Some(outlook) = analysis
        .outlook
        .as_ref()
        .filter(|outlook| outlook.stop != Some(Stop::Complete))
    {
        bayesian.push(gains_table(scene, outlook));
        let origins = || analysis.table.cues().iter().map(|cue| cue.origin);
        // With a derived prior the chance of a switch is no true rate, so it is not shown.
        if origins().all(|origin| origin != PriorOrigin::Derived)
            && outlook.stop != Some(Stop::Settled)
        {
            bayesian.push(tag("p", "", &words::switch_chance(outlook.switch_chance)));
        } else if origins().all(|origin| origin != PriorOrigin::Given) {
            bayesian.push(tag("p", "", words::BARE_TABLE));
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
        vec![
            group("div", "stack", bayesian),
            group("div", "stack", rules),
        ],
    )]
}

fn gains_table(scene: &Scene, outlook: &Outlook) -> Html {
    let (analysis, numbers) = (scene.analysis, scene.analysis.numbers());
    let pick = outlook
        .next
        .or(outlook.look_on)
        .map(|next| (next.option, next.cue));
    let rank = outlook.cells.iter().map(|cell| {
        if pick == Some((cell.option, cell.cue)) {
            f64::MAX
        } else {
            cell.probability_gain_per_cost + 1e-3 * cell.information_gain_per_cost
        }
    });
    let order = falling_order(&rank.collect::<Vec<_>>());
    let rows = order.iter().take(GAINS_SHOWN).map(|&index| {
        let gains = &outlook.cells[index];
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
