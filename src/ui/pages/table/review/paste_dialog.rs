//! The dialog by which a table comes in.

use crate::ui::controls::{button, dialog, file_input, group, tag};
use crate::ui::pages::table::action::{Action, Input};
use crate::ui::pages::table::screen::Notice;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{grid, hints, review as words};
use crate::web::dom;
use yew::prelude::*;

pub fn view(view: &TableView) -> Html {
    let host = view.host.clone();
    let read = view
        .actions
        .send
        .reform(move |_| Action::Read(Input::Paste(dom::text_in(&host, "#pasted"), false)));
    let problem = match &view.screen.notice {
        Some(Notice::Refused(reason)) => reason.clone(),
        Some(Notice::Reading(..) | Notice::ReadingGrid) => hints::reading().to_owned(),
        _ => String::new(),
    };
    let field = html! {
        <div class="field">
            <label for="pasted">{ words::paste_label() }</label>
            <textarea id="pasted" rows="8" wrap="off" spellcheck="false" class="first-field" aria-describedby="paste-error" />
            <p id="paste-error" class="error" role="alert">{ problem }</p>
        </div>
    };
    let parts = vec![
        field,
        group(
            "div",
            "buttons",
            vec![
                button("primary", words::read_it(), read),
                file_input(
                    words::file_label(),
                    view.actions.send.reform({
                        let host = view.host.clone();
                        move |file| Action::Read(Input::OpenFile(host.hold(&file), None))
                    }),
                ),
            ],
        ),
        tag("p", "muted", words::paste_help()),
    ];
    dialog(
        grid::paste(),
        view.actions.send.reform(|()| Action::Show(None)),
        parts,
    )
}
