//! Opening the four tables of a class's experiment.

use super::{Part, SearchStopPage, words};
use crate::api::{FileOptions, call};
use crate::import::{Experiment, MAX_BYTES, read_experiment};
use crate::model::cases::{Cases, Rows};
use crate::ui::controls::{Click, button, group};
use crate::ui::kit::{Data, Focus, JobRequest, Layout, PageView, row, sentences};
use crate::ui::refusals;
use crate::ui::words::labelled;
use crate::web::job::HeldFile;
use std::rc::Rc;
use web_sys::File;
use yew::prelude::*;

const FILE_COUNT: usize = 4;

/// The last four that were opened.
#[derive(Clone, Default)]
struct Files(Vec<HeldFile>);

pub fn draw(view: &PageView<SearchStopPage>) -> Layout {
    let host = view.page.host.clone();
    let take = view.update(move |files: &mut Files, new: Vec<File>| {
        files
            .0
            .retain(|old| new.iter().all(|file| file.name() != old.name));
        files.0.extend(new.iter().map(|file| host.hold(file)));
        files.0.drain(..files.0.len().saturating_sub(FILE_COUNT));
    });
    let tables = words::tables().into_iter();
    let back = results_of(view, words::towns_title(), None);
    Layout {
        question: words::upload_question().to_owned(),
        example: vec![
            view.files_opener(words::drop(), take, Vec::new()),
            status(view),
            view.table(
                words::files(),
                &words::file_columns(),
                tables
                    .map(|(table, columns)| row![table, columns])
                    .collect(),
            ),
            group(
                "div",
                "buttons",
                Vec::from_iter(
                    view.state
                        .uploaded
                        .as_ref()
                        .map(|_| button("", words::back_to_towns(), back)),
                ),
            ),
        ],
        ..Layout::default()
    }
}

/// Other questions are other work, so that one's own answers and an earlier class stay saved.
fn results_of(
    view: &PageView<SearchStopPage>,
    title: &str,
    uploaded: Option<Rc<Experiment>>,
) -> Click {
    view.replace(
        title,
        SearchStopPage {
            part: Part::Results,
            uploaded,
            answers: Vec::new(),
            ..(*view.state).clone()
        },
    )
}

fn status(view: &PageView<SearchStopPage>) -> Html {
    let problem = |text: &str| html! { <p class="hint" role="status">{ text.to_owned() }</p> };
    let (files, mut tables) = (view.lasting::<Files>(), Vec::new());
    for file in &files.0 {
        if file.size > MAX_BYTES as f64 {
            return problem(&refusals::reading::too_large(&file.name));
        }
        let job = JobRequest::on_file(
            call::ReadCases,
            &FileOptions {
                name: Some(file.name.clone()),
                // People, objects and questions may each go by a number or by a name.
                keep_unreadable: Some(true),
                ..FileOptions::default()
            },
            Data::File(file.clone()),
        );
        let (waiting, read) = view.awaited(job);
        let Some(read) = read else { return waiting };
        match Cases::new(&Rows {
            columns: read.columns.clone(),
            rows: read.rows.clone(),
        }) {
            Ok(cases) => tables.push((file.name.clone(), cases)),
            Err(error) => return problem(&labelled(&file.name, refusals::of_settings(&error))),
        }
    }
    match read_experiment(&tables).map(Rc::new) {
        _ if tables.is_empty() => Html::default(),
        Err(misfit) => problem(&refusals::experiment::misfit(&misfit)),
        Ok(experiment) => {
            let found = words::found(
                experiment.choices.len(),
                experiment.pairs.len(),
                experiment.names.len(),
            );
            let adopt = results_of(view, words::class_title(), Some(experiment));
            group(
                "div",
                "stack",
                vec![
                    problem(&sentences![found, words::matching()]),
                    group(
                        "div",
                        "buttons",
                        vec![button(
                            "primary",
                            words::fit(),
                            view.then_focus(&[Focus::Question], adopt),
                        )],
                    ),
                ],
            )
        }
    }
}
