//! The menu of pages.

use super::ABOUT_EACH;
use crate::ui::controls::{Click, dialog, group, tag};
use crate::ui::kit::{Labels, labels};
use crate::ui::state::{About, Change, DialogProps, Group};
use crate::ui::words;
use yew::prelude::*;

const GROUPS: Labels<Group> = labels![Group {
    Decide => words::group_decide(),
    Learn => words::group_learn(),
    TestStrategies => words::group_test_strategies(),
    WeighEvidence => words::group_weigh_evidence(),
    JudgeYourself => words::group_judge_yourself(),
    Teach => words::group_teach()
}];

/// With no `onclick`, it is the page on show.
pub fn entry(about: &About, onclick: Option<Click>) -> Html {
    html! {
        <button type="button" class="example closes" data-page={about.id.into_str()} aria-current={onclick.is_none().then_some("page")} {onclick}>
            { tag("strong", "", (about.title)()) }{ tag("span", "", (about.question)()) }
        </button>
    }
}

pub fn view(props: DialogProps) -> Html {
    let entry = |about: &About| {
        let id = about.id;
        entry(
            about,
            (id != props.work.page.about.id)
                .then(|| props.page.on_change.reform(move |_| Change::Go(id))),
        )
    };
    let groups = GROUPS.iter().flat_map(|(this_group, name)| {
        let pages = ABOUT_EACH.iter().filter(|about| about.group == this_group);
        [
            // The other groups are parts of Learn.
            tag(
                if matches!(this_group, Group::Decide | Group::Learn) {
                    "h3"
                } else {
                    "h4"
                },
                "",
                name,
            ),
            group("div", "examples pages", pages.map(entry).collect()),
        ]
    });
    dialog(words::pages(), props.on_close.clone(), groups.collect())
}
