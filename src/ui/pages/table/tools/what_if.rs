//! How the choice depends on one unknown, and on the weights.

use super::{ToolContext, pinned};
use crate::api::{CellRequest, WeightRanges, call};
use crate::model::advice::{Curve, Turn};
use crate::model::numeric::{falling_order, highest};
use crate::sheet::Spot;
use crate::ui::charts::{Axis, Pen};
use crate::ui::controls::{button, group, select, tag};
use crate::ui::kit::{JobRequest, row};
use crate::ui::pages::table::words::{self as page_words, advice, tools as words};
use std::rc::Rc;
use yew::prelude::*;

/// The options with the highest chances anywhere on the curve.
const LINES: usize = 6;

/// The option and cue that the user picked. Until then, and once that is known, the next cell stands in.
#[derive(Clone, Default)]
struct Picked(Option<(usize, usize)>);

pub fn view(tool: &ToolContext) -> Vec<Html> {
    vec![
        tag("h3", "", words::ONE_VALUE),
        one_value(tool).unwrap_or_else(|| tag("p", "", words::NO_UNKNOWN)),
        tool.context.fold(words::WEIGHTS, || vec![weights(tool)]),
        tool.context.fold(words::COMPARE, || pinned::view(tool)),
    ]
}

fn one_value(tool: &ToolContext) -> Option<Html> {
    let (analysis, context) = (tool.analysis, tool.context);
    let unknown_cues = |option: usize| -> Vec<usize> {
        let is_unknown = |cue: &usize| {
            analysis.sheet.entry(option, *cue).value().is_none()
                && !analysis.sheet.cues[*cue].is_unordered()
        };
        (0..analysis.cue_count()).filter(is_unknown).collect()
    };
    let options: Vec<usize> = (0..analysis.option_count())
        .filter(|&option| !unknown_cues(option).is_empty())
        .collect();
    let next = analysis
        .bayesian
        .as_ref()
        .and_then(|bayesian| bayesian.next)
        .map(|next| (next.option, next.cue));
    let (option, wanted) = [context.local::<Picked>().0, next]
        .into_iter()
        .flatten()
        .find(|place| options.contains(&place.0))
        .or(Some((*options.first()?, 0)))?;
    let cues = unknown_cues(option);
    let cue = if cues.contains(&wanted) {
        wanted
    } else {
        cues[0]
    };
    let place =
        |list: &[usize], entry: usize| list.iter().position(|&other| other == entry).unwrap_or(0);
    let pickers = vec![
        select(
            page_words::OPTION,
            &analysis.option_names(&options),
            place(&options, option),
            context.update(move |picked: &mut Picked, index: usize| {
                picked.0 = Some((options[index], cue))
            }),
        ),
        select(
            words::UNKNOWN_CUE,
            &analysis.cue_names(&cues),
            place(&cues, cue),
            context.update(move |picked: &mut Picked, index: usize| {
                picked.0 = Some((option, cues[index]))
            }),
        ),
    ];
    let job = JobRequest::new(
        call::WhatIf,
        &CellRequest {
            scenario: tool.request().scenario,
            option,
            cue,
        },
    );
    let result = context.computed(job, |curve: &Rc<Curve>| {
        draw_curve(tool, option, cue, curve)
    });
    Some(group(
        "div",
        "panel",
        vec![group("div", "fields", pickers), result],
    ))
}

fn draw_curve(tool: &ToolContext, option: usize, cue: usize, curve: &Curve) -> Vec<Html> {
    let (analysis, context) = (tool.analysis, tool.context);
    let name = page_words::cell(analysis, option, cue);
    let (Some(&low), Some(&high)) = (curve.values.first(), curve.values.last()) else {
        return vec![tag("p", "", words::NO_SCALE)];
    };
    let x = match analysis.sheet.cues[cue].labels() {
        Some(labels) => Axis::names(&name, labels.to_vec()),
        None => Axis::new(&words::with_unit(&name, analysis.unit(cue)), low, high),
    };
    let mut plot = context.plot(
        &words::curve_title(analysis, curve),
        x,
        Axis::new(advice::CHANCES, 0.0, 1.0).shares(),
    );
    let chances = |option: usize| -> Vec<f64> {
        curve
            .posteriors
            .iter()
            .map(|posterior| posterior[option])
            .collect()
    };
    let peaks: Vec<f64> = (0..analysis.option_count())
        .map(|other| {
            if other == option {
                2.0
            } else {
                highest(&chances(other))
            }
        })
        .collect();
    for other in falling_order(&peaks).into_iter().take(LINES) {
        plot.line(
            Pen::of_series(analysis.option_name(other), other),
            curve.values.iter().copied().zip(chances(other)),
        );
    }
    let try_it = curve.break_even.map(|found| {
        let value = analysis.value_with_unit(cue, found.value);
        let text = (analysis.sheet.cues[cue].spell(found.value))
            .unwrap_or_else(|| analysis.sheet.decimal.write_plainly(found.value));
        plot.vertical(&value, found.value);
        let enter = tool.actions.edit(move |sheet| {
            sheet.enter(Spot::cell(option, cue), &text);
        });
        group(
            "div",
            "buttons",
            vec![button("", &words::enter(&value), enter)],
        )
    });
    vec![
        context.finding(&words::curve_finding(analysis, &name, cue, curve)),
        context.figure(words::CURVE, plot.finish()),
        try_it.unwrap_or_default(),
    ]
}

fn weights(tool: &ToolContext) -> Html {
    let (analysis, context) = (tool.analysis, tool.context);
    context.computed(
        JobRequest::new(call::WeightRanges, &tool.request()),
        |ranges: &Rc<WeightRanges>| {
            let turn = |turn: &Option<Turn>| {
                turn.as_ref().map_or(words::NO_CHANGE.to_owned(), |turn| {
                    words::turn(analysis, turn)
                })
            };
            let rows = ranges.cues.iter().enumerate().map(|(cue, range)| {
                row![
                    analysis.cue_name(cue),
                    crate::ui::format::round(range.weight),
                    turn(&range.lower),
                    turn(&range.higher)
                ]
            });
            vec![
                context.finding(&words::weights_finding(analysis, &ranges.cues)),
                context.table(words::WEIGHTS, &words::WEIGHT_COLUMNS, rows.collect()),
                tag("p", "muted", words::WEIGHTS_HELP),
            ]
        },
    )
}
