//! "To find out": what to ask each option, the look-ups, the costs and the plan.

use super::{folded, folded_tool};
use crate::document::{Lock, Section};
use crate::ui::controls::{
    CopyButton, checkbox, choice, group, labelled_button, option_dot, panel, tag,
};
use crate::ui::kit::{NumberField, part};
use crate::ui::language;
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::parts::{Measure, Overlay, Panel, Tool};
use crate::ui::pages::table::settings::{look_ups, stake};
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{advice, grid, look_ups as words, settings, tools};
use yew::prelude::*;

/// A longer list says that it is cut short.
const OPTIONS_LISTED: usize = 20;

pub fn view(view: &TableView) -> Vec<Html> {
    vec![
        view.shown(Section::Advice, || match view.analysis.open_direction {
            Some(_) => tag("p", "muted", advice::awaits_direction()),
            None => panel("panel", vec![list_to_send(view), worth_overlay(view)]),
        }),
        view.shown(Section::Assumptions, || {
            panel("stack", look_ups::view(view))
        }),
        view.shown(Section::Assumptions, || {
            folded(view, words::costs(), Panel::Costs, || costs(view))
        }),
        view.shown(Section::Tools, || {
            folded_tool(view, tools::plan_title(), Tool::Plan)
        }),
    ]
}

fn list_to_send(view: &TableView) -> Html {
    let analysis = view.analysis.latest_whole();
    let (sheet, open) = (&analysis.sheet, analysis.open_values());
    if open.is_empty() {
        let text = if analysis.bayesian.is_some() {
            words::nothing_open()
        } else {
            crate::ui::words::working()
        };
        return tag("p", "", text);
    }
    let copy = |text: &'static str, label: String, copied: String| {
        let host = view.host.clone();
        html! { <CopyButton {text} {label} copy={Callback::from(move |()| host.copy(&copied))} /> }
    };
    let row = |(option, cues): &(usize, Vec<usize>)| {
        let name = analysis.option_name(*option);
        let cells = cues.iter().map(|&cue| (*option, cue)).collect();
        let enter = Action::Show(Some(Overlay::values(
            sheet,
            &grid::about_option(name),
            cells,
        )));
        let enter = (!view.locks(Lock::Values) && !sheet.has_hidden_values()).then(|| {
            labelled_button(
                "",
                words::enter_answers(),
                &settings::about(words::enter_answers(), name),
                Some(view.actions.on(enter)),
            )
        });
        let copy = copy(
            words::copy(),
            settings::about(words::copy(), name),
            words::to_ask(analysis, *option, cues),
        );
        let parts = vec![
            group(
                "strong",
                "",
                vec![option_dot(*option), tag("bdi", "", name)],
            ),
            tag("p", "", &language::commas(&analysis.cue_names(cues))),
            group("div", "buttons", vec![copy, enter.unwrap_or_default()]),
        ];
        group("li", "", parts)
    };
    let all = Vec::from_iter(
        open.iter()
            .map(|(option, cues)| words::to_ask(analysis, *option, cues)),
    );
    let head = vec![
        tag("h3", "", words::could_matter()),
        copy(
            words::copy_all(),
            words::copy_all().to_owned(),
            all.join("\n"),
        ),
    ];
    let more = (open.len() > OPTIONS_LISTED).then(|| {
        tag(
            "p",
            "muted",
            &words::more_in_copy(open.len() - OPTIONS_LISTED),
        )
    });
    let rows = group(
        "ul",
        "rows",
        open.iter().take(OPTIONS_LISTED).map(row).collect(),
    );
    group(
        "div",
        "stack",
        vec![group("div", "line", head), rows, more.unwrap_or_default()],
    )
}

fn worth_overlay(view: &TableView) -> Html {
    let worth = view.screen.worth;
    let flip = view.actions.on(Action::Worth(
        worth.is_none().then_some(Measure::Probability),
    ));
    let choose = |index: usize| {
        view.actions
            .on(Action::Worth(Some(grid::WORTH_MEASURES.values[index])))
    };
    let measure = worth.into_iter().flat_map(|measure| {
        [
            choice(
                grid::worth_legend(),
                "",
                &grid::WORTH_MEASURES.texts(),
                measure as usize,
                &choose,
            ),
            tag("p", "muted", grid::WORTH_HELP.of(measure)),
        ]
    });
    group(
        "div",
        "stack",
        [checkbox(grid::show_worth(), worth.is_some(), flip)]
            .into_iter()
            .chain(measure)
            .collect(),
    )
}

fn costs(view: &TableView) -> Vec<Html> {
    let field = |index: usize| {
        let (cue, name) = (view.actions.bind_cue(index), view.analysis.cue_name(index));
        part!(cue, cost).number(NumberField::amount(&settings::cost_for(name)).or("1"))
    };
    let controls = vec![
        tag("p", "muted", words::costs_help()),
        group(
            "div",
            "fields",
            (0..view.analysis.cue_count()).map(field).collect(),
        ),
        stake::view(view).unwrap_or_default(),
    ];
    vec![view.lockable(Lock::Assumptions, controls)]
}
