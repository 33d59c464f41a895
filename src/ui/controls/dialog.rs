//! A modal dialog. The browser traps the focus in it, and gives the focus back when it closes.

use super::{Click, button, group, tag};
use crate::ui::words;
use crate::web::dom;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};
use yew::prelude::*;

/// It is open for as long as it is drawn. A button of class `closes` closes it as well as doing its own job.
/// If that is its primary button, and a field holds a refused value, the user is taken to that field instead.
pub fn dialog(title: &str, on_close: Callback<()>, content: Vec<Html>) -> Html {
    html! { <Dialog title={title.to_owned()} {on_close} content={group("div", "dialog-body", content)} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    title: String,
    on_close: Callback<()>,
    content: Html,
}

struct Dialog(NodeRef);

impl Component for Dialog {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let onclick = Click::from(|event: MouseEvent| {
            let button = dom::closest(&dom::source(&event), ".closes");
            let Some((button, dialog)) =
                button.and_then(|button| Some((button.clone(), dom::closest(&button, "dialog")?)))
            else {
                return;
            };
            let is_done = dom::closest(&button, ".primary").is_some();
            match dialog
                .query_selector("[aria-invalid=true]")
                .ok()
                .flatten()
                .filter(|_| is_done)
            {
                Some(refused) => drop(refused.unchecked_into::<HtmlElement>().focus()),
                None => dialog.unchecked_into::<HtmlDialogElement>().close(),
            }
        });
        let header = group(
            "div",
            "dialog-head",
            vec![
                tag("h2", "", &props.title),
                button("closes", words::close(), Click::noop()),
            ],
        );
        html! {
            <dialog ref={self.0.clone()} aria-label={props.title.clone()} {onclick} onclose={props.on_close.reform(drop)}>
                { header }
                { props.content.clone() }
            </dialog>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if let Some(dialog) = self.0.cast::<HtmlDialogElement>().filter(|_| first) {
            // This fails only for a dialog that has left the page, which needs no showing.
            let _ = dialog.show_modal();
            // A dialog that begins with a field is there to be typed in. A frame from another site may not use `autofocus`.
            if let Ok(Some(field)) =
                dialog.query_selector(":is(.dialog-body, .dialog-body > .panel:first-child) > .field:first-child input, .first-field")
            {
                let field: HtmlInputElement = field.unchecked_into();
                let _ = field.focus();
                field.select();
            }
        }
    }
}
