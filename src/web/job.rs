//! An API call for a worker, and what is heard of it.

use crate::api::{FileOptions, Invalid};
use crate::json::from_stored_json;
use std::rc::Rc;

/// A file that the user chose. The host holds the file itself.
#[derive(Clone, Debug, PartialEq)]
pub struct HeldFile {
    pub id: u32,
    pub name: String,
    pub size: f64,
}

#[derive(Clone, PartialEq)]
pub enum Data {
    File(HeldFile),
    Text(Rc<str>),
}

#[derive(Clone, PartialEq)]
pub struct Job {
    pub call: &'static str,
    /// In JSON.
    pub request: Rc<str>,
    pub data: Option<Data>,
    /// How to read the data as past cases.
    pub reading: Option<FileOptions>,
}

pub enum Report {
    /// The share done, from 0 to 1.
    Progress(f64),
    /// The result, in JSON.
    Done(String),
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Refused(Refusal),
    /// The worker or its piece did not arrive, or did not run.
    Broken(String),
    /// By the user.
    Stopped,
}

/// An [`Invalid`] as it came from a worker. It is read only where a refusal is expected, which spares the first page its reader.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub json: String,
    /// In the API's words, which the page shows only as a technical detail.
    pub message: String,
}

impl Refusal {
    pub fn read(&self) -> Invalid {
        from_stored_json(&self.json).expect("the worker writes its refusals")
    }
}

/// Dropping it cancels the job, and no report follows. So a stale result never replaces a newer one.
pub struct RunningJob(Option<Box<dyn FnOnce()>>);

impl RunningJob {
    pub fn new(cancel: impl FnOnce() + 'static) -> Self {
        Self(Some(Box::new(cancel)))
    }
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        if let Some(cancel) = self.0.take() {
            cancel();
        }
    }
}
