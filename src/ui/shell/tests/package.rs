//! A SCORM package is its one lesson, and its mark is that of the first attempt.

use super::attempts::{attempt, edit, one_page, ready, step, uncover};
use super::open;
use crate::ui::pages::CATALOG;
use crate::ui::shell::state::{Message, Overlay, Shell};
use crate::ui::shell::view::view;
use crate::ui::state::{AttemptStep, Change, Pick};
use crate::ui::testing::{Device, FakeHost, Network, Texts, Track, Visit, draw, seeded};
use crate::web::host::{Course, CourseRecord, Host, Start};
use serde_json::json;
use std::cell::RefCell;
use std::rc::Rc;

/// One student's place in a course system, with a track for each attempt that it has begun.
struct Activity {
    exercise: Start,
    student: &'static str,
    tracks: Vec<Rc<RefCell<Track>>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Enter,
    NewAttempt,
    Preview,
}

impl Activity {
    fn new(exercise: &'static str, student: &'static str) -> Self {
        Self {
            exercise: ready(exercise),
            student,
            tracks: vec![Rc::default()],
        }
    }

    /// As in Moodle, only a completed attempt can be followed by a new one, and is otherwise opened for review.
    fn launch(&mut self, device: &Device, entry: Entry) -> (Shell, Rc<FakeHost>) {
        if entry == Entry::NewAttempt && self.track().mark.is_some() {
            self.tracks.push(Rc::default());
        }
        let (Track { codes, mark, .. }, mut host) =
            (self.track(), FakeHost::site(device, &Texts::default()));
        let record = CourseRecord {
            learner: self.student.to_owned(),
            codes,
            has_mark: mark.is_some(),
            is_for_credit: entry != Entry::Preview && mark.is_none(),
        };
        host.setting.course = Course::Connected;
        host.visit = Some(Visit {
            record: record.into(),
            track: self.tracks.last().unwrap().clone(),
            ..Visit::default()
        });
        let host = Rc::new(host);
        (open(Host(host.clone()), &CATALOG, &self.exercise), host)
    }

    fn track(&self) -> Track {
        self.tracks.last().unwrap().borrow().clone()
    }

    fn marks(&self) -> Vec<Option<f64>> {
        self.tracks
            .iter()
            .map(|track| track.borrow().mark)
            .collect()
    }
}

fn set_network(host: &FakeHost, network: Network) {
    host.visit.as_ref().unwrap().network.set(network);
}

/// In this exercise Flat B is best.
const CALLS: &str = "two-phone-calls";
const WRONG: AttemptStep = AttemptStep::Choose(0);
const RIGHT: AttemptStep = AttemptStep::Choose(1);

#[test]
fn a_package_offers_and_opens_no_other_work() {
    for exercise in CATALOG.exercises() {
        let mut activity = Activity::new(exercise.id, "s1");
        let (mut shell, _) = activity.launch(&Device::default(), Entry::Enter);
        let before = (shell.work.to_json(), activity.track().codes);
        for message in [
            Message::Page(Change::Open(CATALOG.exercises()[3].json().to_owned())),
            Message::Page(Change::Replace(
                "Other".to_owned(),
                shell.work.state.clone(),
            )),
            Message::Pick(Pick::Example(shell.work.page.examples[0].json())),
            Message::Show(Some(Overlay::Share)),
        ] {
            shell.update(message);
        }
        assert_eq!((shell.work.to_json(), activity.track().codes), before);
        let html = draw(view(&shell));
        for way_out in [">Pages<", "Examples and saved work", ">Link<", ">Embed<"] {
            assert!(!html.contains(way_out), "{}: {way_out}", exercise.id);
        }
    }
}

#[test]
fn what_is_tried_out_after_the_finish_does_not_change_the_mark() {
    let mut activity = Activity::new("how-sure-are-you", "s1");
    activity.exercise = one_page("how-sure-are-you");
    let (mut shell, _) = activity.launch(&Device::default(), Entry::Enter);
    let answers: Vec<_> = (0..20).map(|question| json!([0.9, question < 5])).collect();
    edit(&mut shell, |state| state["answers"] = json!(answers));
    // This part has no right answers, and as a lesson would give 100 for finishing.
    edit(&mut shell, |state| state["part"] = json!("friends"));
    step(&mut shell, AttemptStep::Name("Seat 1".to_owned()));
    assert_eq!(activity.marks(), [Some(25.0)]);
}

#[test]
fn a_mark_that_was_lost_on_the_way_is_not_claimed_and_arrives_on_the_next_visit() {
    let (mut activity, device) = (Activity::new(CALLS, "s1"), Device::default());
    let (mut shell, host) = activity.launch(&device, Entry::Enter);
    set_network(&host, Network::Lossy);
    step(&mut shell, RIGHT);
    let (html, code) = (draw(view(&shell)), attempt(&shell).to_code());
    assert!(html.contains(">Hand in<") && !html.contains("has your mark"));
    assert_eq!(activity.marks(), [None]);
    activity.launch(&device, Entry::Enter);
    assert_eq!(
        (activity.marks(), activity.track().hand_ins),
        (vec![Some(100.0)], vec![code])
    );
    let html = draw(view(&activity.launch(&Device::default(), Entry::Enter).0));
    assert!(html.contains(">Hand in<") && html.contains("the course system has your mark"));
}

