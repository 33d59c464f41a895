//! The frame around a page: its title, examples, undo, autosave and lesson.

mod app;
mod open;
mod start;
mod view;

use super::state::Catalog;
use crate::web::host::Host;
use app::{App, AppProps, Message};
use yew::{AppHandle, Renderer};

/// One running app.
pub struct Widget(AppHandle<App>);

impl Widget {
    pub fn mount(
        container: web_sys::Element,
        host: Host,
        catalog: &'static Catalog,
        narrow: bool,
    ) -> Self {
        Self(
            Renderer::<App>::with_root_and_props(
                container,
                AppProps {
                    host,
                    catalog,
                    narrow,
                },
            )
            .render(),
        )
    }

    pub fn resize(&self, narrow: bool) {
        self.0.send_message(Message::Narrow(narrow));
    }

    pub fn refresh(&self) {
        self.0.send_message(Message::Refresh);
    }

    pub fn hand_over(&self) -> Option<String> {
        self.0.get_component()?.start.hand_over()
    }

    pub fn destroy(self) {
        self.0.destroy();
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
            pub fn new(
                container: web_sys::Element,
                host: $crate::web::host::Host,
                narrow: bool,
            ) -> Self {
                Self($crate::ui::Widget::mount(
                    container, host, &$catalog, narrow,
                ))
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
