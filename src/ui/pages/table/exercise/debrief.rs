//! What a student sees after choosing: the true table, and their search beside the advice and the rules of thumb.

use super::search::Task;
use crate::api::call;
use crate::sheet::Sheet;
use crate::spreadsheet::Datum;
use crate::ui::controls::{group, tag};
use crate::ui::format::Numbers;
use crate::ui::kit::{JobRequest, PageContext, row, sentences, with_context};
use crate::ui::pages::table::words::exercise as words;
use crate::ui::state::PageProps;
use std::rc::Rc;
use yew::prelude::*;

pub fn view(page: &PageProps) -> Option<Html> {
    let attempt = page.attempt.as_ref()?;
    let task = Task::new(&page.state::<Sheet>());
    let search = task.search(attempt);
    let (choice, best, numbers) = (search.choice, task.best(), Numbers(task.sheet.mark()));
    if choice.is_none() && !attempt.is_time_up() {
        return None;
    }
    let draw = move |context: &PageContext| {
        context.page.host.announce(None);
        let (own, is_best) = (
            task.names(choice.as_slice()),
            choice.is_some_and(|choice| best.contains(&choice)),
        );
        let request = vec![task.request([&search].into_iter())];
        let beside = context.computed(JobRequest::new(call::JudgeSearches, &request), |judged| {
            let (judged, score) = (&judged[0], &judged[0].scores[0]);
            let looks: Vec<String> = search
                .looks
                .iter()
                .map(|&look| task.cell_name(look))
                .collect();
            let steps = looks
                .iter()
                .zip(&score.steps)
                .enumerate()
                .map(|(made, (look, step))| {
                    let points = |gain: f64| Datum::Fixed(100.0 * gain, 0);
                    row![
                        words::numbered_look(made + 1, look),
                        points(step.gain),
                        points(step.best_gain),
                        words::rules(step.oi_acquire, step.cb_acquire)
                    ]
                });
            let each_look = || {
                vec![
                    context.table(words::each_look(), &words::look_columns(), steps.collect()),
                    tag("p", "muted", words::gain_help()),
                ]
            };
            vec![
                tag(
                    "p",
                    "",
                    &sentences![
                        score.payne_index.map(words::own_way),
                        words::beside_advice(
                            &task.names(&judged.rivals[0].chosen),
                            is_best,
                            judged.rivals[0]
                                .chosen
                                .iter()
                                .all(|option| best.contains(option))
                        )
                    ],
                ),
                task.rivals(
                    context,
                    judged,
                    row![
                        words::you(),
                        words::looks(&looks),
                        words::chosen(&own, usize::from(is_best))
                    ],
                ),
                if looks.is_empty() {
                    Html::default()
                } else {
                    context.fold(words::each_look(), each_look)
                },
            ]
        });
        let parts = vec![
            context.finding(&words::verdict(own.first(), &task.names(&best), is_best)),
            group(
                "div",
                "stack",
                vec![
                    task.searched(
                        words::true_table(),
                        context.page.narrow,
                        &search.looks,
                        true,
                    ),
                    tag("p", "muted", words::true_table_help()),
                ],
            ),
            tag("h2", "", words::your_search()),
            beside,
        ];
        group("div", "panel debrief", parts)
    };
    Some(with_context("debrief", page, numbers, Rc::new(draw)))
}
