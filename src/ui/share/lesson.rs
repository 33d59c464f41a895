//! The lecturer's settings.

use super::{ShareView, words};
use crate::api::Lesson;
use crate::ui::controls::{Click, button, checkbox, group, tag};
use crate::ui::state::{Change, DialogProps, PageProps, Sharing, Work};
use yew::prelude::*;

fn sharing(work: &Work) -> &'static Sharing {
    work.page
        .sharing
        .expect("every page of the full download can be shared")
}

/// A draft comes into force. Anything else goes as it is, so that a student can hand in what they did.
pub fn for_class(props: &DialogProps) -> Work {
    let mut work = props.work.clone();
    if work.lesson.draft {
        work.lesson.draft = false;
        work.state = (sharing(&work).convert)(&props.page, true);
    }
    work
}

pub fn view(share: &ShareView) -> Vec<Html> {
    let DialogProps { work, page, .. } = share.props;
    let (lesson, sharing) = (&work.lesson, sharing(work));
    let revise = |change: &dyn Fn(&mut Work)| -> Click {
        let mut revised = work.clone();
        revised.lesson.draft = true;
        change(&mut revised);
        page.on_change
            .reform(move |_| Change::Revise(revised.clone()))
    };
    let is_plain = *lesson
        == Lesson {
            theme: lesson.theme.clone(),
            ..Lesson::default()
        }
        && !work.state.is_for_a_class();
    if !lesson.draft && !is_plain {
        let take_over = revise(&|work| {
            (work.state, work.lesson.guessed) = ((sharing.convert)(page, false), None)
        });
        return vec![
            tag("p", "", words::IN_FORCE),
            group(
                "div",
                "buttons",
                vec![button("", words::TAKE_OVER, take_over)],
            ),
        ];
    }

    // `list` holds the ids that are ticked, or with `inverted` those that are not.
    let boxes = |legend: &str,
                 entries: &[(&str, &str)],
                 inverted: bool,
                 list: fn(&mut Lesson) -> &mut Vec<String>| {
        let present = list(&mut lesson.clone()).clone();
        let mut parts = vec![group("legend", "", vec![tag("h3", "", legend)])];
        parts.extend(entries.iter().map(|&(id, label)| {
            let listed = present.iter().any(|other| other == id);
            let flip = revise(&|work| {
                if listed {
                    list(&mut work.lesson).retain(|other| other != id)
                } else {
                    list(&mut work.lesson).push(id.to_owned())
                }
            });
            checkbox(label, listed != inverted, flip)
        }));
        if entries.is_empty() {
            Html::default()
        } else {
            group("fieldset", "boxes", parts)
        }
    };
    let drafted = Work {
        lesson: Lesson {
            draft: true,
            ..lesson.clone()
        },
        ..work.clone()
    };
    let on_change = page.on_change.reform(move |change| match change {
        Change::Edit(state) => Change::Revise(Work {
            state,
            ..drafted.clone()
        }),
        other => other,
    });
    vec![
        tag(
            "p",
            "muted",
            &format!("{} {}", words::LESSON_HELP, words::THEME_HELP),
        ),
        group(
            "div",
            "box-lists",
            vec![
                boxes(words::PANELS, sharing.panels, true, |lesson| {
                    &mut lesson.hide
                }),
                boxes(words::LOCKS, sharing.locks, false, |lesson| {
                    &mut lesson.lock
                }),
            ],
        ),
        if sharing.can_guess {
            checkbox(
                words::GUESS,
                lesson.guess,
                revise(&|work| work.lesson.guess = !work.lesson.guess),
            )
        } else {
            Html::default()
        },
        (sharing.settings)(&PageProps {
            on_change,
            ..page.clone()
        }),
    ]
}
