//! Short lines under the grid, each with its fix: bad cells, the last action, and at most one warning.

use super::TableView;
use crate::document::{Lock, Section};
use crate::model::advice::{PriorWarning, prior_warnings};
use crate::model::table::{Direction, Prior};
use crate::sheet::{CueKind, ESTIMATE_SIGNS, Spot, Take};
use crate::ui::controls::{button, group, line, tag};
use crate::ui::kit::sentences;
use crate::ui::pages::table::action::{Action, Input};
use crate::ui::pages::table::parts::{Overlay, Tab};
use crate::ui::pages::table::screen::{Dismissed, Notice};
use crate::ui::pages::table::typing::typing;
use crate::ui::pages::table::words::{advice, hints as words};
use crate::ui::words as common;
use yew::prelude::*;

const LINES_OF_A_KIND: usize = 3;

/// The levels offered for a cue of zeros and ones that turns out to be a count.
const HIGHEST_COUNT: usize = 3;

pub fn view(view: &TableView) -> Html {
    let sheet = &view.analysis.sheet;
    // The cursor's own typo is always among those shown, since its cell points to the message.
    let mut typos: Vec<(usize, usize, &str)> = sheet.typos().collect();
    // The next step asks for what such cells wait for.
    typos.retain(|&(option, cue, _)| view.analysis.gap_at(option, cue).is_none());
    let at_cursor = typos
        .iter()
        .position(|&(option, cue, _)| Spot::cell(option, cue) == view.screen.selection.cursor);
    let skipped = at_cursor.map_or(0, |index| index / LINES_OF_A_KIND * LINES_OF_A_KIND);
    let mut lines: Vec<Html> = typos
        .iter()
        .skip(skipped)
        .take(LINES_OF_A_KIND)
        .map(|&(option, cue, text)| typo(view, option, cue, text))
        .collect();
    if typos.len() > lines.len() {
        lines.push(tag(
            "p",
            "muted",
            &words::more_typos(typos.len() - lines.len()),
        ));
    }
    let remark = view
        .screen
        .notice
        .as_ref()
        .filter(|_| view.screen.overlay.is_none())
        .map(|found| view.editing(|editing| (editing.notice)(view, found)));
    if lines.is_empty()
        && remark.is_none()
        && view.shows(Section::Chances)
        && view.analysis.open_direction.is_none()
        && !view.locks(Lock::Assumptions)
    {
        lines.extend(far_value(view).or_else(|| first_warning(view)));
    }
    group(
        "div",
        "hints",
        vec![
            html! { <div role="alert">{ remark }</div> },
            group("div", "stack", lines),
        ],
    )
}

fn typo(view: &TableView, option: usize, cue: usize, text: &str) -> Html {
    let word = text.trim_start_matches(ESTIMATE_SIGNS).to_owned();
    let mut fixes = vec![view.button(
        "",
        words::fix(),
        Action::Open(Spot::cell(option, cue), None),
    )];
    if view.analysis.sheet.cues[cue].labels().is_some() && word.starts_with(char::is_alphabetic) {
        let add = view
            .actions
            .edit(move |sheet| (typing().add_word)(sheet, cue, &word));
        fixes.push(button("", words::add_word(), add));
    }
    let text = html! { <p id={format!("typo-{option}-{cue}")}>{ words::typo(view.analysis, option, cue, text) }</p> };
    group(
        "div",
        "hint problem",
        vec![text, group("div", "buttons", fixes)],
    )
}

pub fn notice(view: &TableView, notice: &Notice) -> Html {
    let analysis = view.analysis;
    let ok = view.button("", words::ok(), Action::CloseNotice);
    match notice {
        Notice::Refused(reason) => line("hint problem", reason, vec![ok]),
        Notice::Reading(..) | Notice::ReadingGrid => line(
            "hint",
            words::reading(),
            vec![view.button("", common::cancel(), Action::CloseNotice)],
        ),
        Notice::TableOrCells(text) => line(
            "hint",
            words::table_or_cells(),
            vec![
                view.button(
                    "primary",
                    words::as_new_table(),
                    Action::Read(Input::Paste(text.clone(), false)),
                ),
                view.button(
                    "",
                    words::into_cells(),
                    Action::Read(Input::PasteCells(text.clone())),
                ),
                view.button("", common::cancel(), Action::CloseNotice),
            ],
        ),
        Notice::NewerVersion(others) => {
            let answer =
                |class, text, take| view.button(class, text, Action::Read(Input::Version(take)));
            let all = others
                .is_some()
                .then(|| answer("primary", words::update_all(), Some(Take::Everything)));
            let answers = all.into_iter().chain([
                answer(
                    if others.is_some() { "" } else { "primary" },
                    words::update_values(),
                    Some(Take::Values),
                ),
                view.button("", words::start_round(), Action::Read(Input::NewRound)),
                answer("", words::as_new_table(), None),
                view.button("", common::cancel(), Action::CloseNotice),
            ]);
            line(
                "hint",
                &sentences![words::newer_version(), others.clone()],
                answers.collect(),
            )
        }
        Notice::NewRound => line(
            "hint",
            words::new_round(),
            vec![
                view.button(
                    "primary",
                    words::start_round(),
                    Action::Read(Input::NewRound),
                ),
                view.button(
                    "",
                    words::as_new_table(),
                    Action::Read(Input::Version(None)),
                ),
                view.button("", common::cancel(), Action::CloseNotice),
            ],
        ),
        &Notice::Turned(cue) => {
            let back = match analysis.table.cues()[cue].direction {
                Direction::Higher => Direction::Lower,
                Direction::Lower => Direction::Higher,
            };
            let turn = view
                .actions
                .edit(move |sheet| sheet.cues[cue].set_direction(back));
            line(
                "hint",
                &words::turned(analysis, cue),
                vec![button("", words::turn_back(), turn), ok],
            )
        }
        Notice::Updated(changes) => line(
            "hint",
            changes,
            vec![view.button("", common::undo(), Action::Undo), ok],
        ),
        Notice::AtEnd => line("hint", words::at_end(), vec![ok]),
        Notice::Removed(name) => line(
            "hint",
            &words::removed(name),
            vec![view.button("", common::undo(), Action::Undo)],
        ),
        Notice::Ambiguous(numbers) => {
            let (text, other) = words::ambiguous(analysis, &numbers[0]);
            line(
                "hint",
                &text,
                vec![view.button("", &other, Action::OtherWay), ok],
            )
        }
    }
}

