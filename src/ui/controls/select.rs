//! One of many choices, in the browser's own list. That cannot wrap, so it lies unseen over a box that shows the choice.

use super::tag;
use crate::web::dom;
use yew::prelude::*;

pub fn select(
    label: &str,
    texts: &[impl AsRef<str>],
    chosen: usize,
    choose: Callback<usize>,
) -> Html {
    let entries = texts.iter().enumerate().map(|(index, text)| html! { <option value={index.to_string()}>{ text.as_ref().to_owned() }</option> });
    let shown = texts.get(chosen).map_or("", AsRef::as_ref).to_owned();
    html! { <Select label={label.to_owned()} {shown} entries={Html::from_iter(entries)} {chosen} {choose} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    label: String,
    shown: String,
    entries: Html,
    chosen: usize,
    choose: Callback<usize>,
}

#[component]
fn Select(props: &Props) -> Html {
    let (list, chosen) = (use_node_ref(), props.chosen);
    // Once the user has picked an entry, the `selected` attribute no longer moves the list, as undo needs to.
    let shown = list.clone();
    use_effect(move || {
        shown
            .cast::<web_sys::Element>()
            .into_iter()
            .for_each(|list| dom::set_value(&list, &chosen.to_string()))
    });
    let onchange = props
        .choose
        .reform(|event: Event| dom::text_of(&event).parse().unwrap_or(0));
    html! {
        <label class="field select">
            { tag("span", "label", &props.label) }
            <span class="picker" data-shown={props.shown.clone()}>
                <select ref={list} aria-label={props.label.clone()} {onchange}>{ props.entries.clone() }</select>
            </span>
        </label>
    }
}
