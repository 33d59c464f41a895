//! An attempt is a log that nothing takes back.

use super::{at, open};
use crate::classroom::{Act, Attempt};
use crate::document::{Document, Theme};
use crate::json::from_stored_json;
use crate::sheet::Sheet;
use crate::ui::classroom::lessons;
use crate::ui::pages::CATALOG;
use crate::ui::shell::state::{Message, Overlay, Shell};
use crate::ui::shell::view::view;
use crate::ui::state::{AttemptStep, Change, Work, state_as};
use crate::ui::testing::{Device, FakeHost, Texts, draw, seeded};
use crate::web::host::{Content, Host, Start};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::rc::Rc;

pub fn ready(id: &str) -> Start {
    at(Content::Example(id.to_owned()))
}

/// A ready exercise's first page as an exercise by itself, as Share makes one, and as that exercise was up to format version 6.
pub fn one_page(id: &str) -> Start {
    let example = CATALOG.exercises().iter().find(|example| example.id == id);
    let ready: Value = from_stored_json(example.unwrap().json()).unwrap();
    let mut document = ready["state"]["steps"][0]["page"].clone();
    (document["version"], document["title"]) = (json!(6), ready["title"].clone());
    document["lesson"]["id"] = ready["lesson"]["id"].clone();
    at(Content::File(document.to_string()))
}

/// A new tab, whose user has not yet said who they are.
pub fn strangers_tab(device: &Device, start: &Start) -> Shell {
    open(
        Host(Rc::new(FakeHost::site(device, &Texts::default()))),
        &CATALOG,
        start,
    )
}

/// A new tab of the same student.
pub fn tab(device: &Device, start: &Start) -> Shell {
    let mut shell = strangers_tab(device, start);
    if let Some(student) = shell
        .attempting
        .as_ref()
        .filter(|attempting| attempting.is_unclaimed)
        .map(|attempting| attempting.attempt.student)
    {
        step(&mut shell, AttemptStep::Claim(Some(student)));
    }
    shell
}

pub fn attempt(shell: &Shell) -> Attempt {
    Attempt::clone(&shell.attempting.as_ref().unwrap().attempt)
}

pub fn step(shell: &mut Shell, step: AttemptStep) {
    shell.update(Message::Page(Change::Attempt(step)));
}

pub fn uncover(shell: &mut Shell, option: usize, cue: usize) {
    if shell.work.has_steps() {
        return step(
            shell,
            AttemptStep::Record(
                0,
                vec![Act::Look {
                    turn: 0,
                    option,
                    cue,
                }],
            ),
        );
    }
    let mut sheet = Sheet::clone(&state_as(&shell.shown().state));
    sheet.uncover(option, cue);
    shell.update(Message::Page(Change::Edit(Rc::new(sheet))));
}

/// Changes the state as its page would.
pub fn edit(shell: &mut Shell, change: impl FnOnce(&mut Value)) {
    let mut state: Value = from_stored_json(&shell.shown().state.to_json()).unwrap();
    change(&mut state);
    shell.update(Message::Page(Change::Edit(
        (shell.work.page.load)(&state.to_string()).unwrap(),
    )));
}

/// Four covered values that stand nowhere else on the page, and a budget for two.
const SECRETS: [&str; 4] = ["7171", "7272", "7373", "7474"];

fn secrets(lesson: Value) -> Start {
    let hidden: Vec<Value> = (0..4)
        .map(|place| json!({ "option": place / 2, "cue": place % 2, "value": 7171 + 101 * place }))
        .collect();
    let scenario = json!({ "options": ["A", "B"], "cues": [{ "name": "x" }, { "name": "y" }], "values": [[null, null], [null, null]] });
    let state = json!({ "scenario": scenario, "hidden": hidden, "budget": 2 });
    let document = json!({ "version": 1, "page": "table", "title": "Secrets", "lesson": lesson, "state": state });
    at(Content::Link(
        Document::read(&document.to_string()).unwrap().to_link(),
    ))
}

