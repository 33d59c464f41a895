//! The dialog of examples and saved work.

use crate::document::{Saved, WorkId, Workspace};
use crate::ui::controls::{Click, dialog, group, labelled_button, tag};
use crate::ui::state::{DialogProps, Pick};
use crate::ui::words;
use yew::prelude::*;

pub fn open_dialog(props: DialogProps, workspace: &Workspace, send: Callback<Pick>) -> Html {
    let host = &props.page.host;
    let examples = props.work.page.examples.iter().map(|example| {
        let (document, json) = (example.read(), example.json());
        entry(
            example.id,
            &document.title,
            &document.note,
            send.reform(move |_| Pick::Example(json)),
        )
    });
    let listed = workspace.list(host.storage());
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
            let on = |pick: fn(WorkId) -> Pick| {
                let id = id.clone();
                send.reform(move |_| pick(id.clone()))
            };
            let (first, action, label, onclick) = match is_deleted {
                true => (
                    tag("p", "muted", &words::deleted(title)),
                    words::restore(),
                    words::restore_work(title),
                    on(Pick::Restore),
                ),
                false => (
                    entry(
                        "",
                        title,
                        &words::saved_at(&host.local_time(*saved_at), workspace.shows(id)),
                        on(Pick::Saved),
                    ),
                    words::delete(),
                    words::delete_work(title),
                    on(Pick::Delete),
                ),
            };
            group(
                "div",
                "saved",
                vec![
                    first,
                    labelled_button("quiet", action, &label, Some(onclick)),
                ],
            )
        },
    );
    let parts = vec![
        if listed.is_empty() {
            Html::default()
        } else {
            tag("h3", "", words::saved_work())
        },
        group("div", "examples", saved.collect()),
        tag("h3", "", words::examples()),
        group("div", "examples", examples.collect()),
    ];
    dialog(words::open(), props.on_close.clone(), parts)
}

fn entry(id: &'static str, title: &str, detail: &str, onclick: Click) -> Html {
    html! { <button type="button" class="example closes" data-example={id} {onclick}>{ tag("strong", "", title) }{ tag("span", "", detail) }</button> }
}
