//! A control for each setting of a cue, and the dialog that holds them all.

use super::{intervals, notes, prior, word_list};
use crate::model::numeric::round_to_step;
use crate::model::table::Direction;
use crate::sheet::{CueSetting, Holds, SheetCue};
use crate::ui::controls::{group, panel, tag};
use crate::ui::kit::{Binding, NumberField, part};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::parts::Tab;
use crate::ui::pages::table::screen::Notice;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{settings as words, totals};
use yew::prelude::*;

/// These stand side by side.
const MAIN_SETTINGS: [CueSetting; 4] = [
    CueSetting::Direction,
    CueSetting::Weight,
    CueSetting::Per,
    CueSetting::Cost,
];

pub fn dialog(view: &TableView, index: usize) -> Html {
    let (cue, control) = (view.actions.bind_cue(index), |setting| {
        control(view, index, setting, "")
    });
    let refusal = match &view.screen.notice {
        Some(Notice::Refused(reason)) => reason.clone(),
        _ => String::new(),
    };
    let mut parts = vec![
        group(
            "div",
            "fields",
            vec![
                part!(cue, name).text(words::name()),
                control(CueSetting::Unit),
            ],
        ),
        html! { <p class="error" role="alert">{ refusal }</p> },
    ];
    for &setting in CueSetting::ALL {
        if setting == MAIN_SETTINGS[0] {
            parts.push(group("div", "fields", MAIN_SETTINGS.map(control).into()));
        } else if setting != CueSetting::Unit && !MAIN_SETTINGS.contains(&setting) {
            parts.push(control(setting));
        }
    }
    notes::dialog(view, &words::cue_settings(&cue.value.name), parts)
}

/// `context` is only spoken. A setting that does not apply to the cue has no control.
pub fn control(view: &TableView, index: usize, setting: CueSetting, context: &str) -> Html {
    let (cue, checked) = (
        view.actions.bind_cue(index),
        &view.analysis.table.cues()[index],
    );
    let explained =
        |field: Html, help: &str| group("div", "", vec![field, tag("p", "muted", help)]);
    let total = view.analysis.sheet.part_of(index);
    match setting {
        CueSetting::Weight if let Some((total, times)) = total => {
            let change = view.button("link", totals::change(), Action::Reveal(Tab::WhatMatters));
            html! { <div class="field"><span class="label">{ totals::part(view.analysis, total, times) }</span>{ change }</div> }
        }
        CueSetting::Weight | CueSetting::Per if view.analysis.sheet.is_for_group => Html::default(),
        CueSetting::Direction | CueSetting::Per | CueSetting::Ideal if total.is_some() => {
            Html::default()
        }
        CueSetting::Unit | CueSetting::Cutoff | CueSetting::Per | CueSetting::Quantity
            if !cue.value.holds_numbers() =>
        {
            Html::default()
        }
        CueSetting::Direction | CueSetting::Must | CueSetting::Ideal
            if cue.value.is_unordered() =>
        {
            Html::default()
        }
        CueSetting::Direction if cue.value.ideal.is_some() => Html::default(),
        CueSetting::Unit => {
            let unit =
                crate::import::date::shown_unit(cue.value.unit.as_deref().unwrap_or_default());
            view.actions
                .bind(unit, move |sheet, unit: String| {
                    sheet.set_unit(index, &unit)
                })
                .optional_text(words::unit())
        }
        CueSetting::Kind => {
            let holds = view.actions.bind(cue.value.holds(), move |sheet, holds| {
                sheet.set_kind(index, holds)
            });
            let list = (holds.value == Holds::Words).then(|| word_list::view(view, index));
            panel(
                "panel",
                [holds.choice(words::kind(), &words::KINDS)]
                    .into_iter()
                    .chain(list)
                    .collect(),
            )
        }
        CueSetting::Direction => direction_choice(
            &direction(&cue),
            cue.value.labels(),
            words::better(),
            context,
        ),
        CueSetting::Weight => weight(view, index, context),
        CueSetting::Per => {
            let label = words::per(view.analysis.unit(index));
            let guess = checked
                .has_scale
                .then(|| view.analysis.numbers().rounded(checked.per));
            part!(cue, per).number(
                NumberField::amount(&label)
                    .about(context)
                    .or(guess.unwrap_or_default()),
            )
        }
        CueSetting::Must => group("div", "fields", intervals::must(view, index, context)),
        CueSetting::Ideal => explained(
            group("div", "fields", intervals::sweet_spot(view, index)),
            words::sweet_spot_help(),
        ),
        CueSetting::Quantity => explained(
            cue.part(checked.kind, |cue, quantity| cue.quantity = Some(quantity))
                .select(words::quantity(), &words::QUANTITIES),
            words::quantity_help(),
        ),
        CueSetting::Note => cue
            .part(cue.value.note.clone().unwrap_or_default(), |cue, note| {
                cue.note = Some(note).filter(|note| !note.is_empty())
            })
            .optional_text(words::note()),
        CueSetting::Group => cue
            .part(cue.value.group.clone().unwrap_or_default(), |cue, group| {
                cue.group = Some(group).filter(|group| !group.is_empty())
            })
            .optional_text(words::group()),
        CueSetting::Cost => {
            part!(cue, cost).number(NumberField::amount(words::cost()).about(context).or("1"))
        }
        CueSetting::Prior => prior::view(view, index, &part!(cue, prior)),
        CueSetting::Cutoff => {
            let usual = checked.prior.default_cutoff(checked.direction);
            let usual = (cue.value.spell(usual.round()))
                .unwrap_or_else(|| view.analysis.numbers().rounded(usual));
            explained(
                intervals::value_field(
                    view.analysis,
                    index,
                    &part!(cue, cutoff),
                    [words::cutoff(), "", &usual],
                ),
                words::cutoff_help(),
            )
        }
        CueSetting::Error => explained(
            part!(cue, error).number(NumberField::amount(words::error()).or("0")),
            words::error_help(),
        ),
        CueSetting::Validity => explained(
            validity_field(&cue, words::validity(), context),
            words::validity_help(),
        ),
    }
}

