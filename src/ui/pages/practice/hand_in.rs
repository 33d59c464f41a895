//! Handing a finished run in, as a link or a file.

use super::{Practice, setup, words};
use crate::document::Document;
use crate::json::to_json;
use crate::ui::controls::{button, group};
use crate::ui::kit::{Model, PageView};
use crate::web::host::Download;
use crate::web::random;
use std::rc::Rc;
use yew::prelude::*;

/// What came of the last attempt to hand in.
#[derive(Clone, Default)]
struct HandInStatus(String);

pub fn view(view: &PageView<Practice>) -> Html {
    let document = Rc::new(Document::new(
        Practice::ABOUT.id,
        words::HAND_IN_TITLE,
        to_json(&view.state),
    ));
    let (host, report) = (
        view.page.host.clone(),
        view.update(|status: &mut HandInStatus, text| status.0 = text),
    );
    let copy = {
        let (host, document) = (host.clone(), document.clone());
        report.reform(move |_| {
            let is_copied = host.copy(&format!("{}#{}", host.setting().site, document.to_link()));
            if is_copied {
                words::COPIED
            } else {
                words::NOT_COPIED
            }
            .to_owned()
        })
    };
    let save = Callback::from(move |_| {
        let (report, name) = (
            report.clone(),
            format!("practice-{}.nextcue.json", random::fresh_seed()),
        );
        host.download(
            &name,
            Download::Text(document.to_json()),
            Box::new(move |reason| report.emit(reason)),
        );
    });
    let buttons = vec![
        button("", words::COPY_HAND_IN, copy),
        button("", words::SAVE_HAND_IN, save),
        setup::start_again(view),
    ];
    group(
        "div",
        "stack",
        vec![
            group("div", "buttons", buttons),
            html! { <p class="muted" role="status">{ view.local::<HandInStatus>().0.clone() }</p> },
        ],
    )
}
