//! A paragraph whose terms explain themselves on a tap.

use super::{Term, terms_in};
use crate::ui::controls::{disclosure, group, keyed, tag};
use crate::web::scroll;
use yew::prelude::*;

/// The punctuation that stays on a line with the word after it, and with the word before it.
const OPENING: &[char] = &['(', '“', '„', '«', '¿', '（', '\u{a0}', '\u{202f}'];
const CLOSING: &[char] = &[
    '.', ',', ':', ';', '?', ')', '”', '»', '。', '，', '、', '：', '；', '？', '）', '\u{a0}',
    '\u{202f}',
];

pub fn prose(class: &'static str, text: &str) -> Html {
    html! { <Prose {class} text={text.to_owned()} is_spoken=false /> }
}

/// One that is read out when it changes, and can be given the focus.
pub fn spoken_prose(class: &'static str, text: &str) -> Html {
    html! { <Prose {class} text={text.to_owned()} is_spoken=true /> }
}

/// What a term means, and why it matters.
pub fn explanation(term: &Term) -> Html {
    Html::from_iter([
        tag("p", "", (term.meaning)()),
        tag("p", "", (term.why_it_matters)()),
    ])
}

#[derive(PartialEq, Properties)]
struct Props {
    class: &'static str,
    text: String,
    is_spoken: bool,
}

#[component]
fn Prose(
    Props {
        class,
        text,
        is_spoken,
    }: &Props,
) -> Html {
    let asked = use_state(|| None::<&'static Term>);
    let opened = use_node_ref();
    use_effect_with(*asked, {
        let opened = opened.clone();
        move |_| {
            if let Some(definition) = opened.cast() {
                scroll::element_into_sight(&definition);
            }
        }
    });
    let (mut parts, mut done, mut definition) = (Vec::<Html>::new(), 0, None);
    for (place, term) in terms_in(text)
        .into_iter()
        .filter(|found| !found.1.is_everyday)
    {
        let (is_open, asked) = (*asked == Some(term), asked.clone());
        let toggle = Callback::from(move |_| asked.set((!is_open).then_some(term)));
        // A line may break on either side of a button, which would strand the punctuation beside it.
        let start = done + text[done..place.start].trim_end_matches(OPENING).len();
        let end = text.len() - text[place.end..].trim_start_matches(CLOSING).len();
        let word = vec![
            text[start..place.start].into(),
            disclosure("term", &text[place.clone()], is_open, toggle),
            text[place.end..end].into(),
        ];
        parts.extend([text[done..start].into(), group("span", "unbroken", word)]);
        done = end;
        if is_open {
            definition = Some(
                html! { <div ref={opened.clone()} class="definition" role="note">{ tag("strong", "", (term.name)()) }{ explanation(term) }</div> },
            );
        }
    }
    parts.push(text[done..].into());
    let paragraph = html! {
        <p class={*class} role={is_spoken.then_some("status")} tabindex={is_spoken.then_some("-1")}>{ for keyed(parts) }</p>
    };
    Html::from_iter(keyed(vec![paragraph, definition.unwrap_or_default()]))
}
