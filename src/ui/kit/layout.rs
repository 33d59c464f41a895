//! Puts a page's parts in their order, under the lecturer's settings.

use super::words;
use crate::api::Invalid;
use crate::ui::controls::{button, group, panel, steady, tag};
use crate::ui::desk::Desk;
use crate::ui::state::Change;
use crate::web::dom;
use yew::prelude::*;

pub const CONTROLS: &str = "controls";
const WORKING: &str = "working";
const PARTS: &str = "parts";

pub const PANELS: [(&str, &str); 3] = [
    (PARTS, words::OTHER_PARTS),
    (CONTROLS, words::SETTINGS),
    (WORKING, words::WORKING),
];
pub const LOCKS: [(&str, &str); 2] = [(CONTROLS, words::SETTINGS), ("structure", words::STRUCTURE)];

#[derive(Default)]
pub struct Layout {
    /// The switch between the page's parts, if it has several.
    pub parts: Html,
    pub question: String,
    /// What the reader needs in order to think about the question. It shows before a guess.
    pub example: Vec<Html>,
    /// The answer in a sentence, and then the picture.
    pub result: Vec<Html>,
    pub controls: Vec<Html>,
    /// Further results, below the controls on a phone.
    pub more: Vec<Html>,
    pub working: Vec<Html>,
    pub source: &'static str,
}

/// In place of a result: why the settings give none.
pub fn refused(error: &Invalid) -> Vec<Html> {
    vec![
        html! { <p class="hint problem" role="alert">{ crate::ui::words::refusal(&error.to_string()) }</p> },
    ]
}

pub fn view(desk: &Desk, layout: Layout) -> Html {
    let Layout {
        parts,
        question,
        example,
        mut result,
        controls,
        mut more,
        mut working,
        source,
    } = layout;
    let lesson = &desk.page.lesson;
    working.extend((!source.is_empty()).then(|| tag("p", "muted", source)));
    if lesson.awaits_guess() {
        (result, more, working) = (vec![guess(desk)], Vec::new(), Vec::new());
    } else if let Some(guessed) = lesson
        .guessed
        .as_ref()
        .filter(|guessed| !guessed.is_empty())
    {
        result.insert(0, tag("p", "hint", &words::guessed(guessed)));
    }
    let shown = |panel: &str, is_filled: bool, content: Html| {
        if is_filled && !lesson.hides(panel) {
            content
        } else {
            Html::default()
        }
    };
    let (has_controls, has_working) = (!controls.is_empty(), !working.is_empty());
    let (heading, subheading) = if desk.page.host.owns_page() {
        ("h2", "h3")
    } else {
        ("h3", "h4")
    };
    let controls = html! {
        <fieldset class="settings" disabled={lesson.locks(CONTROLS)}>
            { tag("legend", "spoken", words::SETTINGS) }
            { steady(controls) }
        </fieldset>
    };
    let main = vec![
        html! { <@{heading} class="question" tabindex="-1">{ question }</@> },
        panel("panel", example),
        panel("panel result", result),
    ];
    let rest = vec![
        panel("panel", more),
        shown(
            WORKING,
            has_working,
            group(
                "section",
                "panel method",
                vec![
                    tag(subheading, "", words::WORKING),
                    group("div", "panel", working),
                ],
            ),
        ),
    ];
    let body = vec![
        group("div", "panel lead", main),
        shown(CONTROLS, has_controls, controls),
        group("div", "panel rest", rest),
    ];
    group(
        "div",
        "page",
        vec![shown(PARTS, true, parts), group("div", "scene", body)],
    )
}

fn guess(desk: &Desk) -> Html {
    let host = desk.page.host.clone();
    let reveal = desk.page.on_change.reform(move |_| {
        Change::Guess(dom::text_in(&host, ".guess-first input").trim().to_owned())
    });
    html! {
        <div class="fields at-foot guess-first">
            <label class="field">{ tag("span", "label", words::YOUR_GUESS) }<input type="text" autocomplete="off" /></label>
            { button("primary", words::REVEAL, desk.then_focus(".answer, .question", reveal)) }
        </div>
    }
}
