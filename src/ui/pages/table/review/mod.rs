//! Pasting a table: a box for phones, and afterwards how it was read and which way each cue points.

use super::cue;
use crate::import::{Decimal, Note, ReadOptions};
use crate::ui::controls::{button, checkbox, choice, dialog, file_input, group, tag};
use crate::ui::pages::table::action::{Action, Input, Overlay};
use crate::ui::pages::table::screen::Notice;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{grid, hints as words};
use crate::ui::words as common;
use crate::web::dom;
use yew::prelude::*;

const NOTES_SHOWN: usize = 4;

pub fn view(view: &TableView) -> Html {
    let (Some(review), analysis) = (&view.state.review, view.analysis) else {
        return Html::default();
    };
    let unknown = analysis
        .sheet
        .cells()
        .filter(|(_, _, cell)| cell.entry.value().is_none() && cell.entry.typo().is_none())
        .count();
    let summary = tag(
        "h2",
        "",
        &words::read_as(analysis.option_count(), analysis.cue_count(), unknown),
    );
    // Units stand in the grid and unordered words under it. Of the rest, a guess at a number matters most.
    let is_guess = |note: &&Note| matches!(note, Note::Ambiguous { .. });
    let others = review
        .notes
        .iter()
        .filter(|note| !is_guess(note) && !matches!(note, Note::Unit { .. } | Note::Words { .. }));
    let notes: Vec<String> = review
        .notes
        .iter()
        .filter(is_guess)
        .take(1)
        .chain(others)
        .take(NOTES_SHOWN)
        .map(Note::to_string)
        .collect();

    let mut switches = Vec::new();
    if review.grid.is_some() {
        let now = review.options;
        if let Some((file, sheets, sheet)) = &review.origin.workbook {
            let open = |index: usize| {
                view.actions.on(Action::Read(Input::OpenFile(
                    file.clone(),
                    Some(sheets[index].clone()),
                )))
            };
            switches.push(choice(
                words::SHEET,
                "",
                &sheets.iter().map(String::as_str).collect::<Vec<_>>(),
                *sheet,
                &open,
            ));
        }
        let switch = |text: &str, on: bool, options: ReadOptions| {
            checkbox(
                text,
                on,
                view.actions.on(Action::Read(Input::Again(options))),
            )
        };
        switches.push(switch(
            words::TRANSPOSED,
            now.transposed,
            ReadOptions {
                transposed: !now.transposed,
                header: None,
                ..now
            },
        ));
        switches.push(switch(
            words::HAS_HEADER,
            review.header,
            ReadOptions {
                header: Some(!review.header),
                ..now
            },
        ));
        if review.notes.iter().any(|note| is_guess(&note)) {
            switches.push(switch(
                words::DECIMAL_COMMA,
                review.decimal == Decimal::Comma,
                ReadOptions {
                    decimal: Some(review.decimal.other()),
                    ..now
                },
            ));
        }
    }
    let directions = analysis
        .sheet
        .cues
        .iter()
        .enumerate()
        .map(|(index, this_cue)| {
            let name = analysis.cue_name(index);
            if this_cue.is_unordered() {
                return group(
                    "div",
                    "ordering",
                    vec![
                        tag("span", "label", name),
                        view.button(
                            "",
                            words::ORDER_WORDS,
                            Action::Show(Some(Overlay::Cue(index))),
                        ),
                    ],
                );
            }
            cue::direction_choice(
                &cue::direction(&view.actions.bind_cue(index)),
                this_cue.labels(),
                name,
                "",
            )
        });
    let parts = vec![
        group(
            "div",
            "line",
            vec![summary, view.button("", common::DONE, Action::CloseReview)],
        ),
        tag("p", "", &notes.join(" ")),
        group("div", "switches", switches),
        tag("h3", "", words::DIRECTIONS),
        group("div", "fields", directions.collect()),
    ];
    html! { <div class="review" role="group" aria-label={words::REVIEW} tabindex="-1">{ Html::from_iter(parts) }</div> }
}

pub fn paste_dialog(view: &TableView) -> Html {
    let host = view.host.clone();
    let read = view
        .actions
        .send
        .reform(move |_| Action::Read(Input::Paste(dom::text_in(&host, "#pasted"), false)));
    let problem = match &view.screen.notice {
        Some(Notice::Refused(reason)) => reason.clone(),
        Some(Notice::Reading(..)) => words::READING.to_owned(),
        _ => String::new(),
    };
    let field = html! {
        <div class="field">
            <label for="pasted">{ words::PASTE_LABEL }</label>
            <textarea id="pasted" rows="8" wrap="off" spellcheck="false" class="first-field" aria-describedby="paste-error" />
            <p id="paste-error" class="error" role="alert">{ problem }</p>
        </div>
    };
    let parts = vec![
        field,
        tag("p", "muted", words::PASTE_HELP),
        group(
            "div",
            "buttons",
            vec![
                button("primary", words::READ_IT, read),
                file_input(
                    words::FILE_LABEL,
                    view.actions.send.reform({
                        let host = view.host.clone();
                        move |file| Action::Read(Input::OpenFile(host.hold(&file), None))
                    }),
                ),
            ],
        ),
    ];
    dialog(
        grid::PASTE,
        view.actions.send.reform(|()| Action::Show(None)),
        parts,
    )
}
