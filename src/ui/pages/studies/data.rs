//! Studies 2 and 3, on a data set.

use super::reports::{self, Extras};
use super::{MEASURES, Studies, words};
use crate::api::Datum;
use crate::model::learning::SampleSettings;
use crate::model::study::{DataStudy, Measure, published};
use crate::model::table::Direction;
use crate::ui::controls::tag;
use crate::ui::desk::{CaseSource, Desk, row};
use crate::ui::pages::words as shared;
use crate::ui::scene::{BuiltIn, Layout, PENGUINS, Scene, bind};
use std::rc::Rc;
use yew::prelude::*;

pub const DATA_SETS: [BuiltIn; 2] = [
    PENGUINS,
    BuiltIn {
        id: "towns",
        name: words::TOWNS,
        credit: words::TOWNS_CREDIT,
        text: || include_str!("../../../../www/examples/towns.csv").into(),
        criterion: "population",
    },
];

/// The controls for the data set, and what `draw` makes of it.
pub fn on_cases(
    scene: &Scene<Studies>,
    draw: impl FnOnce(&CaseSource, SampleSettings) -> Html,
) -> (Vec<Html>, Html) {
    let is_ordered = |column: &crate::api::ColumnSummary| !column.is_text || column.is_binary;
    bind!(scene, cases).cases(scene, &DATA_SETS, [is_ordered; 2], |chosen| {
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

pub fn draw(scene: &Scene<Studies>) -> Layout {
    let (controls, result) = on_cases(scene, |source, sample| {
        scene.computed(
            "data",
            source.order("studyData", &sample),
            |study: &Rc<DataStudy>| results(scene, study),
        )
    });
    Layout {
        question: words::DATA_QUESTION.to_owned(),
        result: vec![result],
        controls,
        working: words::DATA_WORKING.map(|text| tag("p", "", text)).to_vec(),
        source: words::DATA_SOURCE,
        ..Layout::default()
    }
}

fn share(value: Option<f64>) -> Datum {
    value.map_or("–".into(), |value| Datum::Share(value, 1))
}

fn results(desk: &Desk, study: &DataStudy) -> Vec<Html> {
    let kinds = [
        (words::ACCURATE, &study.pooled.accurate),
        (words::INACCURATE, &study.pooled.inaccurate),
    ];
    let pairs = if study.all_pairs {
        words::all_pairs(desk.numbers.shown(study.pairs as f64))
    } else {
        words::some_pairs(desk.numbers.shown(study.pairs as f64))
    };
    let maps = |by: Measure| {
        kinds.map(|(name, report)| {
            let caption = words::data_caption(&pairs, desk.numbers.shown(study.rows as f64));
            reports::heat_map(
                desk,
                &format!("{}, {}", shared::measure(by), name.to_lowercase()),
                report,
                by,
                0.5,
                Extras {
                    heading: format!("{name}. "),
                    caption,
                    ..Extras::default()
                },
            )
        })
    };
    let [accurate, inaccurate] = kinds.map(|(_, report)| {
        desk.numbers
            .signed(100.0 * report.task_effects.oi_acquire.mean, 1)
    });
    let beside_published =
        kinds
            .iter()
            .zip(published::STUDY_3_EFFECTS)
            .flat_map(|((name, report), published)| {
                [
                    (*name, reports::points(desk, &report.task_effects).collect()),
                    (
                        words::AS_PUBLISHED,
                        published.map(|points| Datum::Fixed(points, 1)).to_vec(),
                    ),
                ]
            });
    let mut parts = vec![desk.finding(&words::data_finding(accurate, inaccurate))];
    parts.extend(maps(MEASURES[0]));
    parts.extend([
        reports::effects(
            desk,
            words::TASK_EFFECTS,
            words::VARIANTS,
            beside_published.collect(),
        ),
        desk.fold(words::BY_BALANCE, || maps(MEASURES[1]).to_vec()),
        desk.fold(words::ENVIRONMENT, || environment(desk, study)),
        desk.fold(words::FIVE, || strategies(desk, study)),
        desk.fold(words::EIGHTEEN, || vec![variants(desk, study)]),
    ]);
    parts
}

fn environment(desk: &Desk, study: &DataStudy) -> Vec<Html> {
    let ecology = study.environment;
    let values = [
        Datum::Fixed(ecology.predictability, 2),
        Datum::Fixed(ecology.redundancy, 2),
        Datum::Fixed(ecology.variability, 2),
        words::SPREADS[ecology.distribution as usize].into(),
    ];
    let names = words::PARAMETERS;
    let cues = study.cues.iter().map(|cue| {
        row![
            cue.name.as_str(),
            words::DIRECTIONS[usize::from(cue.direction == Direction::Lower)],
            cue.weight
        ]
    });
    vec![
        desk.table(
            words::PARAMETER_TABLE,
            &words::PARAMETER_COLUMNS,
            names
                .into_iter()
                .zip(values)
                .map(|(name, value)| row![name, value])
                .collect(),
        ),
        desk.table(words::CUES, &words::CUE_COLUMNS, cues.collect()),
    ]
}

fn strategies(desk: &Desk, study: &DataStudy) -> Vec<Html> {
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
    let table = desk.table(words::FIVE, &words::FIVE_COLUMNS, rows.collect());
    [table]
        .into_iter()
        .chain(reports::rules(desk, &study.strategies))
        .collect()
}

fn variants(desk: &Desk, study: &DataStudy) -> Html {
    let rows = study.variants.iter().map(|variant| {
        let settings = row![
            shared::estimates(variant.estimates),
            words::VARIANT_CUTOFFS[variant.cutoffs as usize],
            words::VARIANT_WEIGHTS[variant.weights as usize],
            share(variant.full_information_accuracy),
            share(variant.achievement)
        ];
        settings
            .into_iter()
            .chain(reports::points(desk, &variant.task_effects))
            .collect()
    });
    let columns: Vec<&str> = words::VARIANT_COLUMNS
        .into_iter()
        .chain(shared::RULES)
        .collect();
    desk.table(words::EIGHTEEN, &columns, rows.collect())
}
