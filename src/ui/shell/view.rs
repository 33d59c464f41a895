//! Draws the shell.

use super::language_switch::{switch, translation_notice};
use super::state::{Message, Overlay, Shell};
use crate::document::{Lesson, Lock, PageId, SaveStatus, Theme};
use crate::ui::controls::{Click, button, choice, group, labelled_button, line, tag};
use crate::ui::kit::{Labels, labels};
use crate::ui::state::{Change, DialogProps, PageProps, WidgetPart};
use crate::ui::words;
use crate::web::host::Course;
use std::rc::Rc;
use yew::prelude::*;

const THEMES: Labels<Theme> = labels![Theme { Auto => words::auto(), Light => words::light(), Dark => words::dark(), Projector => words::projector() }];

pub fn view(shell: &Shell) -> Html {
    let (work, lesson) = (&shell.work, Rc::new(shell.lesson()));
    let page_props = shell.page_props(lesson.clone());
    let overlay = dialog(shell, &page_props);
    let is_bare = !page_props.parts.has(WidgetPart::Header);
    let content = vec![
        if is_bare {
            Html::default()
        } else {
            about_work(shell, &lesson)
        },
        match shell.catalog.classroom.get().zip(shell.attempting.as_ref()) {
            Some((classroom, attempting)) => (classroom.view)(attempting, page_props),
            // The classroom has yet to arrive.
            None if work.is_exercise() => Html::default(),
            None => (work.page.view)(page_props),
        },
        if is_bare {
            bare_footer(shell)
        } else {
            footer(shell, &lesson)
        },
    ];
    // A guest must not add landmarks to its host's page.
    let (header, main) = if shell.host.owns_page() {
        ("header", "main")
    } else {
        ("div", "div")
    };
    let body = group(
        main,
        "body",
        vec![
            messages(shell),
            group("div", "content", content),
            overlay.unwrap_or_default(),
        ],
    );
    let class = classes!(
        "app",
        lesson.theme.into_str(),
        shell.narrow.then_some("narrow"),
        is_bare.then_some("bare")
    );
    let bar = (!is_bare).then(|| group(header, "bar", bar(shell, &lesson)));
    html! { <div {class}>{ bar }{ body }</div> }
}

/// The open dialog, once its piece is here.
fn dialog(shell: &Shell, page: &PageProps) -> Option<Html> {
    let overlay = shell.overlay.filter(|_| !shell.awaits_dialog())?;
    let props = DialogProps {
        work: shell.work_for_dialogs(),
        page: page.clone(),
        on_close: shell.send.reform(|()| Message::Show(None)),
    };
    let dialogs = || shell.catalog.dialogs.get();
    Some(match overlay {
        Overlay::Share if !shell.can_share() => return None,
        Overlay::Share => shell.catalog.share.get()?(props),
        Overlay::Open => {
            (dialogs()?.open)(props, &shell.workspace, shell.send.reform(Message::Pick))
        }
        Overlay::Menu => (dialogs()?.menu)(props),
        Overlay::Help => (dialogs()?.help)(props),
        Overlay::Title => (dialogs()?.title)(props),
    })
}

fn show(shell: &Shell, overlay: Overlay) -> Callback<MouseEvent> {
    shell.send.reform(move |_| Message::Show(Some(overlay)))
}

/// A button of the bar. A narrow screen shows its picture, a path on a grid of 24, in place of its words.
fn tool(
    class: &'static str,
    text: &'static str,
    path: &'static str,
    onclick: Option<Click>,
) -> Html {
    html! {
        <button type="button" class={classes!("quiet", "tool", class)} aria-disabled={onclick.is_none().then_some("true")} {onclick}>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>{ tag("span", "", text) }
        </button>
    }
}

