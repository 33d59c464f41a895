//! What the first download says and asks of a cue's settings.

use super::TableView;
use crate::model::table::Direction;
use crate::sheet::SheetCue;
use crate::ui::kit::Binding;
use crate::ui::pages::table::words::settings as words;
use yew::prelude::*;

pub fn direction(cue: &Binding<SheetCue>) -> Binding<Direction> {
    cue.part(cue.value.direction.unwrap_or_default(), |cue, direction| {
        cue.direction = Some(direction)
    })
}

/// Which end of a cue is better, named by its words where it has some.
pub fn direction_choice(
    direction: &Binding<Direction>,
    labels: Option<&[String]>,
    legend: &str,
    context: &str,
) -> Html {
    let values = words::DIRECTIONS.values;
    let texts: Vec<&str> = values
        .iter()
        .map(|&direction| words::better_end(labels, direction))
        .collect();
    direction.choice_about(legend, context, values, &texts)
}

/// Counts the kinds of setting (direction, weight, cost, prior, noise) for which a default stands in somewhere.
pub fn defaults_in_use(view: &TableView) -> usize {
    let sheet = &view.analysis.sheet;
    let cues = &sheet.cues;
    let in_use = [
        cues.iter().any(|cue| cue.direction.is_none()),
        cues.iter().any(|cue| cue.weight.is_none()),
        cues.iter().any(|cue| cue.cost.is_none()),
        cues.iter().any(|cue| cue.prior.is_none()),
        sheet.noise.is_none(),
    ];
    in_use.into_iter().filter(|&is_default| is_default).count()
}
