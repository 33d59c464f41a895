//! The decision record: a first page for a reader who has never seen the app, and an appendix. It can be printed or saved.

mod appendix;
mod first_page;

use super::action::Action;
use super::everyone::together;
use super::step::NextStep;
use super::view::TableView;
use super::words::record as words;
use crate::document::Section;
use crate::ui::controls::{Click, button, group, tag};
use crate::ui::kit::{PageContext, with_context};
use crate::ui::language;
use crate::ui::share::file_stem;
use crate::web::dom;
use crate::web::host::Download;
use std::rc::Rc;
use yew::prelude::*;

/// The saved file has the record's own styles, and the few that the app would otherwise give it.
const FILE_STYLE: &str = concat!(
    include_str!("../../../../../www/styles/record-file.css"),
    include_str!("../../../../../www/styles/results.css"),
    include_str!("../../../../../www/styles/record.css"),
);

/// What a lesson lets the record show.
#[derive(Clone, Copy)]
struct Shown {
    scores: bool,
    assumptions: bool,
    what_if: bool,
}

pub fn view(view: &TableView) -> Vec<Html> {
    let (title, date) = (
        view.props.title.clone(),
        view.host.local_time(view.host.storage().now()),
    );
    let remarks = view
        .actions
        .bind(view.analysis.sheet.remarks.clone(), |sheet, remarks| {
            sheet.remarks = remarks
        });
    let is_ready = view.analysis.bayesian.is_some();
    let print = (view.host.owns_page()).then(|| {
        button(
            "primary",
            words::print(),
            is_ready.then(|| Click::from(|_| dom::print())),
        )
    });
    let buttons = vec![
        print.unwrap_or_default(),
        button("", words::save(), is_ready.then(|| save(view))),
    ];
    let analysis = view.analysis.clone();
    let shown = Shown {
        scores: view.shows_scores(),
        assumptions: view.shows(Section::Assumptions),
        what_if: view.shows(Section::Tools),
    };
    let draw = move |context: &PageContext| {
        let body = together(context, &analysis).map(|advised| match NextStep::of(&advised) {
            None => tag("p", "", crate::ui::words::working()),
            Some(next) => {
                let first = first_page::view(context, &analysis.sheet, &advised, next, shown);
                let appendix = appendix::view(&advised, shown);
                Html::from_iter([
                    group("div", "first-page", first),
                    group("div", "appendix", appendix),
                ])
            }
        });
        html! {
            <article class="record" aria-label={words::decision_record()}>
                <header>{ tag("h2", "", &words::title(&title, analysis.sheet.rounds.len())) }{ tag("p", "muted", &words::made(&date)) }</header>
                { body.unwrap_or_else(|waiting| waiting) }
            </article>
        }
    };
    vec![
        group(
            "div",
            "fields at-foot record-controls",
            vec![
                remarks.optional_text(words::remarks()),
                group("div", "buttons", buttons),
            ],
        ),
        with_context("record", view.props, view.analysis.numbers(), Rc::new(draw)),
    ]
}

fn save(view: &TableView) -> Click {
    let (host, send) = (view.host.clone(), view.actions.send.clone());
    let name = format!("{}-record.html", file_stem(&view.props.title));
    Click::from(move |_| {
        let file = format!(
            "<!doctype html><html lang=\"{}\" dir=\"auto\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\
             <title>{}</title><style>{FILE_STYLE}</style>{}</html>",
            language::current().code,
            words::decision_record(),
            dom::html_of(&host, ".record")
        );
        let send = send.clone();
        let failed = move |reason: String| send.emit(Action::Refuse(words::not_saved(&reason)));
        host.download(&name, Download::Text(file), Box::new(failed));
    })
}

/// One that has nothing to say is left out.
fn section(heading: &str, parts: Vec<Html>) -> Html {
    match parts.is_empty() {
        true => Html::default(),
        false => group(
            "section",
            "",
            [tag("h3", "", heading)].into_iter().chain(parts).collect(),
        ),
    }
}
