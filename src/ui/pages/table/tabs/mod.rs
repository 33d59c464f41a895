//! What stands in each tab. A lesson may hide any section of it.

mod find_out;
mod strategies;
mod what_matters;

use super::action::Action;
use super::parts::{Panel, Tab, Tool};
use super::view::TableView;
use super::{record, words};
use crate::ui::controls::{button, fold, group, line, panel, tag};
use crate::ui::state::Change;
use yew::Html;

pub fn view(view: &TableView, tab: Tab) -> Vec<Html> {
    match tab {
        Tab::WhatMatters => what_matters::view(view),
        Tab::FindOut => find_out::view(view),
        Tab::WhatIf => vec![view.tool(Tool::WhatIf)],
        Tab::Strategies => strategies::view(view),
        Tab::PastCases => vec![view.tool(Tool::Learn), earlier_rounds(view)],
        Tab::Record => record::view(view),
    }
}

/// For what few people need, or takes long to work out.
fn folded(view: &TableView, title: &str, key: Panel, content: impl FnOnce() -> Vec<Html>) -> Html {
    let content = view.screen.is_open(key).then(|| panel("panel", content()));
    fold(
        "h3",
        view.disclosure("fold-head", title, key),
        content.unwrap_or_default(),
    )
}

fn folded_tool(view: &TableView, title: &str, tool: Tool) -> Html {
    folded(view, title, Panel::Tool(tool), || vec![view.tool(tool)])
}

/// The latest first. Each opens as work of its own.
fn earlier_rounds(view: &TableView) -> Html {
    let round = |round: &crate::sheet::Round| {
        let (date, table) = (view.host.local_time(round.ended), round.table.clone());
        let text = words::review::round(&date, &table);
        let title = words::review::round_title(&view.props.title, &date);
        let open =
            (view.props.on_change).reform(move |_| Change::Replace(title.clone(), table.clone()));
        line(
            "line",
            &text,
            vec![button(
                "",
                words::review::open_round(),
                (!view.is_fixed).then_some(open),
            )],
        )
    };
    match &view.analysis.sheet.rounds[..] {
        [] => Html::default(),
        rounds => {
            let heading = tag("h3", "", words::review::earlier_rounds());
            group(
                "div",
                "stack",
                [heading]
                    .into_iter()
                    .chain(rounds.iter().rev().map(round))
                    .collect(),
            )
        }
    }
}

fn toggle(view: &TableView, text: &str, key: Panel) -> Html {
    crate::ui::controls::checkbox(
        text,
        view.screen.is_open(key),
        view.actions.on(Action::Toggle(key)),
    )
}
