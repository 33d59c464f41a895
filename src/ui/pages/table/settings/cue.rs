//! A control for each setting of a cue, and the dialog that holds them all.

use super::{prior, word_list};
use crate::model::numeric::round_to_step;
use crate::model::table::Direction;
use crate::sheet::{CueSetting, Holds, SheetCue};
use crate::ui::controls::{self, Click, button, group, panel, tag};
use crate::ui::kit::{Binding, NumberField, part};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::screen::Notice;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::settings as words;
use crate::ui::words as common;
use yew::prelude::*;

/// These stand side by side, in the dialog and under Assumptions.
pub const MAIN_SETTINGS: [CueSetting; 3] =
    [CueSetting::Direction, CueSetting::Weight, CueSetting::Cost];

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
                part!(cue, name).text(words::NAME),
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
    parts.push(group(
        "div",
        "buttons",
        vec![button("primary closes", common::DONE, Click::noop())],
    ));
    controls::dialog(
        &words::cue_settings(&cue.value.name),
        view.actions.send.reform(|()| Action::Show(None)),
        parts,
    )
}

/// `context` is only spoken. A setting that does not apply to the cue has no control.
pub fn control(view: &TableView, index: usize, setting: CueSetting, context: &str) -> Html {
    let (cue, checked) = (
        view.actions.bind_cue(index),
        &view.analysis.table.cues()[index],
    );
    let explained =
        |field: Html, help: &str| group("div", "", vec![field, tag("p", "muted", help)]);
    match setting {
        CueSetting::Unit | CueSetting::Cutoff if !cue.value.holds_numbers() => Html::default(),
        CueSetting::Direction if cue.value.is_unordered() => Html::default(),
        CueSetting::Unit => {
            let unit = cue.value.unit.clone().unwrap_or_default();
            cue.part(unit, |cue, unit| {
                cue.unit = Some(unit).filter(|unit| !unit.is_empty())
            })
            .optional_text(words::UNIT)
        }
        CueSetting::Kind => {
            let holds = view.actions.bind(cue.value.holds(), move |sheet, holds| {
                sheet.set_kind(index, holds)
            });
            let list = (holds.value == Holds::Words).then(|| word_list::view(view, index));
            panel(
                "panel",
                [holds.choice(words::KIND, &words::KINDS)]
                    .into_iter()
                    .chain(list)
                    .collect(),
            )
        }
        CueSetting::Direction => {
            direction_choice(&direction(&cue), cue.value.labels(), words::BETTER, context)
        }
        CueSetting::Weight => {
            part!(cue, weight).number(NumberField::amount(words::WEIGHT).about(context).or("1"))
        }
        CueSetting::Cost => {
            part!(cue, cost).number(NumberField::amount(words::COST).about(context).or("1"))
        }
        CueSetting::Prior => prior::view(view, index, &part!(cue, prior)),
        CueSetting::Cutoff => {
            let usual = view
                .analysis
                .numbers()
                .rounded(checked.prior.default_cutoff(checked.direction));
            explained(
                part!(cue, cutoff).number(NumberField::signed(words::CUTOFF).or(usual)),
                words::CUTOFF_HELP,
            )
        }
        CueSetting::Error => explained(
            part!(cue, error).number(NumberField::amount(words::ERROR).or("0")),
            words::ERROR_HELP,
        ),
        CueSetting::Validity => explained(
            validity_field(&cue, words::VALIDITY, context),
            words::VALIDITY_HELP,
        ),
    }
}

pub fn validity_field(cue: &Binding<SheetCue>, label: &str, context: &str) -> Html {
    let shown = cue
        .value
        .validity
        .map(|validity| round_to_step(validity * 100.0, 1e-6));
    let percent = cue.checked_part(shown, |cue, percent| {
        // 0.8 is surely meant as 80%, and would otherwise turn the cue round.
        if percent.is_some_and(|percent| percent > 0.0 && percent <= 1.0) {
            return Err(words::NEEDS_PERCENT.to_owned());
        }
        cue.validity = percent.map(|percent| percent / 100.0);
        Ok(())
    });
    percent.number(NumberField::amount(label).about(context).in_percent())
}

pub fn direction(cue: &Binding<SheetCue>) -> Binding<Direction> {
    cue.part(cue.value.direction.unwrap_or_default(), |cue, direction| {
        cue.direction = Some(direction)
    })
}

/// Which end of a cue is better, named by its words where it has some.
pub fn direction_choice(
    direction: &Binding<Direction>,
    labels: Option<&[String]>,
    legend: &str,
    context: &str,
) -> Html {
    let values = words::DIRECTIONS.values;
    let texts: Vec<&str> = values
        .iter()
        .map(|&direction| words::better_end(labels, direction))
        .collect();
    direction.choice_about(legend, context, values, &texts)
}
