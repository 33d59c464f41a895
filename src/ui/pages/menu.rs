//! The menu of pages.

use super::EVERYTHING;
use crate::ui::controls::{dialog, group, tag};
use crate::ui::kit::{Labels, labels};
use crate::ui::state::{About, DialogProps, Group};
use yew::prelude::*;

const GROUPS: Labels<Group> = labels![Group { Decide => "Decide", TestStrategies => "Test strategies", WeighEvidence => "Weigh evidence", JudgeYourself => "Judge yourself", Teach => "Teach" }];

pub fn view(props: DialogProps) -> Html {
    let entry = |&About {
                     id,
                     title,
                     question,
                     ..
                 }: &About| {
        let (host, is_present) = (props.page.host.clone(), id == props.work.page.about.id);
        let onclick = (!is_present).then(|| Callback::from(move |_| host.go(id, None)));
        html! {
            <button type="button" class="example closes" data-page={id.name()} aria-current={is_present.then_some("page")} {onclick}>
                { tag("strong", "", title) }{ tag("span", "", question) }
            </button>
        }
    };
    let groups = GROUPS.iter().flat_map(|(this_group, name)| {
        let pages = EVERYTHING
            .pages
            .iter()
            .map(|page| &page.about)
            .filter(|about| about.group == this_group);
        [
            tag("h3", "", name),
            group("div", "examples pages", pages.map(entry).collect()),
        ]
    });
    dialog(
        crate::ui::words::PAGES,
        props.on_close.clone(),
        groups.collect(),
    )
}
