//! The JavaScript side of one widget: its surroundings, storage and workers. `www/element/host.ts` implements it.

use super::job::{Data, Failure, HeldFile, Job, Report, RunningJob};
use crate::api::{from_stored_json, to_json};
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, File, ShadowRoot};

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

    /// Calling the function that it returns cancels the job. `file` is a held file's id, or a text.
    #[wasm_bindgen(method, js_name = run)]
    fn start_job(
        this: &Host,
        call: &str,
        request: &str,
        file: JsValue,
        reading: Option<String>,
        listener: &Closure<dyn Fn(String, JsValue)>,
    ) -> Function;

    #[wasm_bindgen(method, js_name = hold)]
    fn hold_file(this: &Host, file: &File) -> u32;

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

impl Host {
    pub fn prefers_less_motion(&self) -> bool {
        super::dom::prefers_less_motion()
    }

    pub fn hold(&self, file: &File) -> HeldFile {
        HeldFile {
            id: self.hold_file(file),
            name: file.name(),
            size: file.size(),
        }
    }

    pub fn run(&self, job: &Job, hear: Box<dyn Fn(Report)>) -> RunningJob {
        let listener = Closure::new(move |kind: String, value: JsValue| {
            let text = || value.as_string().unwrap_or_default();
            hear(match kind.as_str() {
                "progress" => Report::Progress(value.as_f64().unwrap_or(0.0)),
                "done" => Report::Done(text()),
                "refused" => Report::Failed(
                    from_stored_json(&text())
                        .map_or_else(|_| Failure::Broken(text()), Failure::Refused),
                ),
                _ => Report::Failed(Failure::Broken(text())),
            });
        });
        let file = match &job.data {
            None => JsValue::UNDEFINED,
            Some(Data::File(file)) => file.id.into(),
            Some(Data::Text(text)) => JsValue::from_str(text),
        };
        let cancel = self.start_job(
            job.call,
            &job.request,
            file,
            job.reading.as_ref().map(to_json),
            &listener,
        );
        RunningJob::new(move || {
            // Cancelling only stops a worker, which cannot throw.
            let _ = cancel.call0(&JsValue::NULL);
            drop(listener);
        })
    }
}
