//! Take-the-best, tallying and regression, in fitting and in prediction.

use super::{Studies, data, words};
use crate::api::{ContestRequest, call};
use crate::model::numeric::Estimate;
use crate::model::study::{Contest, ContestResult, LearningPoint};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Pen};
use crate::ui::glossary::prose;
use crate::ui::kit::{Layout, PageContext, PageView, bind, row};
use crate::ui::language::sentences;
use crate::ui::pages::words as shared;
use std::rc::Rc;
use yew::prelude::*;

pub fn draw(view: &PageView<Studies>) -> Layout {
    let (mut controls, result) = data::on_cases(view, |source, sample| {
        let request = ContestRequest {
            criterion: sample.criterion,
            direction: None,
            cues: sample.cues,
            labels: None,
            contest: Some(view.state.contest),
        };
        view.computed(
            source.job(call::RunContest, &request),
            |contest: &Rc<Contest>| results(view, contest),
        )
    });
    controls.push(bind!(view, contest.seed).seed());
    Layout {
        question: words::contest_question().to_owned(),
        situation: words::contest_situation().to_owned(),
        result: vec![result],
        more_controls: vec![data::data_fold(view, controls)],
        working: words::contest_working()
            .map(|text| prose("", text))
            .to_vec(),
        source: words::contest_source(),
        ..Layout::default()
    }
}

fn name(result: &ContestResult) -> &'static str {
    words::CONTESTANTS.of(result.strategy)
}

fn results(context: &PageContext, contest: &Contest) -> Vec<Html> {
    let (rivals, steps) = (&contest.results, &contest.results[0].learning);
    // With as many decimals as the table has.
    let leader = |decimals: usize, score: &dyn Fn(&ContestResult) -> f64| {
        let scores: Vec<f64> = rivals.iter().map(score).collect();
        let shown = |score: f64| context.numbers.share(score, decimals);
        let leaders = shared::leaders(&scores, shown);
        let best: Vec<_> = leaders
            .iter()
            .map(|&index| rivals[index].strategy)
            .collect();
        (best, shown(scores[leaders[0]]))
    };
    let (best, accuracy) = leader(2, &|result| result.fitted);
    let mut findings = vec![words::fit_finding(contest.rows, &best, &accuracy)];
    for step in [1, steps.len().saturating_sub(1).max(2)]
        .into_iter()
        .filter(|&step| step < steps.len())
    {
        let (best, accuracy) = leader(1, &|result| result.learning[step].predicted.mean);
        findings.push(words::prediction_finding(
            steps[step].rows,
            &best,
            &accuracy,
        ));
    }
    let curve = |title: &str, pick: fn(&LearningPoint) -> Estimate| {
        let y = Axis::around(
            shared::accuracy(),
            rivals
                .iter()
                .flat_map(|result| &result.learning)
                .map(|point| pick(point).mean),
        )
        .shares();
        let mut plot = context.plot(
            title,
            Axis::around(
                words::experience(),
                steps.iter().map(|point| point.rows as f64),
            )
            .whole(),
            y,
        );
        for (series, result) in rivals.iter().enumerate() {
            plot.line_with_errors(
                Pen::of_series(name(result), series),
                result.learning.iter().map(|point| {
                    (
                        point.rows as f64,
                        pick(point).mean,
                        pick(point).standard_error,
                    )
                }),
            );
        }
        context.figure(title, plot.finish())
    };
    let rows = contest.results.iter().map(|result| {
        let last = |pick: fn(&LearningPoint) -> Estimate| {
            result
                .learning
                .last()
                .map_or("–".into(), |point| Datum::Share(pick(point).mean, 1))
        };
        row![
            name(result),
            Datum::Share(result.fitted, 2),
            last(|point| point.fitted),
            last(|point| point.predicted)
        ]
    });
    let size = steps.last().map_or(0, |point| point.rows);
    let columns = [
        words::strategy(),
        words::fitting_all(),
        &words::fitting(size),
        &words::predicting(size),
    ];
    let table = context.table(words::contest(), &columns, rows.collect());
    let finding = context.finding(&sentences(findings));
    if steps.is_empty() {
        return vec![finding, table];
    }
    vec![
        finding,
        curve(words::prediction_curve(), |point| point.predicted),
        context.more_results(vec![
            table,
            curve(words::fitting_curve(), |point| point.fitted),
        ]),
    ]
}