#[test]
fn no_sequence_of_undo_reset_reload_tabs_or_share_shows_a_value_unpaid() {
    for seed in 0..12 {
        let (start, device, mut below) = (
            secrets(
                [json!({}), json!({ "choose": true, "handIn": true })][seed as usize % 2].clone(),
            ),
            Device::default(),
            seeded(seed),
        );
        let (mut tabs, mut seen) = (
            [tab(&device, &start), tab(&device, &start)],
            BTreeSet::new(),
        );
        for _ in 0..30 {
            let shell = &mut tabs[below(2)];
            match below(10) {
                0..=2 => uncover(shell, below(2), below(2)),
                3 => shell.update(Message::Page(Change::Undo)),
                4 => shell.update(Message::Redo),
                5 => shell.update(Message::Reset),
                6 => *shell = tab(&device, &start),
                7 => shell.update(Message::Theme([Theme::Dark, Theme::Light][below(2)])),
                8 => edit(shell, |state| {
                    state["scenario"]["stake"] = json!(1 + below(9))
                }),
                _ => shell.update(Message::Refresh),
            }
            shell.update(Message::Show(Some(Overlay::Share)));
            let html = draw(view(shell));
            assert!(
                !html.contains("d=eN") && !html.contains("Save a file"),
                "seed {seed}"
            );
            seen.extend(
                SECRETS
                    .into_iter()
                    .filter(|secret| html.contains(&format!(">{secret}<"))),
            );
        }
        let paid = attempt(&tab(&device, &start)).looks().count();
        assert!(
            seen.len() == paid && (1..=2).contains(&paid),
            "seed {seed}: {seen:?} for {paid}"
        );
    }
}

#[test]
fn tables_come_in_turn_and_a_fresh_try_says_so() {
    let (device, start) = (Device::default(), ready("three-searches"));
    let mut shell = tab(&device, &start);
    step(&mut shell, AttemptStep::TryAgain);
    for (turn, title) in ["Which job?", "Which phone?", "Which hotel?"]
        .into_iter()
        .enumerate()
    {
        shell = tab(&device, &start);
        assert!(
            draw(view(&shell)).contains(&format!("of 3: {title}"))
                && !attempt(&shell).is_finished()
        );
        let (look, choice) = (
            Act::Look {
                turn: 0,
                option: turn,
                cue: 0,
            },
            Act::Choose { turn: 0, option: 2 },
        );
        step(&mut shell, AttemptStep::Record(turn, vec![look, choice]));
    }
    let first = attempt(&shell);
    assert!(first.is_finished() && first.number == 1);
    assert_eq!(
        [0, 1, 2].map(|turn| first
            .of_step(turn)
            .looks()
            .map(|look| look.0)
            .collect::<Vec<_>>()),
        [[(0, 0)], [(1, 0)], [(2, 0)]]
    );
    step(&mut shell, AttemptStep::TryAgain);
    let mut shell = tab(&device, &start);
    let html = draw(view(&shell));
    assert!(html.contains("This is attempt 2") && html.contains("Budget: 6 of 6 left."));
    assert_eq!(attempt(&shell).student, first.student);
    shell.update(Message::Show(Some(Overlay::Share)));
    assert!(draw(view(&shell)).contains(&first.to_code()));
}

#[test]
fn an_answer_and_a_guess_outlast_undo_and_reset() {
    let mut cab = tab(&Device::default(), &one_page("which-cab"));
    edit(&mut cab, |state| state["first"]["values"] = json!([80]));
    edit(&mut cab, |state| state["first"]["isRevealed"] = json!(true));
    let mut target = tab(&Device::default(), &one_page("guess-the-target"));
    step(&mut target, AttemptStep::Guess("Target B".to_owned()));
    for (shell, kept) in [
        (&mut cab, "Your first answer was 80"),
        (&mut target, "You guessed Target B"),
    ] {
        for message in [Message::Page(Change::Undo), Message::Reset] {
            shell.update(message);
            assert!(draw(view(shell)).contains(kept) && attempt(shell).is_finished());
        }
    }
}

#[test]
fn what_a_lecturer_shares_has_none_of_their_own_answers_and_a_preview_keeps_none() {
    let device = Device::default();
    let mut shell = tab(&device, &ready("taxi-cab"));
    edit(&mut shell, |state| {
        state["first"] = json!({ "values": [77], "isRevealed": true })
    });
    let mut draft = shell.work.sharing().exercise.prepare(shell.work.clone());
    draft.lesson.draft = true;
    let shared = lessons::for_class(&draft);
    assert!(lessons::acts_in(&shared).is_empty() && !shared.state.to_json().contains("77"));
    let stored = device.storage.borrow().clone();
    shell.update(Message::Page(Change::Preview(shared)));
    edit(&mut shell, |state| {
        state["first"]["isRevealed"] = json!(true)
    });
    assert!(attempt(&shell).is_finished() && *device.storage.borrow() == stored);
}

