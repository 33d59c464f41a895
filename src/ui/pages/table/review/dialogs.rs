//! The dialogs by which a table comes in and goes out.

use crate::document::Section;
use crate::sheet::Written;
use crate::ui::controls::{button, dialog, file_input, group, line, tag};
use crate::ui::pages::table::action::{Action, Input};
use crate::ui::pages::table::screen::Notice;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{grid, hints, review as words};
use crate::ui::share::file_stem;
use crate::web::dom;
use crate::web::host::{Download, Host};
use std::rc::Rc;
use yew::prelude::*;

pub fn paste(view: &TableView) -> Html {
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

pub fn copy(view: &TableView) -> Html {
    let analysis = view.analysis.latest_whole();
    // Answers have no place in a sheet, so the weights that they come to stand in for them.
    let mut sheet = (*view.analysis.sheet).clone();
    if sheet.has_preferences() {
        sheet.close_weights(&analysis.table);
    }
    // Nor have totals. Under open weights the reader proposes its own again.
    if let Some(table) = (!sheet.has_open_weights)
        .then(|| sheet.table().ok())
        .flatten()
    {
        sheet.dissolve_totals(&table);
    }
    let score = |option: usize| match analysis.out_by(option) {
        Some(_) => grid::OUT.to_owned(),
        None => sheet.decimal.write(crate::model::numeric::round_to_step(
            analysis.score(option),
            0.001,
        )),
    };
    let scores = (view.shows_scores() && analysis.open_direction.is_none())
        .then(|| (0..analysis.option_count()).map(score).collect::<Vec<_>>());
    let written = Rc::new(sheet.write(scores.as_deref(), view.shows(Section::Assumptions)));
    let ways = html! { <Ways written={Shared(written)} host={Shared(Rc::new(view.host.clone()))} title={view.props.title.clone()} /> };
    dialog(
        grid::COPY,
        view.actions.send.reform(|()| Action::Show(None)),
        vec![tag("p", "", words::COPY_HELP), ways],
    )
}

/// Equal only to itself.
struct Shared<T>(Rc<T>);

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
struct WaysProps {
    written: Shared<Written>,
    host: Shared<Host>,
    title: AttrValue,
}

#[component]
fn Ways(props: &WaysProps) -> Html {
    let status = use_state(String::new);
    let copy = |[name, help]: [&'static str; 2], text: fn(&Written) -> String| {
        let (written, host, status) = (
            props.written.0.clone(),
            props.host.0.clone(),
            status.clone(),
        );
        line(
            "line",
            help,
            vec![button(
                "",
                name,
                Callback::from(move |_| {
                    status.set(words::copied(host.copy(&text(&written))).to_owned())
                }),
            )],
        )
    };
    let (written, host, failed, name) = (
        props.written.0.clone(),
        props.host.0.clone(),
        status.clone(),
        format!("{}.csv", file_stem(&props.title)),
    );
    let save = Callback::from(move |_| {
        let failed = failed.clone();
        host.download(
            &name,
            Download::Text(written.as_csv()),
            Box::new(move |reason| failed.set(reason)),
        );
    });
    let parts = vec![
        copy(words::AS_RANGE, Written::as_range),
        copy(words::AS_MARKDOWN, Written::as_markdown),
        line(
            "line",
            words::AS_CSV[1],
            vec![button("", words::AS_CSV[0], save)],
        ),
        html! { <p class="copy-status" role="status">{ (*status).clone() }</p> },
    ];
    group("div", "stack", parts)
}
