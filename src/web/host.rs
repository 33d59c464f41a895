//! What one widget may ask of its surroundings. `browser.rs` provides it on a page, and the tests have their own.

use super::job::{HeldFile, Job, Report, RunningJob};
use crate::document::{Location, PageId, Storage};
use serde::Deserialize;
use std::rc::Rc;
use web_sys::{File, ShadowRoot};

/// Is told why something failed, at most once.
pub type OnFailure = Box<dyn FnOnce(String)>;

pub trait Surroundings: Storage {
    /// `None` where nothing is drawn on a screen.
    fn root(&self) -> Option<ShadowRoot>;
    fn setting(&self) -> &Setting;
    fn attributes(&self) -> Attributes;
    fn prefers_less_motion(&self) -> bool;
    /// A time in milliseconds since 1970, in the user's own format.
    fn local_time(&self, time: f64) -> String;

    /// Tells the host which document is on show, and whether that belongs at the address which was opened.
    fn show(&self, json: &str, page: PageId, title: &str, is_at_address: bool);
    /// Fires the element's `ready` event the first time, and `advice` if there is any.
    fn announce(&self, advice: Option<String>);
    /// Downloads the piece of this name. `on_end` is told why that failed, if it did.
    fn fetch(&self, piece: &str, on_end: Box<dyn FnOnce(Option<String>)>);
    /// Shows another page, with a document as new work, or else with what was last shown on it.
    fn go(&self, page: PageId, document: Option<String>);
    /// Opens the same work again, in the language with this code, once that has been fetched.
    fn speak(&self, language: &str, on_failure: OnFailure);

    /// Runs a task once the browser has had its turn.
    fn later(&self, task: Box<dyn FnOnce()>);
    fn hold(&self, file: &File) -> HeldFile;
    fn run(&self, job: &Job, hear: Box<dyn Fn(Report)>) -> RunningJob;

    /// Says whether the browser allowed it.
    fn copy(&self, text: &str) -> bool;
    /// The chart that matches the selector, as an SVG file.
    fn chart_text(&self, selector: &str) -> String;
    fn download(&self, name: &str, content: Download, on_failure: OnFailure);

    /// Shows the camera in the video element that matches the selector, and hears the text of each QR code, or why it cannot.
    fn scan(&self, selector: &str, hear: Box<dyn Fn(Result<String, String>)>) -> RunningJob;
    /// `None` unless a course system has opened the widget.
    fn course_record(&self) -> Option<CourseRecord>;
    /// Says whether the course system seemed to take it. Some say so whatever happened.
    fn report_to_course(&self, report: &CourseReport) -> bool;
}

/// What a course system has said of the student.
#[derive(Clone, Default)]
pub struct CourseRecord {
    /// Tells this student in this activity from all others. It is empty if the course system names nobody.
    pub learner: String,
    /// As it had them at the start of this visit, or as they were reported since.
    pub codes: String,
    /// It had a mark at the start of this visit, which is the only proof that one has arrived.
    pub has_mark: bool,
    /// Not in a preview or a review.
    pub is_for_credit: bool,
}

pub struct CourseReport {
    /// To resume from.
    pub codes: String,
    /// The codes of the finished attempts.
    pub hand_ins: Vec<String>,
    pub seconds: f64,
    /// From 0 to 100.
    pub mark: Option<f64>,
}

/// Whether the widget came in a SCORM package.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Course {
    #[default]
    None,
    Connected,
    /// It did, but no course system has opened it.
    Missing,
}

/// Where the widget stands, which stays the same for as long as it runs.
#[derive(Clone, Default)]
pub struct Setting {
    /// It is the whole page, and not a guest in someone else's.
    pub owns_page: bool,
    /// The user has left the page that a guest's host chose.
    pub has_travelled: bool,
    /// The address that links are made from.
    pub site: String,
    /// Its own address, if it is the whole of a frame.
    pub frame_address: Option<String>,
    pub location: Location,
    pub course: Course,
}

/// The element's attributes that apply without a restart, as they are written.
#[derive(Clone, Default)]
pub struct Attributes {
    pub theme: Option<String>,
    pub locked: Option<String>,
    pub show: Option<String>,
}

/// What a widget is asked to open. `www/element/start.ts` writes it.
#[derive(Clone, Default, Deserialize)]
pub struct Start {
    /// As the address or the element names it.
    pub page: Option<String>,
    pub content: Option<Content>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Content {
    Example(String),
    /// A link's fragment.
    Link(String),
    /// The document in the element's `src`.
    File(String),
    /// The document that a program gave. Earlier work on it is not resumed.
    Given(String),
    /// A document that another page sent here, as new work.
    Carried(String),
}

pub enum Download {
    Text(String),
    /// Of the chart that matches this selector.
    Png(String),
    /// The app in one file, which opens on the link with this fragment.
    Html {
        title: String,
        fragment: String,
    },
    /// That file in a SCORM 1.2 package.
    Scorm {
        title: String,
        fragment: String,
    },
}

#[derive(Clone)]
pub struct Host(pub Rc<dyn Surroundings>);

impl Host {
    pub fn owns_page(&self) -> bool {
        self.setting().owns_page
    }

    /// A SCORM package is its one lesson, and opens no other work.
    pub fn is_package(&self) -> bool {
        self.setting().course != Course::None
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.0
    }
}

impl PartialEq for Host {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl std::ops::Deref for Host {
    type Target = dyn Surroundings;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}
