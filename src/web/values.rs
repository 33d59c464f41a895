//! Results and errors as plain JavaScript values.

use crate::api::{Encoding, Invalid};
use crate::json::to_json;
use serde::Serialize;
use wasm_bindgen::JsValue;

/// Plain objects and arrays, with `null` for what is missing.
pub struct PlainObjects;

impl Encoding for PlainObjects {
    type Output = JsValue;

    fn encode(result: &impl Serialize) -> JsValue {
        result
            .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
            .expect("results hold only text, numbers, lists and records")
    }
}

/// An `Error` in the API's words. Its `cause` is the refusal itself in JSON, which a worker sends on to the page.
pub fn to_error(refusal: Invalid) -> JsValue {
    let error = js_sys::Error::new(&refusal.to_string());
    error.set_cause(&to_json(&refusal).into());
    error.into()
}
