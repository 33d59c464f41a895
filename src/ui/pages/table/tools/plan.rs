//! A plan for a budget, one step at a time.

use super::ToolContext;
use crate::api::{PlanRequest, call};
use crate::model::advice::{Branch, Plan};
use crate::sheet::Sheet;
use crate::spreadsheet::Datum;
use crate::ui::controls::{button, group, labelled_button, line, tag};
use crate::ui::kit::{JobRequest, NumberField, row};
use crate::ui::pages::table::step::NextStep;
use crate::ui::pages::table::words::{exports, lesson, tools as words};
use crate::ui::words::between_sentences;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Default)]
struct Walk {
    /// The branch taken at each step, and the plan in which it was.
    path: Vec<usize>,
    plan: Option<Rc<Plan>>,
}

pub fn view(tool: &ToolContext) -> Vec<Html> {
    let (analysis, context) = (tool.analysis, tool.context);
    let sheet = &analysis.sheet;
    let (amount, spent) = (sheet.plan_amount(), sheet.plan_has_spent());
    // In a lesson with a budget, the plan has what is left of that.
    let budget = sheet.budget_left().unwrap_or(amount - spent).max(0.0);
    let typed = tool.actions.bind(amount, Sheet::set_plan_budget);
    let start_again = (spent > 0.0).then(|| {
        let again = tool.actions.edit(move |sheet| {
            sheet.plan_budget = None;
            sheet.set_plan_budget(amount);
        });
        line(
            "line",
            &words::spent(analysis, spent, amount),
            vec![button("", words::start_again(), again)],
        )
    });
    let field = vec![
        typed.number(NumberField::amount(lesson::budget_field()).about(words::for_the_plan())),
        tag("p", "muted", words::budget_help()),
        start_again.unwrap_or_default(),
    ];
    let job = JobRequest::new(
        call::PlanLooks,
        &PlanRequest {
            scenario: tool.request().scenario,
            budget,
            greedy: None,
        },
    );
    vec![
        if sheet.budget.is_none() {
            group("div", "", field)
        } else {
            Html::default()
        },
        match NextStep::of(analysis.latest_whole()) {
            Some(NextStep::Question) => tag("p", "hint", words::question_first()),
            _ => Html::default(),
        },
        context.computed(job, |plan: &Rc<Plan>| {
            vec![
                context.finding(&words::plan_finding(analysis, plan, budget)),
                if plan.steps[0].look.is_some() {
                    walk(tool, plan)
                } else {
                    Html::default()
                },
                tag(
                    "p",
                    "muted",
                    if plan.exact {
                        words::exact()
                    } else {
                        words::greedy()
                    },
                ),
                tag(
                    "p",
                    "muted",
                    &plan.cut.as_ref().map(words::cut).unwrap_or_default(),
                ),
                context.fold(words::all_steps(), || {
                    vec![context.table(words::plan(), &words::step_columns(), listing(tool, plan))]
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
                words::and_then(),
                &words::and_then_after(&outcome),
                Some(go([path.as_slice(), &[index]].concat())),
            )
        });
        let text = vec![
            tag(
                "strong",
                "",
                &words::if_outcome(&outcome, branch.probability),
            ),
            between_sentences().into(),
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
        .map(|(_, before)| button("", words::back(), go(before.to_vec())));
    group(
        "div",
        "stack",
        vec![
            html! { <p role="status">{ tag("span", "", &words::supposing(&story)) }{ between_sentences() }{ tag("strong", "", &words::step(analysis, step)) }</p> },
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
    let rows = plan.steps.iter().enumerate().map(|(index, step)| {
        let branches = step.look.iter().flat_map(|look| {
            look.branches.iter().map(|branch| {
                words::leads_to(
                    words::outcome(tool.analysis, look.cue, branch),
                    branch.step + 1,
                )
            })
        });
        row![
            words::numbered_step(index + 1, words::step(tool.analysis, step)),
            exports::clauses(&Vec::from_iter(branches))
        ]
    });
    rows.collect()
}
