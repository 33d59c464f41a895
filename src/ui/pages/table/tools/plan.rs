//! A plan for a budget, one step at a time.

use super::ToolContext;
use crate::api::{PlanRequest, call};
use crate::model::advice::{Branch, Plan};
use crate::model::invalid::Bound;
use crate::spreadsheet::Datum;
use crate::ui::controls::{button, group, labelled_button, tag};
use crate::ui::kit::{JobRequest, NumberField, row};
use crate::ui::pages::table::words::{lesson, tools as words};
use crate::ui::refusals;
use std::rc::Rc;
use yew::prelude::*;

/// The default budget pays for this many looks at the mean cost.
const USUAL_LOOKS: f64 = 3.0;

const STEPS_LISTED: usize = 40;

#[derive(Clone, Default)]
struct Walk {
    budget: Option<f64>,
    /// The branch taken at each step, and the plan in which it was.
    path: Vec<usize>,
    plan: Option<Rc<Plan>>,
}

pub fn view(tool: &ToolContext) -> Vec<Html> {
    let (analysis, context) = (tool.analysis, tool.context);
    let mean_cost = analysis
        .table
        .cues()
        .iter()
        .map(|cue| cue.cost)
        .sum::<f64>()
        / analysis.cue_count() as f64;
    let usual = analysis
        .sheet
        .budget_left()
        .map_or(crate::ui::format::round(USUAL_LOOKS * mean_cost), |left| {
            left.max(0.0)
        });
    let budget = context.local::<Walk>().budget.unwrap_or(usual);
    let typed = context.bind_local(Some(budget), |walk: &mut Walk, budget| walk.budget = budget);
    let job = JobRequest::new(
        call::PlanLooks,
        &PlanRequest {
            scenario: tool.request().scenario,
            budget,
            greedy: None,
        },
    );
    vec![
        group(
            "div",
            "",
            vec![
                typed
                    .checked_part(Some(budget), |budget, typed| {
                        *budget = Bound::ZeroOrMore
                            .check_optional("", typed)
                            .map_err(|refusal| refusals::beside_field(&refusal.problem))?;
                        Ok(())
                    })
                    .number(NumberField::amount(lesson::BUDGET).about(words::FOR_THE_PLAN)),
                tag("p", "muted", words::BUDGET_HELP),
            ],
        ),
        context.computed("plan", job, |plan: &Rc<Plan>| {
            vec![
                context.finding(&words::plan_finding(analysis, plan)),
                if plan.steps[0].look.is_some() {
                    walk(tool, plan)
                } else {
                    Html::default()
                },
                tag(
                    "p",
                    "muted",
                    if plan.exact {
                        words::EXACT
                    } else {
                        words::GREEDY
                    },
                ),
                context.fold(words::ALL_STEPS, || {
                    vec![
                        context.table(words::PLAN, &words::STEP_COLUMNS, listing(tool, plan)),
                        tag(
                            "p",
                            "muted",
                            &words::more_steps(plan.steps.len().saturating_sub(STEPS_LISTED)),
                        ),
                    ]
                }),
            ]
        }),
    ]
}

fn walk(tool: &ToolContext, plan: &Rc<Plan>) -> Html {
    let (analysis, context, walked) = (tool.analysis, tool.context, tool.context.local::<Walk>());
    let path = if walked.plan.as_ref() == Some(plan) {
        walked.path.clone()
    } else {
        Vec::new()
    };
    let go = |path: Vec<usize>| {
        let plan = plan.clone();
        context.update(move |walk: &mut Walk, _| {
            (walk.path, walk.plan) = (path.clone(), Some(plan.clone()))
        })
    };
    let (mut step, mut story) = (&plan.steps[0], Vec::new());
    for (look, &branch) in path.iter().map_while(|branch| {
        let look = step.look.as_ref()?;
        step = &plan.steps[look.branches[*branch].step];
        Some((look, branch))
    }) {
        story.push(words::seen(analysis, look, &look.branches[branch]));
    }
    let Some(look) = &step.look else {
        return Html::default();
    };
    let branch = |(index, branch): (usize, &Branch)| {
        let (next, outcome) = (
            &plan.steps[branch.step],
            words::outcome(analysis, look.cue, branch),
        );
        let goes_on = next
            .look
            .as_ref()
            .is_some_and(|look| !look.branches.is_empty());
        let follow = goes_on.then(|| {
            labelled_button(
                "",
                words::AND_THEN,
                &format!("{} {outcome}", words::AND_THEN),
                Some(go([path.as_slice(), &[index]].concat())),
            )
        });
        let text = vec![
            tag(
                "strong",
                "",
                &words::if_outcome(&outcome, branch.probability),
            ),
            " ".into(),
            words::step(analysis, next).into(),
        ];
        group(
            "li",
            "line",
            vec![group("p", "", text), follow.unwrap_or_default()],
        )
    };
    let back = path
        .split_last()
        .map(|(_, before)| button("", words::BACK, go(before.to_vec())));
    group(
        "div",
        "stack",
        vec![
            html! { <p role="status">{ tag("span", "", &words::supposing(&story)) }{ tag("strong", "", &words::step(analysis, step)) }</p> },
            group(
                "ul",
                "branches",
                look.branches.iter().enumerate().map(branch).collect(),
            ),
            group("div", "buttons", back.into_iter().collect()),
        ],
    )
}

fn listing(tool: &ToolContext, plan: &Plan) -> Vec<Vec<Datum>> {
    let rows = plan
        .steps
        .iter()
        .take(STEPS_LISTED)
        .enumerate()
        .map(|(index, step)| {
            let branches = step.look.iter().flat_map(|look| {
                look.branches.iter().map(|branch| {
                    words::leads_to(
                        &words::outcome(tool.analysis, look.cue, branch),
                        branch.step + 1,
                    )
                })
            });
            row![
                format!("{}. {}", index + 1, words::step(tool.analysis, step)),
                branches.collect::<Vec<_>>().join("; ")
            ]
        });
    rows.collect()
}
