//! What the page asks of workers: the advice on a large table, and reading a file.

use super::TableState;
use crate::api::{FileOptions, OpenedFile, call, title_of_file};
use crate::import::{MAX_BYTES, ReadOptions, Unreadable};
use crate::ui::kit::{Data, JobRequest, JobSlot, JobState, failure_in_words};
use crate::ui::pages::table::paste::{self, Origin};
use crate::ui::pages::table::screen::Notice;
use crate::ui::pages::table::words;
use crate::ui::state::Change;
use crate::web::host::Host;
use crate::web::job::{Failure, HeldFile};
use std::rc::Rc;
use yew::Callback;

pub struct Jobs {
    pub advice: JobSlot,
    /// While the advice is awaited: the share that is done, or why it will not come.
    pub advice_status: Result<Option<f64>, Failure>,
    file: JobSlot,
}

impl Jobs {
    pub fn new(host: &Host, on_change: Callback<()>) -> Self {
        Self {
            advice: JobSlot::new(host, on_change.clone()),
            advice_status: Ok(None),
            file: JobSlot::new(host, on_change),
        }
    }
}

impl TableState {
    pub(super) fn open_file(&mut self, file: HeldFile, sheet: Option<String>) {
        self.screen.notice = Some(match file.size > MAX_BYTES as f64 {
            true => Notice::Refused(words::not_read(&Unreadable::TooLarge)),
            false => Notice::Reading(file, sheet),
        });
    }

    /// Asks for whatever the page now lacks, and takes in whatever has come.
    pub fn follow_jobs(&mut self) {
        self.follow_file();
        if self.analysis.bayesian.is_some() {
            return self.jobs.advice.release();
        }
        let request = JobRequest::new(call::AdviseBayesian, &self.analysis.request());
        match self.jobs.advice.want(request) {
            JobState::Running(share) => self.jobs.advice_status = Ok(share),
            JobState::Failed(failure) => self.jobs.advice_status = Err(failure),
            JobState::Done(advice) => self.analysis = self.analysis.clone().with_bayesian(advice),
        }
    }

    fn follow_file(&mut self) {
        let Some(Notice::Reading(file, sheet)) = &self.screen.notice else {
            return self.jobs.file.release();
        };
        let file = file.clone();
        let options = FileOptions {
            name: Some(file.name.clone()),
            sheet: sheet.clone(),
            ..FileOptions::default()
        };
        match self.jobs.file.want(JobRequest::on_file(
            call::OpenFile,
            &options,
            Data::File(file.clone()),
        )) {
            JobState::Running(_) => {}
            JobState::Failed(failure) => {
                self.screen.notice = Some(Notice::Refused(words::not_read(&failure_in_words(
                    &failure,
                ))))
            }
            JobState::Done(opened) => self.take_file(file, &opened),
        }
    }

    fn take_file(&mut self, file: HeldFile, opened: &OpenedFile) {
        self.screen.notice = None;
        if let Some(json) = &opened.document {
            self.screen.overlay = None;
            return self.props.on_change.emit(Change::Open(json.clone()));
        }
        let origin = Origin {
            title: title_of_file(&file.name).to_owned(),
            workbook: (opened.sheets.len() > 1)
                .then(|| (file, opened.sheets.clone(), opened.sheet)),
        };
        self.open_reading(paste::read(
            Rc::new(opened.grid.clone()),
            ReadOptions::default(),
            origin,
        ));
    }
}
