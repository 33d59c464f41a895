//! How a table was read: what is open, what was guessed, and its source with the role of each line.

pub mod paste_dialog;
mod source;

use super::action::{Action, Input};
use super::parts::Panel;
use super::paste::Review;
use super::view::TableView;
use super::words::review as words;
use crate::import::{Decimal, Note, ReadOptions, Role, Way, leading_numbers};
use crate::ui::controls::{Click, checkbox, choice, group, tag};
use crate::ui::refusals;
use crate::ui::words as common;
use yew::prelude::*;

const NOTES_SHOWN: usize = 8;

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
    // Other options or cues could not be told from the lines of the source.
    let can_correct = review.sheet.has_names_of(&analysis.sheet);
    let details = view
        .screen
        .is_open(Panel::Source)
        .then(|| match can_correct {
            true => group(
                "div",
                "stack",
                vec![
                    group("div", "switches", switches(view, review)),
                    source::view(view, review),
                ],
            ),
            false => tag("p", "muted", words::is_edited()),
        });
    let parts = vec![
        group(
            "div",
            "line",
            vec![
                summary,
                view.disclosure("link", words::source(), Panel::Source),
                view.button("quiet", common::done(), Action::CloseReview),
            ],
        ),
        group("ul", "notes", notes(review)),
        group(
            "div",
            "switches",
            if can_correct {
                questions(view, review)
            } else {
                Vec::new()
            },
        ),
        details.unwrap_or_default(),
    ];
    html! { <div class="review" role="group" aria-label={words::review()} tabindex="-1">{ for crate::ui::controls::keyed(parts) }</div> }
}

/// The source shows the roles, and the grid the units and the words. Of the rest, what may be wrong comes first.
fn notes(review: &Review) -> Vec<Html> {
    let is_warning = |note: &&Note| {
        matches!(
            note,
            Note::WrongTotal { .. }
                | Note::Uncomputed { .. }
                | Note::NoLimit { .. }
                | Note::NoWeight { .. }
        )
    };
    let is_shown_elsewhere = |note: &&Note| {
        matches!(
            note,
            Note::Unit { .. }
                | Note::Words { .. }
                | Note::Role { .. }
                | Note::LeftOut { .. }
                | Note::MoreLeftOut { .. }
                | Note::OptionsInColumns { .. }
                | Note::Ambiguous { .. }
                | Note::BlanksAmongTicks { .. }
        )
    };
    let warnings = review.notes.iter().filter(is_warning);
    let others =
        (review.notes.iter()).filter(|note| !is_warning(note) && !is_shown_elsewhere(note));
    let all = warnings
        .map(|note| ("warning", note))
        .chain(others.map(|note| ("", note)));
    all.take(NOTES_SHOWN)
        .filter_map(|(class, note)| Some(tag("li", class, &refusals::reading::note(note)?)))
        .collect()
}

fn again(view: &TableView, review: &Review, change: impl FnOnce(&mut ReadOptions)) -> Click {
    let mut options = review.options.clone();
    change(&mut options);
    view.actions.on(Action::Read(Input::Again(options)))
}

fn orientation(view: &TableView, review: &Review) -> Html {
    let turn = |index: usize| {
        again(view, review, |options| {
            options.transposed = Some(index == 1);
            options.roles.retain(|(_, role)| {
                matches!(
                    role,
                    Role::Names | Role::Values | Role::Note | Role::LeftOut
                )
            });
        })
    };
    choice(
        words::options_are(),
        "",
        &words::ways(),
        usize::from(review.layout.options_in == Way::Columns),
        &turn,
    )
}

/// Whether the way round was open when the table was first read.
fn asks_the_way(review: &Review) -> bool {
    review.layout.is_way_open || review.earlier.as_deref().is_some_and(asks_the_way)
}

/// What the table itself leaves open.
fn questions(view: &TableView, review: &Review) -> Vec<Html> {
    let sheets = review
        .origin
        .workbook
        .as_ref()
        .map(|(file, sheets, sheet)| {
            let open = |index: usize| {
                view.actions.on(Action::Read(Input::OpenFile(
                    file.clone(),
                    Some(sheets[index].clone()),
                )))
            };
            choice(
                words::sheet(),
                "",
                &sheets.iter().map(String::as_str).collect::<Vec<_>>(),
                *sheet,
                &open,
            )
        });
    let decimal = review.notes.iter().find_map(|note| match note {
        Note::Ambiguous { text, decimal, .. } => marks(view, review, text, *decimal),
        _ => None,
    });
    let has_blanks =
        (review.notes.iter()).any(|note| matches!(note, Note::BlanksAmongTicks { .. }));
    let blanks = has_blanks.then(|| {
        let answer = |index: usize| {
            again(view, review, |options| {
                options.blank_is_no = Some(index == 0)
            })
        };
        let chosen = (review.options.blank_is_no).map_or(usize::MAX, |is_no| usize::from(!is_no));
        choice(
            words::blanks_mean(),
            "",
            &words::blank_meanings(),
            chosen,
            &answer,
        )
    });
    let day_first = review.options.day_first;
    let dates = (day_first.is_some()
        || review
            .notes
            .iter()
            .any(|note| matches!(note, Note::OpenDate { .. })))
    .then(|| {
        let answer =
            |index: usize| again(view, review, |options| options.day_first = Some(index == 0));
        choice(
            words::dates_start(),
            "",
            &words::date_starts(),
            day_first.map_or(usize::MAX, |first| usize::from(!first)),
            &answer,
        )
    });
    [
        sheets,
        asks_the_way(review).then(|| orientation(view, review)),
        decimal,
        blanks,
        dates,
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The two readings of a number such as 1.299, the larger first.
fn marks(view: &TableView, review: &Review, text: &str, taken: Decimal) -> Option<Html> {
    let number = leading_numbers(text)
        .into_iter()
        .find(|number| number.is_ambiguous())?;
    let marks = [
        number.mark_for_thousands(),
        number.mark_for_thousands().other(),
    ];
    let [large, small] = marks.map(|mark| number.value(mark));
    let readings = words::readings(view.analysis.numbers(), large, small);
    Some(choice(
        &words::number_means(text),
        "",
        &[&readings[0], &readings[1]],
        usize::from(taken != marks[0]),
        &|index| again(view, review, |options| options.decimal = Some(marks[index])),
    ))
}

/// The guesses about the table as a whole.
fn switches(view: &TableView, review: &Review) -> Vec<Html> {
    let is_scorecard = review
        .notes
        .iter()
        .any(|note| matches!(note, Note::Scorecard { .. }));
    let header = again(view, review, |options| {
        options.header = Some(!review.has_header());
        options
            .roles
            .retain(|(line, role)| (line.way, *role) != (Way::Rows, Role::Names));
    });
    let scorecard = (is_scorecard || review.options.is_measured).then(|| {
        checkbox(
            words::is_scorecard(),
            is_scorecard,
            again(view, review, |options| options.is_measured = is_scorecard),
        )
    });
    [
        (!asks_the_way(review)).then(|| orientation(view, review)),
        Some(checkbox(words::has_header(), review.has_header(), header)),
        scorecard,
    ]
    .into_iter()
    .flatten()
    .collect()
}
