//! Everything that the advice takes for granted, in one editable list.

use super::cue;
use crate::document::Lock;
use crate::model::numeric::round_step;
use crate::model::table::PriorOrigin;
use crate::sheet::Payment;
use crate::ui::controls::{button, group, labelled_button, line, tag};
use crate::ui::format::round;
use crate::ui::kit::NumberField;
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::parts::Overlay;
use crate::ui::pages::table::view::{TableView, banner};
use crate::ui::pages::table::words::{grid, settings as words};
use yew::prelude::*;

pub fn view(view: &TableView) -> Vec<Html> {
    let analysis = view.analysis;
    let rows = (0..analysis.cue_count()).map(|index| {
        let name = analysis.cue_name(index);
        let open = view.actions.on(Action::Show(Some(Overlay::Cue(index))));
        let prior = group(
            "div",
            "usual",
            vec![
                tag("span", "label", words::PRIOR),
                tag("span", "", &words::prior(analysis, index)),
            ],
        );
        let mut parts = vec![tag("h3", "", name)];
        parts.extend(
            cue::MAIN_SETTINGS.map(|setting| cue::control(view, index, setting, &words::of(name))),
        );
        parts.extend([
            prior,
            labelled_button("", grid::SETTINGS, &words::cue_settings(name), Some(open)),
        ]);
        group("li", "", parts)
    });
    let default_noise = analysis
        .table
        .held_weights()
        .iter()
        .map(|weight| weight * weight)
        .sum::<f64>()
        .sqrt();
    let noise = view
        .actions
        .bind(analysis.sheet.noise, |sheet, noise| sheet.noise = noise);
    let noise = vec![
        noise.number(
            NumberField::amount(words::NOISE).or(analysis.numbers().rounded(default_noise)),
        ),
        banner::noise_switch(view),
    ];
    let controls = vec![
        tag("p", "muted", words::ASSUMPTIONS_HELP),
        group("ul", "cue-list", rows.collect()),
        group(
            "div",
            "",
            vec![
                group("div", "fields", noise),
                tag("p", "muted", words::NOISE_HELP),
            ],
        ),
        stake(view).unwrap_or_default(),
        analysis
            .table
            .correlation()
            .map(|_| {
                line(
                    "hint",
                    words::RELATED,
                    vec![button(
                        "",
                        words::FORGET_RELATIONS,
                        view.actions.edit(|sheet| sheet.correlation = None),
                    )],
                )
            })
            .unwrap_or_default(),
    ];
    vec![view.lockable(Lock::Assumptions, controls)]
}

/// Once costs are set, one question puts them on the scale of the worths.
fn stake(view: &TableView) -> Option<Html> {
    let (analysis, sheet) = (view.analysis, &view.analysis.sheet);
    if sheet.stake.is_none()
        && (sheet.has_open_weights || sheet.cues.iter().all(|cue| cue.cost.is_none()))
    {
        return None;
    }
    let has_a_scale = |&&index: &&usize| {
        let cue = &analysis.table.cues()[index];
        cue.weight > 0.0
            && cue.sd > 0.0
            && (cue.origin != PriorOrigin::Derived
                || !analysis.table.known_values(index).is_empty())
    };
    let step_of = |index: usize| {
        let cue = &analysis.table.cues()[index];
        if sheet.cues[index].labels().is_some() || cue.sd == 0.5 {
            1.0
        } else {
            round_step(cue.sd)
        }
    };
    // An answer keeps its question. A stake that came without one is put as a question about the heaviest cue.
    let (index, step, amount) = match sheet.payment() {
        Some((index, Payment { step, amount })) => (index, step, Some(amount)),
        None => {
            let index = *analysis
                .heuristics
                .strategies
                .wadd
                .cue_order
                .iter()
                .find(has_a_scale)?;
            let (cue, step) = (&analysis.table.cues()[index], step_of(index));
            (
                index,
                step,
                sheet.stake.map(|stake| round(stake * cue.worth_of(step))),
            )
        }
    };
    let question = words::stake_question(analysis, index, step);
    let answer = view.actions.bind(amount, move |sheet, amount| {
        sheet.set_payment(index, amount.map(|amount| Payment { step, amount }))
    });
    let field = answer.number(NumberField::amount(&question));
    Some(group(
        "div",
        "",
        vec![field, tag("p", "muted", words::STAKE_HELP)],
    ))
}
