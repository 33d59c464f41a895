//! The first download: the shell and the cue table.

use nextcue::ui::{Widget, pages};
use nextcue::web::host::Host;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Mounted(Widget);

#[wasm_bindgen]
impl Mounted {
    #[wasm_bindgen(constructor)]
    pub fn new(container: web_sys::Element, host: Host, narrow: bool) -> Self {
        Self(Widget::mount(container, host, &pages::table::PAGE, narrow))
    }

    #[wasm_bindgen(js_name = setNarrow)]
    pub fn set_narrow(&self, narrow: bool) {
        self.0.set_narrow(narrow);
    }

    pub fn destroy(self) {
        self.0.destroy();
    }
}

fn main() {}
