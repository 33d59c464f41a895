//! The app, for pages and their workers. `www/element/built.d.ts` declares these exports.

use js_sys::Function;
use nextcue::ui::pages::CATALOG;
use nextcue::ui::{Widget, begin_speaking};
use nextcue::web::browser::JsHost;
use nextcue::web::speaker::JsSpeaker;
use nextcue::web::values::answered;
use nextcue::web::worker::answerer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Mounted(Widget);

#[wasm_bindgen]
impl Mounted {
    /// `start` is in JSON. If pieces must arrive first, this gives a list of their names instead.
    pub fn open(host: JsHost, start: &str, narrow: bool) -> JsValue {
        match Widget::open(host, &CATALOG, start, narrow) {
            Ok(widget) => Self(widget).into(),
            Err(missing) => (missing.into_iter().map(JsValue::from_str))
                .collect::<js_sys::Array>()
                .into(),
        }
    }

    pub fn resize(&self, narrow: bool) {
        self.0.resize(narrow);
    }

    pub fn refresh(&self) {
        self.0.refresh();
    }

    pub fn destroy(self) {
        self.0.destroy();
    }
}

/// Gives the program its language, once and before any widget opens.
#[wasm_bindgen]
pub fn speak(speaker: JsSpeaker) {
    begin_speaking(Box::new(speaker));
}

/// The piece that holds the call of this name.
#[wasm_bindgen(js_name = pieceOf)]
pub fn piece_of(call: &str) -> String {
    answerer(call).name.to_owned()
}

/// Answers a request in JSON with a result in JSON. The other arguments are those of [`answered`].
///
/// # Errors
/// Throws an `Error` that names the field at fault.
#[wasm_bindgen]
pub fn call(
    name: &str,
    request: &str,
    bytes: Option<Vec<u8>>,
    reading: Option<String>,
    progress: Option<Function>,
) -> Result<String, JsValue> {
    let answer = answerer(name).get().expect("its piece is linked first");
    answered(bytes, reading, progress, |attachment, progress| {
        answer(request, attachment, progress)
    })
}

fn main() {}
