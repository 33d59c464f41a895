//! A call that a worker answers: its typed request, and the state that it is in.

use crate::api::{Bytes, Call, FileOptions, Nothing, PastCases};
use crate::json::{from_stored_json, to_json};
use crate::ui::controls::button;
use crate::ui::words;
use crate::web::host::Host;
use crate::web::job::{Data, Failure, Job, Report, RunningJob};
use crate::web::worker::InWorker;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;
use yew::prelude::*;

/// In bytes. To read such a result and to draw it in one go would hold up the page.
const LARGE_RESULT: usize = 200_000;

/// Its call settles the types of the request and of the result, and whether a file must come along.
pub struct JobRequest<C>(Job, PhantomData<C>);

impl<C> Clone for JobRequest<C> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<C> From<JobRequest<C>> for Job {
    fn from(request: JobRequest<C>) -> Self {
        request.0
    }
}

impl<C: InWorker<Request: Serialize>> JobRequest<C> {
    fn with(request: &C::Request, data: Option<Data>, reading: Option<FileOptions>) -> Self {
        Self(
            Job {
                call: C::NAME,
                request: to_json(request).into(),
                data,
                reading,
            },
            PhantomData,
        )
    }

    pub fn new(_: C, request: &C::Request) -> Self
    where
        C: Call<Beside = Nothing>,
    {
        Self::with(request, None, None)
    }

    pub fn on_file(_: C, request: &C::Request, file: Data) -> Self
    where
        C: Call<Beside = Bytes>,
    {
        Self::with(request, Some(file), None)
    }

    pub fn on_cases(_: C, request: &C::Request, file: Data, reading: FileOptions) -> Self
    where
        C: Call<Beside = PastCases>,
    {
        Self::with(request, Some(file), Some(reading))
    }
}

pub enum JobState<T> {
    /// With the share done, once it has lasted long enough to report one.
    Running(Option<f64>),
    Done(Rc<T>),
    Failed(Failure),
}

type Outcome = Result<Rc<dyn Any>, Failure>;
type Parse = fn(&str) -> Outcome;

/// The place of one job at a time. It only ever gives the result of the request that was last wanted.
#[derive(Clone)]
pub struct JobSlot {
    host: Host,
    on_change: Callback<()>,
    inner: Rc<RefCell<Slot>>,
}

#[derive(Default)]
struct Slot {
    wanted: Option<(Job, Parse)>,
    running: Option<Running>,
    ended: Option<(Job, Outcome)>,
}

struct Running {
    job: Job,
    progress: Option<f64>,
    _handle: Option<RunningJob>,
}

impl Slot {
    fn wanted_job(&self) -> Option<&Job> {
        self.wanted.as_ref().map(|wanted| &wanted.0)
    }

    fn outcome(&self) -> Option<&Outcome> {
        let (job, outcome) = self.ended.as_ref()?;
        (Some(job) == self.wanted_job()).then_some(outcome)
    }

    fn end(&mut self, outcome: Outcome) {
        if let Some(running) = self.running.take() {
            self.ended = Some((running.job, outcome));
        }
    }
}

impl JobSlot {
    pub fn new(host: &Host, on_change: Callback<()>) -> Self {
        Self {
            host: host.clone(),
            on_change,
            inner: Rc::default(),
        }
    }

    /// Starts the job, unless it is running or has ended already.
    pub fn want<C: Call<Response: DeserializeOwned>>(
        &self,
        request: JobRequest<C>,
    ) -> JobState<C::Response> {
        let parse: Parse = |json| match from_stored_json::<C::Response>(json) {
            Ok(result) => Ok(Rc::new(result)),
            Err(error) => Err(Failure::Broken(error.to_string())),
        };
        self.inner.borrow_mut().wanted = Some((request.0, parse));
        self.follow();
        let slot = self.inner.borrow();
        match slot.outcome().cloned() {
            Some(Ok(result)) => {
                JobState::Done(result.downcast().expect("a job's call settles its result"))
            }
            Some(Err(failure)) => JobState::Failed(failure),
            None => JobState::Running(slot.running.as_ref().and_then(|running| running.progress)),
        }
    }

    /// Cancels whatever is running. The last result stays, in case it is wanted again.
    pub fn release(&self) {
        let mut slot = self.inner.borrow_mut();
        (slot.wanted, slot.running) = (None, None);
    }

    fn follow(&self) {
        let mut slot = self.inner.borrow_mut();
        let is_waiting = slot.outcome().is_none();
        // A brief job may finish, since ending it also ends its warm worker.
        if slot.running.as_ref().is_some_and(|running| {
            Some(&running.job) != slot.wanted_job() && (running.progress.is_some() || !is_waiting)
        }) {
            slot.running = None;
        }
        let Some((job, parse)) = slot
            .wanted
            .as_ref()
            .filter(|_| is_waiting && slot.running.is_none())
            .cloned()
        else {
            return;
        };
        slot.running = Some(Running {
            job: job.clone(),
            progress: None,
            _handle: None,
        });
        drop(slot);
        let (inner, on_change) = (Rc::downgrade(&self.inner), self.on_change.clone());
        let host = self.host.clone();
        let hear = move |report: Report| {
            let is_large = matches!(&report, Report::Done(json) if json.len() > LARGE_RESULT);
            if let Some(inner) = inner.upgrade() {
                let mut slot = inner.borrow_mut();
                match report {
                    Report::Progress(share) => slot
                        .running
                        .iter_mut()
                        .for_each(|running| running.progress = Some(share)),
                    Report::Done(json) => slot.end(parse(&json)),
                    Report::Failed(failure) => slot.end(Err(failure)),
                }
            }
            let on_change = on_change.clone();
            match is_large {
                true => host.later(Box::new(move || on_change.emit(()))),
                false => on_change.emit(()),
            }
        };
        let handle = self.host.run(&job, Box::new(hear));
        if let Some(running) = &mut self.inner.borrow_mut().running {
            running._handle = Some(handle);
        }
    }

    fn on_press(&self, change: fn(&mut Slot)) -> Callback<MouseEvent> {
        let inner = Rc::downgrade(&self.inner);
        self.on_change.reform(move |_| {
            inner
                .upgrade()
                .iter()
                .for_each(|inner| change(&mut inner.borrow_mut()))
        })
    }

    /// A running job's bar, and its Cancel button.
    pub fn progress(&self, share: Option<f64>) -> (Html, Html) {
        let value = share.map(|share| ((share * 100.0) as usize).to_string());
        let stop = |slot: &mut Slot| {
            slot.running = None;
            slot.ended = slot
                .wanted_job()
                .map(|job| (job.clone(), Err(Failure::Stopped)));
        };
        (
            html! { <progress aria-label={words::working()} max="100" {value} /> },
            button("", words::cancel(), self.on_press(stop)),
        )
    }

    /// A failed job's Try again button.
    pub fn retry(&self) -> Html {
        button(
            "",
            words::try_again(),
            self.on_press(|slot| slot.ended = None),
        )
    }
}

/// For a job whose request has been checked, so that no refusal is expected. Any other takes `refusals::reading::failure`.
pub fn failure_in_words(failure: &Failure) -> String {
    match failure {
        Failure::Refused(refusal) => crate::ui::refusals::unusable(&refusal.message),
        Failure::Broken(reason) => words::job_failed(reason),
        Failure::Stopped => words::stopped().to_owned(),
    }
}
