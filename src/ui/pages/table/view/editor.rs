//! The editor, and the buttons for whatever the cursor is on.
//!
//! On a wide screen the input sits in its cell, with the buttons under the grid. On a narrow one both
//! are in a sheet at the top, which a phone's keyboard cannot hide.

use super::grid::{held, ignoring_result};
use super::{Scene, cell};
use crate::model::advice::{leaders, posterior};
use crate::model::table::Cell;
use crate::ui::controls::{Click, button, flip_sign, group, labelled_button, tag, toggle};
use crate::ui::pages::table::action::{Action, Overlay};
use crate::ui::pages::table::cursor::Place;
use crate::ui::pages::table::edit::cells::{self, ESTIMATE_SIGNS};
use crate::ui::pages::table::edit::shape::Axis;
use crate::ui::pages::table::words::{self as page_words, advice, grid as words};
use crate::ui::pages::table::{input, lesson};
use crate::ui::words as common;
use crate::web::dom;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// Larger tables get no preview, since it takes a posterior for every key.
const PREVIEW_CELLS: usize = 200;

/// Cues with more words than this get no button for each.
const WORD_BUTTONS: usize = 12;

pub fn input(scene: &Scene) -> Option<Html> {
    let (editor, cursor, narrow) = (
        scene.page.editor.as_ref()?,
        scene.page.selection.cursor,
        scene.narrow,
    );
    let mode = match cursor.place() {
        Place::Cell(_, cue) if scene.analysis.sheet.scenario.cues[cue].labels.is_none() => {
            "decimal"
        }
        _ => "text",
    };
    let (send, overtyping) = (&scene.actions.send, editor.overtyping);
    let onkeydown = send.filter_reform(move |event: KeyboardEvent| {
        input::in_editor(&event.key(), held(&event), overtyping, narrow)
            .filter(|_| !event.is_composing())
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
            aria-label={title(scene)}
            aria-describedby="cell-status"
            value={editor.text.clone()}
            oninput={send.reform(|event: InputEvent| Action::Type(dom::text_of(&event)))}
            onkeydown={ignoring_result(onkeydown)}
            onfocusout={on_leaving(scene)}
        />
    })
}

fn on_leaving(scene: &Scene) -> Callback<FocusEvent> {
    let (host, cursor) = (scene.host.clone(), scene.page.selection.cursor);
    ignoring_result(scene.actions.send.filter_reform(move |event: FocusEvent| {
        let into_sheet = event
            .related_target()
            .and_then(|target| dom::closest(target.unchecked_ref(), ".cell-sheet"))
            .is_some();
        // Switching to another window to look the value up leaves the input focused, and open.
        (!into_sheet && !dom::focus_is_in(&host, ".cell-input")).then_some(Action::Leave(cursor))
    }))
}

pub fn bar(scene: &Scene) -> Html {
    let editing = scene.page.editor.is_some();
    // Pressing a button must not take the focus from the input, which would close the editor.
    let onmousedown = Click::from(move |event: MouseEvent| {
        if editing && dom::closest(&dom::source(&event), "input").is_none() {
            event.prevent_default();
        }
    });
    let status = html! { <p id="cell-status" class="status">{ status(scene) }</p> };
    let (name, buttons) = (
        tag("strong", "", &title(scene)),
        group("div", "buttons", buttons(scene)),
    );
    match (scene.narrow, input(scene)) {
        (false, _) => {
            html! { <div class="cell-bar" {onmousedown}>{ group("div", "about", vec![name, status]) }{ buttons }</div> }
        }
        (true, None) => Html::default(),
        (true, Some(input)) => {
            let head = group(
                "div",
                "sheet-head",
                vec![
                    group("div", "about", vec![name, tag("p", "muted", &facts(scene))]),
                    scene.button("primary", common::DONE, Action::Done),
                ],
            );
            let onkeydown =
                ignoring_result(scene.actions.send.filter_reform(|event: KeyboardEvent| {
                    (event.key() == "Escape").then_some(Action::Cancel)
                }));
            let entry = group("div", "entry", vec![input, sign_button(scene)]);
            html! { <div class="cell-sheet" {onmousedown} {onkeydown} onfocusout={on_leaving(scene)}>{ head }{ entry }{ status }{ buttons }</div> }
        }
    }
}

