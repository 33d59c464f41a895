//! Puts a page's parts in their order, under the lecturer's settings.

use super::{Focus, Guess, ask_guess, guess_made, words};
use crate::document::{Lock, Section};
use crate::model::invalid::Invalid;
use crate::ui::controls::{group, keyed, panel, tag};
use crate::ui::kit::PageContext;
use crate::ui::state::{Change, Export, Step};
use crate::web::dom;
use yew::prelude::*;

pub const SECTIONS: [(Section, &str); 3] = [
    (Section::OtherParts, words::OTHER_PARTS),
    (Section::Controls, words::SETTINGS),
    (Section::Working, words::WORKING),
];
pub const LOCKS: [(Lock, &str); 2] = [
    (Lock::Controls, words::SETTINGS),
    (Lock::Structure, words::STRUCTURE),
];

#[derive(Default)]
pub struct Layout {
    /// The switch between the page's parts, if it has several.
    pub parts: Html,
    pub question: String,
    /// What the reader needs in order to think about the question. It shows before a guess.
    pub example: Vec<Html>,
    /// The page's own way to ask for a guess, while it waits for one.
    pub own_guess: Option<Html>,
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
        html! { <p class="hint problem" role="alert">{ crate::ui::refusals::naming_field(error) }</p> },
    ]
}

pub fn view(context: &PageContext, layout: Layout) -> Html {
    let Layout {
        parts,
        question,
        example,
        own_guess,
        mut result,
        controls,
        mut more,
        mut working,
        source,
    } = layout;
    let lesson = &context.page.lesson;
    working.extend((!source.is_empty()).then(|| tag("p", "muted", source)));
    if !lesson.hides(Section::Controls) {
        context.offer_settings();
    }
    if let Some(asking) = own_guess.or_else(|| lesson.awaits_guess().then(|| guess(context))) {
        (result, more, working) = (vec![asking], Vec::new(), Vec::new());
        // The results offered themselves as they were drawn, and would give the answer away.
        context
            .exports
            .replace(vec![Export::Sentence(question.clone())]);
    } else if let Some(guessed) = guess_made(lesson) {
        result.insert(0, tag("p", "hint", &guessed));
    }
    let shown = |section: Section, is_filled: bool, content: Html| {
        if is_filled && !lesson.hides(section) {
            content
        } else {
            Html::default()
        }
    };
    let (has_controls, has_working) = (!controls.is_empty(), !working.is_empty());
    let (heading, subheading) = if context.page.host.owns_page() {
        ("h2", "h3")
    } else {
        ("h3", "h4")
    };
    let controls = html! {
        <fieldset class="settings" disabled={lesson.locks(Lock::Controls)}>
            { tag("legend", "spoken", words::SETTINGS) }
            { for keyed(controls) }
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
            Section::Working,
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
        shown(Section::Controls, has_controls, controls),
        group("div", "panel rest", rest),
    ];
    let page = vec![
        shown(Section::OtherParts, true, parts),
        group("div", "scene", body),
    ];
    html! { <div class="page" ondrop={on_drop(context)}>{ for keyed(page) }</div> }
}

fn on_drop(context: &PageContext) -> Callback<DragEvent> {
    let (on_files, on_change) = (context.on_files.take(), context.page.on_change.clone());
    Callback::from(
        move |event: DragEvent| match (dom::files_of(&event), &on_files) {
            (files, _) if files.is_empty() => {}
            (files, Some(on_files)) => on_files.emit(files),
            (_, None) => on_change.emit(Change::Refused(words::TAKES_NO_FILE.to_owned())),
        },
    )
}

fn guess(context: &PageContext) -> Html {
    let on_guess = context.then_focus(
        &[Focus::Answer, Focus::Question],
        context
            .page
            .on_change
            .reform(|guess| Change::Attempt(Step::Guess(guess))),
    );
    ask_guess(Guess::Text(&context.page.host), on_guess)
}
