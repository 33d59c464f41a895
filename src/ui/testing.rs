//! A widget's surroundings without a browser, and drawing as text.

use crate::api::Attachment;
use crate::document::{Area, Location, PageId, SaveStatus, Storage};
use crate::json::to_json;
use crate::ui::state::Page;
use crate::web::host::{
    Attributes, CourseRecord, CourseReport, Download, Host, OnFailure, Setting, Surroundings,
};
use crate::web::job::{Data, Failure, HeldFile, Job, Refusal, Report, RunningJob};
use crate::web::piece::ABSENT;
use crate::web::worker::answerer;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use yew::prelude::*;

pub type Texts = Rc<RefCell<BTreeMap<String, String>>>;

/// What all the tabs of one browser share.
#[derive(Clone, Default)]
pub struct Device {
    pub storage: Texts,
    /// It serves as the clock and as the source of fresh numbers.
    ticks: Rc<Cell<u64>>,
}

impl Device {
    fn tick(&self) -> u64 {
        self.ticks.set(self.ticks.get() + 1);
        self.ticks.get()
    }
}

/// What a course system's server has of one attempt at an activity.
#[derive(Clone, Default)]
pub struct Track {
    pub codes: String,
    pub mark: Option<f64>,
    pub hand_ins: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Network {
    #[default]
    Up,
    /// A report fails, and says so.
    Down,
    /// A report is lost, and says that it has arrived.
    Lossy,
}

/// One launch of a package by a course system.
#[derive(Default)]
pub struct Visit {
    pub record: RefCell<CourseRecord>,
    pub track: Rc<RefCell<Track>>,
    pub network: Cell<Network>,
}

pub struct Fetch {
    pub piece: String,
    pub on_end: Box<dyn FnOnce(Option<String>)>,
}

/// Its jobs end as soon as they start.
#[derive(Default)]
pub struct FakeHost {
    pub device: Device,
    pub tab: Texts,
    pub setting: Setting,
    pub attributes: Attributes,
    /// The contents of the held files, by id.
    pub files: Vec<Vec<u8>>,
    /// As the app last said.
    pub is_at_address: Cell<bool>,
    /// The pieces that have been asked for, and wait for the test to let them arrive or fail.
    pub fetches: RefCell<Vec<Fetch>>,
    pub visit: Option<Visit>,
    /// As in a sandbox. What is written lasts as long as the `device` and the `tab` that the test gave.
    pub forbids_storage: bool,
}

impl FakeHost {
    /// The site itself, in a tab.
    pub fn site(device: &Device, tab: &Texts) -> Self {
        let location = Location {
            widget: "site /".to_owned(),
            former_widget: "app".to_owned(),
            has_address_bar: true,
        };
        let setting = Setting {
            owns_page: true,
            location,
            ..Setting::default()
        };
        Self {
            device: device.clone(),
            tab: tab.clone(),
            setting,
            ..Self::default()
        }
    }

    pub fn alone() -> Host {
        Host(Rc::new(Self::site(&Device::default(), &Texts::default())))
    }

    /// Ends the one fetch that is under way, which must be of this piece.
    pub fn end_fetch(&self, piece: &str, failure: Option<&str>) {
        let [fetch] = <[Fetch; 1]>::try_from(self.fetches.take()).ok().unwrap();
        assert_eq!(fetch.piece, piece);
        ABSENT.with_borrow_mut(|absent| absent.retain(|name| *name != piece || failure.is_some()));
        (fetch.on_end)(failure.map(str::to_owned));
    }

    fn area(&self, area: Area) -> &Texts {
        match area {
            Area::Device => &self.device.storage,
            Area::Tab => &self.tab,
        }
    }
}

impl Storage for FakeHost {
    fn read(&self, area: Area, key: &str) -> Option<String> {
        self.area(area).borrow().get(key).cloned()
    }

    fn write(&self, area: Area, key: &str, text: &str) -> SaveStatus {
        self.area(area)
            .borrow_mut()
            .insert(key.to_owned(), text.to_owned());
        if self.forbids_storage {
            SaveStatus::Forbidden
        } else {
            SaveStatus::Saved
        }
    }

    fn remove(&self, key: &str) {
        self.device.storage.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.device.storage.borrow().keys().cloned().collect()
    }

    /// From a day after the samples of storage were made.
    fn now(&self) -> f64 {
        1.8e12 + 1000.0 * self.device.tick() as f64
    }

    fn fresh_number(&self) -> u64 {
        self.device.tick()
    }
}

impl Surroundings for FakeHost {
    fn root(&self) -> Option<web_sys::ShadowRoot> {
        None
    }

    fn setting(&self) -> &Setting {
        &self.setting
    }