fn title(scene: &Scene) -> String {
    let selection = scene.page.selection;
    match selection.cursor.place() {
        _ if selection.anchor != selection.cursor => {
            words::block(selection.rows().count(), selection.columns().count())
        }
        Place::Cell(option, cue) => page_words::cell(scene.analysis, option, cue),
        Place::Option(_) if scene.page.editor.is_some() => words::OPTION_NAME.to_owned(),
        Place::Cue(_) if scene.page.editor.is_some() => words::CUE_NAME.to_owned(),
        Place::Corner => words::TABLE.to_owned(),
        _ => cells::text_at(&scene.analysis.sheet, selection.cursor),
    }
}

fn facts(scene: &Scene) -> String {
    match scene.page.selection.cursor.place() {
        Place::Cell(_, cue) | Place::Cue(cue) => {
            let unit = scene.analysis.unit(cue).map(str::to_owned);
            unit.into_iter()
                .chain(cell::cue_facts(scene.analysis, cue))
                .collect::<Vec<_>>()
                .join(", ")
        }
        _ => String::new(),
    }
}

/// What the text being typed would do, or else what the cell's mark means.
fn status(scene: &Scene) -> String {
    let Place::Cell(option, cue) = scene.page.selection.cursor.place() else {
        return String::new();
    };
    let text = scene.page.editor.as_ref().map(|editor| editor.text.trim());
    if lesson::is_covered(&scene.analysis.sheet, option, cue)
        && !scene.analysis.sheet.affordable_cues()[cue]
    {
        return page_words::lesson::OVER_BUDGET.to_owned();
    }
    let help = match scene.analysis.table.rows()[option][cue] {
        _ if text.is_some_and(|text| text.starts_with(ESTIMATE_SIGNS)) => words::ESTIMATE_HELP,
        Cell::Estimated(_) => words::ESTIMATE_HELP,
        Cell::SetAside(_) => words::SET_ASIDE_HELP,
        Cell::Unobtainable if !scene.analysis.sheet.unordered.contains(&cue) => {
            words::UNOBTAINABLE_HELP
        }
        _ => "",
    };
    text.and_then(|text| preview(scene, option, cue, text))
        .unwrap_or_else(|| help.to_owned())
}

