//! The editor, and the bar about whatever the cursor is on.
//!
//! On a wide screen the input sits in its cell, with the buttons under the grid. On a narrow one both
//! are in a sheet at the top, which a phone's keyboard cannot hide.

use super::grid::{held, ignoring_result};
use super::{TableView, cell_buttons};
use crate::document::Section;
use crate::model::advice::{Effort, chances, leaders};
use crate::sheet::{ESTIMATE_SIGNS, Entry, Place, is_formula};
use crate::ui::controls::{Click, flip_sign, group, labelled_button, tag};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::input;
use crate::ui::pages::table::typing::typing;
use crate::ui::pages::table::words::{self as page_words, advice, grid as words};
use crate::ui::words as common;
use crate::web::dom;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// Larger tables get no preview, since it takes a posterior for every key.
const PREVIEW_CELLS: usize = 200;

pub fn input(view: &TableView) -> Option<Html> {
    let (editor, cursor, narrow) = (
        view.screen.editor.as_ref()?,
        view.screen.selection.cursor,
        view.narrow,
    );
    let mode = match cursor.place() {
        // A cue with no values yet may be about to get a word.
        Place::Cell(_, cue)
            if view.analysis.sheet.has_numbers(cue) && !is_formula(&editor.text) =>
        {
            "decimal"
        }
        _ => "text",
    };
    let (send, overtyping) = (&view.actions.send, editor.overtyping);
    let onkeydown = send.filter_reform(move |event: KeyboardEvent| {
        input::in_editor(&event.key(), held(&event), overtyping, narrow)
            .filter(|_| !dom::is_composing(&event))
            .inspect(|_| event.prevent_default())
    });
    Some(html! {
        <input
            class="cell-input"
            type="text"
            dir="auto"
            inputmode={mode}
            readonly={editor.locked}
            enterkeyhint="done"
            autocomplete="off"
            aria-label={title(view)}
            aria-describedby="cell-status"
            value={editor.text.clone()}
            oninput={send.reform(|event: InputEvent| Action::Type(dom::text_of(&event)))}
            onkeydown={ignoring_result(onkeydown)}
            onfocusout={on_leaving(view)}
        />
    })
}

fn on_leaving(view: &TableView) -> Callback<FocusEvent> {
    let (host, cursor) = (view.host.clone(), view.screen.selection.cursor);
    ignoring_result(view.actions.send.filter_reform(move |event: FocusEvent| {
        let into_sheet = event
            .related_target()
            .and_then(|target| dom::closest(target.unchecked_ref(), ".cell-sheet"))
            .is_some();
        // Switching to another window to look the value up leaves the input focused, and open.
        (!into_sheet && !dom::focus_is_in(&host, ".cell-input")).then_some(Action::Leave(cursor))
    }))
}

pub fn bar(view: &TableView) -> Html {
    let editing = view.screen.editor.is_some();
    // Pressing a button must not take the focus from the input, which would close the editor.
    let onmousedown = Click::from(move |event: MouseEvent| {
        if editing && dom::closest(&dom::source(&event), "input").is_none() {
            event.prevent_default();
        }
    });
    let status = html! { <p id="cell-status" class="status">{ status(view) }</p> };
    let (name, buttons) = (
        tag("strong", "", &title(view)),
        group("div", "buttons", cell_buttons::buttons(view)),
    );
    match (view.narrow, input(view)) {
        (true, None) if view.state.cue_at_cursor().is_none() => Html::default(),
        (false, _) if !view.screen.has_cursor => Html::default(),
        (false, _) | (true, None) => {
            html! { <div class="cell-bar" {onmousedown}>{ group("div", "about", vec![name, status]) }{ number_keys(view) }{ buttons }</div> }
        }
        (true, Some(input)) => {
            let head = group(
                "div",
                "sheet-head",
                vec![
                    group("div", "about", vec![name, tag("p", "muted", &facts(view))]),
                    view.button(
                        if is_locked(view) { "" } else { "primary" },
                        common::done(),
                        Action::Done,
                    ),
                ],
            );
            let onkeydown =
                ignoring_result(view.actions.send.filter_reform(|event: KeyboardEvent| {
                    (event.key() == "Escape").then_some(Action::Cancel)
                }));
            // A locked input still holds the focus, but offers nothing to see.
            let entry = group(
                "div",
                if is_locked(view) { "spoken" } else { "entry" },
                vec![input, number_keys(view)],
            );
            html! { <div class="cell-sheet" {onmousedown} {onkeydown} onfocusout={on_leaving(view)}>{ head }{ entry }{ status }{ buttons }</div> }
        }
    }
}

fn is_locked(view: &TableView) -> bool {
    view.screen
        .editor
        .as_ref()
        .is_some_and(|editor| editor.locked)
}

fn title(view: &TableView) -> String {
    let selection = view.screen.selection;
    match selection.cursor.place() {
        _ if selection.anchor != selection.cursor => {
            words::block(selection.rows().count(), selection.columns().count())
        }
        Place::Cell(option, cue) => page_words::cell(view.analysis, option, cue),
        Place::Option(_) if view.screen.editor.is_some() => words::option_name().to_owned(),
        Place::Cue(_) if view.screen.editor.is_some() => words::cue_name().to_owned(),
        Place::Corner => words::table().to_owned(),
        _ => view.analysis.sheet.text_at(selection.cursor),
    }
}

