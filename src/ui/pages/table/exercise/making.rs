//! Making an exercise of a table.

use super::covering;
use crate::api::MAX_COVERED_CELLS;
use crate::document::{FurtherTable, Lock, PageId, Section, Unread, saved_work};
use crate::model::table::Direction;
use crate::sheet::Sheet;
use crate::ui::classroom::lessons::{drafted, put, revise};
use crate::ui::controls::{button, checkbox, group, labelled_button, line, select, tag};
use crate::ui::kit::SavedTable;
use crate::ui::pages::table::words::exercise as words;
use crate::ui::pages::table::words::settings::better_end;
use crate::ui::state::{Change, PageProps, Work, state_as};
use std::rc::Rc;
use yew::prelude::*;

const MOST_TABLES: usize = 20;
const MOST_OFFERED: usize = 30;

/// Unless the lecturer has covered some values, all are, and half can be paid for.
fn for_searching(sheet: &Sheet) -> Sheet {
    let mut sheet = sheet.for_lecturer().with_fixed_weights();
    if !sheet.has_hidden_values() && sheet.cells().count() <= MAX_COVERED_CELLS {
        sheet.cover_all();
        let costs: Vec<f64> = sheet
            .cells()
            .filter(|(_, _, cell)| cell.hidden.is_some())
            .map(|(option, cue, _)| sheet.cost(option, cue))
            .collect();
        sheet.budget = sheet
            .budget
            .or(Some((costs.iter().sum::<f64>() / 2.0).ceil().max(1.0)));
    }
    sheet
}

pub fn prepare(mut draft: Work) -> Work {
    draft.state = Rc::new(for_searching(&state_as::<Sheet>(&draft.state)));
    let lesson = &mut draft.lesson;
    (lesson.choose, lesson.hand_in, lesson.lock) = (
        true,
        true,
        vec![Lock::Values, Lock::Marks, Lock::Assumptions],
    );
    lesson.hide = vec![
        Section::Advice,
        Section::Chances,
        Section::Strategies,
        Section::Measures,
        Section::Assumptions,
        Section::OwnStrategy,
        Section::Tools,
    ];
    draft
}

/// A choice is marked by the best option, which rests on every cue's direction, and on any rate of exchange.
pub fn open_question(draft: &Work, page: &PageProps) -> Option<Html> {
    let has_choice = draft.lesson.choose || !draft.lesson.tables.is_empty();
    let mut turns = draft.turns().enumerate().filter(|_| has_choice);
    turns.find_map(|(turn, (title, state))| {
        let sheet = state_as::<Sheet>(&state).for_lecturer();
        let of_money = || Some(sheet.money_needs()?.cues[0]);
        if let Some(cue) = sheet.gaps().first().map(|gap| gap.cue).or_else(of_money) {
            return Some(tag(
                "p",
                "hint",
                &words::needs_answer(&sheet.cues[cue].name, title),
            ));
        }
        let index = sheet.open_direction()?;
        let cue = &sheet.cues[index];
        if cue.is_unordered() {
            return Some(tag("p", "hint", &words::needs_order(&cue.name, title)));
        }
        let answers = [Direction::Higher, Direction::Lower].map(|direction| {
            let mut answered = sheet.clone();
            answered.answer_direction(index, direction);
            let answered = Rc::new(answered);
            let give = revise(draft, page, &|work| put(work, turn, answered.clone()));
            button("", better_end(cue.labels(), direction), give)
        });
        Some(line(
            "hint",
            &words::needs_direction(&cue.name, title),
            answers.to_vec(),
        ))
    })
}

pub fn settings(work: &Work, page: &PageProps) -> Html {
    let revise = |change: &dyn Fn(&mut Work)| revise(work, page, change);
    let lesson = &work.lesson;
    let further = lesson.tables.iter().enumerate().map(|(index, table)| {
        let remove = revise(&|work| drop(work.lesson.tables.remove(index)));
        let remove = labelled_button(
            "quiet",
            words::REMOVE,
            &format!("{} {}", words::REMOVE, table.title),
            Some(remove),
        );
        line(
            "line",
            &words::further_table(index + 2, &table.title),
            vec![remove],
        )
    });
    let own = work.to_json();
    let saved = saved_work(page.host.storage(), PageId::Table)
        .into_iter()
        .filter(|saved| saved.json != own);
    let saved: Vec<SavedTable> = saved
        .filter_map(|saved| SavedTable::read(&saved.json))
        .take(MOST_OFFERED)
        .collect();
    let names: Vec<&str> = [words::PICK_TABLE]
        .into_iter()
        .chain(saved.iter().map(|table| table.title.as_str()))
        .collect();
    let (draft, tables, on_change) = (drafted(work), saved.clone(), page.on_change.clone());
    let add = Callback::from(move |place: usize| {
        if let Some(table) = place.checked_sub(1).map(|place| &tables[place]) {
            let mut draft = draft.clone();
            draft.lesson.tables.push(FurtherTable {
                title: table.title.clone(),
                state: Unread::new(for_searching(&table.sheet).to_state()),
            });
            on_change.emit(Change::Revise(draft));
        }
    });
    let adder = match (saved.is_empty(), lesson.tables.len() + 1 < MOST_TABLES) {
        (false, true) => group(
            "div",
            "fields",
            vec![select(words::ADD_TABLE, &names, 0, add)],
        ),
        (true, _) => tag("p", "muted", words::NO_SAVED_TABLES),
        (false, false) => button("", words::ADD_TABLE, None),
    };
    let flip_choice = {
        let (mut draft, sheet) = (drafted(work), state_as::<Sheet>(&work.state));
        draft.lesson.choose = !lesson.choose;
        page.on_change.reform(move |_| {
            Change::Revise(Work {
                state: Rc::new(sheet.with_fixed_weights()),
                ..draft.clone()
            })
        })
    };
    let parts = vec![
        match lesson.tables.is_empty() {
            true => checkbox(words::ASK_CHOICE, lesson.choose, flip_choice),
            false => Html::default(),
        },
        covering::settings(page),
        group(
            "div",
            "stack",
            vec![
                tag("h3", "", words::FURTHER_TABLES),
                further.collect(),
                adder,
            ],
        ),
    ];
    group("div", "panel", parts)
}
