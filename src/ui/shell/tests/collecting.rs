//! A class's hand-ins in the collector.

use super::attempts::{attempt, edit, one_page, ready, step, tab, uncover};
use super::{at, home_of, sample};
use crate::classroom::deliveries;
use crate::document::{Document, PageId, saved_work};
use crate::json::from_stored_json;
use crate::model::practice::{TaskKind, tasks};
use crate::ui::classroom::collector::{Collecting, Collector, Outcome};
use crate::ui::pages::CATALOG;
use crate::ui::shell::state::{Message, Shell};
use crate::ui::shell::view::view;
use crate::ui::state::{AttemptStep, Change, Export};
use crate::ui::testing::{Device, FakeHost, draw, seeded};
use crate::web::host::Content;
use serde_json::{Value, json};

pub fn collect(collector: Collector, text: &str) -> (Collector, Vec<Outcome>) {
    let host = FakeHost::alone();
    let mut collecting = Collecting::new(collector, &CATALOG, host.storage());
    let outcomes = collecting.take_all(&deliveries(text));
    (collecting.collector, outcomes)
}

/// With every screen's finding after it.
pub fn drawn(collector: &Collector) -> String {
    let shell = tab(
        &Device::default(),
        &at(Content::File(collector.document("A test").to_json())),
    );
    let html = draw(view(&shell));
    shell
        .exports
        .last_withdrawn()
        .iter()
        .fold(html, |all, export| match export {
            Export::Sentence(finding) => format!("{all}\nFinding: {finding}"),
            _ => all,
        })
}

pub fn code_of(student: u32, mut attempt: crate::classroom::Attempt) -> String {
    attempt.student = student;
    attempt.to_code()
}

#[test]
fn a_bad_line_is_named_and_loses_none_of_the_others() {
    let mut shell = tab(&Device::default(), &ready("two-phone-calls"));
    uncover(&mut shell, 1, 1);
    let early = code_of(1, attempt(&shell));
    step(&mut shell, AttemptStep::Choose(1));
    let (whole, other_student) = (code_of(1, attempt(&shell)), code_of(2, attempt(&shell)));
    step(&mut shell, AttemptStep::TryAgain);
    uncover(&mut shell, 0, 2);
    let other_lesson = attempt(&tab(&Device::default(), &ready("which-cab"))).to_code();
    let lines = [
        &other_lesson,
        &early,
        &whole[..30],
        &whole,
        &early,
        "hello?",
        &other_student,
        &code_of(1, attempt(&shell)),
    ];
    let (collector, outcomes) = collect(Collector::default(), &lines.join("\n"));
    use Outcome::*;
    assert_eq!(
        outcomes,
        [
            OtherLesson,
            Added,
            DamagedCode,
            Updated,
            Repeat(String::new()),
            Nothing,
            Added,
            Added
        ]
    );
    let html = drawn(&collector);
    for text in [
        "2 students have handed in. The pictures leave out 1 later attempt.",
        "2 of 2 looked first at Commute for Flat B.",
        "2 of 2 chose Flat B.",
    ] {
        assert!(html.contains(text), "{text}");
    }
}

#[test]
fn a_hand_in_is_never_taken_over_and_a_repeat_says_whose_it_is() {
    let mut shell = tab(&Device::default(), &ready("two-phone-calls"));
    uncover(&mut shell, 1, 1);
    let early = attempt(&shell);
    step(&mut shell, AttemptStep::Choose(1));
    let (whole, mut otherwise) = (attempt(&shell), early.clone());
    otherwise.record(crate::classroom::Act::Choose { turn: 0, option: 0 }, 9000);
    let [early, whole, otherwise] = [early, whole, otherwise].map(|attempt| attempt.to_code());
    let text = format!(
        "Seat 1 {early}\nSeat 2 {early}\nSeat 2 {whole}\nSeat 1 {whole}\nSeat 1 {otherwise}"
    );
    let (collector, outcomes) = collect(Collector::default(), &text);
    let repeat = || Outcome::Repeat("Seat 1".to_owned());
    assert_eq!(
        outcomes,
        [
            Outcome::Added,
            repeat(),
            repeat(),
            Outcome::Updated,
            repeat()
        ]
    );
    let student = &collector.classes(&CATALOG)[0].0.students[0];
    assert_eq!(
        (student.name.as_str(), student.attempt.choice()),
        ("Seat 1", Some(1))
    );
}

#[test]
fn hand_ins_of_format_version_1_still_count() {
    let mut table: Value = from_stored_json(&sample("version-1.nextcue.json")).unwrap();
    table["state"]["scenario"]["values"][1][0] = json!(905);
    let link = Document::read(&table.to_string()).unwrap().to_link();
    let (collector, outcomes) = collect(
        Collector::default(),
        &format!("Seat 1 https://example.org/#{link}\nSeat 2 https://example.org/#{link}"),
    );
    assert_eq!(outcomes, [Outcome::Added, Outcome::Added]);
    let html = drawn(&collector);
    assert!(
        html.contains("2 of 2 looked first at Rent for Flat B.")
            && html.contains("“Flat B”, from 2 of 2")
    );

    let run = |seed: u32, is_right: bool| {
        let answer = |task| json!({ "task": task, "chosen": crate::model::practice::Task::best(task) ^ usize::from(!is_right), "seconds": 2.5 });
        let answers: Vec<Value> = tasks(TaskKind::Choose, 1, seed)
            .iter()
            .map(answer)
            .collect();
        json!({ "version": 1, "page": "practice", "title": "Practice results", "state": { "run": { "setup": { "tasks": { "seed": seed } }, "answers": answers }, "bought": 0, "class": null } })
    };
    let collector = [run(1, true), run(1, false), run(2, true)]
        .iter()
        .fold(Collector::default(), |collector, run| {
            collect(collector, &run.to_string()).0
        });
    let marks: Vec<Vec<_>> = collector
        .classes(&CATALOG)
        .iter()
        .map(|(class, _)| class.students.iter().map(|student| student.mark).collect())
        .collect();
    assert_eq!(marks, [vec![Some(1.0), Some(0.0)], vec![Some(1.0)]]);
    assert!(drawn(&collector).contains("These 2 people were right in 50% of tasks"));
}