fn bar(shell: &Shell, lesson: &Lesson) -> Vec<Html> {
    let (history, host) = (&shell.workspace, &shell.host);
    // A guest shows the page that its host chose. Once the user has left that one, they need a way back.
    let menu =
        (!host.is_package() && (host.owns_page() || host.setting().has_travelled)).then(|| {
            tool(
                "menu",
                words::pages(),
                "M4 7h16M4 12h16M4 17h16",
                Some(show(shell, Overlay::Menu)),
            )
        });
    let may_leave = !lesson.locks(Lock::Structure) && !host.is_package();
    let rename = (may_leave && (!lesson.hand_in || lesson.draft)).then(|| {
        tool(
            "rename",
            words::rename(),
            "m5 19 1-4L16 5l3 3L9 18z",
            Some(show(shell, Overlay::Title)),
        )
    });
    // In someone else's page the top heading is theirs.
    let title = tag(
        if host.owns_page() { "h1" } else { "h2" },
        "title",
        &shell.shown().title,
    );
    let open = may_leave.then(|| {
        tool(
            "",
            words::open(),
            "M4 6h6l2 2h8v10H4z",
            Some(show(shell, Overlay::Open)),
        )
    });
    let undo = history
        .can_undo()
        .then(|| shell.send.reform(|_| Message::Page(Change::Undo)));
    let redo = history
        .can_redo()
        .then(|| shell.send.reform(|_| Message::Redo));
    let mut steps = [
        tool(
            "repeats redo",
            words::redo(),
            "m15 5 4 4-4 4m4-4h-9a5 5 0 0 0 0 10h3",
            redo,
        ),
        tool(
            "repeats",
            words::undo(),
            "M9 5 5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3",
            undo,
        ),
    ];
    // On a phone Redo comes and goes, and must not move Undo from under a finger.
    if !shell.narrow {
        steps.reverse();
    }
    vec![
        tag("strong", "brand", words::product()),
        menu.unwrap_or_default(),
        group(
            "div",
            "heading",
            vec![group("div", "", vec![title, rename.unwrap_or_default()])],
        ),
        open.unwrap_or_default(),
        Html::from_iter(steps),
        tool(
            "help",
            words::help(),
            "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 18.4v.2",
            Some(show(shell, Overlay::Help)),
        ),
        share(shell),
    ]
}

/// On a phone, a word longer than the English would leave the title no room.
fn share(shell: &Shell) -> Html {
    let onclick = shell.can_share().then(|| show(shell, Overlay::Share));
    match words::share() {
        text if shell.narrow && text.chars().count() > 5 => {
            tool("", text, "M12 15V4M8 8l4-4 4 4M5 12v8h14v-8", onclick)
        }
        text => button("", text, onclick),
    }
}

/// It is there before it is needed, so that the first edit moves nothing.
fn reset(shell: &Shell, text: &str) -> Option<Html> {
    // Each step of a lesson has its own way back, and no answer can be taken back.
    let can_reset = !shell.is_previewing() && !shell.work.has_steps();
    let original = shell.original.as_ref().filter(|_| can_reset)?;
    let reset = (original != shell.workspace.json()).then(|| shell.send.reform(|_| Message::Reset));
    Some(labelled_button("link", text, words::reset(), reset))
}

/// Its description, with what goes with that.
fn about_work(shell: &Shell, lesson: &Lesson) -> Html {
    let work = shell.shown();
    let reset = reset(
        shell,
        if shell.narrow {
            words::reset_short()
        } else {
            words::reset()
        },
    );
    // Only beside the table that a newcomer meets first, and so never beside anyone's own.
    let is_front_page = shell.host.owns_page()
        && shell.original.is_none()
        && work.page.about.id == PageId::Table
        && work.note == work.page.examples[0].read().note;
    let invitation = is_front_page.then(|| {
        button(
            "link",
            words::invitation(),
            shell
                .send
                .reform(|_| Message::Page(Change::Go(PageId::Course))),
        )
    });
    // On a phone the table comes first, and a tap shows the rest. A lesson's words are its task, and stay whole.
    let is_brief = shell.narrow
        && work.page.about.id == PageId::Table
        && !work.is_exercise()
        && !work.note.is_empty();
    let note =
        html! { <p class="note" tabindex={is_brief.then_some("0")}>{ work.note.clone() }</p> };
    let class = if is_brief && lesson.hide.is_empty() {
        "about-work brief"
    } else {
        "about-work"
    };
    group(
        "div",
        class,
        vec![
            note,
            invitation.unwrap_or_default(),
            reset.unwrap_or_default(),
        ],
    )
}

