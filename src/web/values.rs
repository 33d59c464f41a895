//! Rust values as plain JavaScript ones.

use serde::Serialize;
use wasm_bindgen::JsValue;

/// Plain objects and arrays, with `null` for what is missing.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .expect("results hold only text, numbers, lists and records")
}