fn set_prior(view: &TableView, text: &str, cue: usize, prior: Prior) -> Html {
    button(
        "",
        text,
        view.actions
            .edit(move |sheet| sheet.cues[cue].prior = Some(prior.clone())),
    )
}

fn far_value(view: &TableView) -> Option<Html> {
    let analysis = view.analysis;
    let key = |cue: usize| Dismissed::FarValues(analysis.cue_name(cue).to_owned());
    let (option, cue, value) = analysis
        .sheet
        .far_values()
        .find(|far| !view.screen.dismissed.contains(&key(far.1)))?;
    let fixes = vec![
        view.button(
            "",
            words::fix(),
            Action::Open(Spot::cell(option, cue), None),
        ),
        view.button(
            "",
            words::change_usual(),
            Action::Show(Some(Overlay::Cue(cue))),
        ),
        view.button("", words::it_is_right(), Action::Dismiss(key(cue))),
    ];
    Some(line(
        "hint problem",
        &words::far_value(analysis, option, cue, value),
        fixes,
    ))
}

fn first_warning(view: &TableView) -> Option<Html> {
    let analysis = view.analysis.latest_whole();
    let leaders = analysis
        .bayesian
        .as_ref()
        .map_or(&[][..], |bayesian| &bayesian.leaders);
    prior_warnings(&analysis.table, leaders)
        .into_iter()
        .find_map(|warning| {
            let (key, text, fix, dismissal) = match warning {
                PriorWarning::UnknownLeader { option } => {
                    let (name, heaviest) = (
                        analysis.option_name(option),
                        analysis.heuristics.strategies.wadd.cue_order[0],
                    );
                    let fix = view.button(
                        "",
                        advice::enter_value(),
                        Action::Open(Spot::cell(option, heaviest), None),
                    );
                    (
                        Dismissed::UnknownLeader(name.to_owned()),
                        words::unknown_leader(name),
                        fix,
                        words::ok(),
                    )
                }

                PriorWarning::RatingScale { cue }
                    if analysis.table.cues()[cue].kind.has_true_zero()
                        || analysis.unit(cue).is_some() =>
                {
                    return None;
                }
                PriorWarning::RatingScale { cue } => {
                    let name = analysis.cue_name(cue);
                    (
                        Dismissed::RatingScale(name.to_owned()),
                        words::rating_scale(name),
                        set_prior(view, words::use_1_to_5(), cue, Prior::even_levels(1, 5)),
                        words::no(),
                    )
                }
                PriorWarning::YesNo { cues } => return Some(yes_no(view, cues)),
            };
            (!view.screen.dismissed.contains(&key)).then(|| {
                line(
                    "hint",
                    &text,
                    vec![
                        fix,
                        view.button("", dismissal, Action::Dismiss(key.clone())),
                    ],
                )
            })
        })
}

fn yes_no(view: &TableView, cues: Vec<usize>) -> Html {
    let text = words::yes_no(&view.analysis.cue_names(&cues));
    let denial = match cues.as_slice() {
        &[cue] => set_prior(
            view,
            words::is_a_count(),
            cue,
            Prior::even_levels(0, HIGHEST_COUNT),
        ),
        _ => view.button("", words::set_scales(), Action::Reveal(Tab::WhatMatters)),
    };
    let confirm = view.actions.edit(move |sheet| {
        cues.iter()
            .for_each(|&cue| sheet.cues[cue].kind = CueKind::YesNo)
    });
    line(
        "hint",
        &text,
        vec![button("", words::is_yes_no(), confirm), denial],
    )
}
