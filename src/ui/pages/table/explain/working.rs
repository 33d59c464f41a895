//! "Why?": a strategy's arithmetic, or the steps that it took.

use crate::model::numeric::falling_order;
use crate::model::strategy::{LinearModel, Stage, Strategy, Verdict, Weights};
use crate::ui::controls::{data_table, group, tag};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::words::{CUE, working as words};
use yew::prelude::*;

const OPTIONS_SHOWN: usize = 6;

pub fn view(analysis: &Analysis, strategy: Strategy, verdict: &Verdict) -> Html {
    let model = analysis.model(strategy);
    let mut parts = vec![tag("p", "muted", &words::method(strategy, &model))];
    parts.extend(if verdict.scores.is_empty() {
        steps(analysis, &model, verdict)
    } else {
        sums(analysis, &model, verdict)
    });
    parts.push(tag(
        "p",
        "",
        &words::conclusion(analysis, strategy, verdict),
    ));
    parts.push(tag(
        "p",
        "muted",
        &words::caveats(analysis, &model, verdict).join(" "),
    ));
    group("div", "working", parts)
}

fn sums(analysis: &Analysis, model: &LinearModel, verdict: &Verdict) -> Vec<Html> {
    let (numbers, count) = (analysis.numbers(), analysis.option_count());
    // The winner comes first, since the last columns may have to be scrolled to.
    let mut options = falling_order(&verdict.scores);
    options.retain(|&option| analysis.out_by(option).is_none());
    options.truncate(OPTIONS_SHOWN);
    let is_whole = verdict
        .scores
        .iter()
        .chain(verdict.utilities.iter().flatten())
        .all(|figure| figure.fract() == 0.0);
    let decimals = if is_whole { 0 } else { 2 };
    let mut rows: Vec<Vec<Html>> = Vec::new();
    for cue in 0..analysis.cue_count() {
        let weight = if model.weights == Weights::Cue {
            format!("{}\u{a0}×\u{a0}", numbers.rounded(verdict.weights[cue]))
        } else {
            String::new()
        };
        let name = vec![
            tag("bdi", "", analysis.cue_name(cue)),
            tag(
                "span",
                "facts",
                &words::yardstick(analysis, model, verdict, cue),
            ),
        ];
        let terms = options.iter().map(|&option| {
            format!(
                "{weight}{}",
                numbers.decimals(verdict.utilities[option][cue], decimals)
            )
            .into()
        });
        rows.push([Html::from_iter(name)].into_iter().chain(terms).collect());
    }
    let totals = options.iter().map(|&option| {
        tag(
            "strong",
            "",
            &numbers.decimals(verdict.scores[option], decimals),
        )
    });
    rows.push(
        [tag("strong", "", words::TOTAL)]
            .into_iter()
            .chain(totals)
            .collect(),
    );
    let columns: Vec<&str> = [CUE]
        .into_iter()
        .chain(options.iter().map(|&option| analysis.option_name(option)))
        .collect();
    let remark = if count > OPTIONS_SHOWN {
        words::only_top(OPTIONS_SHOWN)
    } else {
        String::new()
    };
    vec![
        data_table(words::ARITHMETIC, &columns, rows),
        tag("p", "muted", &remark),
    ]
}

fn steps(analysis: &Analysis, model: &LinearModel, verdict: &Verdict) -> Vec<Html> {
    let (mut items, mut scored) = (Vec::new(), Vec::new());
    for (index, step) in verdict.steps.iter().enumerate() {
        let starts_tie_break = index > 0 && verdict.steps[index - 1].stage != step.stage;
        let yardstick = words::yardstick(analysis, model, verdict, step.cue);
        let parts = vec![
            if starts_tie_break {
                tag("p", "muted", words::TIE_BREAK)
            } else {
                Html::default()
            },
            tag("strong", "", analysis.cue_name(step.cue)),
            format!(
                ": {yardstick}. {}",
                words::step(analysis, step, verdict, &scored)
            )
            .into(),
        ];
        items.push(group("li", "", parts));
        if step.stage == Stage::Points {
            scored.extend(&step.ahead);
        }
    }
    vec![group("ol", "", items)]
}
