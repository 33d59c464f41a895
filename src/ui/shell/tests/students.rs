//! An attempt belongs to the one who made it, on whatever device.

use super::attempts::{attempt, ready, step, strangers_tab, tab, uncover};
use super::collecting::collect;
use super::open;
use crate::classroom::{Act, Attempt};
use crate::document::LessonId;
use crate::ui::classroom::collector::Collector;
use crate::ui::pages::CATALOG;
use crate::ui::shell::state::{Message, Overlay, Shell};
use crate::ui::shell::view::view;
use crate::ui::state::AttemptStep;
use crate::ui::testing::{Device, FakeHost, Texts, draw};
use crate::web::host::Host;
use std::rc::Rc;

/// The page with Share open, as far as it can be.
fn all_in_sight(shell: &mut Shell) -> String {
    shell.update(Message::Show(Some(Overlay::Share)));
    draw(view(shell))
}

fn roster(attempts: &[Attempt]) -> Vec<(String, Option<f64>, String)> {
    let codes: Vec<String> = attempts.iter().map(Attempt::to_code).collect();
    let (collector, _) = collect(Collector::default(), &codes.join("\n"));
    let students = collector.classes(&CATALOG).remove(0).0.students.into_iter();
    students
        .map(|student| (student.name, student.mark, student.remarks.concat()))
        .collect()
}

#[test]
fn the_second_student_at_a_computer_sees_nothing_of_the_first_and_each_has_a_first_attempt() {
    let (device, start) = (Device::default(), ready("two-phone-calls"));
    let mut first = strangers_tab(&device, &start);
    step(&mut first, AttemptStep::Choose(0));
    step(&mut first, AttemptStep::Name("Seat 1".to_owned()));
    let firsts = attempt(&first);

    let mut second = strangers_tab(&device, &start);
    step(&mut second, AttemptStep::Name("Seat 2".to_owned()));
    let html = all_in_sight(&mut second);
    assert!(html.contains("Was it you?") && !html.contains("You chose") && !html.contains("NC1-"));
    step(&mut second, AttemptStep::Claim(None));
    step(&mut second, AttemptStep::Choose(1));
    step(&mut second, AttemptStep::Name("Seat 2".to_owned()));
    let seconds = attempt(&second);

    // The first one's tab was left open.
    first.update(Message::Refresh);
    assert!(!all_in_sight(&mut first).contains("You chose"));
    step(&mut first, AttemptStep::Claim(Some(firsts.student)));
    assert_eq!(attempt(&first), firsts);
    assert_eq!(
        roster(&[firsts, seconds]),
        [
            ("Seat 1".to_owned(), Some(0.0), String::new()),
            (
                "Seat 2".to_owned(),
                Some(1.0),
                "made on one device after Seat 1".to_owned()
            )
        ]
    );
}

#[test]
fn looking_as_someone_else_and_coming_back_shows_in_the_code() {
    let mut shell = tab(&Device::default(), &ready("two-phone-calls"));
    uncover(&mut shell, 1, 1);
    let own = attempt(&shell).student;
    for next in [
        AttemptStep::Leave,
        AttemptStep::Claim(None),
        AttemptStep::Choose(0),
        AttemptStep::Leave,
        AttemptStep::Claim(Some(own)),
        AttemptStep::Choose(1),
    ] {
        step(&mut shell, next);
    }
    assert_eq!(attempt(&shell).looks().count(), 1);
    assert!(roster(&[attempt(&shell)])[0].2.contains("not handed in"));
}

#[test]
fn a_reload_does_not_ask_who_is_there() {
    let (device, session, start) = (
        Device::default(),
        Texts::default(),
        ready("two-phone-calls"),
    );
    let load = || {
        open(
            Host(Rc::new(FakeHost::site(&device, &session))),
            &CATALOG,
            &start,
        )
    };
    uncover(&mut load(), 1, 1);
    assert!(draw(view(&load())).contains("1 of 2 left"));
}

#[test]
fn a_page_without_storage_says_so_to_the_student_and_to_the_lecturer() {
    let host = FakeHost {
        forbids_storage: true,
        ..FakeHost::default()
    };
    let mut shell = open(Host(Rc::new(host)), &CATALOG, &ready("two-phone-calls"));
    assert!(draw(view(&shell)).contains("a reload would lose it"));
    step(&mut shell, AttemptStep::Choose(1));
    assert_eq!(
        roster(&[attempt(&shell)])[0].2,
        "made in a browser that could not save it"
    );
}

#[test]
fn attempts_that_format_version_3_kept_on_a_device_are_both_handed_in() {
    let (device, mut first) = (Device::default(), Attempt::first(LessonId(4), 7));
    first.record(Act::Finish, 5);
    let [first, second] = [first.to_code(), first.again().to_code()];
    device.storage.borrow_mut().extend([
        ("nextcue:first attempt at 4".to_owned(), first.clone()),
        (
            "nextcue:attempt at 4".to_owned(),
            format!(r#"{{"code":"{second}","lastAt":1.7e12}}"#),
        ),
    ]);
    let mut shell = tab(&device, &ready("which-cab"));
    assert!(all_in_sight(&mut shell).contains(&format!("{first} {second}")));
}