/// An open weight shows its mean in grey.
fn weight(view: &TableView, index: usize, context: &str) -> Html {
    let (analysis, cue) = (view.analysis, &view.analysis.sheet.cues[index]);
    let (at_means, is_open) = (
        analysis.table.clone(),
        analysis.sheet.has_open_weights && cue.counts(),
    );
    let usual = if is_open {
        analysis.numbers().rounded(at_means.cues()[index].weight)
    } else {
        "1".to_owned()
    };
    let weight = view
        .actions
        .bind(cue.weight.filter(|_| !is_open), move |sheet, weight| {
            sheet.set_weight(index, weight, &at_means)
        });
    weight.number(
        NumberField::amount(words::weight())
            .in_percent()
            .about(context)
            .or(usual),
    )
}

pub fn validity_field(cue: &Binding<SheetCue>, label: &str, context: &str) -> Html {
    let shown = cue
        .value
        .validity
        .map(|validity| round_to_step(validity * 100.0, 1e-6));
    let percent = cue.checked_part(shown, |cue, percent| {
        // 0.8 is surely meant as 80%, and would otherwise turn the cue round.
        if percent.is_some_and(|percent| percent > 0.0 && percent <= 1.0) {
            return Err(words::needs_percent().to_owned());
        }
        cue.validity = percent.map(|percent| percent / 100.0);
        Ok(())
    });
    percent.number(NumberField::amount(label).about(context).in_percent())
}

/// `None` while the direction is still to be asked for.
fn direction(cue: &Binding<SheetCue>) -> Binding<Option<Direction>> {
    let by_default = (!cue.value.is_direction_guessed).then(Direction::default);
    cue.part(cue.value.direction.or(by_default), |cue, direction| {
        cue.set_direction(direction.unwrap_or_default())
    })
}

/// Which end of a cue is better, named by its words where it has some.
pub fn direction_choice(
    direction: &Binding<Option<Direction>>,
    labels: Option<&[String]>,
    legend: &str,
    context: &str,
) -> Html {
    let values = [Direction::Higher, Direction::Lower];
    let texts = values.map(|direction| words::better_end(labels, direction));
    direction.choice_about(legend, context, &values.map(Some), &texts)
}
