//! The frame around a page: its title, its examples, and undo.

mod app;
mod view;

use super::state::Page;
use crate::web::host::Host;
use app::{App, AppProps, Message};
use yew::{AppHandle, Renderer};

/// One running app.
pub struct Widget(AppHandle<App>);

impl Widget {
    pub fn mount(
        container: web_sys::Element,
        host: Host,
        page: &'static Page,
        narrow: bool,
    ) -> Self {
        Self(
            Renderer::<App>::with_root_and_props(container, AppProps { host, page, narrow })
                .render(),
        )
    }

    pub fn set_narrow(&self, narrow: bool) {
        self.0.send_message(Message::Narrow(narrow));
    }

    pub fn destroy(self) {
        self.0.destroy();
    }
}
