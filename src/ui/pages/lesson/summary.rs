//! What follows the last step: the score, and how each step went.

use super::exercise::StepMarker;
use super::player::go_to;
use super::progress::Progress;
use super::{LessonView, words};
use crate::classroom::Attempt;
use crate::ui::controls::{button, group, line, tag};
use yew::prelude::*;

pub fn view(view: &LessonView, attempt: &Attempt, all: &[Progress]) -> Html {
    let marks = Vec::from_iter(
        StepMarker::of_each(&view.steps)
            .iter()
            .map(|marker| marker.marks(attempt)),
    );
    let entry = |(index, progress): (usize, &Progress)| {
        let step = &view.steps.all()[index];
        let standing =
            words::standing(step.asks().then_some(progress), &marks[index], view.numbers);
        let name = button(
            "link",
            &words::numbered(index, &step.title),
            go_to(view, index),
        );
        group("li", "", vec![name, tag("span", "muted", &standing)])
    };
    let unfinished = all.iter().position(Progress::is_open).map(|index| {
        let text = words::still_open(
            all.iter().filter(|progress| progress.is_open()).count(),
            view.page.lesson.hand_in,
        );
        line(
            "hint",
            &text,
            vec![button(
                "primary",
                &words::go_to_step(index),
                go_to(view, index),
            )],
        )
    });
    // The marks of a step that is still open could tell how its quiz is going.
    let earned = (marks.iter().zip(all))
        .filter(|(_, progress)| !progress.is_open())
        .flat_map(|(marks, _)| marks);
    let count = marks.iter().map(Vec::len).sum();
    let score = (count > 0).then(|| view.finding(&words::score(earned.sum(), count, view.numbers)));
    let parts = vec![
        view.heading(words::summary()),
        score.unwrap_or_default(),
        unfinished.unwrap_or_default(),
        group(
            "ul",
            "contents",
            all.iter().enumerate().map(entry).collect(),
        ),
    ];
    group("div", "panel lesson-summary", parts)
}