    fn attributes(&self) -> Attributes {
        self.attributes.clone()
    }

    fn prefers_less_motion(&self) -> bool {
        true
    }

    fn local_time(&self, time: f64) -> String {
        time.to_string()
    }

    fn show(&self, _: &str, _: PageId, _: &str, is_at_address: bool) {
        self.is_at_address.set(is_at_address);
    }

    fn announce(&self, _: Option<String>) {}

    fn fetch(&self, piece: &str, on_end: Box<dyn FnOnce(Option<String>)>) {
        let piece = piece.to_owned();
        self.fetches.borrow_mut().push(Fetch { piece, on_end });
    }

    fn speak(&self, _: &str, _: OnFailure) {}

    fn later(&self, task: Box<dyn FnOnce()>) {
        task();
    }

    fn run(&self, job: &Job, hear: Box<dyn Fn(Report)>) -> RunningJob {
        let bytes = match &job.data {
            None => &[],
            Some(Data::Text(text)) => text.as_bytes(),
            Some(Data::File(file)) => &self.files[file.id as usize],
        };
        let attachment = Attachment {
            region: None,
            bytes,
            reading: job.reading.clone(),
        };
        hear(
            match answerer(job.call).get().unwrap()(&job.request, &attachment, &mut |_| {}) {
                Ok(json) => Report::Done(json),
                Err(refusal) => Report::Failed(Failure::Refused(Refusal {
                    json: to_json(&refusal),
                    message: refusal.to_string(),
                })),
            },
        );
        RunningJob::new(|| {})
    }

    fn go(&self, _: PageId, _: Option<String>) {
        unreachable!("only a browser test changes page")
    }

    fn hold(&self, _: &web_sys::File) -> HeldFile {
        unreachable!("only a browser has files to hold")
    }

    fn copy(&self, _: &str) -> bool {
        unreachable!("only a browser test copies")
    }

    fn chart_text(&self, _: &str) -> String {
        unreachable!("only a browser test exports")
    }

    fn download(&self, _: &str, _: Download, _: OnFailure) {
        unreachable!("only a browser test downloads")
    }

    fn scan(&self, _: &str, _: Box<dyn Fn(Result<String, String>)>) -> RunningJob {
        unreachable!("only a browser has a camera")
    }

    fn course_record(&self) -> Option<CourseRecord> {
        Some(self.visit.as_ref()?.record.borrow().clone())
    }

    fn report_to_course(&self, report: &CourseReport) -> bool {
        let visit = self.visit.as_ref().expect("only a package reports");
        let (mut record, mut track) = (visit.record.borrow_mut(), visit.track.borrow_mut());
        record.codes.clone_from(&report.codes);
        if record.is_for_credit && visit.network.get() == Network::Up {
            (track.codes, track.mark) = (report.codes.clone(), report.mark.or(track.mark));
            track.hand_ins.extend_from_slice(&report.hand_ins);
        }
        record.is_for_credit && visit.network.get() != Network::Down
    }
}

/// Keeps what is sent to it, for a test to pass on or to look at.
pub fn inbox<T: 'static>() -> (Callback<T>, Rc<RefCell<Vec<T>>>) {
    let messages = Rc::new(RefCell::new(Vec::new()));
    let kept = messages.clone();
    (
        Callback::from(move |message| kept.borrow_mut().push(message)),
        messages,
    )
}

#[derive(PartialEq, Properties)]
struct Props {
    html: Html,
}

#[component]
fn Drawing(props: &Props) -> Html {
    props.html.clone()
}

/// As HTML, with every component drawn. The glossary's terms are plain words again, so that a sentence stands whole.
pub fn draw(html: Html) -> String {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .build()
        .unwrap();
    let renderer =
        yew::LocalServerRenderer::<Drawing>::with_props(Props { html }).hydratable(false);
    let html = tokio::task::LocalSet::new().block_on(&runtime, renderer.render());
    let mut pieces = html.split("<span class=\"unbroken\">");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |plain, piece| {
        let (term, rest) = piece.split_once("</span>").unwrap();
        plain + &term.split(['<', '>']).step_by(2).collect::<String>() + rest
    })
}

/// Whole numbers below a bound, the same for the same seed.
pub fn seeded(seed: u32) -> impl FnMut(usize) -> usize {
    let mut generator = crate::model::numeric::random::stream(seed, 0);
    move |bound| crate::model::numeric::random::below(&mut generator, bound)
}

/// A page, drawn in a state that is given as JSON.
pub fn page_drawn(page: &Page, state: &serde_json::Value) -> String {
    let document = serde_json::json!({ "version": 1, "page": page.about.id.into_str(), "title": "Made up", "state": state });
    draw(super::shell::view_of_file(document.to_string()))
}