fn preview(scene: &Scene, option: usize, cue: usize, text: &str) -> Option<String> {
    let (analysis, spot) = (scene.analysis, scene.page.selection.cursor);
    let is_unfinished = !text.contains(char::is_alphanumeric);
    if is_unfinished
        || text == cells::text_at(&analysis.sheet, spot)
        || !scene.shows(lesson::CHANCES)
        || analysis.option_count() * analysis.cue_count() > PREVIEW_CELLS
    {
        return None;
    }
    let (before, mut sheet) = (analysis.outlook.as_ref()?, (*analysis.sheet).clone());
    cells::enter(&mut sheet, spot, text);
    if cells::typo_at(&sheet, option, cue).is_some() {
        return Some(words::WILL_BE_MARKED.to_owned());
    }
    let chances = posterior(&sheet.table().ok()?);
    Some(match leaders(&chances).as_slice() {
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
fn typed<'a>(scene: &Scene<'a>) -> Option<(&'a str, &'a str)> {
    let text = scene.page.editor.as_ref()?.text.trim();
    Some(text.split_at(text.len() - text.trim_start_matches(ESTIMATE_SIGNS).len()))
}

fn sign_button(scene: &Scene) -> Html {
    match (scene.page.selection.cursor.place(), typed(scene)) {
        (Place::Cell(_, cue), Some((estimate, rest)))
            if scene.analysis.sheet.scenario.cues[cue].labels.is_none() =>
        {
            labelled_button(
                "sign",
                "±",
                common::CHANGE_SIGN,
                Some(
                    scene
                        .actions
                        .on(Action::Type(format!("{estimate}{}", flip_sign(rest)))),
                ),
            )
        }
        _ => Html::default(),
    }
}

fn buttons(scene: &Scene) -> Vec<Html> {
    let selection = scene.page.selection;
    match selection.cursor.place() {
        _ if selection.anchor != selection.cursor => {
            vec![scene.button("", words::MAKE_UNKNOWN, Action::Clear)]
        }
        Place::Corner => Vec::new(),
        Place::Option(option) => name_buttons(scene, Axis::Options, option),
        Place::Cue(cue) => name_buttons(scene, Axis::Cues, cue),
        Place::Cell(option, cue) => cell_buttons(scene, option, cue),
    }
}

fn name_buttons(scene: &Scene, axis: Axis, index: usize) -> Vec<Html> {
    let sheet = &scene.analysis.sheet;
    let offer = |text: &str, possible: bool, action: Action| {
        button("", text, possible.then(|| scene.actions.on(action)))
    };
    let [earlier, later] = if (axis == Axis::Options) != scene.narrow {
        words::MOVES_DOWN
    } else {
        words::MOVES_ACROSS
    };
    let mut buttons = Vec::new();
    if lesson::locks_structure(&scene.props.lesson, sheet) {
        return buttons;
    }
    if !scene.narrow {
        buttons.push(scene.button(
            "",
            common::RENAME,
            Action::Open(scene.page.selection.cursor, None),
        ));
    }
    if axis == Axis::Cues && scene.shows(lesson::ASSUMPTIONS) && !scene.locks(lesson::ASSUMPTIONS) {
        buttons.push(scene.button("", words::SETTINGS, Action::Show(Some(Overlay::Cue(index)))));
    }
    buttons.extend([
        offer(earlier, index > 0, Action::Reorder(axis, false)),
        offer(
            later,
            index + 1 < axis.count(sheet),
            Action::Reorder(axis, true),
        ),
        offer(words::REMOVE, axis.can_shrink(sheet), Action::Remove(axis)),
    ]);
    buttons
}

fn cell_buttons(scene: &Scene, option: usize, cue: usize) -> Vec<Html> {
    let (sheet, spot) = (&scene.analysis.sheet, scene.page.selection.cursor);
    let (mark, is_known) = (
        cells::mark_at(sheet, option, cue),
        sheet.scenario.values[option][cue].is_some(),
    );
    let (estimate, rest) = typed(scene).unwrap_or_default();
    let is_locked =
        scene.locks(lesson::VALUES) || lesson::is_dealt(&scene.props.lesson, sheet, option, cue);
    let mut buttons = match &sheet.scenario.cues[cue].labels {
        _ if lesson::is_covered(sheet, option, cue) && estimate.is_empty() => {
            vec![super::lesson::uncover_button(scene, "word", option, cue)]
        }
        _ if is_locked && estimate.is_empty() => Vec::new(),
        Some(labels) if labels.len() <= WORD_BUTTONS => labels
            .iter()
            .map(|word| scene.button("word", word, Action::Enter(format!("{estimate}{word}"))))
            .collect(),
        _ if scene.narrow => Vec::new(),
        _ => vec![scene.button("", words::EDIT, Action::Open(spot, None))],
    };
    if !is_locked || mark.estimate.is_some() {
        buttons.push(scene.button("", words::MAKE_UNKNOWN, Action::Clear));
    }
    if scene.locks(lesson::MARKS) {
        return buttons;
    }
    let flip_mark = scene
        .actions
        .edit(move |sheet| cells::toggle_mark(sheet, option, cue));
    if is_known {
        buttons.push(toggle(
            words::MAKE_SET_ASIDE,
            mark.set_aside.is_some(),
            flip_mark,
        ));
    } else {
        let (is_estimate, retyped) = match scene.page.editor {
            Some(_) if estimate.is_empty() => (false, Some(format!("~{rest}"))),
            Some(_) => (true, Some(rest.to_owned())),
            None if mark.estimate.is_some() => (true, None),
            None => (false, Some("~".to_owned())),
        };
        buttons.push(toggle(
            words::MAKE_ESTIMATE,
            is_estimate,
            scene.actions.on(Action::Open(spot, retyped)),
        ));
        buttons.extend((!is_locked).then(|| {
            toggle(
                words::MAKE_UNOBTAINABLE,
                mark.unobtainable.is_some(),
                flip_mark,
            )
        }));
    }
    buttons
}