/// What has gone wrong, or is under way.
fn messages(shell: &Shell) -> Html {
    let mut lines = Vec::new();
    if shell.is_previewing() {
        lines.push(line(
            "hint",
            words::previewing(),
            vec![button(
                "primary goes-back",
                words::end_preview(),
                shell.send.reform(|_| Message::EndPreview),
            )],
        ));
    }
    if shell.pieces.is_fetching() {
        lines.push(tag("p", "loading", words::loading()));
    }
    if let Some(reason) = shell.pieces.failure() {
        let pieces = shell.pieces.clone();
        let again = button(
            "",
            words::try_again(),
            Callback::from(move |_| pieces.try_again()),
        );
        lines.push(line(
            "hint problem not-fetched",
            &words::not_loaded(&reason),
            vec![again],
        ));
    }
    if let Some(problem) = &shell.problem {
        lines.push(line(
            "hint problem",
            problem,
            vec![button(
                "",
                words::ok(),
                shell.send.reform(|_| Message::CloseProblem),
            )],
        ));
    }
    match shell.workspace.status() {
        Some(SaveStatus::Full) => lines.push(tag("p", "hint problem", words::storage_full())),
        Some(SaveStatus::Forbidden) => lines.push(tag("p", "hint", words::storage_forbidden())),
        _ => {}
    }
    html! { <div class="messages" role="alert">{ Html::from_iter(lines) }</div> }
}

/// The element adds the work to the link's address.
fn new_tab(shell: &Shell, address: Option<String>, text: &'static str) -> Html {
    // A tab may have storage of its own, in which the attempt would begin again. The link would hold any names.
    (address.filter(|_| shell.attempting.is_none() && !shell.work.state.names_people()))
        .map(|href| html! { <a class="new-tab" {href} target="_blank" rel="noopener">{ text }</a> })
        .unwrap_or_default()
}

fn bare_footer(shell: &Shell) -> Html {
    let site = Some(shell.host.setting().site.clone()).filter(|site| !site.is_empty());
    let links = vec![
        reset(shell, words::reset_short()).unwrap_or_default(),
        new_tab(shell, site, words::open_app()),
    ];
    group("div", "foot", links)
}

fn footer(shell: &Shell, lesson: &Lesson) -> Html {
    let host = &shell.host;
    let choose = |index: usize| {
        shell
            .send
            .reform(move |_| Message::Theme(THEMES.values[index]))
    };
    let theme = THEMES
        .values
        .iter()
        .position(|theme| *theme == lesson.theme)
        .unwrap_or(0);
    let parts = vec![
        if host.attributes().theme.is_none() {
            choice(words::theme(), "", &THEMES.texts(), theme, &choose)
        } else {
            Html::default()
        },
        switch(host, &shell.send),
        new_tab(
            shell,
            host.setting().frame_address.clone(),
            words::new_tab(),
        ),
        if host.setting().course == Course::Connected {
            tag("p", "muted", words::sent_to_course())
        } else if shell.workspace.status() == Some(SaveStatus::Saved) {
            let keep = button(
                "link",
                words::keep_a_copy(),
                shell.can_share().then(|| show(shell, Overlay::Share)),
            );
            line("line muted", words::saved_and_private(), vec![keep])
        } else {
            tag("p", "muted", words::private())
        },
        translation_notice(),
    ];
    group("div", "foot", parts)
}
