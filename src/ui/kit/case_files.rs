//! Opening, dropping or pasting a file of past cases, and saying how it was read.

use super::{Data, JobRequest, PageContext};
use crate::api::{FileOptions, FileSummary, PastCases, call};
use crate::import::{Decimal, MAX_BYTES};
use crate::ui::controls::{button, checkbox, file_input, group, select, tag};
use crate::ui::refusals;
use crate::ui::words;
use crate::web::dom;
use crate::web::worker::InWorker;
use serde::Serialize;
use std::rc::Rc;
use web_sys::File;
use yew::prelude::*;

/// A file of cases, and how to read it.
#[derive(Clone, PartialEq)]
pub struct CaseSource {
    pub data: Data,
    pub options: FileOptions,
}

impl CaseSource {
    pub fn new(name: &str, data: Data) -> Self {
        Self {
            data,
            options: FileOptions {
                name: Some(name.to_owned()),
                ..FileOptions::default()
            },
        }
    }

    pub fn name(&self) -> &str {
        self.options.name.as_deref().unwrap_or_default()
    }

    /// A call on these cases.
    pub fn job<C: InWorker<Request: Serialize, Beside = PastCases>>(
        &self,
        call: C,
        request: &C::Request,
    ) -> JobRequest<C> {
        JobRequest::on_cases(call, request, self.data.clone(), self.options.clone())
    }
}

#[derive(Clone, Default)]
struct Opening {
    is_pasting: bool,
    problem: String,
}

impl PageContext {
    /// A place to open, drop or paste cases, with any `other` ways to get some.
    pub fn case_opener(
        &self,
        prompt: &str,
        others: Vec<Html>,
        on_open: Callback<CaseSource>,
    ) -> Html {
        let opening = self.local::<Opening>();
        let settle = self.update(|opening: &mut Opening, problem: String| {
            *opening = Opening {
                is_pasting: false,
                problem,
            }
        });
        let take = Callback::from(move |(source, size): (CaseSource, f64)| {
            if size > MAX_BYTES as f64 {
                return settle.emit(refusals::reading::too_large(source.name()));
            }
            settle.emit(String::new());
            on_open.emit(source);
        });
        let host = self.page.host.clone();
        let on_file = take.reform(move |file: File| {
            (
                CaseSource::new(&file.name(), Data::File(host.hold(&file))),
                file.size(),
            )
        });
        let on_text = take.reform(|text: String| {
            (
                CaseSource::new(words::pasted_cases(), Data::Text(text.as_str().into())),
                text.len() as f64,
            )
        });
        if !self.is_locked() {
            let on_file = on_file.clone();
            self.on_files
                .replace(Some(Callback::from(move |files: Vec<File>| {
                    files
                        .into_iter()
                        .take(1)
                        .for_each(|file| on_file.emit(file))
                })));
        }
        let ondrop = {
            let on_file = on_file.clone();
            Callback::from(move |event: DragEvent| {
                event.prevent_default();
                event.stop_propagation();
                dom::dropped_file(&event)
                    .into_iter()
                    .for_each(|file| on_file.emit(file));
            })
        };
        // The text never enters the box, where megabytes would take seconds to lay out.
        let onpaste = Callback::from(move |event: Event| {
            event.prevent_default();
            dom::pasted_text(&event)
                .into_iter()
                .for_each(|text| on_text.emit(text));
        });
        let paste = button(
            "",
            words::paste_cases(),
            self.update(|opening: &mut Opening, _| opening.is_pasting = !opening.is_pasting),
        );
        let buttons = [file_input(words::open_cases(), on_file), paste]
            .into_iter()
            .chain(others)
            .collect();
        html! {
            <div class="drop" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
                { tag("p", "", prompt) }
                { group("div", "buttons", buttons) }
                if opening.is_pasting {
                    <textarea rows="2" aria-label={words::paste_here()} placeholder={words::paste_here()} {onpaste} />
                }
                <p class="error" role="alert">{ opening.problem.clone() }</p>
            </div>
        }
    }

    /// A place to pick several files at once, with any `others` that belong in it. They may be dropped anywhere on the page.
    pub fn files_opener(
        &self,
        prompt: &str,
        on_files: Callback<Vec<File>>,
        others: Vec<Html>,
    ) -> Html {
        let onchange = on_files.reform(|event: Event| dom::files_of(&event));
        self.on_files.replace(Some(on_files));
        html! {
            <div class="drop">
                { tag("p", "", prompt) }
                <div class="buttons"><label class="file"><input type="file" multiple=true class="spoken" {onchange} />{ words::open_files() }</label></div>
                { Html::from_iter(others) }
            </div>
        }
    }

    /// Says how the cases were read, and then draws what rests on them.
    pub fn summarised(
        &self,
        source: &CaseSource,
        on_change: Callback<FileOptions>,
        draw: impl FnOnce(&FileSummary) -> Vec<Html>,
    ) -> Html {
        self.computed(
            source.job(call::SummariseCases, &()),
            |summary: &Rc<FileSummary>| {
                [self.how_read(source, summary, on_change)]
                    .into_iter()
                    .chain(draw(summary))
                    .collect()
            },
        )
    }

    /// With switches for what the file leaves open.
    pub fn how_read(
        &self,
        source: &CaseSource,
        summary: &FileSummary,
        on_change: Callback<FileOptions>,
    ) -> Html {
        let switch = |options: FileOptions| on_change.reform(move |_| options.clone());
        let (now, is_transposed) = (&source.options, source.options.transposed == Some(true));
        let mut switches = vec![checkbox(
            words::cases_in_columns(),
            is_transposed,
            switch(FileOptions {
                transposed: Some(!is_transposed),
                ..now.clone()
            }),
        )];
        if let Some(decimal) = summary.doubtful_decimal {
            switches.push(checkbox(
                words::comma_is_decimal(),
                decimal == Decimal::Comma,
                switch(FileOptions {
                    decimal: Some(decimal.other()),
                    ..now.clone()
                }),
            ));
        }
        if summary.sheets.len() > 1 {
            let (sheets, now) = (summary.sheets.clone(), now.clone());
            let pick = on_change.reform(move |sheet: usize| FileOptions {
                sheet: Some(sheets[sheet].clone()),
                ..now.clone()
            });
            switches.insert(
                0,
                select(words::sheet(), &summary.sheets, summary.sheet, pick),
            );
        }
        let reading = vec![
            tag("p", "", &words::cases_read(source.name(), summary)),
            tag("p", "hint problem", &refusals::reading::typos(summary)),
            group("div", "fields at-foot", switches),
        ];
        group("div", "stack", reading)
    }
}
