//! The whole API without the page, for workers and the npm package.

use js_sys::Function;
use nextcue::api::{self, Invalid, from_json};
use nextcue::web::values::to_js;
use wasm_bindgen::prelude::*;

/// Runs the call of this name on a request in JSON, and on a file if it takes one.
/// `progress` is told the share done of a long job.
///
/// # Errors
/// Throws an `Error` that names the field at fault.
#[wasm_bindgen]
pub fn call(
    name: &str,
    request: &str,
    file: Option<Vec<u8>>,
    progress: Option<Function>,
) -> Result<JsValue, JsError> {
    let mut report = |share: f64| {
        if let Some(progress) = &progress {
            // A listener that throws is no reason to give up the job.
            let _ = progress.call1(&JsValue::NULL, &share.into());
        }
    };
    let file = &file.unwrap_or_default();
    Ok(match name {
        "advise" => to_js(&api::advise(&from_json(request)?)?),
        "outlook" => to_js(&api::outlook(&from_json(request)?, &mut report)?),
        "encodeLink" => to_js(&api::encode_link(&from_json(request)?)?),
        "decodeLink" => to_js(&api::decode_link(&from_json(request)?)?),
        "readTable" => to_js(&api::read_table(&from_json(request)?, file)?),
        "openFile" => to_js(&api::open_file(&from_json(request)?, file)?),
        "openAsDocument" => {
            api::to_json(&api::open_as_document(&from_json(request)?, file)?).into()
        }
        _ => return Err(Invalid::new(name, "is not a call").into()),
    })
}

fn main() {}
