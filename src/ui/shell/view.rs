//! Draws the shell.

use super::app::{App, Message, Overlay};
use super::open;
use crate::api::Lesson;
use crate::ui::controls::{button, choice, dialog, group, labelled_button, line, tag};
use crate::ui::state::{Change, DialogProps, PageProps};
use crate::ui::words;
use std::rc::Rc;
use yew::prelude::*;

const THEMES: [&str; 4] = ["", "light", "dark", "projector"];

pub fn view(app: &App, context: &Context<App>) -> Html {
    let (props, link) = (context.props(), context.link());
    let (work, lesson) = (app.work(), Rc::new(app.lesson(&props.host)));
    let page_props = PageProps {
        state: work.state.clone(),
        lesson: lesson.clone(),
        on_change: link.callback(Message::Page),
        host: props.host.clone(),
        narrow: app.narrow,
        exports: app.exports.clone(),
        intent: app.intent.clone(),
    };
    let close = link.callback(|()| Message::Show(None));
    let overlay = match (app.overlay, &props.catalog.dialogs) {
        (Some(Overlay::Open), _) => dialog(words::OPEN, close, open::view(work.page, context)),
        (Some(overlay), Some(dialogs)) => {
            let draw = match overlay {
                Overlay::Share => dialogs.share,
                Overlay::Menu => dialogs.menu,
                _ => dialogs.title,
            };
            draw(DialogProps {
                work: work.clone(),
                page: page_props.clone(),
                on_close: close,
            })
        }
        _ => Html::default(),
    };
    let content = if app.start.needs_everything {
        Vec::new()
    } else {
        vec![
            heading(app, &lesson, context),
            (work.page.view)(page_props),
            footer(app, &lesson, context),
        ]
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
        vec![
            messages(app, context),
            group("div", "content", content),
            overlay,
        ],
    );
    let theme = THEMES
        .into_iter()
        .find(|theme| *theme == lesson.theme)
        .unwrap_or_default();
    html! { <div class={format!("app {theme}{}", if app.narrow { " narrow" } else { "" })}>{ group(header, "bar", bar(app, context)) }{ body }</div> }
}

fn show(context: &Context<App>, overlay: Overlay) -> Callback<MouseEvent> {
    context
        .link()
        .callback(move |_| Message::Show(Some(overlay)))
}

fn bar(app: &App, context: &Context<App>) -> Vec<Html> {
    let (link, history, host) = (context.link(), app.shown_history(), &context.props().host);
    // A guest shows the page that its host chose. Once the user has left that one, they need a way back.
    let menu = (host.owns_page() || host.setting("travelled").is_some())
        .then(|| button("quiet menu", words::PAGES, show(context, Overlay::Menu)));
    vec![
        group(
            "div",
            "brand",
            vec![
                tag("strong", "", words::PRODUCT),
                tag("span", "", words::TAGLINE),
            ],
        ),
        menu.unwrap_or_default(),
        button(
            "quiet",
            words::UNDO,
            history
                .can_undo()
                .then(|| link.callback(|_| Message::Page(Change::Undo))),
        ),
        button(
            "quiet",
            words::REDO,
            history.can_redo().then(|| link.callback(|_| Message::Redo)),
        ),
        button(
            "",
            words::SHARE,
            app.preview.is_none().then(|| show(context, Overlay::Share)),
        ),
    ]
}

fn heading(app: &App, lesson: &Lesson, context: &Context<App>) -> Html {
    let work = app.work();
    let mut buttons = Vec::new();
    // It is there before it is needed, so that the first edit moves nothing.
    if app.start.original.is_some() && app.preview.is_none() {
        let reset = app
            .differs_from_original
            .then(|| context.link().callback(|_| Message::Reset));
        buttons.push(labelled_button(
            "link",
            if app.narrow {
                words::RESET_SHORT
            } else {
                words::RESET
            },
            words::RESET,
            reset,
        ));
    }
    if !lesson.locks("structure") {
        buttons.extend([
            button("link", words::RENAME, show(context, Overlay::Title)),
            labelled_button(
                "",
                if app.narrow {
                    words::EXAMPLES
                } else {
                    words::OPEN
                },
                words::OPEN,
                Some(show(context, Overlay::Open)),
            ),
        ]);
    }
    // In someone else's page the top heading is theirs.
    let title = tag(
        if context.props().host.owns_page() {
            "h1"
        } else {
            "h2"
        },
        "title",
        &work.title,
    );
    group(
        "div",
        "heading",
        vec![
            title,
            group("div", "buttons", buttons),
            tag("p", "note", &work.note),
        ],
    )
}

/// What has gone wrong, or is under way.
fn messages(app: &App, context: &Context<App>) -> Html {
    let link = context.link();
    let mut lines = Vec::new();
    if app.preview.is_some() {
        lines.push(line(
            "hint",
            words::PREVIEWING,
            vec![button(
                "primary",
                words::END_PREVIEW,
                link.callback(|_| Message::EndPreview),
            )],
        ));
    }
    if app.is_loading {
        lines.push(tag("p", "loading", words::LOADING));
    }
    if let Some(problem) = &app.start.problem {
        lines.push(line(
            "hint problem",
            problem,
            vec![button(
                "",
                words::OK,
                link.callback(|_| Message::Problem(None)),
            )],
        ));
    }
    match app.save_status.as_str() {
        "full" => lines.push(tag("p", "hint problem", words::STORAGE_FULL)),
        "forbidden" => lines.push(tag("p", "hint", words::STORAGE_FORBIDDEN)),
        _ => {}
    }
    html! { <div class="messages" role="alert">{ Html::from_iter(lines) }</div> }
}

fn footer(app: &App, lesson: &Lesson, context: &Context<App>) -> Html {
    let (host, work) = (&context.props().host, app.work());
    let choose = |index: usize| {
        let mut themed = work.clone();
        THEMES[index].clone_into(&mut themed.lesson.theme);
        context
            .link()
            .callback(move |_| Message::Page(Change::Revise(themed.clone())))
    };
    let theme = THEMES
        .iter()
        .position(|theme| *theme == lesson.theme)
        .unwrap_or(0);
    let parts = vec![
        if host.setting("theme").is_none() {
            choice(words::THEME, "", &words::THEMES, theme, &choose)
        } else {
            Html::default()
        },
        host.setting("framed")
            .map(|href| html! { <a {href} target="_blank" rel="noopener">{ words::NEW_TAB }</a> })
            .unwrap_or_default(),
        tag(
            "p",
            "muted",
            if app.save_status == "saved" {
                words::SAVED_AND_PRIVATE
            } else {
                words::PRIVATE
            },
        ),
    ];
    group("div", "foot", parts)
}
