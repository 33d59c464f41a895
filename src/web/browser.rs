//! A widget's surroundings in a browser. `www/element/host.ts` is the JavaScript side of it.

use super::host::{
    Attributes, Course, CourseRecord, CourseReport, Download, OnFailure, Setting, Surroundings,
};
use super::job::{Data, Failure, HeldFile, Job, Refusal, Report, RunningJob};
use super::random;
use crate::document::{Area, Location, PageId, SaveStatus, Storage};
use crate::json::to_json;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, File, ShadowRoot};

#[wasm_bindgen]
extern "C" {
    pub type JsHost;

    #[wasm_bindgen(method, getter)]
    fn root(this: &JsHost) -> ShadowRoot;
    #[wasm_bindgen(method, getter, js_name = ownsPage)]
    fn owns_page(this: &JsHost) -> bool;
    #[wasm_bindgen(method, getter, js_name = hasTravelled)]
    fn has_travelled(this: &JsHost) -> bool;
    #[wasm_bindgen(method, getter, js_name = hasAddressBar)]
    fn has_address_bar(this: &JsHost) -> bool;
    #[wasm_bindgen(method, getter)]
    fn site(this: &JsHost) -> String;
    #[wasm_bindgen(method, getter, js_name = frameAddress)]
    fn frame_address(this: &JsHost) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn widget(this: &JsHost) -> String;
    #[wasm_bindgen(method, getter, js_name = formerWidget)]
    fn former_widget(this: &JsHost) -> String;
    #[wasm_bindgen(method)]
    fn attribute(this: &JsHost, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = localTime)]
    fn local_time(this: &JsHost, time: f64) -> String;

    #[wasm_bindgen(method, js_name = newContainer)]
    pub fn new_container(this: &JsHost) -> Element;
    /// Makes the container the shadow root's only child.
    #[wasm_bindgen(method)]
    pub fn attach(this: &JsHost, container: &Element);

    #[wasm_bindgen(method)]
    fn show(this: &JsHost, json: &str, page: &str, title: &str, is_at_address: bool);
    #[wasm_bindgen(method)]
    fn announce(this: &JsHost, advice: Option<String>);
    #[wasm_bindgen(method)]
    fn fetch(this: &JsHost, piece: &str, on_end: JsValue);
    #[wasm_bindgen(method)]
    fn go(this: &JsHost, page: &str, document: Option<String>);
    #[wasm_bindgen(method)]
    fn speak(this: &JsHost, language: &str, on_failure: JsValue);

    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(task: JsValue);
    #[wasm_bindgen(method)]
    fn hold(this: &JsHost, file: &File) -> u32;
    /// `data` is a held file's id, or a text. Calling the function that it returns cancels the job.
    #[wasm_bindgen(method)]
    fn run(
        this: &JsHost,
        call: &str,
        request: &str,
        data: JsValue,
        reading: Option<String>,
        listener: &Closure<dyn Fn(String, JsValue, Option<String>)>,
    ) -> Function;

    #[wasm_bindgen(method)]
    fn copy(this: &JsHost, text: &str) -> bool;
    #[wasm_bindgen(method, js_name = chartText)]
    fn chart_text(this: &JsHost, selector: &str) -> String;
    #[wasm_bindgen(method, js_name = downloadText)]
    fn download_text(this: &JsHost, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = downloadPng)]
    fn download_png(this: &JsHost, name: &str, selector: &str, on_failure: JsValue);
    #[wasm_bindgen(method, js_name = downloadHtml)]
    fn download_html(this: &JsHost, name: &str, title: &str, fragment: &str, on_failure: JsValue);

    #[wasm_bindgen(method, js_name = downloadScorm)]
    fn download_scorm(this: &JsHost, name: &str, title: &str, fragment: &str, on_failure: JsValue);
    /// The listener is given a code's text, or else why there can be none. Calling the function that it returns stops the camera.
    #[wasm_bindgen(method)]
    fn scan(this: &JsHost, selector: &str, listener: &Closure<dyn Fn(bool, String)>) -> Function;

    /// `www/element/scorm.ts` implements it.
    type JsCourse;

    #[wasm_bindgen(method, getter)]
    fn course(this: &JsHost) -> Option<JsCourse>;
    #[wasm_bindgen(method, getter, js_name = isConnected)]
    fn is_connected(this: &JsCourse) -> bool;
    #[wasm_bindgen(method, getter)]
    fn learner(this: &JsCourse) -> String;
    #[wasm_bindgen(method, getter)]
    fn codes(this: &JsCourse) -> String;
    #[wasm_bindgen(method, getter, js_name = hasMark)]
    fn has_mark(this: &JsCourse) -> bool;
    #[wasm_bindgen(method, getter, js_name = isForCredit)]
    fn is_for_credit(this: &JsCourse) -> bool;
    #[wasm_bindgen(method)]
    fn report(
        this: &JsCourse,
        codes: &str,
        hand_ins: Vec<String>,
        seconds: f64,
        mark: Option<f64>,
    ) -> bool;

    /// `www/element/storage.ts` implements it.
    type JsArea;

    #[wasm_bindgen(method, getter)]
    fn device(this: &JsHost) -> JsArea;
    #[wasm_bindgen(method, getter)]
    fn tab(this: &JsHost) -> JsArea;
    #[wasm_bindgen(method)]
    fn read(this: &JsArea, key: &str) -> Option<String>;
    /// Returns the name of the browser's error, if there is one.
    #[wasm_bindgen(method)]
    fn write(this: &JsArea, key: &str, text: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn remove(this: &JsArea, key: &str);
    #[wasm_bindgen(method)]
    fn keys(this: &JsArea) -> Vec<String>;
}

pub struct Browser {
    js: JsHost,
    setting: Setting,
}

