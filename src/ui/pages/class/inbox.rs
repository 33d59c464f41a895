//! Where hand-ins come in: typed, pasted, dropped or shown to the camera.

use super::{CATALOG, camera, words};
use crate::api::{FileOptions, call};
use crate::classroom::deliveries;
use crate::import::MAX_BYTES;
use crate::json::from_stored_json;
use crate::ui::classroom::collector::{Collecting, Collector, Outcome};
use crate::ui::controls::{button, group, tag};
use crate::ui::kit::{Data, JobRequest, PageView};
use crate::ui::refusals;
use crate::ui::state::{Change, PageProps};
use crate::web::dom;
use crate::web::host::Host;
use crate::web::job::{HeldFile, Report, RunningJob};
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

const FIELD: &str = "#hand-ins";
const PROBLEMS_SHOWN: usize = 2000;

/// A text that came in, or why a file gave none.
#[derive(Clone)]
struct Arrival {
    /// The file's name.
    source: Option<String>,
    text: Result<String, String>,
}

/// What came of the last batch.
#[derive(Clone, Default)]
struct News {
    summary: String,
    problems: Vec<String>,
}

/// The jobs that read the dropped files. Dropping one would cancel it.
type Reading = RefCell<Vec<RunningJob>>;

fn collect(collector: &mut Collector, page: &PageProps, arrivals: &[Arrival]) -> News {
    let (mut found, mut sources, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for Arrival { source, text } in arrivals {
        match text {
            Ok(text) if text.len() > MAX_BYTES => problems.push(words::too_large().to_owned()),
            Ok(text) => found.extend(deliveries(text)),
            Err(reason) => problems.push(reason.clone()),
        }
        sources.resize(found.len(), source.as_deref());
    }
    let mut collecting = Collecting::new(std::mem::take(collector), &CATALOG, page.host.storage());
    let (outcomes, class) = collecting.take_into_their_class(&found);
    if let Some(json) = class {
        page.on_change.emit(Change::Open(json));
    }
    *collector = collecting.collector;
    let named = found.iter().zip(&outcomes).zip(sources);
    problems.extend(
        named.filter_map(|((delivery, outcome), source)| words::problem(outcome, source, delivery)),
    );
    let count = |wanted: Outcome| {
        outcomes
            .iter()
            .filter(|outcome| **outcome == wanted)
            .count()
    };
    News {
        summary: words::summary(
            count(Outcome::Added),
            count(Outcome::Updated),
            count(Outcome::Lesson) > 0,
            problems.len(),
        ),
        problems,
    }
}

/// One file after another, since a class may send eighty.
fn read_files(
    host: Host,
    jobs: &Rc<Reading>,
    mut files: Vec<HeldFile>,
    read: Vec<Arrival>,
    done: Callback<Vec<Arrival>>,
) {
    let Some(file) = files.pop() else {
        return done.emit(read);
    };
    let (name, next_host, kept) = (file.name.clone(), host.clone(), Rc::downgrade(jobs));
    let request = JobRequest::on_file(
        call::TextOfFile,
        &FileOptions {
            name: Some(name.clone()),
            ..FileOptions::default()
        },
        Data::File(file),
    );
    let hear = move |report: Report| {
        let text = match report {
            Report::Progress(_) => return,
            Report::Done(json) => {
                Ok(from_stored_json(&json).expect("the engine writes its results"))
            }
            Report::Failed(failure) => Err(refusals::reading::failure(&failure)),
        };
        if let Some(jobs) = kept.upgrade() {
            let read = [
                &read[..],
                &[Arrival {
                    source: Some(name.clone()),
                    text,
                }],
            ]
            .concat();
            read_files(next_host.clone(), &jobs, files.clone(), read, done.clone());
        }
    };
    let job = host.run(&request.into(), Box::new(hear));
    jobs.borrow_mut().push(job);
}

pub fn view(view: &PageView<Collector>, prompt: &str) -> Html {
    // Typed text stays in its field unless all of it was used, so that a slip can be mended.
    let taker = |is_typed: bool| {
        let (tell, page) = (
            view.update(|news: &mut News, latest| *news = latest),
            view.page.clone(),
        );
        let take = move |state: &mut Collector, arrivals: Vec<Arrival>| {
            let news = collect(state, &page, &arrivals);
            if let Some(field) =
                dom::find(&page.host, FIELD).filter(|_| is_typed && news.problems.is_empty())
            {
                dom::set_value(&field, "");
            }
            tell.emit(news);
        };
        view.bind(Vec::new(), take).setter()
    };
    let (take, take_typed) = (taker(false), taker(true));
    let take_text = take.reform(|text: String| {
        vec![Arrival {
            source: None,
            text: Ok(text),
        }]
    });

    let (host, jobs) = (view.page.host.clone(), view.local::<Reading>());
    let on_files = Callback::from(move |files: Vec<web_sys::File>| {
        read_files(
            host.clone(),
            &jobs,
            files.iter().rev().map(|file| host.hold(file)).collect(),
            Vec::new(),
            take.clone(),
        );
    });
    // A paste into the empty field needs no further press.
    let (host, taker) = (view.page.host.clone(), take_text.clone());
    let onpaste = Callback::from(move |event: Event| {
        if let Some(text) =
            dom::pasted_text(&event).filter(|_| dom::text_in(&host, FIELD).trim().is_empty())
        {
            event.prevent_default();
            taker.emit(text);
        }
    });
    let taker = take_text.clone();
    let ondrop = Callback::from(move |event: DragEvent| {
        if let Some(text) = event
            .data_transfer()
            .and_then(|data| data.get_data("text/plain").ok())
            .filter(|text| !text.is_empty() && dom::dropped_file(&event).is_none())
        {
            event.prevent_default();
            taker.emit(text);
        }
    });
    let host = view.page.host.clone();
    let add = take_typed.reform(move |_| {
        vec![Arrival {
            source: None,
            text: Ok(dom::text_in(&host, FIELD)),
        }]
    });
    let field = html! { <textarea id="hand-ins" rows="2" spellcheck="false" aria-label={words::field()} placeholder={words::field()} {onpaste} /> };
    let (camera_switch, is_camera_on) = view.opener("", words::camera(), words::camera());
    let news = view.local::<News>();
    let problems = news
        .problems
        .iter()
        .take(PROBLEMS_SHOWN)
        .map(|problem| tag("li", "", problem));
    let parts = vec![
        field,
        group(
            "div",
            "buttons",
            vec![button("", words::add(), add), camera_switch],
        ),
        if is_camera_on {
            camera::view(&view.page.host, take_text)
        } else {
            Html::default()
        },
        html! { <p class="news" role="status">{ news.summary.clone() }</p> },
        match news.problems.is_empty() {
            true => Html::default(),
            false => {
                html! { <div class="unused" role="group" aria-label={words::unused()} tabindex="0">{ group("ul", "notes", problems.collect()) }</div> }
            }
        },
    ];
    html! { <div {ondrop}>{ view.files_opener(prompt, on_files, parts) }</div> }
}
