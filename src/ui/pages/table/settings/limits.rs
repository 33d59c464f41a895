//! The musts of all totals and cues, in one dialog.

use super::{intervals, notes, totals};
use crate::document::{Lock, Section};
use crate::sheet::SheetCue;
use crate::ui::controls::{group, tag};
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{grid, settings as words, tools};
use yew::prelude::*;

pub fn dialog(view: &TableView) -> Html {
    let analysis = view.analysis;
    let named = |name: &str, unit: Option<&str>, fields: Vec<Html>| {
        let legend = tag("legend", "", &tools::with_unit(name, unit));
        group(
            "fieldset",
            "limits",
            vec![legend, group("div", "fields", fields)],
        )
    };
    let fields = |(index, cue): (usize, &SheetCue)| {
        named(
            &cue.name,
            analysis.unit(index),
            intervals::must(view, index, &words::of(&cue.name)),
        )
    };
    let totals = (analysis.sheet.totals.iter().enumerate()).map(|(index, total)| {
        named(
            &total.name,
            total.unit.as_deref(),
            totals::must(view, index),
        )
    });
    let cues = analysis.sheet.cues.iter().enumerate();
    let out: Vec<usize> = (0..analysis.option_count())
        .filter(|&option| analysis.out_by(option).is_some())
        .collect();
    let status = view
        .shows(Section::Chances)
        .then(|| words::ruled_out(&analysis.option_names(&out)));
    let parts = vec![
        tag("p", "", words::LIMITS_HELP),
        view.lockable(
            Lock::Assumptions,
            totals
                .chain(cues.filter(|(_, cue)| !cue.is_unordered()).map(fields))
                .collect(),
        ),
        html! { <p role="status">{ status }</p> },
    ];
    notes::dialog(view, grid::LIMITS, parts)
}
