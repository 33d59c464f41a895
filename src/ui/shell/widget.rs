//! One running app, as JavaScript holds it.

use super::app::{App, AppProps, Message};
use crate::ui::state::Catalog;
use crate::web::host::Host;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use web_sys::Element;
use yew::html::Scope;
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
    app: Rc<OnceCell<Scope<App>>>,
}

impl Widget {
    /// Draws the app in the host's shadow root, in place of what is there.
    pub fn mount(host: Host, catalog: &'static Catalog, narrow: bool) -> Self {
        let root = SPARE_ROOTS.with_borrow_mut(Vec::pop).unwrap_or_else(|| {
            let container = host.new_container();
            (
                container.clone(),
                Renderer::<Root>::with_root(container).render(),
            )
        });
        host.attach(&root.0);
        let app = Rc::default();
        root.1.send_message(Some(AppProps {
            scope: Rc::clone(&app),
            host,
            catalog,
            narrow,
        }));
        Self { root, app }
    }

    pub fn resize(&self, narrow: bool) {
        self.app
            .get()
            .inspect(|app| app.send_message(Message::Narrow(narrow)));
    }

    pub fn refresh(&self) {
        self.app
            .get()
            .inspect(|app| app.send_message(Message::Refresh));
    }

    pub fn hand_over(&self) -> Option<String> {
        self.app.get()?.get_component()?.start.hand_over()
    }

    pub fn destroy(self) {
        self.root.1.send_message(None);
        self.root.0.remove();
        SPARE_ROOTS.with_borrow_mut(|roots| roots.push(self.root));
    }
}

/// Exports an app with this catalog to JavaScript, as `www/element/files.ts` declares it.
/// It is a macro because the exports must be in each bin: in the library they would be in every download.
#[macro_export]
macro_rules! export_app {
    ($catalog:expr) => {
        use wasm_bindgen::prelude::*;

        #[wasm_bindgen]
        pub struct Mounted($crate::ui::Widget);

        #[wasm_bindgen]
        impl Mounted {
            #[wasm_bindgen(constructor)]
            pub fn new(host: $crate::web::host::Host, narrow: bool) -> Self {
                Self($crate::ui::Widget::mount(host, &$catalog, narrow))
            }

            pub fn resize(&self, narrow: bool) {
                self.0.resize(narrow);
            }

            pub fn refresh(&self) {
                self.0.refresh();
            }

            #[wasm_bindgen(js_name = handOver)]
            pub fn hand_over(&self) -> Option<String> {
                self.0.hand_over()
            }

            pub fn destroy(self) {
                self.0.destroy();
            }
        }
    };
}
