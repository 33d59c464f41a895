//! Asks who is at a device on which the lesson has been begun, before any of it shows.

use super::{keeping, words};
use crate::document::LessonId;
use crate::ui::controls::{button, group, tag};
use crate::ui::state::{AttemptStep, Change, PageProps};
use yew::Html;

pub fn view(lesson: LessonId, props: &PageProps) -> Html {
    let claim = |student| {
        props
            .on_change
            .reform(move |_| Change::Attempt(AttemptStep::Claim(student)))
    };
    let known = keeping::students(&props.host, lesson)
        .into_iter()
        .map(|(tries, last_at)| {
            let text = words::go_on_as(&tries.latest.name, &props.host.local_time(last_at));
            button("", &text, claim(Some(tries.latest.student)))
        });
    let buttons = known.chain([button("", words::new_student(), claim(None))]);
    let parts = vec![
        tag("p", "headline", words::who()),
        group("div", "buttons", buttons.collect()),
        tag("p", "muted", words::who_help()),
    ];
    group("div", "advice stack claiming", parts)
}
