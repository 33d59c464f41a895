//! The list of languages at the foot of the page, and what a reader should know of a translation.

use super::state::Message;
use crate::ui::controls::{select, tag};
use crate::ui::language;
use crate::ui::messages::language as words;
use crate::ui::state::Change;
use crate::ui::words::not_loaded;
use crate::web::host::Host;
use yew::prelude::*;

pub fn switch(host: &Host, send: &Callback<Message>) -> Html {
    let (all, host, send) = (language::all(), host.clone(), send.clone());
    let names: Vec<&str> = all.iter().map(|language| language.name).collect();
    let chosen = all.iter().position(|other| other == language::current());
    let choose = Callback::from(move |index: usize| {
        let send = send.clone();
        let tell =
            move |reason: String| send.emit(Message::Page(Change::Refused(not_loaded(&reason))));
        host.speak(all[index].code, Box::new(tell));
    });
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
