//! An API call running in a worker.

use super::host::Host;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

pub enum Report {
    /// The share done, from 0 to 1.
    Progress(f64),
    /// The result, in JSON.
    Done(String),
    Failed(String),
}

/// Dropping it cancels the job, and no report follows. So a stale result never replaces a newer one.
pub struct Job {
    cancel: Function,
    _listener: Closure<dyn Fn(String, JsValue)>,
}

impl Job {
    pub fn start(
        host: &Host,
        call: &str,
        request: &str,
        file: Option<&Blob>,
        report: Box<dyn Fn(Report)>,
    ) -> Self {
        let listener = Closure::new(move |kind: String, value: JsValue| {
            report(match kind.as_str() {
                "progress" => Report::Progress(value.as_f64().unwrap_or(0.0)),
                "done" => Report::Done(value.as_string().unwrap_or_default()),
                _ => Report::Failed(value.as_string().unwrap_or_default()),
            });
        });
        Self {
            cancel: host.run(call, request, file, &listener),
            _listener: listener,
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        // Cancelling only stops a worker, which cannot throw.
        let _ = self.cancel.call0(&JsValue::NULL);
    }
}