#[test]
fn a_link_that_is_shared_during_an_attempt_has_no_answer_and_the_next_attempt_has_the_lessons_question()
 {
    let mut shell = tab(&Device::default(), &one_page("which-cab"));
    edit(&mut shell, |state| state["first"]["values"] = json!([77]));
    edit(&mut shell, |state| {
        state["first"]["isRevealed"] = json!(true)
    });
    edit(&mut shell, |state| state["baseRate"] = json!(0.33));
    assert!(
        !lessons::to_share(&shell.work)
            .state
            .to_json()
            .contains("77")
    );
    step(&mut shell, AttemptStep::TryAgain);
    assert!(!shell.shown().state.to_json().contains("0.33") && attempt(&shell).number == 2);
}

#[test]
fn covering_a_pasted_table_leaves_the_heaviest_cue_the_first_to_look_at_whatever_its_unit() {
    let mut shell = tab(&Device::default(), &ready("blank"));
    let cues = json!([{ "name": "area", "weight": 1, "per": 10 }, { "name": "rent", "weight": 3, "per": 100 }]);
    edit(
        &mut shell,
        |state| *state = json!({ "scenario": { "options": ["A", "B"], "cues": cues, "values": [[70, 900], [50, 700]], "noise": 0 } }),
    );
    let mut draft = shell.work.sharing().exercise.prepare(shell.work.clone());
    draft.lesson.draft = true;
    let covered = state_as::<Sheet>(&lessons::for_class(&draft).state)
        .table()
        .unwrap();
    assert_eq!(
        crate::model::advice::advice(&covered, crate::model::advice::Effort::Step, &mut |_| {})
            .next
            .map(|next| next.cue),
        Some(1)
    );
}

#[test]
fn every_ready_exercise_asks_something() {
    for example in CATALOG.exercises() {
        let shell = tab(&Device::default(), &ready(example.id));
        assert!(
            shell.problem.is_none() && !attempt(&shell).is_finished(),
            "{}",
            example.id
        );
        assert!(
            !draw(view(&shell)).contains("class=\"answer\""),
            "{}",
            example.id
        );
    }
}

#[test]
fn the_ready_target_and_cab_teach_their_points() {
    let mut target = tab(&Device::default(), &one_page("guess-the-target"));
    step(&mut target, AttemptStep::Guess(String::new()));
    let advice = crate::api::advise(&crate::api::AdviseRequest {
        scenario: state_as::<Sheet>(&target.work.state).scenario(),
        own_strategy: None,
    })
    .unwrap();
    let picks = advice.heuristics.strategies;
    let distinct: BTreeSet<_> = [
        picks.wadd,
        picks.equal_weights,
        picks.tallying,
        picks.take_two,
        picks.take_the_best,
    ]
    .into_iter()
    .map(|verdict| verdict.chosen)
    .collect();
    assert!(
        distinct.len() > 1 && draw(view(&target)).contains("Take-the-best"),
        "{distinct:?}"
    );
    let mut cab = tab(&Device::default(), &one_page("which-cab"));
    edit(&mut cab, |state| state["first"]["isRevealed"] = json!(true));
    // 0.15 × 0.8 ÷ (0.15 × 0.8 + 0.85 × 0.2).
    assert!(draw(view(&cab)).contains("41%"));
}

#[test]
fn a_student_sees_their_own_decimal_mark_and_the_table_keeps_its_lecturers() {
    let mut shell = tab(&Device::default(), &ready("blank"));
    let scenario =
        json!({ "options": ["A", "B"], "cues": [{ "name": "mass" }], "values": [[1.875], [1.4]] });
    edit(&mut shell, |state| {
        *state = json!({ "scenario": scenario, "decimal": "comma" })
    });
    let draft = (shell.work.sharing().exercise).prepare(lessons::drafted(&shell.work));
    let lesson = lessons::for_class(&draft);
    let attempt = Attempt::first(lessons::id(&lesson), 0);
    let played = lessons::played(&lesson, &attempt, None);
    let mark = |work: &Work| state_as::<Sheet>(&work.state).mark().mark();
    assert_eq!(
        [mark(&played), mark(&lessons::for_lecturer(&played))],
        ['.', ',']
    );
    assert_eq!(played.state.to_json(), lesson.state.to_json());
}
