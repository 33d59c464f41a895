//! The list of look-ups, and the dialog in which the values of one are entered.

use super::notes;
use crate::document::{Lock, Section};
use crate::model::table::LookUp;
use crate::sheet::Spot;
use crate::ui::controls::{group, keyed, labelled_button, tag};
use crate::ui::kit::{NumberField, part};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::parts::Overlay;
use crate::ui::pages::table::view::{TableView, banner::check_entry};
use crate::ui::pages::table::words::{
    self as page_words, grid, look_ups as words, settings, step, tools,
};
use crate::web::dom;
use yew::prelude::*;

/// A look-up with more cells than this has them entered in the grid.
const FIELDS_SHOWN: usize = 50;

pub fn view(view: &TableView) -> Vec<Html> {
    let (analysis, sheet) = (view.analysis, &view.analysis.sheet);
    let row = |(index, look): (usize, &LookUp)| {
        let bound = view
            .actions
            .bind(look.clone(), move |sheet, look| sheet.looks[index] = look);
        let context = settings::of(&look.name);
        let enter = Action::Show(Some(Overlay::values(sheet, &look.name, look.cells.clone())));
        let can_enter = !sheet.still_to_reveal(look).is_empty() && !view.locks(Lock::Values);
        let remove = view
            .actions
            .edit(move |sheet| drop(sheet.looks.remove(index)));
        let gain = analysis
            .latest_whole()
            .bayesian
            .as_ref()
            .and_then(|bayesian| bayesian.looks.get(index));
        let gain =
            gain.filter(|_| view.shows(Section::Advice) && analysis.open_direction.is_none());
        let action = |text: &str, onclick| {
            labelled_button("", text, &settings::about(text, &look.name), onclick)
        };
        let parts = vec![
            part!(bound, name).text_about(settings::name(), &words::numbered(index + 1)),
            part!(bound, cost).number(
                NumberField::amount(settings::cost())
                    .about(&context)
                    .or("1"),
            ),
            tag(
                "p",
                "usual",
                &words::summary(analysis, look, gain.map(|gain| gain.worth_gain)),
            ),
            action(
                step::enter_values(),
                can_enter.then(|| view.actions.on(enter)),
            ),
            action(grid::remove(), Some(remove)),
        ];
        group("li", "", parts)
    };
    if sheet.looks.is_empty() {
        return Vec::new();
    }
    vec![
        tag("h3", "", words::look_ups()),
        group(
            "ul",
            "cue-list",
            sheet.looks.iter().enumerate().map(row).collect(),
        ),
    ]
}

/// Each value is kept as it is typed. Together they count as one finding.
pub fn values(view: &TableView, title: &str, cells: &[(usize, usize)], finding: usize) -> Html {
    let (analysis, sheet) = (view.analysis, &view.analysis.sheet);
    let is_asked = |&&(option, cue): &&(usize, usize)| {
        let cell = sheet.cell(option, cue);
        cell.found == Some(finding)
            || (cell.entry.value().is_none() && !cell.entry.is_unobtainable())
    };
    let field = |&(option, cue): &(usize, usize)| {
        let spot = Spot::cell(option, cue);
        let typed = view
            .actions
            .bind(sheet.text_to_edit(spot), move |sheet, text: String| {
                sheet.enter(spot, &text);
                sheet.cell_mut(option, cue).found = Some(finding);
            });
        let label = tools::with_unit(&page_words::cell(analysis, option, cue), analysis.unit(cue));
        match sheet.cues[cue]
            .labels()
            .filter(|_| !sheet.cues[cue].is_unordered())
        {
            Some(labels) => {
                let as_it_is = labels
                    .iter()
                    .all(|word| *word != typed.value)
                    .then(|| typed.value.clone());
                let unknown = as_it_is.unwrap_or_default();
                let text = if unknown.is_empty() {
                    grid::make_unknown().to_owned()
                } else {
                    unknown.clone()
                };
                let listed = labels.iter().map(|word| (word.clone(), word.clone()));
                typed.select_listed(&label, [(unknown, text)].into_iter().chain(listed))
            }
            None => {
                let before = analysis.clone();
                let checked =
                    typed.checked_part(typed.value.clone(), move |whole, text: String| {
                        check_entry(&before, (option, cue), &text)?;
                        *whole = text;
                        Ok(())
                    });
                checked.optional_text(&label)
            }
        }
    };
    let cells: Vec<&(usize, usize)> = cells.iter().filter(is_asked).collect();
    let mut parts: Vec<Html> = cells
        .iter()
        .copied()
        .take(FIELDS_SHOWN)
        .map(field)
        .collect();
    parts.push(tag(
        "p",
        "muted",
        if cells.len() > FIELDS_SHOWN {
            words::rest_in_grid()
        } else {
            words::entry_help()
        },
    ));
    let onkeydown = |event: KeyboardEvent| {
        if event.key() == "Enter" && !dom::is_composing(&event) {
            dom::focus_next_field(&dom::source(&event));
        }
    };
    let fields = html! { <div class="panel" {onkeydown}>{ for keyed(parts) }</div> };
    notes::dialog(view, title, vec![fields])
}
