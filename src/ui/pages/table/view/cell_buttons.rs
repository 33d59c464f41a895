//! The buttons for whatever the cursor is on.

use super::TableView;
use super::columns::band_of;
use super::editor::typed;
use crate::document::{Lock, Section};
use crate::sheet::{Axis, Place};
use crate::ui::controls::{button, toggle};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::parts::Overlay;
use crate::ui::pages::table::words::grid as words;
use crate::ui::words as common;
use yew::prelude::*;

/// Cues with more words than this get no button for each.
const WORD_BUTTONS: usize = 12;

pub fn buttons(view: &TableView) -> Vec<Html> {
    let selection = view.screen.selection;
    match selection.cursor.place() {
        _ if selection.anchor != selection.cursor => {
            let cells = selection.rows().filter(|&row| row > 0).flat_map(|row| {
                selection
                    .columns()
                    .filter(|&column| column > 0)
                    .map(move |column| (row - 1, column - 1))
            });
            let name = words::numbered_look_up(view.analysis.sheet.looks.len() + 1);
            vec![
                view.button("", words::make_unknown(), Action::Clear),
                add_look_up(view, name, cells.collect()),
            ]
        }
        Place::Corner => Vec::new(),
        Place::Option(option) => name_buttons(view, Axis::Options, option),
        Place::Cue(cue) => name_buttons(view, Axis::Cues, cue),
        Place::Cell(option, cue) => cell_buttons(view, option, cue),
    }
}

/// Offered where two or more of the cells are still to be found out.
fn add_look_up(view: &TableView, name: String, cells: Vec<(usize, usize)>) -> Html {
    let (sheet, rows) = (&view.analysis.sheet, view.analysis.table.rows());
    let is_useful = cells
        .iter()
        .filter(|&&(option, cue)| rows[option][cue].can_be_acquired())
        .nth(1)
        .is_some();
    let is_allowed = view.shows(Section::Assumptions)
        && !view.props.lesson.locks_costs(sheet)
        && !sheet.has_hidden_values();
    match is_useful && is_allowed && sheet.looks.iter().all(|look| look.cells != cells) {
        true => view.button("", words::add_look_up(), Action::AddLookUp(name, cells)),
        false => Html::default(),
    }
}

fn name_buttons(view: &TableView, axis: Axis, index: usize) -> Vec<Html> {
    let sheet = &view.analysis.sheet;
    let offer = |text: &str, possible: bool, action: Action| {
        button(
            if matches!(action, Action::Reorder(..)) {
                "repeats"
            } else {
                ""
            },
            text,
            possible.then(|| view.actions.on(action)),
        )
    };
    let [earlier, later] = if (axis == Axis::Options) != view.state.is_turned() {
        [words::move_up(), words::move_down()]
    } else {
        [words::move_left(), words::move_right()]
    };
    let band = band_of(sheet, index.min(sheet.cues.len() - 1))
        .filter(|_| axis == Axis::Cues)
        .map(str::to_owned);
    let mut buttons = Vec::from_iter(band.map(|band| {
        let is_folded = view.screen.folded.contains(&band);
        toggle(
            words::fold(),
            is_folded,
            view.actions.on(Action::Fold(band)),
        )
    }));
    if view.props.lesson.locks_structure(sheet) {
        return buttons;
    }
    if !view.narrow || view.screen.editor.is_none() {
        buttons.push(view.button(
            "",
            common::rename(),
            Action::Open(view.screen.selection.cursor, None),
        ));
    }
    if axis == Axis::Cues && view.shows(Section::Assumptions) && !view.locks(Lock::Assumptions) {
        buttons.push(view.button(
            "",
            words::settings(),
            Action::Show(Some(Overlay::Cue(index))),
        ));
    }
    let name = match axis {
        Axis::Options => words::about_option(view.analysis.option_name(index)),
        Axis::Cues => words::about_cue(view.analysis.cue_name(index)),
    };
    buttons.extend((axis == Axis::Options).then(|| {
        view.button(
            "",
            words::note(),
            Action::Show(Some(Overlay::OptionNote(index))),
        )
    }));
    buttons.extend([
        add_look_up(view, name, sheet.cells_along(axis, index)),
        offer(earlier, index > 0, Action::Reorder(axis, false)),
        offer(
            later,
            index + 1 < axis.count(sheet),
            Action::Reorder(axis, true),
        ),
        offer(
            words::remove(),
            axis.can_shrink(sheet),
            Action::Remove(axis),
        ),
    ]);
    buttons
}

fn cell_buttons(view: &TableView, option: usize, cue: usize) -> Vec<Html> {
    let (sheet, spot) = (&view.analysis.sheet, view.screen.selection.cursor);
    let entry = sheet.entry(option, cue);
    let (estimate, rest) = typed(view).unwrap_or_default();
    let is_locked = view.locks(Lock::Values) || view.props.lesson.deals(sheet, option, cue);
    let mut buttons = match sheet.cues[cue].labels() {
        _ if sheet.cell(option, cue).is_covered() && estimate.is_empty() => {
            vec![super::uncover::uncover_button(
                view,
                "word primary",
                option,
                cue,
            )]
        }
        _ if is_locked && estimate.is_empty() => Vec::new(),
        Some(labels) if labels.len() <= WORD_BUTTONS => labels
            .iter()
            .map(|word| view.button("word", word, Action::Enter(format!("{estimate}{word}"))))
            .collect(),
        _ if view.narrow => Vec::new(),
        _ => vec![view.button("", words::edit(), Action::Open(spot, None))],
    };
    if !is_locked || entry.estimate().is_some() {
        buttons.push(view.button("", words::make_unknown(), Action::Clear));
    }
    if view.locks(Lock::Marks) {
        return buttons;
    }
    let flip_mark = view
        .actions
        .edit(move |sheet| sheet.cell_mut(option, cue).entry.toggle_mark());
    if entry.value().is_some() {
        buttons.push(toggle(
            words::make_set_aside(),
            entry.is_set_aside(),
            flip_mark,
        ));
    } else {
        let (is_estimate, retyped) = match view.screen.editor {
            Some(_) if estimate.is_empty() => (false, Some(format!("~{rest}"))),
            Some(_) => (true, Some(rest.to_owned())),
            None if entry.estimate().is_some() => (true, None),
            None => (false, Some("~".to_owned())),
        };
        buttons.push(toggle(
            words::make_estimate(),
            is_estimate,
            view.actions.on(Action::Open(spot, retyped)),
        ));
        buttons.extend((!is_locked).then(|| {
            toggle(
                words::make_unobtainable(),
                entry.is_unobtainable(),
                flip_mark,
            )
        }));
    }
    buttons.push(view.button(
        "",
        words::note_or_cost(),
        Action::Show(Some(Overlay::CellNote(option, cue))),
    ));
    buttons
}
