//! What the page asks of workers: the advice on a large table, and reading a file or a large table.

use super::TableState;
use crate::ui::kit::{JobSlot, JobState};
use crate::web::host::Host;
use crate::web::job::Failure;
use yew::Callback;

pub struct Jobs {
    pub advice: JobSlot,
    /// While the advice is awaited: the share that is done, or why it will not come.
    pub advice_status: Result<Option<f64>, Failure>,
    pub(super) reading: JobSlot,
}

impl Jobs {
    pub fn new(host: &Host, on_change: Callback<()>) -> Self {
        Self {
            advice: JobSlot::new(host, on_change.clone()),
            advice_status: Ok(None),
            reading: JobSlot::new(host, on_change),
        }
    }
}

impl TableState {
    /// Asks for whatever the page now lacks, and takes in whatever has come.
    pub fn follow_jobs(&mut self) {
        if let Some(reader) = self.reader.get() {
            (reader.follow)(self);
        }
        if self.analysis.bayesian.is_some() {
            return self.jobs.advice.release();
        }
        match self.jobs.advice.want(self.analysis.job()) {
            JobState::Running(share) => self.jobs.advice_status = Ok(share),
            JobState::Failed(failure) => self.jobs.advice_status = Err(failure),
            JobState::Done(results) => self.analysis = self.analysis.clone().with_results(&results),
        }
    }
}
