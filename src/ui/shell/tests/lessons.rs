//! A lesson from its draft to its class: when it can go out, and when it is still the same lesson.

use super::attempts::{attempt, edit, ready, step, tab};
use super::collecting::drawn;
use super::{at, rename};
use crate::classroom::Act;
use crate::document::Lesson;
use crate::model::table::Direction;
use crate::sheet::Sheet;
use crate::ui::classroom::collector::Collector;
use crate::ui::classroom::lessons;
use crate::ui::pages::CATALOG;
use crate::ui::shell::state::{Message, Overlay, Shell};
use crate::ui::shell::view::view;
use crate::ui::state::{AttemptStep, Change, Work, state_as};
use crate::ui::testing::{Device, draw};
use crate::web::host::Content;
use serde_json::json;
use std::rc::Rc;

fn revise(shell: &mut Shell, work: Work) {
    shell.update(Message::Page(Change::Revise(work)));
}

fn draft_of(example: &str) -> Shell {
    let mut shell = tab(&Device::default(), &ready(example));
    let draft = shell
        .work
        .sharing()
        .exercise
        .prepare(lessons::drafted(&shell.work));
    revise(&mut shell, draft);
    shell
}

/// As its dialog does it.
fn retitle(shell: &mut Shell, title: &str) {
    shell.work = lessons::ready_to_rename(shell.work.clone());
    rename(shell, title);
}

#[test]
fn a_lesson_is_the_same_under_a_new_name_and_another_once_it_asks_something_else() {
    let mut shell = draft_of("flats");
    let id = |shell: &Shell| {
        lessons::to_share(&Work::read(&CATALOG, shell.workspace.json()).unwrap())
            .lesson
            .id
    };
    let (given, mut unnamed) = (id(&shell), lessons::to_share(&shell.work));
    // A draft that was never renamed has the fingerprint that codes have always had.
    unnamed.lesson.id = None;
    assert_eq!(given, Some(unnamed.document().lesson_fingerprint()));
    for title in ["Week 3", "Week 4"] {
        retitle(&mut shell, title);
        assert_eq!(id(&shell), given);
    }
    assert!(!lessons::to_share(&shell.work).to_json().contains("idFor"));
    edit(&mut shell, |state| state["budget"] = json!(1));
    assert_ne!(id(&shell), given);
    shell.update(Message::Page(Change::Undo));
    assert_eq!(id(&shell), given);
}

#[test]
fn a_ready_exercise_has_its_package_and_keeps_its_codes_and_marks_when_it_is_opened_for_editing() {
    for example in CATALOG.exercises() {
        let lesson = Work::read(&CATALOG, example.json()).unwrap();
        assert!(drawn(&Collector::of(&lesson)).contains("Download a SCORM package"));
        let mut shell = tab(
            &Device::default(),
            &at(Content::Carried(lessons::for_lecturer(&lesson).to_json())),
        );
        retitle(&mut shell, "Mine");
        let again = lessons::to_share(&shell.work);
        assert_eq!(again.lesson.id, lesson.lesson.id, "{}", example.id);
        for option in 0..3 {
            let mut attempt = lessons::attempt_of(&lesson, 1, Vec::new());
            (0..3).for_each(|step| _ = attempt.record_in(step, Act::Choose { turn: 0, option }, 0));
            let [before, after] =
                [&lesson, &again].map(|lesson| lessons::marker(lesson).map(|mark| mark(&attempt)));
            assert_eq!(before, after, "{}", example.id);
        }
    }
}

#[test]
fn a_table_is_not_given_out_until_every_direction_is_known_and_is_then_marked_by_it() {
    let mut shell = draft_of("flats");
    let mut open = Sheet::from_state(
        r#"{"scenario":{"options":["A","B"],"cues":[{"name":"Zorb"}],"values":[[1],[9]]}}"#,
    )
    .unwrap();
    (open.cues[0].direction, open.cues[0].is_direction_guessed) = (None, true);
    open.cover_all();
    let shared = |shell: &mut Shell| {
        shell.update(Message::Show(Some(Overlay::Share)));
        let html = draw(view(shell));
        (
            html.contains("d=eN"),
            html.contains("Which is better for Zorb in"),
        )
    };
    assert_eq!(shared(&mut shell), (true, false));
    let own = Work {
        state: Rc::new(open.clone()),
        ..shell.work.clone()
    };
    revise(&mut shell, own);
    assert_eq!(shared(&mut shell), (false, true));
    open.cues[0].set_direction(Direction::Lower);
    shell.update(Message::Page(Change::Edit(Rc::new(open))));
    assert_eq!(shared(&mut shell), (true, false));
    let lesson = lessons::to_share(&shell.work);
    let mut student = tab(&Device::default(), &at(Content::File(lesson.to_json())));
    step(&mut student, AttemptStep::Choose(0));
    assert_eq!(lessons::marker(&lesson).unwrap()(&attempt(&student)), 1.0);
}

#[test]
fn work_that_replaces_a_draft_has_none_of_its_settings_and_undo_brings_them_back() {
    for (example, other) in [("flats", "suppliers"), ("taxi-cab", "three-coins")] {
        let (mut shell, state) = (
            draft_of(example),
            tab(&Device::default(), &ready(other)).work.state,
        );
        let draft = shell.work.lesson.clone();
        shell.update(Message::Page(Change::Replace("Pasted".to_owned(), state)));
        let shared = lessons::to_share(&shell.work);
        assert!(shared.lesson == Lesson::default() && !shared.is_exercise());
        shell.update(Message::Page(Change::Undo));
        assert_eq!(shell.work.lesson, draft);
    }
    let mut shell = draft_of("flats");
    let state = tab(&Device::default(), &ready("suppliers")).work.state;
    shell.update(Message::Page(Change::Replace("Pasted".to_owned(), state)));
    let exercise = shell
        .work
        .sharing()
        .exercise
        .prepare(lessons::drafted(&shell.work));
    assert!(state_as::<Sheet>(&lessons::for_class(&exercise).state).can_uncover());
}
