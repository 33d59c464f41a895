//! Draws the shell.

use super::app::{App, Message, Overlay};
use crate::ui::controls::{FieldKind, button, dialog, group, tag, text_field};
use crate::ui::state::{Change, PageProps, Work};
use crate::ui::words;
use std::rc::Rc;
use yew::prelude::*;

pub fn view(app: &App, context: &Context<App>) -> Html {
    let (props, link) = (context.props(), context.link());
    let work = app.history.present();
    let show = |overlay: Overlay| link.callback(move |_| Message::Show(Some(overlay)));
    let bar = vec![
        group(
            "div",
            "brand",
            vec![
                tag("strong", "", words::PRODUCT),
                tag("span", "", words::TAGLINE),
            ],
        ),
        button(
            "quiet",
            words::UNDO,
            app.history
                .can_undo()
                .then(|| link.callback(|_| Message::Page(Change::Undo))),
        ),
        button(
            "quiet",
            words::REDO,
            app.history
                .can_redo()
                .then(|| link.callback(|_| Message::Redo)),
        ),
        button("", words::EXAMPLES, show(Overlay::Examples)),
    ];
    let heading = vec![
        group(
            "div",
            "title",
            vec![
                tag("h1", "", &work.title),
                button("link", words::RENAME, show(Overlay::Title)),
            ],
        ),
        tag("p", "note", &work.note),
    ];
    let page = (props.page.view)(PageProps {
        state: work.state.clone(),
        on_change: link.callback(Message::Page),
        host: props.host.clone(),
        narrow: app.narrow,
    });
    let close = link.callback(|()| Message::Show(None));
    let overlay = match app.overlay {
        Some(Overlay::Examples) => dialog(words::EXAMPLES, close, examples(context)),
        Some(Overlay::Title) => dialog(words::TITLE_AND_NOTE, close, title_fields(work, context)),
        None => Html::default(),
    };
    // A guest must not add landmarks to its host's page.
    let (header, main) = if props.host.owns_page() {
        ("header", "main")
    } else {
        ("div", "div")
    };
    let body = group(
        main,
        "body",
        vec![group("div", "heading", heading), page, overlay],
    );
    group(
        "div",
        if app.narrow { "app narrow" } else { "app" },
        vec![group(header, "bar", bar), body],
    )
}

fn examples(context: &Context<App>) -> Vec<Html> {
    let page = context.props().page;
    let items = page.examples.iter().map(|example| {
        let document = example.read();
        let onclick = context
            .link()
            .callback(move |_| Message::Open(Work::from_example(page, example)));
        html! {
            <button type="button" class="example closes" data-example={example.id} {onclick}>
                { tag("strong", "", &document.title) }{ tag("span", "", &document.note) }
            </button>
        }
    });
    vec![
        tag("p", "muted", words::EXAMPLES_HINT),
        group("div", "examples", items.collect()),
    ]
}

fn title_fields(work: &Work, context: &Context<App>) -> Vec<Html> {
    let field = |label: &str, value: &str, set: fn(&mut Work, String)| {
        let (work, link) = (work.clone(), context.link().clone());
        let commit = move |text: &str| {
            let mut work = work.clone();
            set(&mut work, text.trim().to_owned());
            if work.title.is_empty() {
                return Err(words::NEEDS_A_NAME.to_owned());
            }
            link.send_message(Message::Open(work));
            Ok(())
        };
        text_field(
            FieldKind::Text,
            label,
            "",
            value.to_owned(),
            String::new(),
            Rc::new(commit),
        )
    };
    vec![
        field(words::TITLE, &work.title, |work, text| work.title = text),
        field(words::NOTE, &work.note, |work, text| work.note = text),
    ]
}
