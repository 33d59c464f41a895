//! Building a strategy from the parts of the general linear model.

use crate::api::Sheet;
use crate::model::strategy::{CueSettings, Cutoffs, Estimates, LinearModel, Utility, Weights};
use crate::ui::controls::{button, choice, group, tag};
use crate::ui::pages::table::action::{NumberField, Panel};
use crate::ui::pages::table::view::{TableView, cue};
use crate::ui::pages::table::words::settings as words;
use yew::prelude::*;

pub fn view(view: &TableView) -> Vec<Html> {
    let model = view.analysis.sheet.own_strategy.as_ref();
    let (class, text) = if model.is_some() {
        ("", words::OWN_REMOVE)
    } else {
        ("primary", words::OWN_ADD)
    };
    let flip = view
        .actions
        .edit(|sheet| sheet.own_strategy = sheet.own_strategy.is_none().then(LinearModel::default));
    let mut parts = vec![
        tag("p", "muted", words::OWN_HELP),
        group("div", "buttons", vec![button(class, text, flip)]),
    ];
    let Some(model) = model else {
        return parts;
    };
    let part = |legend: &str, texts: &[&str], chosen: usize, set: fn(&mut LinearModel, usize)| {
        choice(legend, "", texts, chosen, &|index| {
            view.actions
                .edit(move |sheet| set(sheet.own_strategy.get_or_insert_default(), index))
        })
    };
    let mut choices = vec![
        part(
            words::OWN_ESTIMATES.0,
            &words::OWN_ESTIMATES.1,
            model.estimates as usize,
            |model, index| {
                model.estimates = [
                    Estimates::Average,
                    Estimates::Positive,
                    Estimates::Negative,
                    Estimates::None,
                ][index];
            },
        ),
        part(
            words::OWN_UTILITY.0,
            &words::OWN_UTILITY.1,
            model.utility as usize,
            |model, index| {
                model.utility = [Utility::Continuous, Utility::Binary, Utility::ThreeState][index];
            },
        ),
        part(
            words::OWN_WEIGHTS.0,
            &words::OWN_WEIGHTS.1,
            model.weights as usize,
            |model, index| {
                model.weights = [Weights::Cue, Weights::Equal, Weights::Ranked][index];
            },
        ),
    ];
    if model.utility != Utility::Continuous {
        choices.push(part(
            words::OWN_CUTOFFS.0,
            &words::OWN_CUTOFFS.1,
            model.cutoffs as usize,
            |model, index| model.cutoffs = [Cutoffs::Prior, Cutoffs::Relative][index],
        ));
    }
    let verdict = view.analysis.heuristics.strategies.own.as_ref();
    let pick = verdict
        .map(|verdict| words::own_pick(view.analysis, &verdict.chosen))
        .unwrap_or_default();
    parts.extend([
        group("div", "fields", choices),
        group("p", "", vec![tag("strong", "", &pick)]),
        group(
            "div",
            "buttons",
            vec![view.disclosure("link", words::OWN_CUES, Panel::OwnCues)],
        ),
        view.if_open(Panel::OwnCues, cue_by_cue),
    ]);
    parts
}

fn settings(sheet: &mut Sheet, cue: usize) -> &mut CueSettings {
    let cues = &mut sheet.own_strategy.get_or_insert_default().cues;
    cues.resize(sheet.scenario.cues.len(), CueSettings::default());
    &mut cues[cue]
}

fn cue_by_cue(view: &TableView) -> Vec<Html> {
    let analysis = view.analysis;
    let (Some(model), Some(verdict)) = (
        &analysis.sheet.own_strategy,
        &analysis.heuristics.strategies.own,
    ) else {
        return Vec::new();
    };
    let rows = analysis
        .table
        .cues()
        .iter()
        .enumerate()
        .map(|(index, checked)| {
            let (own, context) = (
                model.settings(index),
                &words::in_own_strategy(analysis.cue_name(index)),
            );
            let number = |field: NumberField, slot: fn(&mut CueSettings) -> &mut Option<f64>| {
                view.actions.number(field, move |sheet, value| {
                    *slot(settings(sheet, index)) = value
                })
            };
            let direction = own.direction.unwrap_or(checked.direction);
            let mut parts = vec![
                tag("h3", "", analysis.cue_name(index)),
                cue::direction_choice(
                    view,
                    index,
                    words::BETTER,
                    context,
                    direction,
                    |sheet, cue, direction| settings(sheet, cue).direction = Some(direction),
                ),
                number(
                    NumberField::signed(
                        words::OWN_ESTIMATE,
                        context,
                        own.estimate,
                        verdict.estimates[index],
                    ),
                    |own| &mut own.estimate,
                ),
            ];
            if model.weights != Weights::Equal {
                parts.push(number(
                    NumberField::amount(words::WEIGHT, context, own.weight, Some(checked.weight)),
                    |own| &mut own.weight,
                ));
            }
            if let Some(&cutoff) = verdict.cutoffs.get(index) {
                parts.push(number(
                    NumberField::signed(words::CUTOFF, context, own.cutoff, Some(cutoff)),
                    |own| &mut own.cutoff,
                ));
                parts.push(number(
                    NumberField::amount(words::OWN_THRESHOLD, context, own.threshold, Some(0.0)),
                    |own| &mut own.threshold,
                ));
            }
            group("li", "", parts)
        });
    vec![
        tag("p", "muted", words::OWN_CUES_HELP),
        group("ul", "cue-list", rows.collect()),
    ]
}
