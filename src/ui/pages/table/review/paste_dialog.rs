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
        Some(Notice::Reading(..) | Notice::ReadingGrid) => hints::READING.to_owned(),
        _ => String::new(),
    };
    let field = html! {
        <div class="field">
            <label for="pasted">{ words::PASTE_LABEL }</label>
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
                button("primary", words::READ_IT, read),
                file_input(
                    words::FILE_LABEL,
                    view.actions.send.reform({
                        let host = view.host.clone();
                        move |file| Action::Read(Input::OpenFile(host.hold(&file), None))
                    }),
                ),
            ],
        ),
        tag("p", "muted", words::PASTE_HELP),
    ];
    dialog(
        grid::PASTE,
        view.actions.send.reform(|()| Action::Show(None)),
        parts,
    )
}
