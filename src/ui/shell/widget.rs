//! One running app, as JavaScript holds it.

use super::app::{App, AppProps, Link};
use super::start;
use super::state::{Message, Shell};
use crate::json::from_stored_json;
use crate::ui::state::Catalog;
use crate::web::browser::{Browser, JsHost};
use crate::web::host::Host;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;
use yew::{AppHandle, Renderer};

thread_local! {
    /// Yew never frees the listeners of a root, so an empty one is kept for the next widget.
    static SPARE_ROOTS: RefCell<Vec<(Element, AppHandle<Root>)>> = RefCell::default();
}

struct Root(Option<AppProps>);

impl Component for Root {
    type Message = Option<AppProps>;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        Self(None)
    }

    fn update(&mut self, _: &Context<Self>, app: Option<AppProps>) -> bool {
        self.0 = app;
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.0
            .clone()
            .map(|props| html! { <App ..props /> })
            .unwrap_or_default()
    }
}

pub struct Widget {
    root: (Element, AppHandle<Root>),
    link: Rc<Link>,
}

impl Widget {
    /// `start` is a [`crate::web::host::Start`] in JSON. `None` if only the full download may be able to open it.
    pub fn open(js: JsHost, catalog: &'static Catalog, start: &str, narrow: bool) -> Option<Self> {
        let start = from_stored_json(start).expect("the element writes a start");
        Self::mount(js, |host, send| {
            let opened = start::open(&host, catalog, &start)?;
            Some(Shell::new(host, catalog, send, opened, narrow))
        })
    }

    /// Carries on from what [`Self::hand_over`] gave.
    pub fn take_over(
        js: JsHost,
        catalog: &'static Catalog,
        handover: &str,
        narrow: bool,
    ) -> Option<Self> {
        Self::mount(js, |host, send| {
            Shell::take_over(host, catalog, send, handover, narrow).ok()
        })
    }

    /// Draws the app in the host's shadow root, in place of what is there.
    fn mount(
        js: JsHost,
        shell: impl FnOnce(Host, Callback<Message>) -> Option<Shell>,
    ) -> Option<Self> {
        let link = Rc::new(Link::default());
        let weak = Rc::downgrade(&link);
        let send = Callback::from(move |message| {
            if let Some(link) = weak.upgrade() {
                link.send(message);
            }
        });
        link.shell.set(Some(shell(
            Host(Rc::new(Browser::new(js.clone().unchecked_into()))),
            send,
        )?));
        let root = SPARE_ROOTS.with_borrow_mut(Vec::pop).unwrap_or_else(|| {
            let container = js.new_container();
            (
                container.clone(),
                Renderer::<Root>::with_root(container).render(),
            )
        });
        js.attach(&root.0);
        root.1.send_message(Some(AppProps { link: link.clone() }));
        Some(Self { root, link })
    }

    pub fn resize(&self, narrow: bool) {
        self.link.send(Message::Narrow(narrow));
    }

    pub fn refresh(&self) {
        self.link.send(Message::Refresh);
    }

    pub fn loaded(&self) {
        self.link.send(Message::Loaded);
    }

    pub fn hand_over(&self) -> Option<String> {
        Some(self.link.scope.get()?.get_component()?.shell.hand_over())
    }

    pub fn destroy(self) {
        self.root.1.send_message(None);
        self.root.0.remove();
        SPARE_ROOTS.with_borrow_mut(|roots| roots.push(self.root));
    }
}

/// Exports an app with this catalog to JavaScript, as `www/element/files.ts` declares it, with any further methods.
/// It is a macro because the exports must be in each bin: in the library they would be in every download.
#[macro_export]
macro_rules! export_app {
    ($catalog:expr, { $($methods:tt)* }) => {
        use wasm_bindgen::prelude::*;

        #[wasm_bindgen]
        pub struct Mounted($crate::ui::Widget);

        #[wasm_bindgen]
        impl Mounted {
            pub fn open(host: $crate::web::browser::JsHost, start: &str, narrow: bool) -> Option<Mounted> {
                $crate::ui::Widget::open(host, &$catalog, start, narrow).map(Self)
            }

            pub fn resize(&self, narrow: bool) {
                self.0.resize(narrow);
            }

            pub fn refresh(&self) {
                self.0.refresh();
            }

            $($methods)*

            pub fn destroy(self) {
                self.0.destroy();
            }
        }
    };
}