#[test]
fn half_the_class_gets_each_anchor_and_the_collector_tells_them_apart() {
    let mut codes = Vec::new();
    for seat in 0..7 {
        // The fake's fresh numbers count up, so each seat draws the next.
        let device = Device::default();
        let host = FakeHost::site(&device, &Default::default());
        (0..seat).for_each(|_| _ = crate::document::Storage::fresh_number(&host));
        let mut shell = tab(&device, &one_page("the-tallest-tree"));
        let html = draw(view(&shell));
        assert!(!html.to_lowercase().contains("anchor"));
        let is_low = html.contains("more or less than 65?");
        assert!(is_low != html.contains("more or less than 680?"));
        if codes.len() < 6 && is_low == codes.len().is_multiple_of(2) {
            edit(
                &mut shell,
                |state| state["first"] = json!({ "values": [if is_low { 100 } else { 500 } + 10 * codes.len()], "isRevealed": true }),
            );
            codes.push(attempt(&shell).to_code());
        }
    }
    let html = drawn(&collect(Collector::default(), &codes.join("\n")).0);
    assert!(
        html.contains("Low anchor of 65: the median of 3 answers is 120.")
            && html.contains("High anchor of 680: the median of 3 answers is 530."),
        "{html}"
    );
}

#[test]
fn a_quiz_is_marked_and_pooled() {
    let mut shell = tab(&Device::default(), &one_page("how-sure-are-you"));
    for question in 0..20 {
        edit(&mut shell, |state| {
            state["answers"]
                .as_array_mut()
                .unwrap()
                .push(json!([0.9, question < 12]))
        });
    }
    assert!(attempt(&shell).is_finished());
    let (collector, _) = collect(Collector::default(), &attempt(&shell).to_code());
    assert_eq!(collector.classes(&CATALOG)[0].0.students[0].mark, Some(0.6));
    assert!(
        drawn(&collector)
            .contains("The class was 90% sure on average, and right in 60% of its answers.")
    );
}

/// As the page does it.
fn paste(shell: &mut Shell, text: &str) {
    let (host, shown) = (
        shell.host.clone(),
        from_stored_json(&shell.work.state.to_json()).unwrap(),
    );
    let mut collecting = Collecting::new(shown, &CATALOG, host.storage());
    if let (_, Some(json)) = collecting.take_into_their_class(&deliveries(text)) {
        shell.update(Message::Page(Change::Open(json)));
    }
    edit(shell, |state| *state = json!(collecting.collector));
}

fn saved_classes(shell: &Shell) -> Vec<(String, usize)> {
    let saved = saved_work(shell.host.storage(), PageId::Class).into_iter();
    let mut classes: Vec<_> = saved
        .map(|saved| {
            (
                saved.title,
                Collector::in_document(&saved.json).unwrap().hand_ins.len(),
            )
        })
        .collect();
    classes.sort();
    classes
}

#[test]
fn each_exercise_leaves_one_saved_class_however_often_and_however_it_is_opened() {
    let device = Device::default();
    let mut shell = tab(&device, &home_of("class"));
    for student in 0..3 {
        for id in ["two-phone-calls", "which-cab"] {
            let own = tab(&Device::default(), &ready(id));
            let json = Collector::document_for(&own.work, shell.host.storage());
            match student {
                0 => shell.update(Message::Page(Change::Open(json))),
                1 => shell = tab(&device, &at(Content::Carried(json))),
                _ => {}
            }
            paste(&mut shell, &code_of(student, attempt(&own)));
            shell.update(Message::Page(Change::Open(
                shell.work.page.examples[0].json().to_owned(),
            )));
        }
    }
    let titles = [
        "Class results: Two phone calls",
        "Class results: Which cab was it?",
    ];
    assert_eq!(
        saved_classes(&shell),
        titles.map(|title| (title.to_owned(), 3))
    );
}

#[test]
fn two_tabs_collect_one_class_whether_or_not_they_hear_of_each_other() {
    let own = attempt(&tab(&Device::default(), &ready("which-cab")));
    for seed in 0..8 {
        let (device, mut below) = (Device::default(), seeded(seed));
        let mut tabs = [(); 2].map(|()| tab(&device, &home_of("class")));
        let mut expected = 0;
        for student in 0..12 {
            let shell = &mut tabs[below(2)];
            if below(2) == 0 {
                shell.update(Message::Refresh);
            }
            paste(shell, &code_of(student, own.clone()));
            expected += 1;
            if below(4) == 0 {
                edit(shell, |state| {
                    drop(state["handIns"].as_array_mut().unwrap().remove(0))
                });
                expected -= 1;
            }
            assert_eq!(
                saved_classes(shell),
                [("Class results: Which cab was it?".to_owned(), expected)],
                "seed {seed}"
            );
        }
    }
}
