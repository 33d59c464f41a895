//! Takes a copy of the table to another model's page.

use super::ToolContext;
use crate::api::to_json;
use crate::ui::controls::{button, line};
use crate::ui::pages::planning::Planning;
use crate::ui::pages::sequential::Sequential;
use crate::ui::pages::table::words::tools::OTHER_PAGES;
use yew::Html;

pub fn view(tool: &ToolContext) -> Vec<Html> {
    let table = &tool.request().scenario;
    let states = [
        (
            "sequential",
            Some(to_json(&Sequential::staircase_of(table))),
        ),
        ("sequential", Some(to_json(&Sequential::race_of(table)))),
        (
            "planning",
            Planning::situations_of(table).map(|state| to_json(&state)),
        ),
        ("planning", Some(to_json(&Planning::goals_of(table)))),
    ];
    let entry = |((page, state), (name, help)): ((&'static str, Option<String>), (&str, &str))| {
        line(
            "line",
            help,
            vec![button(
                "",
                name,
                state.map(|state| {
                    tool.context
                        .opener_of(page, name, "")
                        .reform(move |_| state.clone())
                }),
            )],
        )
    };
    states.into_iter().zip(OTHER_PAGES).map(entry).collect()
}
