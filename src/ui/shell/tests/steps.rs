//! A lesson in steps: what it keeps from a student, how it is marked, and that earlier lessons and codes still count.

use super::attempts::{attempt, edit, ready, step, tab};
use super::collecting::{collect, drawn};
use super::{at, sample};
use crate::classroom::{Act, Reply};
use crate::document::{Document, Storage};
use crate::ui::classroom::collector::{Collector, Outcome};
use crate::ui::classroom::lessons;
use crate::ui::pages::CATALOG;
use crate::ui::shell::state::{Message, Overlay, Shell};
use crate::ui::shell::view::view;
use crate::ui::state::{AttemptStep, Work};
use crate::ui::testing::{Device, draw};
use crate::web::host::Content;
use serde_json::{Value, json};

fn draft() -> Value {
    serde_json::from_str(&sample("version-7.lesson.json")).unwrap()
}

fn lesson() -> Work {
    lessons::to_share(&Work::read(&CATALOG, &draft().to_string()).unwrap())
}

fn student(device: &Device) -> Shell {
    tab(device, &at(Content::Link(lesson().document().to_link())))
}

fn step_drawn(shell: &mut Shell, index: usize) -> String {
    edit(shell, |state| state["step"] = json!(index));
    draw(view(shell))
}

fn record(shell: &mut Shell, index: usize, act: Act) {
    step(shell, AttemptStep::Record(index, vec![act]));
}

fn start(shell: &mut Shell, index: usize) {
    let at = (Storage::now(shell.host.storage()) / 100.0) as u64;
    record(shell, index, Act::Start { at });
}

fn reply(shell: &mut Shell, step: usize, reply: Reply) {
    record(shell, step, Act::Reply { step, reply });
}

fn marks(collector: &Collector) -> Vec<Option<f64>> {
    let classes = collector.classes(&CATALOG);
    classes[0]
        .0
        .students
        .iter()
        .map(|student| student.mark)
        .collect()
}

#[test]
fn a_lecturers_text_stays_text_and_asks_no_other_host() {
    let html = step_drawn(&mut student(&Device::default()), 0);
    assert!(html.contains("<strong>made up</strong>") && html.contains("&lt;img src=x&gt;"));
    assert!(html.contains("a picture") && !html.contains("<img") && !html.contains("p.png"));
    assert!(html.contains("href=\"https://example.org/\"") && !html.contains("javascript:"));
}

#[test]
fn nothing_shows_before_it_is_earned_and_a_running_clock_holds_the_student_to_its_step() {
    let device = Device::default();
    let mut shell = student(&device);
    let secrets = [
        "917",
        "713",
        "Which cue counted",
        "weight 3.",
        "How many in",
        "41.4",
        "Twelve of",
    ];
    let shown =
        |html: &str| Vec::from_iter(secrets.into_iter().filter(|secret| html.contains(secret)));
    shell.update(Message::Show(Some(Overlay::Share)));
    for index in 0..6 {
        let html = step_drawn(&mut shell, index);
        let words = String::from_iter(
            html.split(['<', '>'])
                .step_by(2)
                .filter(|text| !text.starts_with("NC1-")),
        );
        assert!(
            shown(&words).is_empty() && !html.contains("d=eN"),
            "step {index}"
        );
    }
    shell.update(Message::Show(None));
    start(&mut shell, 1);
    record(
        &mut shell,
        1,
        Act::Look {
            turn: 0,
            option: 0,
            cue: 0,
        },
    );
    let mut shell = student(&device);
    let html = step_drawn(&mut shell, 3);
    assert!(html.contains("Step 2 of 5") && html.contains("role=\"timer\""));
    assert_eq!(shown(&html), ["917"]);
    record(&mut shell, 1, Act::TimeUp);
    let html = step_drawn(&mut shell, 1);
    assert!(html.contains("Time ran out.") && html.contains("On the full table, Birch is best."));
    assert_eq!(shown(&html), ["917", "713", "Which cue counted"]);
}

