//! The settings of a cue that are always at hand: its direction, weight and cost.

use super::TableView;
use crate::api::Sheet;
use crate::model::table::Direction;
use crate::ui::controls::choice;
use crate::ui::pages::table::action::NumberField;
use crate::ui::pages::table::words::settings as words;
use yew::prelude::*;

const DIRECTIONS: [Direction; 2] = [Direction::Higher, Direction::Lower];

/// Which end of a cue is better, named by its words where it has some.
pub fn direction_choice(
    view: &TableView,
    cue: usize,
    legend: &str,
    context: &str,
    now: Direction,
    set: fn(&mut Sheet, usize, Direction),
) -> Html {
    let texts = match view.analysis.sheet.scenario.cues[cue].labels.as_deref() {
        Some([least, .., most]) => [most.as_str(), least.as_str()],
        _ => words::DIRECTIONS,
    };
    choice(legend, context, &texts, now as usize, &|index| {
        view.actions
            .edit(move |sheet| set(sheet, cue, DIRECTIONS[index]))
    })
}

pub fn set_direction(sheet: &mut Sheet, cue: usize, direction: Direction) {
    sheet.scenario.cues[cue].direction = Some(direction);
}

/// Direction, weight and cost.
pub fn main_settings(view: &TableView, index: usize) -> [Html; 3] {
    settings_for(view, index, &words::of(view.analysis.cue_name(index)))
}

pub fn settings_for(view: &TableView, index: usize, context: &str) -> [Html; 3] {
    let cue = &view.analysis.sheet.scenario.cues[index];
    [
        direction_choice(
            view,
            index,
            words::BETTER,
            context,
            cue.direction.unwrap_or_default(),
            set_direction,
        ),
        view.actions.number(
            NumberField::amount(words::WEIGHT, context, cue.weight, Some(1.0)),
            move |sheet, weight| sheet.scenario.cues[index].weight = weight,
        ),
        view.actions.number(
            NumberField::amount(words::COST, context, cue.cost, Some(1.0)),
            move |sheet, cost| sheet.scenario.cues[index].cost = cost,
        ),
    ]
}

/// Counts the kinds of setting (direction, weight, cost, prior, noise) for which a default stands in somewhere.
pub fn defaults_in_use(view: &TableView) -> usize {
    let scenario = &view.analysis.sheet.scenario;
    let cues = &scenario.cues;
    let in_use = [
        cues.iter().any(|cue| cue.direction.is_none()),
        cues.iter().any(|cue| cue.weight.is_none()),
        cues.iter().any(|cue| cue.cost.is_none()),
        cues.iter().any(|cue| cue.prior.is_none()),
        scenario.noise.is_none(),
    ];
    in_use.into_iter().filter(|&is_default| is_default).count()
}
