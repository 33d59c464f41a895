//! Short lines under the grid, each with its fix: bad cells, the last action, and at most one doubt.

use super::TableView;
use crate::import::{Token, Typo};
use crate::model::advice::{PriorWarning, prior_warnings};
use crate::model::table::{Cue, Prior};
use crate::ui::controls::{button, group, line, tag};
use crate::ui::pages::table::action::{Action, Overlay, Panel};
use crate::ui::pages::table::cursor::Spot;
use crate::ui::pages::table::edit::{cells, kinds};
use crate::ui::pages::table::lesson::{ASSUMPTIONS, CHANCES};
use crate::ui::pages::table::page::Notice;
use crate::ui::pages::table::words::{advice, hints as words};
use crate::ui::words as common;
use yew::prelude::*;

const LINES_OF_A_KIND: usize = 3;

/// The levels offered for a cue of zeros and ones that turns out to be a count.
const HIGHEST_COUNT: usize = 3;

pub fn view(view: &TableView) -> Html {
    let sheet = &view.analysis.sheet;
    // The cursor's own typo is always among those shown, since its cell points to the message.
    let at_cursor = sheet
        .typos
        .iter()
        .position(|typo| Spot::cell(typo.option, typo.cue) == view.page.selection.cursor);
    let skipped = at_cursor.map_or(0, |index| index / LINES_OF_A_KIND * LINES_OF_A_KIND);
    let mut lines: Vec<Html> = sheet
        .typos
        .iter()
        .skip(skipped)
        .take(LINES_OF_A_KIND)
        .map(|found| typo(view, found))
        .collect();
    if sheet.typos.len() > lines.len() {
        lines.push(tag(
            "p",
            "muted",
            &words::more_typos(sheet.typos.len() - lines.len()),
        ));
    }
    for &cue in sheet.unordered.iter().take(LINES_OF_A_KIND) {
        let fix = view.button(
            "",
            words::ORDER_WORDS,
            Action::Show(Some(Overlay::Cue(cue))),
        );
        lines.push(line(
            "hint problem",
            &words::unordered(view.analysis.cue_name(cue)),
            vec![fix],
        ));
    }
    let remark = view
        .page
        .notice
        .as_ref()
        .filter(|_| view.page.overlay.is_none())
        .map(|found| notice(view, found));
    if lines.is_empty() && remark.is_none() && view.shows(CHANCES) && !view.locks(ASSUMPTIONS) {
        lines.extend(first_doubt(view));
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

fn typo(view: &TableView, typo: &Typo) -> Html {
    let (cue, word) = (
        typo.cue,
        typo.text
            .trim_start_matches(cells::ESTIMATE_SIGNS)
            .to_owned(),
    );
    let mut fixes = vec![view.button(
        "",
        words::MEND,
        Action::Open(Spot::cell(typo.option, cue), None),
    )];
    if view.analysis.sheet.scenario.cues[cue].labels.is_some() && Token::read(&word) == Token::Word
    {
        fixes.push(button(
            "",
            words::ADD_WORD,
            view.actions
                .edit(move |sheet| kinds::add_word(sheet, cue, &word)),
        ));
    }
    let text = html! { <p id={format!("typo-{}-{cue}", typo.option)}>{ words::typo(view.analysis, typo) }</p> };
    group(
        "div",
        "hint problem",
        vec![text, group("div", "buttons", fixes)],
    )
}

fn notice(view: &TableView, notice: &Notice) -> Html {
    let analysis = view.analysis;
    let ok = view.button("", words::OK, Action::Dismiss(String::new()));
    match notice {
        Notice::Refused(reason) => line("hint problem", reason, vec![ok]),
        Notice::Reading(..) => line(
            "hint",
            words::READING,
            vec![view.button("", common::CANCEL, Action::Dismiss(String::new()))],
        ),
        Notice::Removed(name) => line(
            "hint",
            &words::removed(name),
            vec![view.button("", common::UNDO, Action::Undo)],
        ),
        Notice::Guessed(guesses) => {
            let (text, other) = words::guessed(analysis, &guesses[0]);
            line(
                "hint",
                &text,
                vec![view.button("", &other, Action::ReadOtherWay), ok],
            )
        }
        Notice::Swapped {
            cue,
            now_ahead,
            was_ahead,
            earlier,
        } => {
            let text = words::swapped(
                analysis.cue_name(*cue),
                analysis.option_name(*now_ahead),
                analysis.option_name(*was_ahead),
            );
            line(
                "hint",
                &text,
                vec![
                    set_prior(view, words::KEEP_SCALE, *cue, earlier.clone()),
                    ok,
                ],
            )
        }
    }
}

fn set_prior(view: &TableView, text: &str, cue: usize, prior: Prior) -> Html {
    button(
        "",
        text,
        view.actions
            .edit(move |sheet| sheet.scenario.cues[cue].prior = Some(prior.clone())),
    )
}

fn first_doubt(view: &TableView) -> Option<Html> {
    let analysis = view.analysis;
    let leaders = analysis
        .bayesian
        .as_ref()
        .map_or(&[][..], |bayesian| &bayesian.leaders);
    prior_warnings(&analysis.table, leaders)
        .into_iter()
        .find_map(|doubt| {
            // A dismissal goes by name, so that it survives new values and a new order.
            let (key, text, fix, dismissal) = match doubt {
                PriorWarning::UnknownLeader { option } => {
                    let (name, heaviest) = (
                        analysis.option_name(option),
                        analysis.heuristics.strategies.wadd.cue_order[0],
                    );
                    let fix = view.button(
                        "",
                        advice::ENTER_VALUE,
                        Action::Open(Spot::cell(option, heaviest), None),
                    );
                    (
                        format!("leader {name}"),
                        words::unknown_leader(name),
                        fix,
                        words::OK,
                    )
                }
                PriorWarning::CloseValues {
                    cue,
                    low,
                    high,
                    wider,
                } => {
                    let (question, answer) = words::close_values(analysis, cue, low, high, &wider);
                    (
                        format!("close {}", analysis.cue_name(cue)),
                        question,
                        set_prior(view, &answer, cue, wider),
                        words::YES,
                    )
                }
                PriorWarning::RatingScale { cue } => {
                    let name = analysis.cue_name(cue);
                    (
                        format!("rating {name}"),
                        words::rating_scale(name),
                        set_prior(view, words::USE_1_TO_5, cue, Prior::even_levels(1, 5)),
                        words::NO,
                    )
                }
                PriorWarning::YesNo { cues } => return Some(yes_no(view, cues)),
            };
            (!view.page.dismissed.contains(&key)).then(|| {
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
            words::IS_A_COUNT,
            cue,
            Prior::even_levels(0, HIGHEST_COUNT),
        ),
        _ => view.button("", words::SET_SCALES, Action::Reveal(Panel::Assumptions)),
    };
    let confirm = view.actions.edit(move |sheet| {
        cues.iter()
            .for_each(|&cue| sheet.scenario.cues[cue].labels = Some(Cue::yes_no_labels()))
    });
    line(
        "hint",
        &text,
        vec![button("", words::IS_YES_NO, confirm), denial],
    )
}
