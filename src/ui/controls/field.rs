//! A text field that commits on Enter, or on leaving it or the page. Bad text stays in it, with the reason beside it.

use super::{labelled_button, tag};
use crate::ui::words;
use crate::web::dom;
use gloo_events::EventListener;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};
use yew::prelude::*;

/// Takes the text, or says in words why not.
pub type Commit = Rc<dyn Fn(&str) -> Result<(), String>>;

#[derive(Clone, Copy, PartialEq)]
pub enum FieldKind {
    Text,
    /// A number of 0 or more.
    Amount,
    /// Any number. Phones' number pads have no minus key, so it comes with a sign button.
    Signed,
}

/// `context` is only spoken, to tell the field from others with the same label.
pub fn text_field(
    kind: FieldKind,
    label: &str,
    context: &str,
    value: String,
    placeholder: String,
    commit: Commit,
) -> Html {
    html! { <Field {kind} label={label.to_owned()} context={context.to_owned()} {value} {placeholder} {commit} /> }
}

pub fn flip_sign(text: &str) -> String {
    text.trim()
        .strip_prefix(['-', '−'])
        .map_or_else(|| format!("-{}", text.trim()), str::to_owned)
}

#[derive(Properties)]
struct Props {
    kind: FieldKind,
    label: String,
    context: String,
    value: String,
    placeholder: String,
    commit: Commit,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.commit, &other.commit)
    }
}

enum Message {
    Type(String),
    FlipSign,
    Commit,
}

struct Field {
    id: usize,
    draft: Option<String>,
    error: Option<String>,
    /// A reload takes no focus away, so a field that has been typed in listens for it.
    leaving: Option<EventListener>,
}

impl Component for Field {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        Self {
            id: COUNT.fetch_add(1, Ordering::Relaxed),
            draft: None,
            error: None,
            leaving: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let new = context.props();
        if (&new.value, &new.label, &new.context) != (&old.value, &old.label, &old.context) {
            (self.draft, self.error) = (None, None);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Type(text) => {
                self.draft = Some(text);
                self.leaving.get_or_insert_with(|| {
                    let commit = context.link().callback(|()| Message::Commit);
                    dom::on_leaving(Box::new(move |_| commit.emit(())))
                });
                return true;
            }
            Message::FlipSign => {
                self.draft = Some(flip_sign(self.draft.as_ref().unwrap_or(&props.value)))
            }
            Message::Commit => {}
        }
        self.error = self
            .draft
            .as_ref()
            .filter(|draft| **draft != props.value)
            .and_then(|draft| (props.commit)(draft).err());
        if self.error.is_none() {
            self.draft = None;
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let (id, error_id) = (format!("field-{}", self.id), format!("error-{}", self.id));
        let sign_label = words::change_sign_of(format!("{} {}", props.label, props.context));
        let sign = (props.kind == FieldKind::Signed).then(|| {
            labelled_button(
                "sign",
                "±",
                &sign_label,
                Some(link.callback(|_| Message::FlipSign)),
            )
        });
        html! {
            <div class={if props.kind == FieldKind::Text { "field" } else { "field number" }}>
                <label for={id.clone()}>{ tag("span", "", &props.label) }{ tag("span", "spoken", &format!(" {}", props.context)) }</label>
                <div class="entry">
                    <input
                        {id}
                        type="text"
                        dir="auto"
                        autocomplete="off"
                        inputmode={if props.kind == FieldKind::Text { "text" } else { "decimal" }}
                        value={self.draft.as_ref().unwrap_or(&props.value).clone()}
                        placeholder={props.placeholder.clone()}
                        aria-invalid={self.error.is_some().then_some("true")}
                        aria-describedby={error_id.clone()}
                        oninput={link.callback(|event: InputEvent| Message::Type(dom::text_of(&event)))}
                        onfocusout={link.callback(|_| Message::Commit)}
                        onkeydown={link.batch_callback(|event: KeyboardEvent| (event.key() == "Enter" && !dom::is_composing(&event)).then_some(Message::Commit))}
                    />
                    { sign }
                </div>
                <p id={error_id} class="error" aria-live="polite">{ self.error.clone() }</p>
            </div>
        }
    }
}
