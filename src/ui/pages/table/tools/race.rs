//! Racing the policies on the user's own cases.

use super::ToolContext;
use crate::api::{RaceRequest, call};
use crate::model::learning::{Policy, Race, RaceSettings, SampleSettings};
use crate::sheet::adopt;
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Pen};
use crate::ui::controls::{button, group, tag};
use crate::ui::kit::{Binding, CaseSource, part, row};
use crate::ui::pages::table::words::learning as words;
use std::rc::Rc;
use yew::prelude::*;

const OPTIONS: [usize; 3] = [2, 3, 5];
const LOOKS: [usize; 3] = [2, 4, 8];

/// The three gains nearly coincide with the advice, so the table alone has them.
const PLOTTED: usize = 5;

#[derive(Clone, Default)]
struct Setup {
    settings: RaceSettings,
    /// A race takes seconds, so it waits for its button.
    started: Option<(CaseSource, RaceRequest)>,
    with_gains: bool,
}

pub fn view(tool: &ToolContext, source: &CaseSource, sample: &SampleSettings) -> Vec<Html> {
    let (context, setup, sheet) = (
        tool.context,
        tool.context.local::<Setup>(),
        &tool.analysis.sheet,
    );
    let costs =
        sample.cues.iter().flatten().map(|name| {
            adopt::cue_called(sheet, name).map_or(1.0, |cue| sheet.cues[cue].look_cost())
        });
    let request = RaceRequest::new(
        sample.clone(),
        RaceSettings {
            costs: costs.collect(),
            ..setup.settings.clone()
        },
    );
    let settings = context.bind_local(setup.settings.clone(), |setup: &mut Setup, settings| {
        setup.settings = settings
    });
    let count = |count: Binding<usize>, legend: &str, values: [usize; 3]| {
        count.choice_among(
            legend,
            &values,
            &values
                .map(|value| value.to_string())
                .each_ref()
                .map(String::as_str),
        )
    };
    let wanted = Some((source.clone(), request.clone()));
    let is_started = setup.started == wanted;
    let controls = vec![
        count(
            part!(settings, options),
            words::options_in_a_task(),
            OPTIONS,
        ),
        count(part!(settings, looks), words::looks(), LOOKS),
        part!(settings, bare).choice(words::knowledge(), &words::KNOWLEDGES),
        button(
            "primary",
            words::start(),
            (!is_started).then(|| {
                context.update(move |setup: &mut Setup, _| setup.started.clone_from(&wanted))
            }),
        ),
    ];
    let result = is_started.then(|| {
        context.computed(
            source.job(call::RacePolicies, &request),
            |race: &Rc<Race>| results(tool, race, &setup),
        )
    });
    vec![
        tag("p", "", words::race_help()),
        group("div", "fields at-foot", controls),
        result.unwrap_or_default(),
        tag("p", "muted", words::race_method()),
    ]
}

fn results(tool: &ToolContext, race: &Race, setup: &Setup) -> Vec<Html> {
    let (context, looks) = (tool.context, setup.settings.looks);
    let points = || race.policies.iter().flat_map(|result| &result.points);
    let accuracies = points().flat_map(|point| {
        [-1.0, 1.0].map(|side| {
            (point.accuracy.mean + side * point.accuracy.standard_error).clamp(0.0, 1.0)
        })
    });
    let mut plot = context.plot(
        &words::race_title(race, looks),
        Axis::around(words::cost(), points().map(|point| point.cost)),
        Axis::around(words::accuracy(), accuracies).shares(),
    );
    for (series, result) in race.policies.iter().enumerate().take(if setup.with_gains {
        Policy::ALL.len()
    } else {
        PLOTTED
    }) {
        let pen = Pen::of_series(words::policy(result.policy), series)
            .heavy_if(result.policy == Policy::Advice);
        plot.line_with_errors(
            pen,
            result.points.iter().map(|point| {
                (
                    point.cost,
                    point.accuracy.mean,
                    point.accuracy.standard_error,
                )
            }),
        );
    }
    let rows = race.policies.iter().map(|result| {
        let point = result.points[looks];
        row![
            words::policy(result.policy),
            Datum::Share(point.accuracy.mean, 1),
            Datum::Fixed(point.cost, 1),
            Datum::Fixed(point.advice_lead.mean * 100.0, 1),
            Datum::Fixed(point.advice_lead.standard_error * 100.0, 1)
        ]
    });
    vec![
        context.finding(&words::race_finding(context.numbers, race, looks)),
        context.figure(words::race_chart(), plot.finish()),
        crate::ui::controls::checkbox(
            words::with_gains(),
            setup.with_gains,
            context.update(|setup: &mut Setup, _| setup.with_gains = !setup.with_gains),
        ),
        context.table(words::race_result(), &words::race_columns(), rows.collect()),
    ]
}
