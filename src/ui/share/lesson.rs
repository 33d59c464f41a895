//! The lecturer's settings.

use super::{ShareView, words};
use crate::document::Lesson;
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
        work.state = (sharing(&work).for_class)(&props.page);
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
            theme: lesson.theme,
            ..Lesson::default()
        }
        && !work.state.is_for_a_class();
    if !lesson.draft && !is_plain {
        let take_over = revise(&|work| {
            (work.state, work.lesson.guessed) = ((sharing.for_lecturer)(page), None)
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
                boxes(
                    words::PANELS,
                    sharing.sections,
                    &|section| !lesson.hide.contains(&section),
                    &|section| revise(&|work| flip(&mut work.lesson.hide, section)),
                ),
                boxes(
                    words::LOCKS,
                    sharing.locks,
                    &|lock| lesson.lock.contains(&lock),
                    &|lock| revise(&|work| flip(&mut work.lesson.lock, lock)),
                ),
            ],
        ),
        checkbox(
            words::GUESS,
            lesson.guess,
            revise(&|work| work.lesson.guess = !work.lesson.guess),
        ),
        (sharing.settings)(&PageProps {
            on_change,
            ..page.clone()
        }),
    ]
}

fn boxes<T: Copy>(
    legend: &str,
    entries: &[(T, &str)],
    is_ticked: &dyn Fn(T) -> bool,
    on_flip: &dyn Fn(T) -> Click,
) -> Html {
    let ticks = entries
        .iter()
        .map(|&(entry, label)| checkbox(label, is_ticked(entry), on_flip(entry)));
    group(
        "fieldset",
        "boxes",
        [group("legend", "", vec![tag("h3", "", legend)])]
            .into_iter()
            .chain(ticks)
            .collect(),
    )
}

fn flip<T: PartialEq>(list: &mut Vec<T>, entry: T) {
    match list.contains(&entry) {
        true => list.retain(|other| *other != entry),
        false => list.push(entry),
    }
}
