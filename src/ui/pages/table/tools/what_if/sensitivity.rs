//! How the choice depends on one value or a whole cue, as a chart, and how far each weight can move.

use super::ToolContext;
use crate::api::{WeightRanges, call};
use crate::model::advice::{Curve, Turn, Varied};
use crate::model::numeric::{falling_order, highest};
use crate::ui::charts::{Axis, Pen};
use crate::ui::controls::tag;
use crate::ui::kit::{JobRequest, row};
use crate::ui::pages::table::words::{self as page_words, advice, tools as words};
use std::rc::Rc;
use yew::prelude::*;

/// The options with the highest chances anywhere on the curve.
const LINES: usize = 6;

pub fn curve(tool: &ToolContext, varied: Varied, curve: &Curve) -> Vec<Html> {
    let (analysis, context) = (tool.analysis, tool.context);
    let cue = varied.cue();
    let (name, option) = match varied {
        Varied::Cell { option, .. } => (page_words::cell(analysis, option, cue), Some(option)),
        Varied::Cue(_) => (analysis.cue_name(cue).to_owned(), None),
    };
    let (Some(&low), Some(&high)) = (curve.values.first(), curve.values.last()) else {
        return vec![tag("p", "", words::no_scale())];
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
    if let Some(found) = curve.break_even {
        let label = match option {
            Some(_) => analysis.value_with_unit(cue, found.value),
            None => analysis.numbers().shown(found.value),
        };
        plot.vertical(&label, found.value);
    }
    vec![
        context.finding(&words::curve_finding(analysis, &name, varied, curve)),
        context.figure(words::curve(), plot.finish()),
    ]
}

pub fn weights(tool: &ToolContext) -> Html {
    let (analysis, context) = (tool.analysis, tool.context);
    context.computed(
        tool.job(["weights", ""], || {
            JobRequest::new(call::WeightRanges, &tool.request())
        }),
        |ranges: &Rc<WeightRanges>| {
            let turn = |turn: &Option<Turn>| {
                turn.as_ref().map_or(words::no_change().to_owned(), |turn| {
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
                context.table(words::weights(), &words::weight_columns(), rows.collect()),
                tag("p", "muted", words::weights_help()),
            ]
        },
    )
}