fn facts(view: &TableView) -> String {
    match view.screen.selection.cursor.place() {
        Place::Cell(_, cue) | Place::Cue(cue) => {
            let unit = view.analysis.unit(cue).map(str::to_owned);
            unit.into_iter()
                .chain(words::cue_facts(view.analysis, cue).all())
                .collect::<Vec<_>>()
                .join(words::between_remarks())
        }
        _ => String::new(),
    }
}

/// What the text being typed would do, or else what the cell's mark means.
fn status(view: &TableView) -> String {
    let Place::Cell(option, cue) = view.screen.selection.cursor.place() else {
        return if view.screen.editor.is_some() {
            String::new()
        } else {
            facts(view)
        };
    };
    let text = view.screen.editor.as_ref().map(|editor| editor.text.trim());
    if view.analysis.sheet.cell(option, cue).is_covered()
        && !view.analysis.sheet.can_pay()(option, cue)
    {
        return page_words::lesson::over_budget().to_owned();
    }
    let help = match view.analysis.sheet.entry(option, cue) {
        _ if text.is_some_and(|text| text.starts_with(ESTIMATE_SIGNS)) => words::estimate_help(),
        _ if let Some(formula) = view.analysis.sheet.cell(option, cue).formula() => formula,
        Entry::Estimate(_) => words::estimate_help(),
        Entry::SetAside(_) => words::set_aside_help(),
        entry if entry.is_unobtainable() => words::unobtainable_help(),
        Entry::Between { .. } => words::range_help(),
        _ if text == Some("") && !is_locked(view) && view.analysis.sheet.has_numbers(cue) => {
            words::typing_help()
        }
        _ => "",
    };
    text.and_then(|text| preview(view, option, cue, text))
        .unwrap_or_else(|| {
            view.analysis
                .sheet
                .cell(option, cue)
                .note
                .as_deref()
                .unwrap_or(help)
                .to_owned()
        })
}

fn preview(view: &TableView, option: usize, cue: usize, text: &str) -> Option<String> {
    let (analysis, spot) = (view.analysis, view.screen.selection.cursor);
    let is_unfinished = !text.contains(char::is_alphanumeric);
    if is_unfinished
        || text == analysis.sheet.text_to_edit(spot)
        || !view.shows(Section::Chances)
        || analysis.option_count() * analysis.cue_count() > PREVIEW_CELLS
    {
        return None;
    }
    let (before, mut sheet) = (analysis.bayesian.as_ref()?, (*analysis.sheet).clone());
    (typing().enter)(&mut sheet, spot, text);
    if sheet.entry(option, cue).typo().is_some() {
        let is_asked = (typing().lack_at)(&sheet, option, cue).is_some();
        return (!is_asked).then(|| words::will_be_marked().to_owned());
    }
    // Sampled chances need a worker, which is not asked at every key.
    if sheet.has_open_weights || analysis.table.choose() > 1 || sheet.open_direction().is_some() {
        return None;
    }
    let chances = chances(&sheet.table().ok()?, Effort::Full);
    Some(match leaders(&chances).as_slice() {
        [] => return None,
        &[leader] => advice::preview(
            analysis.option_name(leader),
            before.leaders != [leader],
            chances[leader],
            before.posterior[leader],
        ),
        tied => advice::preview_tie(&analysis.option_names(tied)),
    })
}

/// The editor's text, parted into the estimate's sign, if it has one, and the rest.
pub fn typed<'a>(view: &TableView<'a>) -> Option<(&'a str, &'a str)> {
    let text = view.screen.editor.as_ref()?.text.trim();
    Some(text.split_at(text.len() - text.trim_start_matches(ESTIMATE_SIGNS).len()))
}

/// The keys that a phone's number pad lacks.
fn number_keys(view: &TableView) -> Html {
    let (Place::Cell(_, cue), Some((estimate, rest))) =
        (view.screen.selection.cursor.place(), typed(view))
    else {
        return Html::default();
    };
    if is_locked(view) || !view.analysis.sheet.cues[cue].holds_numbers() {
        return Html::default();
    }
    let key = |(text, label): (&str, &str), typed: String| {
        labelled_button(
            "sign",
            text,
            label,
            Some(view.actions.on(Action::Type(typed))),
        )
    };
    let ([to, at_most, at_least], bare) =
        (words::range_keys(), rest.trim_start_matches(['≤', '≥']));
    Html::from_iter([
        key(
            ("±", common::change_sign()),
            format!("{estimate}{}", flip_sign(rest)),
        ),
        key(to, format!("{bare}{}", to.0)),
        key(at_most, format!("{}{bare}", at_most.0)),
        key(at_least, format!("{}{bare}", at_least.0)),
        key(
            ("=", words::formula()),
            format!("={}", bare.trim_start_matches('=')),
        ),
    ])
}
