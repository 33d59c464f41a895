//! How the choice depends on one value, on a whole cue, and on the weights.

use super::{ToolContext, pinned};
use crate::api::{CellRequest, WeightRanges, call};
use crate::model::advice::{Curve, Turn, Varied};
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

/// The option, if not all, and the cue that the user picked. Until then the next cell stands in.
#[derive(Clone, Default)]
struct Picked(Option<(Option<usize>, usize)>);

pub fn view(tool: &ToolContext) -> Vec<Html> {
    vec![
        tag("h3", "", words::ONE_VALUE),
        one_value(tool).unwrap_or_default(),
        tool.context.fold(words::WEIGHTS, || vec![weights(tool)]),
        tool.context.fold(words::COMPARE, || pinned::view(tool)),
    ]
}

fn one_value(tool: &ToolContext) -> Option<Html> {
    let (analysis, context) = (tool.analysis, tool.context);
    let sheet = &analysis.sheet;
    let next = analysis
        .bayesian
        .as_ref()
        .and_then(|bayesian| bayesian.next);
    let first_blank = || sheet.cells().find(|cell| cell.2.entry.value().is_none());
    let has_numbers = sheet.cues.iter().any(|cue| cue.holds_numbers());
    let (option, wanted) = (context.local::<Picked>().0)
        .filter(|&(option, _)| {
            option.map_or(has_numbers, |option| option < analysis.option_count())
        })
        .or(next.map(|next| (Some(next.option), next.cue)))
        .or_else(|| first_blank().map(|(option, cue, _)| (Some(option), cue)))
        .unwrap_or((Some(0), 0));
    let can_vary = |&cue: &usize| match option {
        Some(_) => !sheet.cues[cue].is_unordered(),
        None => sheet.cues[cue].holds_numbers(),
    };
    let cues: Vec<usize> = (0..analysis.cue_count()).filter(can_vary).collect();
    let place = cues.iter().position(|&cue| cue == wanted).unwrap_or(0);
    let (cue, count) = (*cues.get(place)?, analysis.option_count());
    let names: Vec<&str> = sheet
        .option_names()
        .chain(has_numbers.then_some(words::EVERY_OPTION))
        .collect();
    let pickers = vec![
        select(
            page_words::OPTION,
            &names,
            option.unwrap_or(count),
            context.update(move |picked: &mut Picked, index: usize| {
                picked.0 = Some(((index < count).then_some(index), cue))
            }),
        ),
        select(
            page_words::CUE,
            &analysis.cue_names(&cues),
            place,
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

fn draw_curve(tool: &ToolContext, option: Option<usize>, cue: usize, curve: &Curve) -> Vec<Html> {
    let (analysis, context) = (tool.analysis, tool.context);
    let (name, varied) = match option {
        Some(option) => (
            page_words::cell(analysis, option, cue),
            Varied::Cell { option, cue },
        ),
        None => (analysis.cue_name(cue).to_owned(), Varied::Cue(cue)),
    };
    let (Some(&low), Some(&high)) = (curve.values.first(), curve.values.last()) else {
        return vec![tag("p", "", words::NO_SCALE)];
    };
    let x = match analysis.sheet.cues[cue].labels() {
        Some(labels) => Axis::names(&name, labels.to_vec()),
        None if option.is_none() => Axis::new(&words::times_as_much(&name), low, high),
        None => Axis::new(&words::with_unit(&name, analysis.unit(cue)), low, high),
    };
    let mut plot = context.plot(
        &words::curve_title(analysis, curve),
        x,
        Axis::new(&advice::chances(analysis), 0.0, 1.0).shares(),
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
            if Some(other) == option {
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
    if let Some(found) = curve.break_even.filter(|_| option.is_none()) {
        plot.vertical(&analysis.numbers().shown(found.value), found.value);
    }
    let try_it = curve.break_even.zip(option).map(|(found, option)| {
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
        context.finding(&words::curve_finding(analysis, &name, varied, curve)),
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
            let holders = (ranges.cues.iter().enumerate())
                .filter(|&(cue, _)| analysis.table.holder(cue) == cue);
            let rows = holders.map(|(cue, range)| {
                row![
                    analysis.weight_name(cue),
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
