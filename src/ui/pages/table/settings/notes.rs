//! The dialogs for an option's note, and for a cell's note and cost.

use crate::ui::controls::{self, Click, button, group, tag};
use crate::ui::kit::NumberField;
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{self as page_words, settings as words};
use crate::ui::words as common;
use yew::prelude::*;

pub fn of_option(view: &TableView, option: usize) -> Html {
    let note = view.actions.bind(
        view.analysis.sheet.options[option].note.clone(),
        move |sheet, note| sheet.options[option].note = note,
    );
    dialog(
        view,
        view.analysis.option_name(option),
        vec![
            note.optional_text(words::note()),
            tag("p", "muted", words::note_help()),
        ],
    )
}

pub fn of_cell(view: &TableView, option: usize, cue: usize) -> Html {
    let (sheet, cell) = (&view.analysis.sheet, view.analysis.sheet.cell(option, cue));
    let note = view.actions.bind(
        cell.note.as_deref().unwrap_or_default().to_owned(),
        move |sheet, note: String| {
            sheet.cell_mut(option, cue).note = (!note.is_empty()).then(|| note.into())
        },
    );
    let cost = view.actions.bind(cell.cost, move |sheet, cost| {
        sheet.cell_mut(option, cue).cost = cost
    });
    let usual = view.analysis.numbers().exact(sheet.cues[cue].look_cost());
    let mut parts = vec![
        note.optional_text(words::note()),
        tag("p", "muted", words::note_help()),
    ];
    parts.extend(
        (!view.props.lesson.locks_costs(sheet))
            .then(|| cost.number(NumberField::amount(words::cell_cost()).or(usual))),
    );
    dialog(view, &page_words::cell(view.analysis, option, cue), parts)
}

/// A dialog whose fields keep their values as they are typed, so that Done only closes it.
pub fn dialog(view: &TableView, title: &str, mut parts: Vec<Html>) -> Html {
    parts.push(group(
        "div",
        "buttons",
        vec![button("primary closes", common::done(), Click::noop())],
    ));
    controls::dialog(
        title,
        view.actions.send.reform(|()| Action::Show(None)),
        parts,
    )
}