#[test]
fn each_marked_task_and_question_counts_alike_and_a_free_answer_stays_out_of_what_is_shared() {
    let code = |seat: u32, option: Option<usize>, place: usize, number: Option<f64>| {
        let mut shell = student(&Device::default());
        record(
            &mut shell,
            1,
            option.map_or(Act::TimeUp, |option| Act::Choose { turn: 0, option }),
        );
        reply(&mut shell, 1, Reply::Choice(place));
        match number {
            Some(number) => reply(&mut shell, 2, Reply::Number(number)),
            None => record(&mut shell, 2, Act::TimeUp),
        }
        assert!(!attempt(&shell).is_finished());
        reply(&mut shell, 3, Reply::Text(format!("I sit in seat {seat}")));
        assert!(attempt(&shell).is_finished());
        super::collecting::code_of(seat, attempt(&shell))
    };
    let codes = [
        code(1, Some(1), 1, Some(43.4)),
        code(2, None, 1, Some(43.5)),
        code(3, Some(0), 0, None),
    ];
    let (collector, _) = collect(Collector::of(&lesson()), &codes.join("\n"));
    assert_eq!(marks(&collector), [Some(1.0), Some(1.0 / 3.0), Some(0.0)]);
    let findings = drawn(&collector);
    for finding in [
        "1 of 3 ran out of time.",
        "2 of 3 answered “Rent”.",
        "The right answer is 41.4, give or take 2. 1 of 2 had it right.",
        "Of the class’s answers, 44% are right. The hardest step was “3. Count”.",
    ] {
        assert!(findings.contains(finding), "{finding}");
    }
    let shared = collector.without_people(&CATALOG);
    let (_, attempts) = shared.read(&CATALOG).unwrap();
    assert!(!format!("{attempts:?}").contains("seat"));
    assert!(drawn(&shared).contains("3 students answered in words, which are not shared."));
}

#[test]
fn a_question_with_no_key_or_a_step_that_cannot_be_done_is_named_in_place_of_the_link() {
    let shared = |document: Value| {
        let mut shell = tab(&Device::default(), &at(Content::File(document.to_string())));
        shell.update(Message::Show(Some(Overlay::Share)));
        draw(view(&shell))
            .split_once("<dialog")
            .unwrap()
            .1
            .to_owned()
    };
    assert!(shared(draft()).contains("d=eN"));
    for (index, place, value, flaw) in [
        (1, "/question/right", json!(1), "Mark its right answer"),
        (2, "/question/number", Value::Null, "Enter the right number"),
        (3, "/question/text", json!(" "), "no wording"),
        (0, "/text", json!(""), "This step is empty"),
        (2, "/question", Value::Null, "nothing to do against it"),
        (
            1,
            "/page/state/scenario/values",
            json!([[null, null], [null, null]]),
            "no values yet",
        ),
        (
            1,
            "/page/state/scenario/cues/0",
            json!({ "name": "Rent", "must": { "max": 1 } }),
            "No option meets",
        ),
        (4, "/page/state", json!({}), "damaged"),
    ] {
        let mut document = draft();
        let own = &mut document["state"]["steps"][index];
        *own.pointer_mut(place).unwrap() = value;
        let name = format!("{}. {}", index + 1, own["title"].as_str().unwrap());
        let html = shared(document);
        assert!(
            html.contains(flaw)
                && html.contains(&name)
                && !html.contains("d=eN")
                && !html.contains("SCORM"),
            "{flaw}"
        );
    }
}

/// The last release of format version 6 wrote these in a browser.
fn earlier_code(name: &str) -> String {
    let codes = sample("version-6.hand-ins.txt");
    let code = codes.lines().find_map(|line| line.strip_prefix(name));
    code.unwrap().trim().to_owned()
}

#[test]
fn the_codes_of_version_6_have_the_marks_and_findings_that_they_had() {
    for (name, mark, finding) in [
        ("two-phone-calls", Some(1.0), "1 of 1 chose Flat B."),
        ("three-searches", Some(2.0 / 3.0), "1 of 1 chose Hotel C."),
        ("guess-the-target", None, "“Target B”, from 1 of 1"),
        ("which-cab", None, "The median of 1 answer is 80."),
        ("the-tallest-tree", None, "the median of 1 answer is 80."),
        ("the-course", Some(4.0 / 12.0), "1 of 1 answered “Flat C”."),
        (
            "flats-against-the-clock",
            Some(10.0 / 26.0),
            "right in 38% of 26 tasks",
        ),
    ] {
        let (collector, outcomes) = collect(Collector::default(), &earlier_code(name));
        assert_eq!(
            (outcomes, marks(&collector)),
            (vec![Outcome::Added], vec![mark]),
            "{name}"
        );
        assert!(drawn(&collector).contains(finding), "{name}");
    }
}

