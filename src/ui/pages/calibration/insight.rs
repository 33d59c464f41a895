//! The Dunning–Kruger pattern, from people who all have the same insight.

use super::{Confidence, words};
use crate::api::Invalid;
use crate::model::bayes::{SelfAssessment, self_assess};
use crate::ui::charts::{Axis, Pen};
use crate::ui::controls::tag;
use crate::ui::scene::{Layout, Scene, Span, bind, refused};
use yew::Html;

pub fn draw(scene: &Scene<Confidence>) -> Layout {
    Layout {
        question: words::INSIGHT_QUESTION.to_owned(),
        result: results(scene).unwrap_or_else(|error| refused(&error)),
        controls: vec![
            bind!(scene, sure_when_right).percent(words::WHEN_RIGHT, Span(50.0, 100.0, 1.0)),
            bind!(scene, sure_when_wrong).percent(words::WHEN_WRONG, Span(0.0, 80.0, 1.0)),
            bind!(scene, weak_are_blinder).checkbox(words::BLINDER),
        ],
        working: vec![tag("p", "", words::INSIGHT_WORKING)],
        source: words::INSIGHT_SOURCE,
        ..Layout::default()
    }
}

fn results(scene: &Scene<Confidence>) -> Result<Vec<Html>, Invalid> {
    let (state, numbers) = (&scene.state, scene.numbers);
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
    let mut plot = scene.plot(
        words::INSIGHT_TITLE,
        Axis::new(words::TRUE_SCORE, 0.0, 1.0).shares(),
        Axis::new(words::OWN_ESTIMATE, 0.0, 1.0).shares(),
    );
    plot.tall()
        .line(Pen::new("", 7).with("thin"), [(0.0, 0.0), (1.0, 1.0)]);
    plot.line(
        Pen::new(words::SAME_INSIGHT, 0).with("heavy"),
        scores.iter().copied().zip(equal.estimates.clone()),
    );
    plot.line(
        Pen::new(words::LESS_INSIGHT, 3),
        scores
            .iter()
            .copied()
            .zip(blinder.estimates.clone())
            .take(if state.weak_are_blinder { 6 } else { 0 }),
    );
    let mut finding = match equal.crossover {
        Some(score) => words::insight_finding(
            numbers.share(equal.estimates[2], 0),
            numbers.share(equal.estimates[9], 0),
            numbers.share(score, 0),
        ),
        None => words::PERFECT.to_owned(),
    };
    finding.extend(
        state
            .weak_are_blinder
            .then(|| words::blinder_finding(numbers.share(blinder.estimates[2], 0))),
    );
    Ok(vec![
        scene.finding(&finding),
        scene.figure(words::OWN_ESTIMATE, plot.finish()),
    ])
}
