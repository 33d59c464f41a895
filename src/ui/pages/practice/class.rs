//! Collecting a class's hand-ins, as files or links.

use super::{Marking, Practice, Run, Setup, results, words};
use crate::api::MAX_RUNS;
use crate::document::Document;
use crate::json::from_stored_json;
use crate::ui::controls::group;
use crate::ui::kit::{Layout, Model, PageView, sentences};
use crate::web::dom;
use std::rc::Rc;
use yew::prelude::*;

/// Room for a whole class's links in one file.
const MOST_BYTES: usize = 4_000_000;

/// What came of the last batch.
#[derive(Clone, Default)]
struct Outcome(String);

fn read(text: &str) -> Option<Run> {
    let document = if text.trim_start().starts_with('{') {
        Document::read(text)
    } else {
        Document::from_link(text)
    };
    let run = from_stored_json::<Practice>(
        document
            .ok()
            .filter(|document| document.page == Practice::ABOUT.id)?
            .state
            .get(),
    )
    .ok()?
    .run;
    (run.check().is_ok() && !run.answers.is_empty()).then_some(run)
}

/// Adds the runs in some named texts, each a saved file or any text with links in it. Returns what became of them.
fn collect(class: &mut Vec<Rc<Run>>, texts: &[(String, String)]) -> String {
    let (mut added, mut repeats, mut unread) = (0, 0, Vec::new());
    for (name, text) in texts {
        let links: Vec<&str> = text
            .split(|letter: char| letter.is_whitespace() || ",;\"<>".contains(letter))
            .filter(|word| word.contains("&d="))
            .collect();
        let is_file = links.is_empty();
        for (index, entry) in if is_file { vec![text.as_str()] } else { links }
            .into_iter()
            .enumerate()
        {
            match read(entry).filter(|_| class.len() < MAX_RUNS) {
                Some(run) if class.iter().any(|other| **other == run) => repeats += 1,
                Some(run) => {
                    class.push(Rc::new(run));
                    added += 1;
                }
                None => unread.push(if is_file {
                    name.clone()
                } else {
                    words::link_in(index + 1, name)
                }),
            }
        }
    }
    sentences![
        words::added(added),
        (repeats > 0).then(|| words::repeats(repeats)),
        (!unread.is_empty()).then(|| words::unread(crate::ui::words::list(&unread, "and")))
    ]
}

pub fn draw(view: &PageView<Practice>, runs: &[Rc<Run>]) -> Layout {
    let report = view.update(|outcome: &mut Outcome, text| outcome.0 = text);
    let take = view
        .bind(Vec::new(), move |state, texts| {
            report.emit(collect(state.class.get_or_insert_default(), &texts))
        })
        .setter();
    let on_files = {
        let take = take.clone();
        Callback::from(move |files| {
            let take = take.clone();
            dom::read_files(files, MOST_BYTES, move |texts| take.emit(texts));
        })
    };
    let onpaste = take.reform(|event: Event| {
        event.prevent_default();
        vec![(
            words::PASTED.to_owned(),
            dom::pasted_text(&event).unwrap_or_default(),
        )]
    });
    let links = html! { <textarea rows="2" aria-label={words::PASTE_LINKS} placeholder={words::PASTE_LINKS} {onpaste} /> };
    let inbox = view.files_opener(
        words::DROP,
        on_files,
        vec![
            links,
            html! { <p class="muted" role="status">{ view.local::<Outcome>().0.clone() }</p> },
        ],
    );
    let mut setups = Vec::new();
    for run in runs {
        if !setups.contains(&&run.setup) {
            setups.push(&run.setup);
        }
    }
    Layout {
        question: words::CLASS_QUESTION.to_owned(),
        example: vec![inbox],
        result: by_setup(view, runs, &setups),
        working: results::working(),
        ..Layout::default()
    }
}

/// Which of the class's settings is on show.
#[derive(Clone, Default)]
struct ShownSetup(usize);

/// Runs under different conditions are not pooled, so that the conditions can be compared.
fn by_setup(view: &PageView<Practice>, runs: &[Rc<Run>], setups: &[&Setup]) -> Vec<Html> {
    let under = |setup: &Setup| -> Vec<&Run> {
        runs.iter()
            .map(Rc::as_ref)
            .filter(|run| run.setup == *setup && !run.answers.is_empty())
            .collect()
    };
    let shown = view
        .local::<ShownSetup>()
        .0
        .min(setups.len().saturating_sub(1));
    let Some(chosen) = setups
        .get(shown)
        .map(|setup| under(setup))
        .filter(|runs| !runs.is_empty())
    else {
        return Vec::new();
    };
    let name = |setup: &&Setup| {
        let condition = words::condition(
            under(setup).len(),
            setup.tasks.kind,
            setup.task_count(),
            setup.tasks.seed,
            setup.time_limit,
        );
        let marking = (setup.marking != Marking::None).then(|| words::marking(setup.marking));
        sentences![condition, marking]
    };
    let switch = (setups.len() > 1).then(|| {
        crate::ui::controls::select(
            words::CONDITION,
            &setups.iter().map(name).collect::<Vec<_>>(),
            shown,
            view.update(|shown: &mut ShownSetup, index| shown.0 = index),
        )
    });
    vec![
        group("div", "fields", switch.into_iter().collect()),
        results::scored(view, "class", &chosen),
    ]
}