#[test]
fn further_tables_of_version_6_become_steps_of_the_same_lesson_from_its_link_and_from_its_draft() {
    let link = Document::from_link(sample("version-6.further-tables-link.txt").trim()).unwrap();
    let draft = Document::read(&sample("version-6.further-tables-draft.txt")).unwrap();
    for document in [link, draft] {
        // It is saved and opened again in the present format.
        let saved = Work::open(&CATALOG, document).unwrap().to_json();
        let lesson = lessons::to_share(&Work::read(&CATALOG, &saved).unwrap());
        let (collector, outcomes) =
            collect(Collector::of(&lesson), &earlier_code("further-tables"));
        // The student chose Birch, which is cheaper, and Oak, which is dearer and has less range.
        assert_eq!(
            (outcomes, marks(&collector)),
            (vec![Outcome::Added], vec![Some(0.5)])
        );
        assert!(lesson.has_steps() && drawn(&collector).contains("1 of 1 chose Oak."));
    }
}

#[test]
fn the_timed_task_has_a_stored_story_of_its_lecturers_own() {
    let shell = tab(
        &Device::default(),
        &at(Content::File(sample("version-7.practice.json"))),
    );
    let html = draw(view(&shell));
    assert!(
        html.contains("Which van is better?")
            && html.contains(">1200<")
            && html.contains("Students see 600, 800, 1000 or 1200.")
            && !html.contains("Rent")
    );
    let odd = sample("version-7.practice.json").replace("[2, 5]", "[1, 5]");
    assert!(
        draw(view(&tab(&Device::default(), &at(Content::File(odd))))).contains("1, 2.3, 3.7 or 5.")
    );
    let flat = sample("version-7.practice.json").replace("[2, 5]", "[2, 2]");
    assert!(
        Work::read(&CATALOG, &flat)
            .err()
            .unwrap()
            .to_string()
            .contains("cues[3].ends")
    );
}

#[test]
fn a_step_with_no_task_keeps_its_controls_while_the_homework_is_open() {
    let html = step_drawn(&mut tab(&Device::default(), &ready("the-course")), 8);
    assert!(html.contains("type=\"range\"") && !html.contains("<fieldset disabled"));
}

#[test]
fn what_one_student_typed_does_not_come_back_for_the_next() {
    let mut shell = student(&Device::default());
    reply(&mut shell, 2, Reply::Number(1.0));
    let typist = attempt(&shell).student;
    edit(&mut shell, |state| {
        (state["typed"], state["typist"]) = (json!([null, null, null, "My secret"]), json!(typist))
    });
    assert!(step_drawn(&mut shell, 3).contains("My secret"));
    step(&mut shell, AttemptStep::Leave);
    step(&mut shell, AttemptStep::Claim(None));
    shell.update(Message::Page(crate::ui::state::Change::Undo));
    let html = draw(view(&shell));
    assert!(html.contains("What surprised you?") && !html.contains("My secret"));
}

#[test]
fn class_results_hides_the_keys_from_a_student_who_has_begun_but_not_from_the_lessons_author() {
    let results = at(Content::File(
        Collector::of(&lesson()).document("A test").to_json(),
    ));
    let offers_editor =
        |device: &Device| draw(view(&tab(device, &results))).contains("Edit this lesson");
    let device = Device::default();
    assert!(offers_editor(&device));
    student(&device);
    assert!(!offers_editor(&device));
    step_drawn(
        &mut tab(&device, &at(Content::File(draft().to_string()))),
        0,
    );
    assert!(offers_editor(&device));
}

#[test]
fn a_task_that_cannot_be_read_leaves_its_lesson_unfinished() {
    let page =
        json!({ "page": "table", "lesson": { "handIn": true, "choose": true }, "state": {} });
    let steps = json!([{ "page": page }, { "question": { "kind": "text", "text": "Why?" } }]);
    let document = json!({ "version": 7, "page": "lesson", "title": "", "lesson": { "handIn": true }, "state": { "steps": steps } });
    let mut shell = tab(&Device::default(), &at(Content::File(document.to_string())));
    reply(&mut shell, 1, Reply::Text("Because".to_owned()));
    assert!(!attempt(&shell).is_finished());
}
