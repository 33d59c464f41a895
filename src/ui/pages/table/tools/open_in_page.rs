//! Takes a copy of the table to another model's page.

use super::ToolContext;
use crate::ui::controls::{button, line};
use crate::ui::kit::Model;
use crate::ui::pages::planning::Planning;
use crate::ui::pages::sequential::Sequential;
use crate::ui::pages::table::words::tools::{self as words, OtherUse};
use yew::Html;

pub fn view(tool: &ToolContext) -> Vec<Html> {
    let table = &tool.analysis.sheet.scenario_of_contenders();
    vec![
        offer(
            tool,
            words::STAIRCASE,
            Some(Sequential::staircase_of(table)),
        ),
        offer(tool, words::RACE, Some(Sequential::race_of(table))),
        offer(tool, words::SITUATIONS, Planning::situations_of(table)),
        offer(tool, words::GOALS, Some(Planning::goals_of(table))),
    ]
}

/// With no state, the table does not fit that page.
fn offer<M: Model>(
    tool: &ToolContext,
    OtherUse { name, help }: OtherUse,
    state: Option<M>,
) -> Html {
    let (name, help) = (name(), help());
    let open = state.map(|state| {
        tool.context
            .opener_of(name, "")
            .reform(move |_| state.clone())
    });
    line("line", help, vec![button("", name, open)])
}
