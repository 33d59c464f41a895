//! The whole API without the page, for workers and the npm package.

use js_sys::Function;
use nextcue::api::{self, Invalid, from_json};
use nextcue::web::values::to_js;
use wasm_bindgen::prelude::*;

/// Runs the call of this name on a request in JSON. `progress` is told the share done of a long job.
///
/// # Errors
/// Throws an `Error` that names the field at fault.
#[wasm_bindgen]
pub fn call(name: &str, request: &str, progress: Option<Function>) -> Result<JsValue, JsError> {
    let mut report = |share: f64| {
        if let Some(progress) = &progress {
            // A listener that throws is no reason to give up the job.
            let _ = progress.call1(&JsValue::NULL, &share.into());
        }
    };
    Ok(match name {
        "advise" => to_js(&api::advise(&from_json(request)?)?),
        "outlook" => to_js(&api::outlook(&from_json(request)?, &mut report)?),
        _ => return Err(Invalid::new(name, "is not a call").into()),
    })
}

fn main() {}
