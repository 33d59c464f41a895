//! Opening a file, which a worker reads.

use super::{Message, Notice, TablePage};
use crate::api::{FileOptions, OpenedFile, from_stored_json, title_of_file, to_json};
use crate::import::{MAX_BYTES, ReadOptions, Unreadable};
use crate::ui::pages::table::paste::{self, Origin};
use crate::ui::pages::table::words;
use crate::ui::state::Change;
use crate::web::job::{Job, Report};
use std::rc::Rc;
use web_sys::File;
use yew::prelude::*;

impl TablePage {
    pub(super) fn open_file(&mut self, context: &Context<Self>, file: File, sheet: Option<String>) {
        if file.size() > MAX_BYTES as f64 {
            self.notice = Some(Notice::Refused(words::not_read(&Unreadable::TooLarge)));
            return;
        }
        let request = to_json(&FileOptions {
            name: Some(file.name()),
            sheet,
            ..FileOptions::default()
        });
        let (link, own_file) = (context.link().clone(), file.clone());
        let report =
            Box::new(move |report| link.send_message(Message::FileRead(own_file.clone(), report)));
        self.notice = Some(Notice::Reading(Job::start(
            &context.props().page.host,
            "openFile",
            &request,
            Some(&file),
            report,
        )));
    }

    pub(super) fn take_file(&mut self, context: &Context<Self>, file: File, report: Report) {
        let opened: Result<OpenedFile, String> = match report {
            Report::Progress(_) => return,
            Report::Done(json) => from_stored_json(&json).map_err(|error| error.to_string()),
            Report::Failed(reason) => Err(reason),
        };
        self.notice = None;
        match opened {
            Ok(OpenedFile {
                document: Some(json),
                ..
            }) => {
                self.overlay = None;
                context.props().page.on_change.emit(Change::Open(json));
            }
            Ok(OpenedFile {
                sheets,
                sheet,
                grid,
                ..
            }) => {
                let origin = Origin {
                    title: title_of_file(&file.name()).to_owned(),
                    workbook: (sheets.len() > 1).then_some((file, sheets, sheet)),
                };
                self.open_reading(
                    context,
                    paste::read(Rc::new(grid), ReadOptions::default(), origin),
                );
            }
            Err(reason) => self.notice = Some(Notice::Refused(words::not_read(&reason))),
        }
    }
}