#[test]
fn after_a_refused_report_a_second_attempt_sends_the_first_ones_mark() {
    let mut activity = Activity::new(CALLS, "s1");
    let (mut shell, host) = activity.launch(&Device::default(), Entry::Enter);
    set_network(&host, Network::Down);
    for next in [WRONG, AttemptStep::TryAgain, RIGHT] {
        step(&mut shell, next);
    }
    assert!(draw(view(&shell)).contains("your mark has not reached the course system"));
    set_network(&host, Network::Up);
    shell.update(Message::Refresh);
    assert_eq!(
        (activity.marks(), activity.track().hand_ins.len()),
        (vec![Some(0.0)], 2)
    );
}

#[test]
fn a_preview_records_nothing_and_neither_it_nor_a_new_attempt_gives_a_second_first_attempt() {
    let (mut activity, device) = (Activity::new(CALLS, "s1"), Device::default());
    let (mut shell, _) = activity.launch(&device, Entry::Preview);
    assert!(draw(view(&shell)).contains("This is a preview"));
    step(&mut shell, WRONG);
    assert_eq!(
        (activity.marks(), activity.track().codes),
        (vec![None], String::new())
    );
    for entry in [Entry::Enter, Entry::NewAttempt] {
        let (mut shell, _) = activity.launch(&device, entry);
        for next in [RIGHT, AttemptStep::TryAgain, RIGHT] {
            step(&mut shell, next);
        }
    }
    assert_eq!(activity.marks(), [Some(0.0); 2]);
}

#[test]
fn a_course_system_tells_the_students_at_one_computer_apart() {
    let device = Device::default();
    let marks =
        [("s1", WRONG), ("s2", RIGHT), ("", WRONG), ("", RIGHT)].map(|(student, choice)| {
            let mut activity = Activity::new(CALLS, student);
            step(&mut activity.launch(&device, Entry::Enter).0, choice);
            activity.track().mark
        });
    assert_eq!(marks, [0.0, 100.0, 0.0, 100.0].map(Some));
}

#[test]
fn a_mark_that_the_course_system_has_stands_against_any_other_device() {
    let (mut activity, phone) = (Activity::new(CALLS, "s1"), Device::default());
    let (mut offline, host) = activity.launch(&phone, Entry::Enter);
    set_network(&host, Network::Down);
    step(
        &mut activity.launch(&Device::default(), Entry::Enter).0,
        WRONG,
    );
    for next in [RIGHT, AttemptStep::TryAgain] {
        step(&mut offline, next);
    }
    assert_eq!(
        attempt(&activity.launch(&phone, Entry::Enter).0).choice(),
        Some(0)
    );
    // Even where its code is lost.
    activity.tracks[0].borrow_mut().codes.clear();
    assert_eq!(
        attempt(&activity.launch(&Device::default(), Entry::Enter).0).number,
        2
    );
}

#[test]
fn whatever_happens_on_one_device_every_mark_is_that_of_the_first_choice_and_it_arrives() {
    for seed in 0..40 {
        let (mut activity, device, mut below) =
            (Activity::new(CALLS, "s1"), Device::default(), seeded(seed));
        let mut visits =
            [Entry::Enter, Entry::Preview].map(|entry| activity.launch(&device, entry));
        let mut earned = None;
        for _ in 0..40 {
            let visit = &mut visits[below(2)];
            let shell = &mut visit.0;
            match below(14) {
                0 | 1 => uncover(shell, below(2), 1 + below(2)),
                2 => {
                    let option = below(2);
                    step(shell, AttemptStep::Choose(option));
                    earned = earned.or(Some(100.0 * option as f64));
                }
                3 => step(shell, AttemptStep::TryAgain),
                4 => step(
                    shell,
                    [
                        AttemptStep::Leave,
                        AttemptStep::Claim(None),
                        AttemptStep::Name("A".to_owned()),
                    ]
                    .into_iter()
                    .nth(below(3))
                    .unwrap(),
                ),
                5 => shell.update(Message::Page(Change::Undo)),
                6 => shell.update(Message::Reset),
                7 => shell.update(Message::Refresh),
                8 => shell.update(Message::Page(Change::Open(
                    CATALOG.exercises()[below(8)].json().to_owned(),
                ))),
                9 | 10 => set_network(
                    &visit.1,
                    [Network::Up, Network::Down, Network::Lossy][below(3)],
                ),
                _ => {
                    *visit = activity.launch(
                        &device,
                        [Entry::Enter, Entry::NewAttempt, Entry::Preview][below(3)],
                    )
                }
            }
            assert!(
                activity
                    .marks()
                    .iter()
                    .all(|mark| mark.is_none() || *mark == earned),
                "seed {seed}"
            );
        }
        activity.launch(&device, Entry::Enter);
        assert_eq!(activity.track().mark, earned, "seed {seed}");
    }
}
