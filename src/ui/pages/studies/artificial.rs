//! Study 1, beside its published figures.

use super::reports::{self, HeatMapNotes};
use super::{MEASURES, Studies, settings, task, words};
use crate::api::{Comparison, Study, StudyRequest, call};
use crate::model::study::published::{self, PublishedTable};
use crate::model::study::{Measure, Report};
use crate::ui::controls::tag;
use crate::ui::glossary::prose;
use crate::ui::kit::{JobRequest, Layout, PageView, sentences};
use crate::ui::pages::words as shared;
use crate::web::random;
use std::rc::Rc;
use yew::prelude::*;

fn published_table(study: &StudyRequest, by: Measure) -> Option<&'static PublishedTable> {
    let is_as_published = study.levels == published::LEVELS
        && study.weights == published::WEIGHTS
        && study.options == 2
        && study.estimates.is_none();
    published::STUDY_1
        .iter()
        .find(|table| is_as_published && (table.strategy, table.by) == (study.strategy, by))
}

fn request(state: &Studies, by: Measure) -> StudyRequest {
    let scoring = published_table(&state.study, by)
        .filter(|_| state.as_published)
        .map_or(state.study.scoring, |table| table.scoring);
    StudyRequest {
        scoring,
        ..state.study.clone()
    }
}

pub fn draw(view: &PageView<Studies>) -> Layout {
    let (study, [first, second]) = (
        &view.state.study,
        MEASURES.map(|by| request(&view.state, by)),
    );
    let result = view.computed(
        JobRequest::new(call::RunStudy, &first),
        |found: &Rc<Study>| {
            let balance = if first == second {
                map(view, &second, &found.report, Measure::CueBalance)
            } else {
                view.computed(
                    JobRequest::new(call::RunStudy, &second),
                    |found: &Rc<Study>| {
                        vec![map(view, &second, &found.report, Measure::CueBalance)]
                    },
                )
            };
            vec![
                view.finding(&finding(view, &found.report)),
                map(view, &first, &found.report, Measure::OptionImbalance),
                balance,
            ]
        },
    );
    let compared = |draw: fn(&crate::ui::kit::PageContext, &[Report]) -> Vec<Html>| {
        let scoring = tag(
            "p",
            "muted",
            &words::scored(words::SCORINGS.of(study.scoring)),
        );
        vec![
            view.computed(
                JobRequest::new(call::CompareStrategies, study),
                |found: &Rc<Comparison>| draw(view, &found.reports),
            ),
            scoring,
        ]
    };
    Layout {
        question: words::artificial_question().to_owned(),
        situation: words::artificial_situation().to_owned(),
        suggestion: words::artificial_suggestion(),
        result: vec![result],
        controls: vec![settings::strategy(view)],
        more_controls: vec![view.more_settings_held_open(
            study.strategy == crate::model::study::StrategyName::Own,
            settings::others(
                view,
                study.options == 2 && study.weights.len() <= 4 && study.levels.len() <= 6,
            ),
        )],
        more: vec![
            view.fold(words::do_rules_help(), || compared(reports::rules)),
            view.fold(words::each_measure(), || compared(reports::curves)),
        ],
        working: words::artificial_working()
            .map(|text| prose("", text))
            .to_vec(),
        source: words::artificial_source(),
        ..Layout::default()
    }
}

fn finding(view: &PageView<Studies>, report: &Report) -> String {
    let (numbers, strategy) = (
        view.numbers,
        shared::STRATEGIES.of(view.state.study.strategy),
    );
    let share = |accuracy: Option<f64>| {
        accuracy.map_or("–".to_owned(), |accuracy| numbers.share(accuracy, 1))
    };
    let finding = words::artificial_finding(
        strategy,
        share(report.full_information_accuracy),
        share(report.accuracy),
    );
    let trend = reports::trend(view, report, Measure::OptionImbalance);
    sentences![finding, words::with_full_stop(&trend)]
}

fn map(view: &PageView<Studies>, study: &StudyRequest, report: &Report, by: Measure) -> Html {
    let published = published_table(study, by);

    let tasks = if report.exact {
        words::counted(view.numbers.shown(report.tasks))
    } else {
        words::sampled(view.numbers.shown(report.tasks))
    };
    let brackets = published.map(|table| match table.scoring == study.scoring {
        true => words::in_brackets().to_owned(),
        false => words::in_brackets_other(words::SCORINGS.of(table.scoring)),
    });
    let (open, own) = (
        view.sheet_opener(words::task_title(), words::task_note()),
        study.clone(),
    );
    let on_pick = Callback::from(move |cell| {
        if let Some(sheet) = task::sheet(&own, by, cell, random::fresh_seed()) {
            open.emit(sheet);
        }
    });
    let notes = HeatMapNotes {
        caption: sentences![
            words::map_caption(words::SCORINGS.of(study.scoring)),
            tasks,
            brackets,
            words::pick_a_cell()
        ],
        published: published.map(|table| &table.percents[..]),
        on_pick: Some(on_pick),
        ..HeatMapNotes::default()
    };
    reports::heat_map(
        view,
        shared::measure(by),
        report,
        by,
        1.0 / study.options as f64,
        notes,
    )
}
