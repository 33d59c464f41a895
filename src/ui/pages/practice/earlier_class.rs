//! A class's hand-ins as format version 1 stored them, on their way to the page of class results.

use super::{Marking, Practice, Run, words};
use crate::classroom::{Delivery, Parcel};
use crate::document::Document;
use crate::json::to_json;
use crate::ui::classroom::collector::{Collecting, Collector};
use crate::ui::controls::{button, line};
use crate::ui::kit::{Layout, Model, PageView, sentences};
use crate::ui::pages::CATALOG;
use crate::ui::state::Change;
use std::rc::Rc;

fn delivery(run: &Run) -> Delivery {
    let setup = &run.setup;
    let marking = (setup.marking != Marking::None).then(|| words::marking(setup.marking));
    let title = sentences![
        words::condition(
            words::KINDS.of(setup.tasks.kind),
            setup.task_count(),
            setup.tasks.seed.to_string(),
            setup.time_limit
        ),
        marking
    ];
    let state = Practice {
        run: run.clone(),
        ..Practice::default()
    };
    Delivery {
        line: 1,
        sender: String::new(),
        parcel: Parcel::Document(
            Document::new(Practice::ABOUT.id, &title, to_json(&state)).to_json(),
        ),
    }
}

pub fn draw(view: &PageView<Practice>, runs: &[Rc<Run>]) -> Layout {
    let (text, runs, host) = (
        words::earlier_class(runs.len()),
        runs.to_vec(),
        view.page.host.clone(),
    );
    let open = view.page.on_change.reform(move |_| {
        let mut collecting = Collecting::new(Collector::default(), &CATALOG, host.storage());
        collecting.take_all(&runs.iter().map(|run| delivery(run)).collect::<Vec<_>>());
        Change::Open(collecting.collector.document(words::page_title()).to_json())
    });
    Layout {
        question: words::class_question().to_owned(),
        example: vec![line(
            "line",
            &text,
            vec![button("primary", words::open_earlier(), open)],
        )],
        ..Layout::default()
    }
}
