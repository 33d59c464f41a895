//! What a lecturer sets for one page, in Share or in a lesson's step. Each change is a revised draft.

use super::lessons::{drafted, revise};
use super::words;
use crate::ui::controls::{Click, checkbox, group, tag};
use crate::ui::language::Text;
use crate::ui::state::{Change, PageProps, Work};
use yew::prelude::*;

pub fn shown_and_locked(work: &Work, page: &PageProps) -> Html {
    let (lesson, sharing) = (&work.lesson, work.sharing());
    let revise = |change: &dyn Fn(&mut Work)| revise(work, page, change);
    let lists = vec![
        boxes(
            words::panels(),
            &worded(sharing.sections),
            &|section| !lesson.hide.contains(&section),
            &|section| revise(&|work| flip(&mut work.lesson.hide, section)),
        ),
        boxes(
            words::locks(),
            &worded(sharing.locks),
            &|lock| lesson.lock.contains(&lock),
            &|lock| revise(&|work| flip(&mut work.lesson.lock, lock)),
        ),
    ];
    let guess = revise(&|work| work.lesson.guess = !work.lesson.guess);
    group(
        "div",
        "panel",
        vec![
            group("div", "box-lists", lists),
            checkbox(words::guess(), lesson.guess, guess),
        ],
    )
}

fn worded<T: Copy>(entries: &[(T, Text)]) -> Vec<(T, &'static str)> {
    entries
        .iter()
        .map(|&(entry, text)| (entry, text()))
        .collect()
}

/// Those that only this page has.
pub fn of_page(work: &Work, page: &PageProps) -> Html {
    let draft = drafted(work);
    let on_change = page.on_change.reform(move |change| match change {
        Change::Edit(state) => Change::Revise(Work {
            state,
            ..draft.clone()
        }),
        other => other,
    });
    let state = work.state.clone();
    (work.sharing().settings)(
        work,
        &PageProps {
            state,
            on_change,
            ..page.clone()
        },
    )
}

pub fn boxes<T: Copy>(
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
