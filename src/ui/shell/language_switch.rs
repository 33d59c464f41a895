//! The list of languages at the foot of the page, and what a reader should know of a translation.

use crate::ui::controls::{select, tag};
use crate::ui::language;
use crate::ui::messages::language as words;
use crate::web::host::Host;
use yew::prelude::*;

pub fn switch(host: &Host) -> Html {
    let (all, host) = (language::all(), host.clone());
    let names: Vec<&str> = all.iter().map(|language| language.name).collect();
    let chosen = all.iter().position(|other| other == language::current());
    let choose = Callback::from(move |index: usize| host.speak(all[index].code));
    select(words::language(), &names, chosen.unwrap_or(0), choose)
}

pub fn translation_notice() -> Html {
    let language = language::current();
    if language == &language::all()[0] {
        return Html::default();
    }
    let how = words::how_to_correct(format!("locales/{}", language.code));
    html! {
        <details class="translated muted">
            <summary>{ words::model_translated() }</summary>{ tag("p", "", &how) }
        </details>
    }
}
