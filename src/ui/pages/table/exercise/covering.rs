//! Choosing the values that a class uncovers.

use crate::api::MAX_COVERED_CELLS;
use crate::sheet::Sheet;
use crate::ui::controls::{Click, button, data_table, group, tag, toggle};
use crate::ui::format::Numbers;
use crate::ui::kit::{Binding, NumberField};
use crate::ui::pages::table::words::{self as page_words, lesson as words};
use crate::ui::refusals;
use crate::ui::state::{Change, PageProps};
use std::rc::Rc;
use yew::prelude::*;

pub fn settings(props: &PageProps) -> Html {
    let (sheet, on_change): (Rc<Sheet>, _) = (props.state(), props.on_change.clone());
    let whole = Binding::new(
        sheet.clone(),
        Numbers(sheet.mark()),
        on_change.reform(Change::Refused),
        move |_, sheet: Rc<Sheet>| {
            sheet
                .table()
                .map_err(|refusal| refusals::beside_field(&refusal))?;
            on_change.emit(Change::Edit(sheet));
            Ok(())
        },
    );
    let edit = |change: Box<dyn Fn(&mut Sheet)>| -> Click {
        whole
            .part((), move |sheet, ()| change(Rc::make_mut(sheet)))
            .set_to(())
    };
    let cell = |option: usize, cue: usize| {
        let Some(value) = sheet.entry(option, cue).value() else {
            return Html::from("?");
        };
        let is_hidden = sheet.cell(option, cue).hidden.is_some();
        let flip = move |sheet: &mut Sheet| {
            sheet.cell_mut(option, cue).hidden = (!is_hidden).then_some(value)
        };
        toggle(
            &sheet.value_text(cue, value),
            is_hidden,
            edit(Box::new(flip)),
        )
    };
    let is_small = sheet.options.len() * sheet.cues.len() <= MAX_COVERED_CELLS;
    let picker = is_small.then(|| {
        let row = |option: usize| {
            [Html::from(sheet.options[option].name.clone())]
                .into_iter()
                .chain((0..sheet.cues.len()).map(|cue| cell(option, cue)))
                .collect()
        };
        let columns: Vec<&str> = [page_words::option()]
            .into_iter()
            .chain(sheet.cues.iter().map(|cue| cue.name.as_str()))
            .collect();
        data_table(
            words::hidden_values(),
            &columns,
            (0..sheet.options.len()).map(row).collect(),
        )
    });
    let budget = whole.part(sheet.budget, |sheet, budget| {
        Rc::make_mut(sheet).budget = budget
    });
    let buttons = vec![
        button(
            "",
            words::cover_all(),
            is_small.then(|| edit(Box::new(Sheet::cover_all))),
        ),
        button(
            "",
            words::cover_none(),
            edit(Box::new(|sheet| {
                sheet.cells_mut().for_each(|cell| cell.hidden = None)
            })),
        ),
    ];
    let parts = vec![
        tag("h3", "", words::hidden_values()),
        tag(
            "p",
            "muted",
            if is_small {
                words::hidden_help()
            } else {
                words::too_large_to_cover()
            },
        ),
        picker.unwrap_or_default(),
    ];
    let controls = group(
        "div",
        "fields at-foot",
        vec![
            budget.number(NumberField::amount(words::budget_field()).or(words::no_budget())),
            group("div", "buttons", buttons),
        ],
    );
    group(
        "div",
        "stack",
        parts.into_iter().chain([controls]).collect(),
    )
}
