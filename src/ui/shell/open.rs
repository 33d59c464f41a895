//! The dialog of examples and saved work.

use super::app::{App, Message};
use crate::ui::controls::{Click, group, labelled_button, tag};
use crate::ui::state::Page;
use crate::ui::words;
use yew::prelude::*;

pub fn view(page: &Page, context: &Context<App>) -> Vec<Html> {
    let link = context.link();
    let examples = page.examples.iter().map(|example| {
        let (document, json) = (example.read(), example.document);
        entry(
            example.id,
            &document.title,
            &document.note,
            link.callback(move |_| Message::OpenExample(json)),
        )
    });
    let listed = context.props().host.store().list(page.id);
    let saved = listed.lines().filter_map(|line| {
        let [id, deleted, when, title] = line.splitn(4, '\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let on = |message: fn(String) -> Message| {
            let id = id.to_owned();
            link.callback(move |_| message(id.clone()))
        };
        let (first, action) = match deleted {
            "true" => (tag("p", "muted", &words::deleted(title)), words::RESTORE),
            _ => (
                entry("", title, when, on(Message::OpenSaved)),
                words::DELETE,
            ),
        };
        Some(group(
            "div",
            "saved",
            vec![
                first,
                labelled_button(
                    "quiet",
                    action,
                    &format!("{action} {title}"),
                    Some(on(Message::ToggleDeleted)),
                ),
            ],
        ))
    });
    vec![
        tag("h3", "", words::EXAMPLES),
        group("div", "examples", examples.collect()),
        if listed.is_empty() {
            Html::default()
        } else {
            tag("h3", "", words::SAVED_WORK)
        },
        group("div", "examples", saved.collect()),
    ]
}

fn entry(id: &'static str, title: &str, detail: &str, onclick: Click) -> Html {
    html! { <button type="button" class="example closes" data-example={id} {onclick}>{ tag("strong", "", title) }{ tag("span", "", detail) }</button> }
}
