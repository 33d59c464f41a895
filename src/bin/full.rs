//! The same app with every page and panel.

use nextcue::ui::Widget;
use nextcue::ui::pages::EVERYTHING;
use nextcue::web::browser::JsHost;

nextcue::export_app!(EVERYTHING, {
    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(host: JsHost, handover: &str, narrow: bool) -> Option<Mounted> {
        Widget::take_over(host, &EVERYTHING, handover, narrow).map(Self)
    }

    pub fn loaded(&self) {
        self.0.loaded();
    }
});

fn main() {}
