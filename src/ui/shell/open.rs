//! The dialog of examples and saved work.

use super::state::{Message, Shell};
use crate::document::{Saved, WorkId};
use crate::ui::controls::{Click, group, labelled_button, tag};
use crate::ui::words;
use yew::prelude::*;

pub fn view(shell: &Shell) -> Vec<Html> {
    let send = &shell.send;
    let examples = shell.work.page.examples.iter().map(|example| {
        let (document, json) = (example.read(), example.document);
        entry(
            example.id,
            &document.title,
            &document.note,
            send.reform(move |_| Message::OpenExample(json)),
        )
    });
    let listed = shell.workspace.list(shell.host.storage());
    let saved = listed.iter().map(
        |(
            Saved {
                id,
                title,
                saved_at,
                ..
            },
            is_deleted,
        )| {
            let on = |message: fn(WorkId) -> Message| {
                let id = id.clone();
                send.reform(move |_| message(id.clone()))
            };
            let (first, action, onclick) = match is_deleted {
                true => (
                    tag("p", "muted", &words::deleted(title)),
                    words::RESTORE,
                    on(Message::Restore),
                ),
                false => (
                    entry(
                        "",
                        title,
                        &words::saved_at(
                            &shell.host.local_time(*saved_at),
                            shell.workspace.shows(id),
                        ),
                        on(Message::OpenSaved),
                    ),
                    words::DELETE,
                    on(Message::Delete),
                ),
            };
            group(
                "div",
                "saved",
                vec![
                    first,
                    labelled_button("quiet", action, &format!("{action} {title}"), Some(onclick)),
                ],
            )
        },
    );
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
