//! All the settings of one cue, in a dialog.

use super::prior;
use crate::import::same_word;
use crate::ui::controls::{
    self, Click, FieldKind, button, choice, group, labelled_button, tag, text_field,
};
use crate::ui::pages::table::action::{Action, NumberField};
use crate::ui::pages::table::edit::kinds::{self, Kind};
use crate::ui::pages::table::page::Notice;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::view::cue::settings_for;
use crate::ui::pages::table::words::{grid, settings as words};
use crate::ui::words as common;
use std::rc::Rc;
use yew::prelude::*;

pub fn dialog(view: &TableView, index: usize) -> Html {
    let (sheet, actions) = (&view.analysis.sheet, &view.actions);
    let (cue, kind) = (&sheet.scenario.cues[index], Kind::of(sheet, index));
    let mut naming = vec![
        actions.name(words::NAME, "", &cue.name, move |sheet, name| {
            name.clone_into(&mut sheet.scenario.cues[index].name)
        }),
    ];
    if kind == Kind::Numbers {
        let set_unit = actions.commit(Rc::new(move |sheet, unit| {
            sheet.scenario.cues[index].unit =
                Some(unit.trim().to_owned()).filter(|unit| !unit.is_empty());
            Ok(())
        }));
        naming.push(text_field(
            FieldKind::Text,
            words::UNIT,
            "",
            cue.unit.clone().unwrap_or_default(),
            String::new(),
            set_unit,
        ));
    }
    let refusal = if let Some(Notice::Refused(reason)) = &view.page.notice {
        reason.as_str()
    } else {
        ""
    };
    let mut parts = vec![
        group("div", "fields", naming),
        choice(words::KIND, "", &words::KINDS, kind as usize, &|kind| {
            actions.edit(move |sheet| kinds::set_kind(sheet, index, Kind::ALL[kind]))
        }),
        html! { <p class="error" role="alert">{ refusal.to_owned() }</p> },
        if kind == Kind::Words {
            word_list(view, index)
        } else {
            Html::default()
        },
        group("div", "fields", settings_for(view, index, "").into()),
        prior::view(view, index),
    ];
    if kind == Kind::Numbers {
        let checked = &view.analysis.table.cues()[index];
        let cutoff = NumberField::signed(
            words::CUTOFF,
            "",
            cue.cutoff,
            Some(checked.prior.default_cutoff(checked.direction)),
        );
        parts.push(group(
            "div",
            "",
            vec![
                actions.number(cutoff, move |sheet, cutoff| {
                    sheet.scenario.cues[index].cutoff = cutoff
                }),
                tag("p", "muted", words::CUTOFF_HELP),
            ],
        ));
    }
    let error = NumberField::amount(words::ERROR, "", cue.error, Some(0.0));
    let error = actions.number(error, move |sheet, error| {
        sheet.scenario.cues[index].error = error
    });
    parts.push(group(
        "div",
        "",
        vec![error, tag("p", "muted", words::ERROR_HELP)],
    ));
    parts.push(group(
        "div",
        "buttons",
        vec![button("primary closes", common::DONE, Click::noop())],
    ));
    controls::dialog(
        &words::cue_settings(&cue.name),
        actions.send.reform(|()| Action::Show(None)),
        parts,
    )
}

fn word_list(view: &TableView, cue: usize) -> Html {
    let (sheet, actions) = (&view.analysis.sheet, &view.actions);
    let labels = sheet.scenario.cues[cue]
        .labels
        .as_deref()
        .unwrap_or_default();
    // `place` is the word being renamed, or `None` for a new one.
    let field = |label: &str, context: &str, place: Option<usize>| {
        let commit = actions.commit(Rc::new(move |sheet, word| {
            let (word, labels) = (
                word.trim(),
                sheet.scenario.cues[cue].labels.get_or_insert_default(),
            );
            match place {
                _ if word.is_empty() => return Err(common::NEEDS_A_NAME.to_owned()),
                _ if (0..labels.len())
                    .any(|other| Some(other) != place && same_word(&labels[other], word)) =>
                {
                    return Err(words::WORD_IS_TAKEN.to_owned());
                }
                Some(place) => word.clone_into(&mut labels[place]),
                None => kinds::add_word(sheet, cue, word),
            }
            Ok(())
        }));
        text_field(
            FieldKind::Text,
            label,
            context,
            place.map(|place| labels[place].clone()).unwrap_or_default(),
            String::new(),
            commit,
        )
    };
    let rows = labels.iter().enumerate().map(|(place, word)| {
        let swap = |text: &str, label: &str, other: Option<usize>| {
            labelled_button(
                "",
                text,
                &words::about(label, word),
                other.map(|other| {
                    actions.edit(move |sheet| kinds::swap_words(sheet, cue, place, other))
                }),
            )
        };
        let remove = (labels.len() > 1)
            .then(|| actions.edit(move |sheet| kinds::remove_word(sheet, cue, place)));
        let parts = vec![
            field(words::WORD, &(place + 1).to_string(), Some(place)),
            swap("↑", grid::MOVES_DOWN[0], place.checked_sub(1)),
            swap(
                "↓",
                grid::MOVES_DOWN[1],
                Some(place + 1).filter(|&next| next < labels.len()),
            ),
            labelled_button("", "×", &words::about(grid::REMOVE, word), remove),
        ];
        group("li", "", parts)
    });
    let confirmation = match labels.len() {
        _ if !sheet.unordered.contains(&cue) => Html::default(),
        1 => tag("p", "", words::NEEDS_TWO_WORDS),
        _ => group(
            "div",
            "buttons",
            vec![button(
                "primary",
                words::CONFIRM_ORDER,
                actions.edit(move |sheet| sheet.unordered.retain(|&other| other != cue)),
            )],
        ),
    };
    group(
        "div",
        "stack",
        vec![
            tag("h3", "", words::WORDS),
            group("ol", "word-list", rows.collect()),
            field(words::NEW_WORD, "", None),
            confirmation,
        ],
    )
}
