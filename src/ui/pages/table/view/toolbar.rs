//! The controls at the foot of the grid.

use super::TableView;
use crate::document::{Lock, Section};
use crate::model::numeric::falling_order;
use crate::sheet::Axis;
use crate::ui::controls::{button, group, select};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::parts::Overlay;
use crate::ui::pages::table::words::{advice, grid as words};
use crate::ui::state::WidgetPart;
use std::rc::Rc;
use yew::prelude::*;

/// The most options that the list offers to choose.
const MOST_OFFERED: usize = 50;

#[derive(Clone, Copy)]
enum SortKey {
    Chance,
    Sum(usize),
    Cue(usize),
}

pub fn view(view: &TableView) -> Html {
    let sheet = &view.analysis.sheet;
    let add = |(text, axis): (&str, Axis)| {
        button(
            "quiet",
            text,
            axis.can_grow(sheet)
                .then(|| view.actions.on(Action::Add(axis))),
        )
    };
    let mut controls = Vec::new();
    if !view.props.lesson.locks_structure(sheet) {
        controls.extend(
            [
                (words::add_option(), Axis::Options),
                (words::add_cue(), Axis::Cues),
            ]
            .map(add),
        );
    }
    if !view.state.is_turned() {
        controls.push(ranking(view));
    }
    if !view.narrow {
        let turn = view
            .actions
            .edit(|sheet| sheet.has_options_in_columns ^= true);
        controls.push(button("quiet", words::turn(), turn));
    }
    if !view.is_fixed {
        controls.push(view.button(
            "quiet last",
            words::paste(),
            Action::Show(Some(Overlay::Paste)),
        ));
    }
    group("div", "card-foot", controls)
}

/// How many to choose, and in which order the options stand.
pub fn ranking(view: &TableView) -> Html {
    let controls = view
        .draws(WidgetPart::Tools)
        .then(|| [how_many(view), sorting(view)]);
    Html::from_iter(controls.unwrap_or_default().map(Option::unwrap_or_default))
}

fn how_many(view: &TableView) -> Option<Html> {
    let (count, present) = (view.analysis.option_count(), view.analysis.table.choose());
    let may_set = view.shows(Section::Assumptions) && !view.locks(Lock::Assumptions);
    (may_set && (count > 2 || present > 1)).then_some(())?;
    let choose = (view.actions).bind(present - 1, |sheet, place: usize| {
        sheet.choose = (place > 0).then_some(place + 1)
    });
    let counts = Vec::from_iter(
        (1..=(count - 1).min(MOST_OFFERED).max(present)).map(advice::choose_the_best),
    );
    Some(select(
        advice::how_many(),
        &counts,
        present - 1,
        choose.setter(),
    ))
}

/// Sorting is an edit like any other, so it happens only on request, and Undo takes it back.
fn sorting(view: &TableView) -> Option<Html> {
    let analysis = view.analysis.clone();
    let sheet = &analysis.sheet;
    (!view.props.lesson.locks_structure(sheet) && sheet.options.len() > 2).then_some(())?;
    let has_chances = view.shows(Section::Chances) && analysis.open_direction.is_none();
    let chance = has_chances.then_some((words::chance(), SortKey::Chance));
    let sums = (sheet.totals.iter().enumerate())
        .map(|(index, total)| (total.name.as_str(), SortKey::Sum(index)));
    let cues = (sheet.cue_names().enumerate()).map(|(index, name)| (name, SortKey::Cue(index)));
    let (names, keys): (Vec<&str>, Vec<SortKey>) =
        chance.into_iter().chain(sums).chain(cues).unzip();
    let (names, sorted) = ([&[words::sort_by()], &names[..]].concat(), analysis.clone());
    let sort = view.actions.send.reform(move |place: usize| {
        let order = place
            .checked_sub(1)
            .map(|place| best_first(&sorted, keys[place]));
        Action::Edit(Rc::new(move |sheet| {
            order.iter().for_each(|order| sheet.sort_options(order))
        }))
    });
    Some(select(words::sort_by(), &names, 0, sort))
}

/// An unknown value comes last.
fn best_first(analysis: &Analysis, key: SortKey) -> Vec<usize> {
    let merit = |option: usize| match key {
        SortKey::Sum(total) => Some(
            analysis.table.totals()[total].direction.sign()
                * analysis.heuristics.scores.sums[option][total],
        ),
        SortKey::Cue(cue) => {
            Some(analysis.table.cues()[cue].merit(analysis.sheet.entry(option, cue).landmark()?))
        }
        SortKey::Chance => None,
    };
    match key {
        SortKey::Chance => analysis.latest_whole().ranking(),
        _ => falling_order(&Vec::from_iter(
            (0..analysis.option_count()).map(|option| merit(option).unwrap_or(f64::MIN)),
        )),
    }
}
