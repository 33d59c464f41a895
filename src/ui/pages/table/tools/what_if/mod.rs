//! "What if": the smallest changes that alter the choice, a change to try, and the what-ifs that have been kept.

mod draft;
mod sensitivity;
mod side_by_side;

use super::ToolContext;
use crate::api::{SmallestChanges, call};
use crate::sheet::DecisiveChange;
use crate::ui::controls::{Colour, coloured_bar, group, tag};
use crate::ui::kit::{Focus, JobRequest, row};
use crate::ui::language;
use crate::ui::pages::table::words::{tools, what_if as words};
use draft::Draft;
use std::rc::Rc;
use yew::prelude::*;

pub fn view(tool: &ToolContext) -> Vec<Html> {
    let (context, draft) = (tool.context, Draft::present(tool));
    let job = tool.job(["smallest", ""], || {
        JobRequest::new(call::FindSmallestChanges, &tool.request())
    });
    let smallest = context.computed(job, |found: &Rc<SmallestChanges>| {
        vec![smallest(tool, &found.changes)]
    });
    let (waiting, curve) = draft.curve(tool);
    let left = vec![tag("h3", "", words::smallest()), smallest];
    let right = side_by_side::view(tool, &draft, curve.as_deref());
    vec![
        group(
            "div",
            "halves",
            vec![group("div", "stack", left), group("div", "stack", right)],
        ),
        draft.varied().map_or_else(Html::default, |varied| {
            context.fold(tools::curve(), || match &curve {
                Some(curve) => sensitivity::curve(tool, varied, curve),
                None => vec![waiting],
            })
        }),
        context.fold(tools::weights(), || vec![sensitivity::weights(tool)]),
    ]
}

/// Pressing one tries it.
fn smallest(tool: &ToolContext, changes: &[DecisiveChange]) -> Html {
    let (analysis, context) = (tool.analysis.latest_whole(), tool.context);
    let Some(largest) = changes.last().map(|last| last.size) else {
        let is_a_tie =
            (analysis.bayesian.iter()).any(|now| now.leaders.len() != analysis.table.choose());
        return tag(
            "p",
            "muted",
            if is_a_tie {
                words::is_a_tie()
            } else {
                words::none_found()
            },
        );
    };
    // On a phone the result lies below the list.
    let result: &[Focus] = if context.page.narrow {
        &[Focus::WhatIfs]
    } else {
        &[]
    };
    let (mut lines, mut rows) = (Vec::new(), Vec::new());
    for found in changes {
        let ([what, how], newcomers) = (
            words::change(analysis, found.change),
            words::newcomers(analysis, found),
        );
        let (names, draft) = (
            language::commas(&analysis.option_names(&newcomers)),
            Draft::of(analysis, found.change),
        );
        let colour = newcomers
            .first()
            .map_or(Colour::Grey, |&option| Colour::of_series(option));
        lines.push(html! {
            <li>
                <button type="button" onclick={context.then_focus(result, context.update(move |own: &mut Draft, _| *own = draft))}>
                    { tag("span", "", &what) }{ " " }{ tag("span", "how", &how) }{ " " }
                    { coloured_bar(colour, (found.size / largest).max(0.04)) }{ tag("span", "", &words::brings_in(&names)) }
                </button>
            </li>
        });
        rows.push(row![what, how, names]);
    }
    context.offer_table(words::smallest(), &words::smallest_columns(), rows);
    group("ul", "smallest", lines)
}
