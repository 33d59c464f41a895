//! What a student sees after choosing: the true table, and their search beside the advice and the rules of thumb.

use super::search::Turn;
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
    let turn = Turn::new(attempt.turn(), &page.title, &page.state::<Sheet>());
    let search = turn.search(attempt);
    let (choice, best, numbers) = (search.choice?, turn.best(), Numbers(turn.sheet.decimal));
    let draw = move |context: &PageContext| {
        context.page.host.announce(None);
        let (own, is_best) = (turn.names(&[choice]), best.contains(&choice));
        let request = vec![turn.request([&search].into_iter())];
        let beside = context.computed(JobRequest::new(call::JudgeSearches, &request), |judged| {
            let (judged, score) = (&judged[0], &judged[0].scores[0]);
            let looks: Vec<String> = search
                .looks
                .iter()
                .map(|&look| turn.cell_name(look))
                .collect();
            let steps = looks
                .iter()
                .zip(&score.steps)
                .enumerate()
                .map(|(made, (look, step))| {
                    let points = |gain: f64| Datum::Fixed(100.0 * gain, 0);
                    row![
                        format!("{}. {look}", made + 1),
                        points(step.gain),
                        points(step.best_gain),
                        words::rules(step.oi_acquire, step.cb_acquire)
                    ]
                });
            let each_look = || {
                vec![
                    context.table(words::EACH_LOOK, &words::LOOK_COLUMNS, steps.collect()),
                    tag("p", "muted", words::GAIN_HELP),
                ]
            };
            vec![
                tag(
                    "p",
                    "",
                    &sentences![
                        score.payne_index.map(words::own_way),
                        words::beside_advice(
                            &turn.names(&judged.rivals[0].chosen),
                            is_best,
                            judged.rivals[0]
                                .chosen
                                .iter()
                                .all(|option| best.contains(option))
                        )
                    ],
                ),
                turn.rivals(
                    context,
                    judged,
                    row![
                        words::YOU,
                        words::looks(&looks),
                        words::chosen(&own, usize::from(is_best))
                    ],
                ),
                if looks.is_empty() {
                    Html::default()
                } else {
                    context.fold(words::EACH_LOOK, each_look)
                },
            ]
        });
        let parts = vec![
            context.finding(&words::verdict(&own[0], &turn.names(&best), is_best)),
            group(
                "div",
                "stack",
                vec![
                    turn.searched(words::TRUE_TABLE, context.page.narrow, &search.looks, true),
                    tag("p", "muted", words::TRUE_TABLE_HELP),
                ],
            ),
            tag("h2", "", words::YOUR_SEARCH),
            beside,
        ];
        group("div", "panel debrief", parts)
    };
    Some(with_context("debrief", page, numbers, Rc::new(draw)))
}
