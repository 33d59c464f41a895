//! An attempt as a code to paste and a QR code to show.

use super::keeping::tries_of;
use super::words;
use crate::classroom::{Attempt, LONGEST_NAME};
use crate::ui::controls::{FieldKind, button, group, qr_code, tag, text_field};
use crate::ui::kit::PageContext;
use crate::ui::state::{AttemptStep, Change};
use std::rc::Rc;
use yew::prelude::*;

/// The code that Copy was last pressed for, and whether the browser allowed that.
#[derive(Clone, Default)]
struct Copied(String, bool);

pub fn view(context: &PageContext, attempt: &Attempt) -> Html {
    let code = tries_of(&context.page.host, attempt).to_codes();
    let on_change = context.page.on_change.clone();
    let rename = Rc::new(
        move |name: &str| match name.trim().chars().count() > LONGEST_NAME {
            true => Err(words::too_long(LONGEST_NAME)),
            false => {
                on_change.emit(Change::Attempt(AttemptStep::Name(name.to_owned())));
                Ok(())
            }
        },
    );
    let (host, text) = (context.page.host.clone(), code.clone());
    let copy = context
        .update(move |copied: &mut Copied, _| *copied = Copied(text.clone(), host.copy(&text)));
    let status = match &*context.local::<Copied>() {
        Copied(copied, _) if *copied != code => "",
        Copied(_, true) => words::copied(),
        Copied(_, false) => words::not_copied(),
    };
    let field = html! { <textarea class="copyable" readonly=true rows="3" aria-label={words::code()} value={code.clone()} /> };
    let ways = vec![
        if attempt.is_finished() {
            Html::default()
        } else {
            tag("p", "hint", words::unfinished())
        },
        text_field(
            FieldKind::Text,
            words::name(),
            "",
            attempt.name.clone(),
            String::new(),
            rename,
        ),
        group("div", "entry", vec![field, button("", words::copy(), copy)]),
        html! { <p class="muted" role="status">{ if status.is_empty() { words::how_to_hand_in() } else { status } }</p> },
    ];
    group(
        "div",
        "hand-in",
        vec![
            group("div", "stack", ways),
            qr_code(&code, words::qr_code()).unwrap_or_default(),
        ],
    )
}