impl Browser {
    pub fn new(js: JsHost) -> Self {
        let setting = Setting {
            owns_page: js.owns_page(),
            has_travelled: js.has_travelled(),
            site: js.site(),
            frame_address: js.frame_address(),
            course: match js.course() {
                None => Course::None,
                Some(course) if course.is_connected() => Course::Connected,
                Some(_) => Course::Missing,
            },
            location: Location {
                widget: js.widget(),
                former_widget: js.former_widget(),
                has_address_bar: js.has_address_bar(),
            },
        };
        Self { js, setting }
    }

    fn area(&self, area: Area) -> JsArea {
        match area {
            Area::Device => self.js.device(),
            Area::Tab => self.js.tab(),
        }
    }
}

impl Storage for Browser {
    fn read(&self, area: Area, key: &str) -> Option<String> {
        self.area(area).read(key)
    }

    fn write(&self, area: Area, key: &str, text: &str) -> SaveStatus {
        match self.area(area).write(key, text).as_deref() {
            None => SaveStatus::Saved,
            Some("QuotaExceededError") => SaveStatus::Full,
            Some(_) => SaveStatus::Forbidden,
        }
    }

    fn remove(&self, key: &str) {
        self.js.device().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.js.device().keys()
    }

    fn now(&self) -> f64 {
        js_sys::Date::now()
    }

    fn fresh_number(&self) -> u64 {
        random::fresh_number()
    }
}

impl Surroundings for Browser {
    fn root(&self) -> Option<ShadowRoot> {
        Some(self.js.root())
    }

    fn setting(&self) -> &Setting {
        &self.setting
    }

    fn attributes(&self) -> Attributes {
        Attributes {
            theme: self.js.attribute("theme"),
            locked: self.js.attribute("locked"),
            show: self.js.attribute("show"),
        }
    }

    fn prefers_less_motion(&self) -> bool {
        let query = web_sys::window()
            .and_then(|window| window.match_media("(prefers-reduced-motion)").ok()?);
        query.is_some_and(|query| query.matches())
    }

    fn local_time(&self, time: f64) -> String {
        self.js.local_time(time)
    }

    fn show(&self, json: &str, page: PageId, title: &str, is_at_address: bool) {
        self.js.show(json, page.into_str(), title, is_at_address);
    }

    fn announce(&self, advice: Option<String>) {
        self.js.announce(advice);
    }

    fn fetch(&self, piece: &str, on_end: Box<dyn FnOnce(Option<String>)>) {
        self.js.fetch(piece, Closure::once_into_js(on_end));
    }

    fn go(&self, page: PageId, document: Option<String>) {
        self.js.go(page.into_str(), document);
    }

    fn speak(&self, language: &str, on_failure: OnFailure) {
        self.js.speak(language, Closure::once_into_js(on_failure));
    }

    fn later(&self, task: Box<dyn FnOnce()>) {
        set_timeout(Closure::once_into_js(task));
    }

    fn hold(&self, file: &File) -> HeldFile {
        HeldFile {
            id: self.js.hold(file),
            name: file.name(),
            size: file.size(),
        }
    }

    fn run(&self, job: &Job, hear: Box<dyn Fn(Report)>) -> RunningJob {
        let listener = Closure::new(
            move |kind: String, value: JsValue, message: Option<String>| {
                let text = || value.as_string().unwrap_or_default();
                hear(match kind.as_str() {
                    "progress" => Report::Progress(value.as_f64().unwrap_or(0.0)),
                    "done" => Report::Done(text()),
                    "refused" => Report::Failed(Failure::Refused(Refusal {
                        json: text(),
                        message: message.unwrap_or_default(),
                    })),
                    _ => Report::Failed(Failure::Broken(text())),
                });
            },
        );
        let file = match &job.data {
            None => JsValue::UNDEFINED,
            Some(Data::File(file)) => file.id.into(),
            Some(Data::Text(text)) => JsValue::from_str(text),
        };
        let cancel = self.js.run(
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

    fn copy(&self, text: &str) -> bool {
        self.js.copy(text)
    }

    fn chart_text(&self, selector: &str) -> String {
        self.js.chart_text(selector)
    }

    fn download(&self, name: &str, content: Download, on_failure: OnFailure) {
        match content {
            Download::Text(text) => self.js.download_text(name, &text),
            Download::Png(selector) => {
                self.js
                    .download_png(name, &selector, Closure::once_into_js(on_failure))
            }
            Download::Html { title, fragment } => {
                self.js
                    .download_html(name, &title, &fragment, Closure::once_into_js(on_failure))
            }
            Download::Scorm { title, fragment } => {
                self.js
                    .download_scorm(name, &title, &fragment, Closure::once_into_js(on_failure))
            }
        }
    }

    fn scan(&self, selector: &str, hear: Box<dyn Fn(Result<String, String>)>) -> RunningJob {
        let listener = Closure::new(move |is_code: bool, text: String| {
            hear(if is_code { Ok(text) } else { Err(text) })
        });
        let stop = self.js.scan(selector, &listener);
        RunningJob::new(move || {
            // Stopping a camera cannot throw.
            let _ = stop.call0(&JsValue::NULL);
            drop(listener);
        })
    }

    fn course_record(&self) -> Option<CourseRecord> {
        let course = self.js.course().filter(JsCourse::is_connected)?;
        Some(CourseRecord {
            learner: course.learner(),
            codes: course.codes(),
            has_mark: course.has_mark(),
            is_for_credit: course.is_for_credit(),
        })
    }

    fn report_to_course(&self, report: &CourseReport) -> bool {
        let course = self.js.course();
        course.is_some_and(|course| {
            course.report(
                &report.codes,
                report.hand_ins.clone(),
                report.seconds,
                report.mark,
            )
        })
    }
}
