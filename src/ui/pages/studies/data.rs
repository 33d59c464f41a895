//! Studies 2 and 3, on a data set.

use super::reports::{self, HeatMapNotes};
use super::{Studies, words};
use crate::api::call;
use crate::model::learning::SampleSettings;
use crate::model::study::{DataStudy, Measure, published};
use crate::spreadsheet::Datum;
use crate::ui::glossary::prose;
use crate::ui::kit::{
    BuiltIn, CaseSource, Layout, Naming, PENGUINS, PageContext, PageView, bind, row,
};
use crate::ui::pages::words as shared;
use std::rc::Rc;
use yew::prelude::*;

pub const DATA_SETS: [BuiltIn; 2] = [
    PENGUINS,
    BuiltIn {
        id: "towns",
        name: words::towns,
        credit: words::towns_credit,
        text: || include_str!("../../../../www/examples/towns.csv").into(),
        criterion: "population",
    },
];

/// The controls for the data set, and what `draw` makes of it.
pub fn on_cases(
    view: &PageView<Studies>,
    draw: impl FnOnce(&CaseSource, SampleSettings) -> Html,
) -> (Vec<Html>, Html) {
    let is_ordered = |column: &crate::api::ColumnSummary| !column.is_text || column.is_binary;
    bind!(view, cases).cases(view, &DATA_SETS, [is_ordered; 2], |chosen| {
        draw(
            chosen.source,
            SampleSettings {
                criterion: chosen.criterion.name.clone(),
                cues: Some(chosen.cues.clone()),
                ..SampleSettings::default()
            },
        )
    })
}

pub fn data_fold(view: &PageView<Studies>, controls: Vec<Html>) -> Html {
    view.eager_fold_held_open(
        words::data(),
        view.state.cases.needs_the_user(view),
        controls,
    )
}

pub fn draw(view: &PageView<Studies>) -> Layout {
    let (controls, result) = on_cases(view, |source, sample| {
        view.computed(
            source.job(call::StudyData, &sample),
            |study: &Rc<DataStudy>| results(view, study, view.state.cases.naming()),
        )
    });
    Layout {
        question: words::data_question().to_owned(),
        situation: words::data_situation().to_owned(),
        result: vec![result],
        more_controls: vec![data_fold(view, controls)],
        working: words::data_working().map(|text| prose("", text)).to_vec(),
        source: words::data_source(),
        ..Layout::default()
    }
}

fn share(value: Option<f64>) -> Datum {
    value.map_or("–".into(), |value| Datum::Share(value, 1))
}

fn results(context: &PageContext, study: &DataStudy, naming: Naming) -> Vec<Html> {
    let kinds = [
        (words::accurate(), &study.pooled.accurate),
        (words::inaccurate(), &study.pooled.inaccurate),
    ];
    let maps = |by: Measure| {
        kinds.map(|(name, report)| {
            let caption = match study.all_pairs {
                true => words::all_pairs_caption(study.pairs, study.rows),
                false => words::sampled_pairs_caption(study.pairs, study.rows),
            };
            reports::heat_map(
                context,
                &crate::ui::words::labelled(name, shared::measure(by)),
                report,
                by,
                0.5,
                HeatMapNotes {
                    heading: Some(words::with_full_stop(name)),
                    caption,
                    ..HeatMapNotes::default()
                },
            )
        })
    };
    let [accurate, inaccurate] = kinds.map(|(_, report)| {
        context
            .numbers
            .signed(100.0 * report.task_effects.oi_acquire.mean, 1)
    });
    let beside_published =
        kinds
            .iter()
            .zip(published::STUDY_3_EFFECTS)
            .flat_map(|((name, report), published)| {
                [
                    (
                        *name,
                        reports::points(context, &report.task_effects).collect(),
                    ),
                    (
                        words::as_published(),
                        published.map(|points| Datum::Fixed(points, 1)).to_vec(),
                    ),
                ]
            });
    let mut parts = vec![context.finding(&words::data_finding(accurate, inaccurate))];
    parts.extend(maps(Measure::OptionImbalance));
    parts.extend([
        context.eager_fold(
            words::do_rules_help(),
            vec![reports::effects(
                context,
                words::task_effects(),
                words::variants(),
                beside_published.collect(),
            )],
        ),
        context.fold(words::by_balance(), || maps(Measure::CueBalance).to_vec()),
        context.fold(words::environment(), || environment(context, study, naming)),
        context.fold(words::five(), || strategies(context, study)),
        context.fold(words::eighteen(), || vec![variants(context, study)]),
    ]);
    parts
}

fn environment(context: &PageContext, study: &DataStudy, naming: Naming) -> Vec<Html> {
    let ecology = study.environment;
    let parameters = vec![
        row![
            words::predictability(),
            Datum::Fixed(ecology.predictability, 2)
        ],
        row![words::redundancy(), Datum::Fixed(ecology.redundancy, 2)],
        row![words::variability(), Datum::Fixed(ecology.variability, 2)],
        row![
            words::distribution(),
            words::SPREADS.of(ecology.distribution)
        ],
    ];
    let cues = study.cues.iter().map(|cue| {
        row![
            naming.of(&cue.name),
            words::DIRECTIONS.of(cue.direction),
            cue.weight
        ]
    });
    vec![
        context.table(
            words::parameter_table(),
            &words::parameter_columns(),
            parameters,
        ),
        context.table(words::cues(), &words::cue_columns(), cues.collect()),
    ]
}

fn strategies(context: &PageContext, study: &DataStudy) -> Vec<Html> {
    let rows = reports::names()
        .zip(&study.strategies)
        .map(|(name, report)| {
            row![
                name,
                share(report.full_information_accuracy),
                share(report.accuracy),
                share(report.achievement)
            ]
        });
    let table = context.table(words::five(), &words::five_columns(), rows.collect());
    [table]
        .into_iter()
        .chain(reports::rules(context, &study.strategies))
        .collect()
}

fn variants(context: &PageContext, study: &DataStudy) -> Html {
    let rows = study.variants.iter().map(|variant| {
        let settings = row![
            shared::estimates(variant.estimates),
            words::VARIANT_CUTOFFS.of(variant.cutoffs),
            words::VARIANT_WEIGHTS.of(variant.weights),
            share(variant.full_information_accuracy),
            share(variant.achievement)
        ];
        settings
            .into_iter()
            .chain(reports::points(context, &variant.task_effects))
            .collect()
    });
    let columns: Vec<&str> = words::variant_columns()
        .into_iter()
        .chain(shared::RULES.texts())
        .collect();
    context.table(words::eighteen(), &columns, rows.collect())
}
