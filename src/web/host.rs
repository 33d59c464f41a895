//! The JavaScript side of one widget: its surroundings, storage and workers. `www/element/host.ts` implements it.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Element, ShadowRoot};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    pub fn root(this: &Host) -> ShadowRoot;

    /// Whether the widget is the whole page, rather than a guest in someone else's.
    #[wasm_bindgen(method, getter, js_name = ownsPage)]
    pub fn owns_page(this: &Host) -> bool;

    #[wasm_bindgen(method, js_name = newContainer)]
    pub fn new_container(this: &Host) -> Element;

    /// Makes the container the shadow root's only child.
    #[wasm_bindgen(method)]
    pub fn attach(this: &Host, container: &Element);

    #[wasm_bindgen(method, getter)]
    pub fn store(this: &Host) -> Store;

    /// A field of what the widget opens with; or `theme`, `locked`, `site`, or `framed` (the frame's address).
    #[wasm_bindgen(method)]
    pub fn setting(this: &Host, name: &str) -> Option<String>;

    /// Tells the host which document is on show.
    #[wasm_bindgen(method)]
    pub fn show(this: &Host, document: &str, title: &str);

    /// Fires the element's `ready` event the first time, and `advice` if there is any.
    #[wasm_bindgen(method)]
    pub fn announce(this: &Host, advice: Option<String>);

    /// Swaps this bundle for the full one, which is told the `intent`. `on_failure` is given the reason.
    #[wasm_bindgen(method, js_name = loadEverything)]
    pub fn load_everything(this: &Host, intent: &str, on_failure: &JsValue);

    /// Shows another page, with a document or else with its own saved work.
    #[wasm_bindgen(method)]
    pub fn go(this: &Host, page: &str, document: Option<String>);

    /// Runs an API call in a worker. Calling the function that it returns cancels the job.
    #[wasm_bindgen(method)]
    pub fn run(
        this: &Host,
        call: &str,
        request: &str,
        file: Option<&Blob>,
        listener: &Closure<dyn Fn(String, JsValue)>,
    ) -> Function;

    /// Says whether the browser allowed it.
    #[wasm_bindgen(method)]
    pub fn copy(this: &Host, text: &str) -> bool;

    /// The chart that matches the selector, as an SVG file.
    #[wasm_bindgen(method, js_name = chartText)]
    pub fn chart_text(this: &Host, selector: &str) -> String;

    /// `content` is the text itself (`text`), a chart's selector (`png`), or a link's fragment (`html`).
    #[wasm_bindgen(method)]
    pub fn download(
        this: &Host,
        kind: &str,
        name: &str,
        content: &str,
        title: &str,
        on_failure: &JsValue,
    );

    /// Autosave. `www/element/store.ts` implements it.
    pub type Store;

    #[wasm_bindgen(method)]
    pub fn resume(this: &Store, start: &str) -> Option<String>;

    #[wasm_bindgen(method)]
    pub fn open(this: &Store, id: &str, work: usize) -> Option<String>;

    #[wasm_bindgen(method)]
    pub fn read(this: &Store, id: &str) -> Option<String>;

    /// Returns `saved`, `full` or `forbidden`.
    #[wasm_bindgen(method)]
    pub fn save(this: &Store, work: usize, edited: bool, document: &str) -> String;

    #[wasm_bindgen(method)]
    pub fn list(this: &Store, page: &str) -> String;

    #[wasm_bindgen(method, js_name = toggleDeleted)]
    pub fn toggle_deleted(this: &Store, id: &str);
}

/// A function for the host to call, at most once, with the reason for a failure.
pub fn on_failure(report: Box<dyn FnOnce(String)>) -> JsValue {
    Closure::once_into_js(report)
}
