//! The Help dialog: how to use the page on show, the terms that it uses, and the rest of the glossary.

mod words;

use super::controls::{button, dialog, group, line, tag};
use super::format::Numbers;
use super::glossary::{Term, explanation, look_up, terms_in};
use super::kit::{PageContext, with_context};
use super::state::{Change, DialogProps};
use crate::document::PageId;
use crate::web::dom;
use std::rc::Rc;
use yew::prelude::*;

/// What has been typed into the search.
#[derive(Clone, Default)]
struct Search(String);

pub fn view(
    DialogProps {
        work,
        page,
        on_close,
    }: DialogProps,
) -> Html {
    let id = work.page.about.id;
    // A page's own guide could give away what an exercise asks.
    let guide = match &page.attempt {
        Some(attempt) if !attempt.is_finished() && id != PageId::Course => words::in_an_exercise(),
        _ => (work.page.help)(),
    };
    let course =
        (page.host.owns_page() && page.attempt.is_none() && id != PageId::Course).then(|| {
            let start = page.on_change.reform(|_| Change::Go(PageId::Course));
            line(
                "hint",
                words::course(),
                vec![button("closes", words::start_course(), start)],
            )
        });
    let parts = vec![
        course.unwrap_or_default(),
        group(
            "ul",
            "guide",
            guide.iter().map(|text| tag("li", "", text)).collect(),
        ),
        with_context("help", &page, Numbers::default(), Rc::new(glossary)),
        tag("p", "muted", words::everywhere()),
    ];
    dialog(crate::ui::words::help(), on_close, parts)
}

fn glossary(context: &PageContext) -> Html {
    let used = context.remembered(String::new(), || {
        let text = dom::visible_text(&context.page.host, ".content");
        terms_in(&text.split_whitespace().collect::<Vec<_>>().join(" "))
    });
    let found = look_up(&context.local::<Search>().0);
    let is_empty = found.is_empty();
    let (here, elsewhere): (Vec<&Term>, Vec<&Term>) = found
        .into_iter()
        .partition(|term| used.iter().any(|own| own.1 == *term));
    let oninput =
        context.update(|search: &mut Search, event: InputEvent| search.0 = dom::text_of(&event));
    let parts = vec![
        html! { <label class="field">{ tag("span", "label", words::search()) }<input type="text" autocomplete="off" {oninput} /></label> },
        html! { <p class="muted" role="status">{ is_empty.then_some(words::not_found()) }</p> },
        entries(words::on_this_page(), &here),
        entries(words::elsewhere(), &elsewhere),
    ];
    group("div", "stack", parts)
}

fn entries(heading: &'static str, terms: &[&Term]) -> Html {
    if terms.is_empty() {
        return Html::default();
    }
    let entry = |term: &&Term| html! { <details key={(term.name)()}><summary>{ (term.name)() }</summary>{ explanation(term) }</details> };
    html! { <div class="glossary" role="group" aria-label={heading}><h3>{ heading }</h3><div>{ for terms.iter().map(entry) }</div></div> }
}
