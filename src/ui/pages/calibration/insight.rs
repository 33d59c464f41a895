//! The Dunning–Kruger pattern, from people who all have the same insight.

use super::{CalibrationPage, words};
use crate::model::bayes::{SelfAssessment, self_assess};
use crate::model::invalid::Invalid;
use crate::ui::charts::{Axis, Colour, Pen, Style};
use crate::ui::glossary::prose;
use crate::ui::kit::{Layout, PageView, Span, bind, refused, sentences};
use yew::Html;

pub fn draw(view: &PageView<CalibrationPage>) -> Layout {
    Layout {
        question: words::insight_question().to_owned(),
        situation: words::insight_situation().to_owned(),
        suggestion: words::insight_suggestion(),
        result: results(view).unwrap_or_else(|error| refused(&error)),
        controls: vec![
            bind!(view, sure_when_right).percent(words::when_right(), Span(50.0, 100.0, 1.0)),
            bind!(view, sure_when_wrong).percent(words::when_wrong(), Span(0.0, 80.0, 1.0)),
        ],
        more_controls: vec![view.more_settings(vec![
            bind!(view, weak_are_blinder).checkbox(words::blinder()),
        ])],
        working: vec![prose("", words::insight_working())],
        source: words::insight_source(),
        ..Layout::default()
    }
}

fn results(view: &PageView<CalibrationPage>) -> Result<Vec<Html>, Invalid> {
    let (state, numbers) = (&view.state, view.numbers);
    let scores: Vec<f64> = (0..=10).map(|tenth| f64::from(tenth) / 10.0).collect();
    let assess = |sure_when_wrong| {
        self_assess(&SelfAssessment {
            scores: scores.clone(),
            sure_when_right: state.sure_when_right,
            sure_when_wrong,
        })
    };
    let (equal, blinder) = (
        assess(state.sure_when_wrong)?,
        assess(0.5 + 0.5 * state.sure_when_wrong)?,
    );
    let mut plot = view.plot(
        words::insight_title(),
        Axis::new(words::true_score(), 0.0, 1.0).shares(),
        Axis::new(words::own_estimate(), 0.0, 1.0).shares(),
    );
    plot.tall().line(
        Pen::new("", Colour::Grey).with(Style::Thin),
        [(0.0, 0.0), (1.0, 1.0)],
    );
    plot.line(
        Pen::new(words::same_insight(), Colour::Blue).with(Style::Heavy),
        scores.iter().copied().zip(equal.estimates.clone()),
    );
    plot.line(
        Pen::new(words::less_insight(), Colour::Pink),
        scores
            .iter()
            .copied()
            .zip(blinder.estimates.clone())
            .take(if state.weak_are_blinder { 6 } else { 0 }),
    );
    let finding = match equal.crossover {
        Some(score) => words::insight_finding(
            numbers.share(equal.estimates[2], 0),
            numbers.share(equal.estimates[9], 0),
            numbers.share(score, 0),
        ),
        None => words::perfect().to_owned(),
    };
    let with_less_insight = state
        .weak_are_blinder
        .then(|| words::blinder_finding(numbers.share(blinder.estimates[2], 0)));
    Ok(vec![
        view.finding(&sentences![finding, with_less_insight]),
        view.figure(words::own_estimate(), plot.finish()),
    ])
}
