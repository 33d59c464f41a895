//! The pictures that every study shares: heat maps, curves and the rules' effects.

use super::words;
use crate::model::numeric::Estimate;
use crate::model::study::{CurvePoint, Effects, Measure, Report, Rule, StudyCell};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, HeatCell, HeatMap, Pen};
use crate::ui::controls::{group, tag};
use crate::ui::glossary::prose;
use crate::ui::kit::{PageContext, sentences};
use crate::ui::pages::words as shared;
use yew::prelude::*;

pub fn names() -> impl Iterator<Item = &'static str> {
    shared::STRATEGIES.iter().map(|(_, name)| name)
}

/// The mean change in accuracy, in points, for each step of a measure among cells with equally many known.
fn slope(cells: &[StudyCell]) -> f64 {
    let step = |pair: &[StudyCell]| {
        Some(
            100.0 * (pair[1].accuracy? - pair[0].accuracy?)
                / (pair[1].level - pair[0].level) as f64,
        )
    };
    let steps: Vec<f64> = cells
        .windows(2)
        .filter(|pair| pair[0].known == pair[1].known)
        .filter_map(step)
        .collect();
    crate::model::numeric::mean(&steps)
}

pub fn trend(context: &PageContext, report: &Report, by: Measure) -> String {
    let slope = slope(report.cells(by));
    match slope.abs() < 0.5 {
        true => words::NO_TRENDS.of(by).to_owned(),
        false => words::trend(by, slope > 0.0, &context.numbers.decimals(slope.abs(), 1)),
    }
}

/// What a heat map has beside its accuracies.
#[derive(Default)]
pub struct HeatMapNotes<'a> {
    /// Goes before the title.
    pub heading: Option<String>,
    pub caption: String,
    pub published: Option<&'a [u8]>,
    /// Is given the cell's known cells and level.
    pub on_pick: Option<Callback<(usize, usize)>>,
}

pub fn heat_map(
    context: &PageContext,
    name: &str,
    report: &Report,
    by: Measure,
    chance: f64,
    notes: HeatMapNotes,
) -> Html {
    let cell = |(index, cell): (usize, &StudyCell)| {
        let (accuracy, place) = (cell.accuracy?, (cell.known, cell.level));
        let published = notes.published.and_then(|percents| percents.get(index));
        let (aside, extra) = match published {
            Some(percent) => (
                format!("({percent})"),
                Some(Datum::Share(f64::from(*percent) / 100.0, 0)),
            ),
            None if report.exact => (String::new(), None),
            None => (
                format!(
                    "±{}",
                    context.numbers.decimals(100.0 * cell.standard_error, 1)
                ),
                Some(Datum::Share(cell.standard_error, 1)),
            ),
        };
        Some(HeatCell {
            x: cell.known,
            y: cell.level,
            shade: (accuracy - chance) / (1.0 - chance),
            text: context
                .numbers
                .decimals(100.0 * accuracy, usize::from(accuracy < 0.9995)),
            aside,
            data: [Datum::Share(accuracy, 1)]
                .into_iter()
                .chain(extra)
                .collect(),
            on_pick: notes
                .on_pick
                .as_ref()
                .map(|pick| pick.reform(move |()| place)),
        })
    };
    let extra = notes
        .published
        .map(|_| words::published())
        .or((!report.exact).then_some(crate::ui::words::standard_error()));
    let columns = [shared::known(), shared::measure(by), shared::accuracy()]
        .into_iter()
        .chain(extra)
        .map(str::to_owned)
        .collect();
    let cells = report
        .cells(by)
        .iter()
        .enumerate()
        .filter_map(cell)
        .collect();
    context.heat_map(
        name,
        HeatMap {
            title: sentences![notes.heading, trend(context, report, by)],
            caption: notes.caption.clone(),
            columns,
            cells,
        },
    )
}

/// Every strategy's accuracy by each measure alone.
pub fn curves(context: &PageContext, reports: &[Report]) -> Vec<Html> {
    let chart = |title: &str, measure: &str, curve: fn(&Report) -> &[CurvePoint]| {
        let points = || reports.iter().flat_map(curve);
        let x = Axis::around(measure, points().map(|point| point.level as f64)).whole();
        let mut plot = context.plot(
            title,
            x,
            Axis::around(shared::accuracy(), points().map(|point| point.accuracy)).shares(),
        );
        for (series, (name, report)) in names().zip(reports).enumerate() {
            plot.line_with_errors(
                Pen::of_series(name, series),
                curve(report)
                    .iter()
                    .map(|point| (point.level as f64, point.accuracy, point.standard_error)),
            );
        }
        context.figure(title, plot.finish())
    };
    vec![
        prose("", words::curves_help()),
        chart(words::by_known_alone(), shared::known(), |report| {
            &report.curves.known
        }),
        chart(
            words::by_imbalance_alone(),
            shared::measure(Measure::OptionImbalance),
            |report| &report.curves.option_imbalance,
        ),
        chart(
            words::by_balance_alone(),
            shared::measure(Measure::CueBalance),
            |report| &report.curves.cue_balance,
        ),
    ]
}

pub fn points(context: &PageContext, effects: &Effects) -> impl Iterator<Item = Datum> {
    let numbers = context.numbers;
    let cell = move |Estimate {
                         mean,
                         standard_error,
                     }| match standard_error > 0.0 {
        true => Datum::Text(format!(
            "{}\u{a0}±\u{a0}{}",
            numbers.signed(100.0 * mean, 1),
            numbers.decimals(100.0 * standard_error, 2)
        )),
        false => Datum::Fixed(100.0 * mean, 1),
    };
    Rule::ALL.map(|rule| cell(effects.of(rule))).into_iter()
}

/// A table of the four rules' effects, with a row for each name.
pub fn effects(
    context: &PageContext,
    title: &str,
    first_column: &str,
    rows: Vec<(&str, Vec<Datum>)>,
) -> Html {
    let columns: Vec<&str> = [first_column]
        .into_iter()
        .chain(shared::RULES.texts())
        .collect();
    let rows = rows
        .into_iter()
        .map(|(name, effects)| [name.into()].into_iter().chain(effects).collect());
    group(
        "div",
        "stack",
        vec![
            tag("p", "caption", title),
            context.table(title, &columns, rows.collect()),
        ],
    )
}

/// Whether the rules help, at both levels. The source counts under half a point as no effect.
pub fn rules(context: &PageContext, reports: &[Report]) -> Vec<Html> {
    let helped = |rule: Rule| {
        reports
            .iter()
            .map(|report| report.task_effects.of(rule))
            .filter(|effect| effect.mean - 2.0 * effect.standard_error > 0.005)
            .count()
    };
    let [oi, cb, oi_aside, cb_aside] = Rule::ALL.map(helped);
    let table = |title: &str, level: fn(&Report) -> &Effects| {
        effects(
            context,
            title,
            words::strategy(),
            names()
                .zip(reports)
                .map(|(name, report)| (name, points(context, level(report)).collect()))
                .collect(),
        )
    };
    vec![
        tag(
            "p",
            "",
            &words::rules_finding(reports.len(), oi, cb, oi_aside, cb_aside),
        ),
        table(words::task_effects(), |report| &report.task_effects),
        table(words::aggregate_effects(), |report| {
            &report.aggregate_effects
        }),
        prose("muted", words::rules_help()),
    ]
}
