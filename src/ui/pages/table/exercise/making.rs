//! Making an exercise of a table.

use super::covering;
use super::search::Task;
use crate::api::MAX_COVERED_CELLS;
use crate::document::{Lock, Section};
use crate::model::table::Direction;
use crate::sheet::Sheet;
use crate::ui::classroom::lessons::{drafted, revise};
use crate::ui::controls::{button, checkbox, group, line, tag};
use crate::ui::pages::table::words::exercise as words;
use crate::ui::pages::table::words::settings::better_end;
use crate::ui::state::{Change, PageProps, Work, state_as};
use std::rc::Rc;
use yew::prelude::*;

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
    let (sheet, title) = (state_as::<Sheet>(&draft.state).for_lecturer(), &draft.title);
    let hint = |text: &str| Some(tag("p", "hint", text));
    if sheet.has_hidden_values() && !sheet.for_class().can_uncover() {
        return hint(words::small_budget());
    }
    draft.lesson.choose.then_some(())?;
    if has_no_values(&sheet) {
        return hint(words::no_values());
    }
    let of_money = || Some(sheet.money_needs()?.cues[0]);
    if let Some(cue) = sheet.gaps().first().map(|gap| gap.cue).or_else(of_money) {
        return hint(&words::needs_answer(&sheet.cues[cue].name, title));
    }
    let Some(index) = sheet.open_direction() else {
        return hint(words::no_best()).filter(|_| best_of(draft).is_empty());
    };
    let cue = &sheet.cues[index];
    if cue.is_unordered() {
        return hint(&words::needs_order(&cue.name, title));
    }
    let answers = [Direction::Higher, Direction::Lower].map(|direction| {
        let mut answered = sheet.clone();
        answered.answer_direction(index, direction);
        let answered = Rc::new(answered);
        let give = revise(draft, page, &|work| work.state = answered.clone());
        button("", better_end(cue.labels(), direction), give)
    });
    Some(line(
        "hint",
        &words::needs_direction(&cue.name, title),
        answers.to_vec(),
    ))
}

fn has_no_values(sheet: &Sheet) -> bool {
    (sheet.cells()).all(|(_, _, cell)| cell.entry.value().is_none())
}

/// The names of the options that earn the mark.
fn best_of(draft: &Work) -> Vec<String> {
    let task = Task::new(&state_as(&(draft.sharing().for_class)(&draft.state)));
    task.names(&task.best())
}

pub fn settings(work: &Work, page: &PageProps) -> Html {
    if work.lesson.choose && has_no_values(&state_as::<Sheet>(&work.state).for_lecturer()) {
        return Html::default();
    }
    let flip_choice = {
        let (mut draft, sheet) = (drafted(work), state_as::<Sheet>(&work.state));
        draft.lesson.choose = !work.lesson.choose;
        page.on_change.reform(move |_| {
            Change::Revise(Work {
                state: Rc::new(sheet.with_fixed_weights()),
                ..draft.clone()
            })
        })
    };
    let has_key = work.lesson.choose && open_question(work, page).is_none();
    let key = has_key.then(|| tag("p", "key-line", &words::key(&best_of(work))));
    let parts = vec![
        checkbox(words::ask_choice(), work.lesson.choose, flip_choice),
        key.unwrap_or_default(),
        covering::settings(page),
    ];
    group("div", "panel", parts)
}
