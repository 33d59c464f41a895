//! Puts a page's parts in their order, under the lecturer's settings.

use super::{Focus, Guess, ask_guess, guess_made, words};
use crate::document::{Lock, Section};
use crate::model::invalid::Invalid;
use crate::ui::controls::{group, keyed, panel, tag};
use crate::ui::glossary::prose;
use crate::ui::kit::PageContext;
use crate::ui::language::Text;
use crate::ui::state::{AttemptStep, Change, Export, WidgetPart};
use crate::web::dom;
use yew::prelude::*;

pub const SECTIONS: [(Section, Text); 3] = [
    (Section::OtherParts, words::other_parts),
    (Section::Controls, words::settings),
    (Section::Working, words::working),
];
pub const LOCKS: [(Lock, Text); 2] = [
    (Lock::Controls, words::settings),
    (Lock::Structure, words::structure),
];

#[derive(Default)]
pub struct Layout {
    /// The switch between the page's parts, if it has several.
    pub parts: Html,
    pub question: String,
    /// Who faces what, in everyday words. It shows before a guess.
    pub situation: String,
    /// A first thing to do with the controls. It shows only while they can be used.
    pub suggestion: &'static str,
    /// A task, or whatever else the reader needs in order to think about the question. It shows before a guess.
    pub example: Vec<Html>,
    /// The page's own way to ask for a guess, while it waits for one.
    pub own_guess: Option<Html>,
    /// The answer in a sentence, and then the picture.
    pub result: Vec<Html>,
    /// The one or two that matter most. They stand beside the picture, or just above it on a phone.
    pub controls: Vec<Html>,
    /// Folds with all the other controls, such as [`PageContext::more_settings`].
    pub more_controls: Vec<Html>,
    /// Further results.
    pub more: Vec<Html>,
    pub working: Vec<Html>,
    pub source: &'static str,
}

/// In place of a result: why the settings give none.
pub fn refused(error: &Invalid) -> Vec<Html> {
    vec![
        html! { <p class="hint problem" role="alert">{ crate::ui::refusals::of_settings(error) }</p> },
    ]
}

/// Something for the reader to do.
pub fn try_this(suggestion: &str) -> Html {
    group(
        "div",
        "suggestion",
        vec![
            tag(
                "strong",
                "",
                &crate::ui::words::labelled(words::try_this(), ""),
            ),
            prose("", suggestion),
        ],
    )
}

impl PageContext {
    /// The fold for controls that a first look does not need.
    pub fn more_settings(&self, controls: Vec<Html>) -> Html {
        self.eager_fold(words::more_settings(), controls)
    }

    /// The same, but it stays open while the main controls are of no use without it.
    pub fn more_settings_held_open(&self, is_needed: bool, controls: Vec<Html>) -> Html {
        self.eager_fold_held_open(words::more_settings(), is_needed, controls)
    }

    /// The fold for the charts and tables after the first.
    pub fn more_results(&self, results: Vec<Html>) -> Html {
        self.eager_fold(words::more_results(), results)
    }
}

pub fn view(context: &PageContext, layout: Layout) -> Html {
    let Layout {
        parts,
        question,
        situation,
        suggestion,
        example,
        own_guess,
        mut result,
        controls,
        more_controls,
        mut more,
        mut working,
        source,
    } = layout;
    let (lesson, drawn) = (&context.page.lesson, context.page.parts);
    let hides = |section: Section| {
        lesson.hides(section)
            || !match section {
                Section::Controls => drawn.has(WidgetPart::Controls),
                Section::Situation => drawn.has(WidgetPart::Text),
                _ => drawn.is_whole(),
            }
    };
    working.extend((!source.is_empty()).then(|| tag("p", "muted", source)));
    if !hides(Section::Controls) {
        context.offer_settings();
    }
    let can_try = own_guess.is_none()
        && !lesson.awaits_guess()
        && !hides(Section::Controls)
        && !lesson.locks(Lock::Controls);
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
        if is_filled && !hides(section) {
            content
        } else {
            Html::default()
        }
    };
    let has_settings = !hides(Section::Controls) && controls.len() + more_controls.len() > 0;
    let settings = |class: &'static str, legend: &str, controls: Vec<Html>| {
        let is_filled = !controls.is_empty();
        let fieldset = html! {
            <fieldset {class} disabled={lesson.locks(Lock::Controls)}>
                { tag("legend", "spoken", legend) }
                { for keyed(controls) }
            </fieldset>
        };
        shown(Section::Controls, is_filled, fieldset)
    };
    let heading = if context.page.host.owns_page() {
        "h2"
    } else {
        "h3"
    };
    let opening = vec![
        shown(
            Section::Situation,
            !situation.is_empty(),
            prose("situation", &situation),
        ),
        shown(
            Section::Situation,
            can_try && !suggestion.is_empty(),
            try_this(suggestion),
        ),
        settings("settings", words::settings(), controls),
    ];
    let rest = vec![
        panel("panel", if drawn.is_whole() { more } else { Vec::new() }),
        shown(
            Section::Working,
            !working.is_empty(),
            context.eager_fold(words::working(), working),
        ),
    ];
    let lead = vec![panel("panel", example), panel("panel result", result)];
    let lead = drawn
        .has(WidgetPart::Picture)
        .then(|| group("div", "panel lead", lead));
    let body = vec![
        html! { <@{heading} class={classes!("question", (!drawn.has(WidgetPart::Text)).then_some("spoken"))} tabindex="-1">{ question }</@> },
        group("div", "opening", opening),
        lead.unwrap_or_default(),
        settings("settings further", words::more_settings(), more_controls),
        group("div", "panel rest", rest),
    ];
    let page = vec![
        shown(Section::OtherParts, true, parts),
        group(
            "div",
            if has_settings {
                "scene has-settings"
            } else {
                "scene"
            },
            body,
        ),
    ];
    html! { <div class="page" ondrop={on_drop(context)}>{ for keyed(page) }</div> }
}

fn on_drop(context: &PageContext) -> Callback<DragEvent> {
    let (on_files, on_change) = (context.on_files.take(), context.page.on_change.clone());
    Callback::from(
        move |event: DragEvent| match (dom::files_of(&event), &on_files) {
            (files, _) if files.is_empty() => {}
            (files, Some(on_files)) => on_files.emit(files),
            (_, None) => on_change.emit(Change::Refused(words::takes_no_file().to_owned())),
        },
    )
}

fn guess(context: &PageContext) -> Html {
    let on_guess = context.then_focus(
        &[Focus::Answer, Focus::Question],
        context
            .page
            .on_change
            .reform(|guess| Change::Attempt(AttemptStep::Guess(guess))),
    );
    ask_guess(Guess::Text(&context.page.host), on_guess)
}
