//! Opening, dropping or pasting a file of past cases, and saying how it was read.

use super::{Desk, Order};
use crate::api::{FileJob, FileOptions, Survey};
use crate::import::{Decimal, MAX_BYTES, Unreadable};
use crate::ui::controls::{button, checkbox, file_input, group, select, tag};
use crate::ui::words;
use crate::web::dom;
use serde::Serialize;
use std::rc::Rc;
use web_sys::{Blob, File};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub enum Data {
    File(File),
    Text(Rc<str>),
}

impl Data {
    pub(super) fn blob(&self) -> Blob {
        match self {
            Self::File(file) => file.clone().into(),
            Self::Text(text) => dom::blob_of(text),
        }
    }
}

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
    pub fn order(&self, call: &str, request: &impl Serialize) -> Order {
        let request = serde_json::value::to_raw_value(request)
            .expect("a request holds only text, numbers, lists and records");
        Order::new(
            "onFile",
            &FileJob {
                file: self.options.clone(),
                call: call.to_owned(),
                request,
            },
        )
        .on(self.data.clone())
    }
}

#[derive(Clone, Default)]
struct Opening {
    is_pasting: bool,
    problem: String,
}

impl Desk {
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
                return settle.emit(format!("{}: {}", source.name(), Unreadable::TooLarge));
            }
            settle.emit(String::new());
            on_open.emit(source);
        });
        let on_file = take.reform(|file: File| {
            (
                CaseSource::new(&file.name(), Data::File(file.clone())),
                file.size(),
            )
        });
        let on_text = take.reform(|text: String| {
            (
                CaseSource::new(words::PASTED_CASES, Data::Text(text.as_str().into())),
                text.len() as f64,
            )
        });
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
            words::PASTE_CASES,
            self.update(|opening: &mut Opening, _| opening.is_pasting = !opening.is_pasting),
        );
        let buttons = [file_input(words::OPEN_CASES, on_file), paste]
            .into_iter()
            .chain(others)
            .collect();
        html! {
            <div class="drop" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
                { tag("p", "", prompt) }
                { group("div", "buttons", buttons) }
                if opening.is_pasting {
                    <textarea rows="2" aria-label={words::PASTE_HERE} placeholder={words::PASTE_HERE} {onpaste} />
                }
                <p class="error" role="alert">{ opening.problem.clone() }</p>
            </div>
        }
    }

    /// Says how the cases were read, and then draws what rests on them.
    pub fn surveyed(
        &self,
        source: &CaseSource,
        on_change: Callback<FileOptions>,
        draw: impl FnOnce(&Survey) -> Vec<Html>,
    ) -> Html {
        self.computed(
            "survey",
            source.order("survey", &()),
            |survey: &Rc<Survey>| {
                [self.how_read(source, survey, on_change)]
                    .into_iter()
                    .chain(draw(survey))
                    .collect()
            },
        )
    }

    /// With switches for what the file leaves open.
    pub fn how_read(
        &self,
        source: &CaseSource,
        survey: &Survey,
        on_change: Callback<FileOptions>,
    ) -> Html {
        let switch = |options: FileOptions| on_change.reform(move |_| options.clone());
        let (now, is_transposed) = (&source.options, source.options.transposed == Some(true));
        let mut switches = vec![checkbox(
            words::CASES_IN_COLUMNS,
            is_transposed,
            switch(FileOptions {
                transposed: Some(!is_transposed),
                ..now.clone()
            }),
        )];
        if let Some(decimal) = survey.doubtful_decimal {
            switches.push(checkbox(
                words::COMMA_IS_DECIMAL,
                decimal == Decimal::Comma,
                switch(FileOptions {
                    decimal: Some(decimal.other()),
                    ..now.clone()
                }),
            ));
        }
        if survey.sheets.len() > 1 {
            let (sheets, now) = (survey.sheets.clone(), now.clone());
            let pick = on_change.reform(move |sheet: usize| FileOptions {
                sheet: Some(sheets[sheet].clone()),
                ..now.clone()
            });
            switches.insert(0, select(words::SHEET, &survey.sheets, survey.sheet, pick));
        }
        let reading = vec![
            tag("p", "", &words::cases_read(source.name(), survey)),
            tag(
                "p",
                "hint problem",
                survey.typos.as_deref().unwrap_or_default(),
            ),
            group("div", "fields at-foot", switches),
        ];
        group("div", "stack", reading)
    }
}
