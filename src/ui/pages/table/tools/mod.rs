//! The operator's tools, which question the advice or learn its assumptions. Each has a context of its own.

mod differences;
mod learn;
pub mod merge;
mod open_in_page;
mod pick;
mod plan;
mod race;
mod validities;
mod what_if;

#[cfg(test)]
pub use differences::differences;

use super::action::Actions;
use super::analysis::Analysis;
use super::kept::kept;
use super::parts::Tool;
use super::view::TableView;
use super::words::advice::awaits_direction;
use crate::api::{Call, ScenarioRequest};
use crate::document::Lock;
use crate::ui::controls::{group, tag};
use crate::ui::kit::{JobRequest, PageContext, with_context};
use std::rc::Rc;
use yew::prelude::*;

/// What a tool draws from.
struct ToolContext<'a> {
    context: &'a PageContext,
    analysis: &'a Analysis,
    actions: &'a Actions,
    /// A lesson forbids another table, or other assumptions.
    is_fixed: bool,
}

impl ToolContext<'_> {
    /// Writing out a large table is slow, so a job is written only once for each `key` and version of the table.
    fn job<C: Call + 'static>(
        &self,
        key: [&str; 2],
        write: impl FnOnce() -> JobRequest<C>,
    ) -> JobRequest<C> {
        (*kept(self.context, &self.analysis.sheet, key, write)).clone()
    }

    fn request(&self) -> ScenarioRequest {
        ScenarioRequest {
            scenario: self.analysis.sheet.scenario_for_advice(),
        }
    }
}

pub fn view(view: &TableView, tool: Tool) -> Html {
    let (name, draw): (_, fn(&ToolContext) -> Vec<Html>) = match tool {
        Tool::WhatIf => ("what if", what_if::view),
        Tool::Plan => ("plan", plan::view),
        Tool::Learn => ("learn", learn::view),
        Tool::OpenInPage => ("open in page", open_in_page::view),
        Tool::Validities => ("validities", validities::view),
    };
    let names_options = !matches!(tool, Tool::Learn);
    let draw = match view.analysis.open_direction {
        Some(_) if names_options => |_: &ToolContext| vec![tag("p", "muted", awaits_direction())],
        _ => draw,
    };
    let (actions, is_fixed) = (
        view.actions.clone(),
        view.is_fixed || view.locks(Lock::Assumptions),
    );
    let draw = move |context: &PageContext| {
        let (analysis, actions) = (&actions.analysis, &actions);
        group(
            "div",
            "panel",
            draw(&ToolContext {
                context,
                analysis,
                actions,
                is_fixed,
            }),
        )
    };
    with_context(name, view.props, view.analysis.numbers(), Rc::new(draw))
}
