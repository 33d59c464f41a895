//! Choosing the values that a class uncovers.

use crate::api::{Hidden, Sheet};
use crate::model::table::Mark;
use crate::ui::controls::{Click, FieldKind, button, data_table, group, tag, text_field, toggle};
use crate::ui::format::Numbers;
use crate::ui::pages::table::cursor::{Selection, Spot};
use crate::ui::pages::table::edit::cells;
use crate::ui::pages::table::words::{self as page_words, lesson as words};
use crate::ui::state::{Change, PageProps, PageState};
use std::rc::Rc;
use yew::prelude::*;

/// Values can be covered in tables of up to this many cells.
const PICKABLE_CELLS: usize = 600;

/// Covers the chosen values for a class, or puts them back for the lecturer.
pub fn convert(props: &PageProps, for_class: bool) -> Rc<dyn PageState> {
    let mut sheet = (*props.state::<Sheet>()).clone();
    if for_class && sheet.hidden.is_empty() {
        sheet.budget = None;
    } else if for_class {
        // A pinned version would give the covered values away.
        sheet.pinned = None;
        // A cell that even the lecturer does not know cannot be uncovered, so the advice must not ask for it.
        let blanks = cells_where(&sheet, false)
            .into_iter()
            .map(|(option, cue)| cells::mark_at(&sheet, option, cue));
        let unmarked: Vec<Mark> = blanks
            .filter(|mark| mark.estimate.is_none() && mark.unobtainable.is_none())
            .collect();
        sheet
            .scenario
            .marks
            .extend(unmarked.into_iter().map(|mark| Mark {
                unobtainable: Some(true),
                ..mark
            }));
    }
    for index in 0..sheet.hidden.len() {
        let Hidden { option, cue, value } = sheet.hidden[index];
        let value = sheet.scenario.values[option][cue].unwrap_or(value);
        cells::clear(&mut sheet, Selection::at(Spot::cell(option, cue)));
        (
            sheet.hidden[index].value,
            sheet.scenario.values[option][cue],
        ) = (value, (!for_class).then_some(value));
    }
    Rc::new(sheet)
}

fn cells_where(sheet: &Sheet, known: bool) -> Vec<(usize, usize)> {
    let rows = sheet.scenario.values.iter().enumerate();
    rows.flat_map(|(option, row)| {
        (0..row.len())
            .filter(move |&cue| row[cue].is_some() == known)
            .map(move |cue| (option, cue))
    })
    .collect()
}

fn cover(sheet: &mut Sheet, option: usize, cue: usize) {
    sheet
        .hidden
        .extend(sheet.scenario.values[option][cue].map(|value| Hidden { option, cue, value }));
}

pub fn settings(props: &PageProps) -> Html {
    let sheet: Rc<Sheet> = props.state();
    let edit = |change: Box<dyn Fn(&mut Sheet)>| -> Click {
        let sheet = sheet.clone();
        props.on_change.reform(move |_| {
            let mut sheet = (*sheet).clone();
            change(&mut sheet);
            Change::Edit(Rc::new(sheet))
        })
    };
    let scenario = &sheet.scenario;
    let cell = |option: usize, cue: usize| {
        let Some(value) = scenario.values[option][cue] else {
            return Html::from("?");
        };
        let place = sheet
            .hidden
            .iter()
            .position(|hidden| (hidden.option, hidden.cue) == (option, cue));
        let flip = move |sheet: &mut Sheet| match place {
            Some(place) => drop(sheet.hidden.remove(place)),
            None => cover(sheet, option, cue),
        };
        toggle(
            &cells::value_text(&sheet, cue, value),
            place.is_some(),
            edit(Box::new(flip)),
        )
    };
    let is_small = scenario.options.len() * scenario.cues.len() <= PICKABLE_CELLS;
    let picker = is_small.then(|| {
        let row = |option: usize| {
            [Html::from(scenario.options[option].clone())]
                .into_iter()
                .chain((0..scenario.cues.len()).map(|cue| cell(option, cue)))
                .collect()
        };
        let columns: Vec<&str> = [page_words::OPTION]
            .into_iter()
            .chain(scenario.cues.iter().map(|cue| cue.name.as_str()))
            .collect();
        data_table(
            words::HIDDEN_VALUES,
            &columns,
            (0..scenario.options.len()).map(row).collect(),
        )
    });
    let cover_all = |sheet: &mut Sheet| {
        sheet.hidden.clear();
        cells_where(sheet, true)
            .into_iter()
            .for_each(|(option, cue)| cover(sheet, option, cue));
    };
    let buttons = vec![
        button(
            "",
            words::COVER_ALL,
            is_small.then(|| edit(Box::new(cover_all))),
        ),
        button(
            "",
            words::COVER_NONE,
            edit(Box::new(|sheet| sheet.hidden.clear())),
        ),
    ];
    let parts = vec![
        tag("h3", "", words::HIDDEN_VALUES),
        tag(
            "p",
            "muted",
            if is_small {
                words::HIDDEN_HELP
            } else {
                words::TOO_LARGE_TO_COVER
            },
        ),
        picker.unwrap_or_default(),
    ];
    let controls = group(
        "div",
        "fields at-foot",
        vec![budget(props, &sheet), group("div", "buttons", buttons)],
    );
    group(
        "div",
        "stack",
        parts.into_iter().chain([controls]).collect(),
    )
}

fn budget(props: &PageProps, sheet: &Rc<Sheet>) -> Html {
    let (numbers, original, on_change) = (
        Numbers(sheet.decimal()),
        sheet.clone(),
        props.on_change.clone(),
    );
    let commit = move |text: &str| {
        let changed = Sheet {
            budget: numbers.read(text)?,
            ..(*original).clone()
        };
        changed
            .table()
            .map_err(|error| crate::ui::refusals::beside_field(&error.problem))?;
        on_change.emit(Change::Edit(Rc::new(changed)));
        Ok(())
    };
    let value = sheet
        .budget
        .map(|budget| numbers.exact(budget))
        .unwrap_or_default();
    text_field(
        FieldKind::Amount,
        words::BUDGET,
        "",
        value,
        words::NO_BUDGET.to_owned(),
        Rc::new(commit),
    )
}
