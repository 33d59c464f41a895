//! The menu of pages.

use super::words;
use crate::ui::controls::{dialog, group, tag};
use crate::ui::state::DialogProps;
use yew::prelude::*;

pub fn view(props: DialogProps) -> Html {
    let entry = |&(id, name, question): &(&'static str, &str, &str)| {
        let (host, is_present) = (props.page.host.clone(), id == props.work.page.id);
        let onclick = (!is_present).then(|| Callback::from(move |_| host.go(id, None)));
        html! {
            <button type="button" class="example closes" data-page={id} aria-current={is_present.then_some("page")} {onclick}>
                { tag("strong", "", name) }{ tag("span", "", question) }
            </button>
        }
    };
    let groups = words::GROUPS.iter().flat_map(|(name, pages)| {
        [
            tag("h3", "", name),
            group("div", "examples pages", pages.iter().map(entry).collect()),
        ]
    });
    dialog(
        crate::ui::words::PAGES,
        props.on_close.clone(),
        groups.collect(),
    )
}
