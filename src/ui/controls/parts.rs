//! Buttons, switches and boxes.

use yew::prelude::*;
use yew::virtual_dom::{Key, VList, VTag};

pub type Click = Callback<MouseEvent>;

fn element(name: &'static str, class: &'static str) -> VTag {
    let mut element = VTag::new(name);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element
}

/// An element that holds only text. Far less code than `html!` spends on the same.
pub fn tag(name: &'static str, class: &'static str, text: &str) -> Html {
    let mut element = element(name, class);
    element.add_child(text.to_owned().into());
    element.into()
}

/// An element that holds other elements.
pub fn group(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = element(name, class);
    element.add_children(keyed(children));
    element.into()
}

/// Children that keep their elements, and so their focus and drags, when more are added after them.
/// Without keys, Yew matches a list from its end.
pub fn keyed(children: Vec<Html>) -> Vec<Html> {
    let key = |(index, child): (usize, Html)| {
        VList::with_children(vec![child], Some(Key::from(index))).into()
    };
    children.into_iter().enumerate().map(key).collect()
}

/// A box that is left out while it has nothing in it.
pub fn panel(class: &'static str, children: Vec<Html>) -> Html {
    if children.is_empty() {
        Html::default()
    } else {
        group("div", class, children)
    }
}

/// A section under a heading that opens and closes it. `opener` is a [`disclosure`].
pub fn fold(heading: &'static str, opener: Html, content: Html) -> Html {
    group(
        "section",
        "fold",
        vec![group(heading, "", vec![opener]), content],
    )
}

/// A sentence with its buttons beside it.
pub fn line(class: &'static str, text: &str, buttons: Vec<Html>) -> Html {
    group(
        "div",
        class,
        vec![tag("p", "", text), group("div", "buttons", buttons)],
    )
}

fn any_button(
    class: &'static str,
    text: &str,
    state: Option<(&'static str, &str)>,
    onclick: Option<Click>,
) -> Html {
    // Unlike `disabled`, this keeps the focus on a button that has just become unusable.
    let disabled = onclick.is_none().then_some("true");
    let mut button = html! { <button type="button" {class} aria-disabled={disabled} {onclick}>{ text.to_owned() }</button> };
    if let (Html::VTag(element), Some((name, value))) = (&mut button, state) {
        std::rc::Rc::make_mut(element).add_attribute(name, value.to_owned());
    }
    button
}

/// With no `onclick` it is disabled.
pub fn button(class: &'static str, text: &str, onclick: impl Into<Option<Click>>) -> Html {
    any_button(class, text, None, onclick.into())
}

/// A button whose `text` is too short to tell it from its neighbours when heard.
pub fn labelled_button(
    class: &'static str,
    text: &str,
    label: &str,
    onclick: Option<Click>,
) -> Html {
    any_button(class, text, Some(("aria-label", label)), onclick)
}

pub fn toggle(text: &str, pressed: bool, onclick: Click) -> Html {
    any_button(
        "",
        text,
        Some(("aria-pressed", if pressed { "true" } else { "false" })),
        Some(onclick),
    )
}

/// A button that shows or hides what follows it.
pub fn disclosure(class: &'static str, text: &str, open: bool, onclick: Click) -> Html {
    any_button(
        class,
        text,
        Some(("aria-expanded", if open { "true" } else { "false" })),
        Some(onclick),
    )
}

pub fn checkbox(text: &str, checked: bool, onclick: Click) -> Html {
    html! { <label class="check"><input type="checkbox" {checked} {onclick} />{ text.to_owned() }</label> }
}

/// One of a few choices, all in sight. `context` tells it from others with the same `legend`.
pub fn choice(
    legend: &str,
    context: &str,
    texts: &[&str],
    chosen: usize,
    choose: &dyn Fn(usize) -> Click,
) -> Html {
    let name = AttrValue::from(format!("{legend} {context}"));
    let radios = texts.iter().enumerate().map(|(index, text)| {
        html! { <label><input type="radio" name={name.clone()} checked={index == chosen} onclick={choose(index)} />{ tag("span", "", text) }</label> }
    });
    let legend = group(
        "legend",
        "",
        vec![
            tag("span", "", legend),
            tag("span", "spoken", &format!(" {context}")),
        ],
    );
    group(
        "fieldset",
        "choice",
        vec![legend, group("div", "segments", radios.collect())],
    )
}

/// Looks like a button.
pub fn file_input(text: &str, on_file: Callback<web_sys::File>) -> Html {
    let onchange = Callback::from(move |event: Event| {
        crate::web::dom::picked_file(&event)
            .into_iter()
            .for_each(|file| on_file.emit(file))
    });
    html! { <label class="file"><input type="file" class="spoken" {onchange} />{ text.to_owned() }</label> }
}
