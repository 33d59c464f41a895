//! Building a strategy from the parts of the general linear model.

use super::cue;
use crate::model::strategy::{CueSettings, LinearModel, Utility, Weights};
use crate::ui::controls::{button, group, tag};
use crate::ui::kit::{Binding, NumberField, part};
use crate::ui::pages::table::parts::Panel;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::settings as words;
use yew::prelude::*;

pub fn view(view: &TableView) -> Vec<Html> {
    let model = view.analysis.sheet.own_strategy.as_ref();
    let (class, text) = if model.is_some() {
        ("", words::own_remove())
    } else {
        ("primary", words::own_add())
    };
    let flip = view
        .actions
        .edit(|sheet| sheet.own_strategy = sheet.own_strategy.is_none().then(LinearModel::default));
    let mut parts = vec![
        tag("p", "muted", words::own_help()),
        group("div", "buttons", vec![button(class, text, flip)]),
    ];
    let Some(model) = model else {
        return parts;
    };
    let model = bind(view, model);
    let mut choices = vec![
        part!(model, estimates).choice(words::own_estimates(), &words::ESTIMATES),
        part!(model, utility).choice(words::own_utility(), &words::UTILITIES),
        part!(model, weights).choice(words::own_weights(), &words::WEIGHTS),
    ];
    if model.value.utility != Utility::Continuous {
        choices.push(part!(model, cutoffs).choice(words::own_cutoffs(), &words::CUTOFFS));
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
            vec![view.disclosure("link", words::own_cues(), Panel::OwnCues)],
        ),
        if view.screen.is_open(Panel::OwnCues) {
            group("div", "panel", cue_by_cue(view))
        } else {
            Html::default()
        },
    ]);
    parts
}

fn bind(view: &TableView, model: &LinearModel) -> Binding<LinearModel> {
    view.actions.bind(model.clone(), |sheet, model| {
        sheet.own_strategy = Some(model)
    })
}

fn cue_by_cue(view: &TableView) -> Vec<Html> {
    let analysis = view.analysis;
    let (Some(model), Some(verdict)) = (
        &analysis.sheet.own_strategy,
        &analysis.heuristics.strategies.own,
    ) else {
        return Vec::new();
    };
    let (whole, cue_count) = (bind(view, model), analysis.cue_count());
    let rows = analysis
        .table
        .cues()
        .iter()
        .enumerate()
        .map(|(index, checked)| {
            let context = &words::in_own_strategy(analysis.cue_name(index));
            let own = whole.part(model.settings(index), move |model, own| {
                model.cues.resize(cue_count, CueSettings::default());
                model.cues[index] = own;
            });
            let or = |default: Option<f64>| {
                default
                    .map(|default| analysis.numbers().rounded(default))
                    .unwrap_or_default()
            };
            let direction = own.part(
                own.value.direction.or(Some(checked.direction)),
                |own, direction| own.direction = direction,
            );
            let mut parts = vec![
                tag("h3", "", analysis.cue_name(index)),
                cue::direction_choice(
                    &direction,
                    analysis.sheet.cues[index].labels(),
                    words::better(),
                    context,
                ),
                part!(own, estimate).number(
                    NumberField::signed(words::own_estimate())
                        .about(context)
                        .or(or(verdict.estimates[index])),
                ),
            ];
            if model.weights != Weights::Equal {
                parts.push(
                    part!(own, weight).number(
                        NumberField::amount(words::weight())
                            .about(context)
                            .or(or(Some(checked.weight))),
                    ),
                );
            }
            if let Some(&cutoff) = verdict.cutoffs.get(index) {
                parts.push(
                    part!(own, cutoff).number(
                        NumberField::signed(words::cutoff())
                            .about(context)
                            .or(or(Some(cutoff))),
                    ),
                );
                parts.push(
                    part!(own, threshold).number(
                        NumberField::amount(words::own_threshold())
                            .about(context)
                            .or("0"),
                    ),
                );
            }
            group("li", "", parts)
        });
    vec![
        tag("p", "muted", words::own_cues_help()),
        group("ul", "cue-list", rows.collect()),
    ]
}
