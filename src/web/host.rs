//! The JavaScript side of one widget: its surroundings and its workers. `www/host.ts` implements it.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    pub fn root(this: &Host) -> ShadowRoot;

    /// Whether the widget is the whole page, rather than a guest in someone else's.
    #[wasm_bindgen(method, getter, js_name = ownsPage)]
    pub fn owns_page(this: &Host) -> bool;

    /// Runs an API call in a worker. Calling the function that it returns cancels the job.
    #[wasm_bindgen(method)]
    pub fn run(
        this: &Host,
        call: &str,
        request: &str,
        listener: &Closure<dyn Fn(String, JsValue)>,
    ) -> Function;
}
