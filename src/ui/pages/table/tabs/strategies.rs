//! "Strategies": their working, the player, the measures, one's own strategy and the other models.

use super::{folded, folded_tool, toggle};
use crate::document::Section;
use crate::model::strategy::Strategy;
use crate::ui::controls::{group, panel, tag};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::explain::{measures, working};
use crate::ui::pages::table::parts::{Overlay, Panel, Tool};
use crate::ui::pages::table::settings::own;
use crate::ui::pages::table::view::{TableView, picks};
use crate::ui::pages::table::words::{advice, grid, settings, tools};
use yew::Html;

pub fn view(view: &TableView) -> Vec<Html> {
    let analysis = view.analysis;
    let known = grid::known(
        analysis.heuristics.measures.counts.total_information,
        analysis.option_count() * analysis.cue_count(),
    );
    vec![
        view.shown(Section::Strategies, || match analysis.open_direction {
            Some(_) => tag("p", "muted", advice::awaits_direction()),
            None => panel("panel", how_they_choose(view)),
        }),
        view.shown(Section::Measures, || {
            folded(view, &known, Panel::Measures, || measures::view(view))
        }),
        view.shown(Section::OwnStrategy, || {
            folded(view, settings::own(), Panel::OwnStrategy, || {
                own::view(view)
            })
        }),
        view.shown(Section::Tools, || {
            folded_tool(view, tools::validities(), Tool::Validities)
        }),
        view.shown(Section::Tools, || {
            folded_tool(view, tools::other_models(), Tool::OpenInPage)
        }),
    ]
}

fn how_they_choose(view: &TableView) -> Vec<Html> {
    let (analysis, why) = (view.analysis, view.screen.why);
    let working = why.and_then(|strategy| {
        let heading = tag("h3", "", advice::strategy(strategy));
        Some(group(
            "div",
            "stack",
            vec![
                heading,
                working::view(view, strategy, analysis.verdict(strategy)?),
            ],
        ))
    });
    let watch = Action::Show(Some(Overlay::Play(why.unwrap_or(Strategy::TakeTheBest))));
    let help = match analysis.is_scorecard() {
        _ if !view.screen.is_open(Panel::Parts) => "",
        true => grid::scorecard_help(),
        false => grid::parts_help(),
    };
    let parts = view
        .shows_scores()
        .then(|| toggle(view, grid::show_parts(), Panel::Parts));
    vec![
        if view.narrow {
            picks::line(view)
        } else {
            Html::default()
        },
        working.unwrap_or_else(|| tag("p", "muted", advice::press_a_strategy())),
        group(
            "div",
            "fields",
            vec![
                view.button("", advice::watch(), watch),
                parts.unwrap_or_default(),
            ],
        ),
        tag("p", "muted", help),
    ]
}
