//! A button that copies something, and then says so.

use super::{labelled_button, tag};
use crate::ui::words;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: &'static str,
    pub label: String,
    /// Says whether the browser allowed it.
    pub copy: Callback<(), bool>,
}

#[component]
pub fn CopyButton(props: &Props) -> Html {
    let (status, copy) = (use_state(|| ""), props.copy.clone());
    let said = *status;
    let onclick = Callback::from(move |_| {
        status.set(if copy.emit(()) {
            words::copied()
        } else {
            words::not_copied()
        })
    });
    html! {
        <span class="buttons">
            <span class="muted" role="status">{ tag("span", "", said) }</span>
            { labelled_button("", props.text, &props.label, Some(onclick)) }
        </span>
    }
}
