//! The course, alone and as a lesson.

use super::attempts::{attempt, edit, ready, tab};
use super::collecting::{code_of, collect, drawn};
use super::{at, home_of, sample};
use crate::classroom::{Act, Reply};
use crate::ui::classroom::collector::Collector;
use crate::ui::classroom::lessons;
use crate::ui::pages::CATALOG;
use crate::ui::shell::state::{Message, Shell};
use crate::ui::shell::view::view;
use crate::ui::state::{AttemptStep, Change, Work};
use crate::ui::testing::{Device, draw};
use crate::web::host::Content;
use serde_json::{Value, json};

/// Codes that classes hold are marked by this key, so it never changes.
const KEY: [usize; 12] = [1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 0, 2];

fn answer(shell: &mut Shell, step: usize, answer: usize) {
    let reply = Reply::Choice(answer);
    edit(shell, |state| state["step"] = json!(step));
    super::attempts::step(
        shell,
        AttemptStep::Record(step, vec![Act::Reply { step, reply }]),
    );
}

#[test]
fn every_step_draws_its_page_and_its_question() {
    let mut shell = tab(&Device::default(), &home_of("course"));
    for step in 0..12 {
        edit(&mut shell, |state| state["step"] = json!(step));
        let html = draw(view(&shell));
        assert!(
            html.contains(&format!("Step {} of 12", step + 1))
                && html.matches("name=\"answer\"").count() == 3
        );
        let (_, page) = html.split_once("class=\"activity\"").unwrap();
        assert!(
            [
                "class=\"headline\"",
                "class=\"board\"",
                "class=\"question\""
            ]
            .iter()
            .any(|part| page.contains(part)),
            "step {step}"
        );
        assert!(!html.contains("hint problem"), "step {step}");
    }
}

#[test]
fn as_a_lesson_it_keeps_first_answers_and_is_marked_and_pooled() {
    let (mut codes, device) = (Vec::new(), Device::default());
    for (device, wrong_steps) in [(&device, [3, 5, 6].as_slice()), (&Device::default(), &[3])] {
        let mut shell = tab(device, &ready("the-course"));
        // In any order.
        for step in (0..12).rev() {
            assert!(!attempt(&shell).is_finished());
            answer(
                &mut shell,
                step,
                (KEY[step] + usize::from(wrong_steps.contains(&step))) % 3,
            );
        }
        shell.update(Message::Page(Change::Undo));
        shell.update(Message::Reset);
        answer(&mut shell, 3, KEY[3]);
        assert!(attempt(&shell).is_finished());
        codes.push(code_of(codes.len() as u32, attempt(&shell)));
    }
    assert!(codes[0].len() < 200, "{}", codes[0].len());
    let (collector, _) = collect(Collector::default(), &codes.join("\n"));
    let marks: Vec<_> = collector.classes(&CATALOG)[0]
        .0
        .students
        .iter()
        .map(|student| student.mark)
        .collect();
    assert_eq!(marks, [Some(9.0 / 12.0), Some(11.0 / 12.0)]);
    assert!(
        drawn(&collector)
            .contains("83% are right. The hardest step was “4. Know each option equally well”.")
    );
}

#[test]
fn a_reload_goes_on_at_the_step_that_was_left() {
    let device = Device::default();
    let mut shell = tab(&device, &home_of("course"));
    answer(&mut shell, 0, 0);
    edit(&mut shell, |state| {
        (state["step"], state["tried"]) = (
            json!(3),
            json!([null, null, null, { "part": "spread", "pattern": { "isUnknownAverage": true } }]),
        )
    });
    let html = draw(view(&tab(&device, &home_of("course"))));
    assert!(html.contains("Step 4 of 12") && html.contains("now counts an unknown as average"));
}

#[test]
fn a_state_that_fits_no_step_is_refused_by_its_place() {
    for (state, place) in [
        (json!({ "step": 13 }), "step"),
        (json!({ "answers": [0, 3] }), "answers[1]"),
        (json!({ "tried": vec![Value::Null; 13] }), "tried"),
    ] {
        let document = json!({ "version": 3, "page": "course", "title": "", "state": state });
        let refusal = Work::read(&CATALOG, &document.to_string())
            .err()
            .unwrap()
            .to_string();
        assert!(refusal.contains(place), "{refusal}");
    }
    let state = json!({ "tried": [{ "part": "spread" }] });
    let document = json!({ "version": 3, "page": "course", "title": "", "state": state });
    let html = draw(view(&tab(
        &Device::default(),
        &at(Content::File(document.to_string())),
    )));
    assert!(html.contains("tried[0]") && html.contains("class=\"headline\""));
}

#[test]
fn the_stored_pattern_of_version_3_opens_with_its_measures_and_without_the_situation() {
    let html = draw(view(&tab(
        &Device::default(),
        &at(Content::File(sample("version-3.studies.json"))),
    )));
    // A has cues 1 and 2, and B has 2 and 4. NumPy gives 77.2% and 72.6% for that spread.
    assert!(html.contains("Known values: 4. Option imbalance: 0. Cue balance: 1."));
    assert!(
        html.contains(">77%<")
            && html.contains(">73% (at first")
            && !html.contains("class=\"situation\"")
    );
}

#[test]
fn the_courses_plain_address_leads_back_to_the_homework_until_the_student_turns_to_their_own() {
    let device = Device::default();
    answer(&mut tab(&device, &ready("the-course")), 0, 2);
    let mut back = tab(&device, &home_of("course"));
    assert_eq!(attempt(&back).reply(0), Some(&Reply::Choice(2)));
    back.update(Message::Pick(crate::ui::state::Pick::Example(
        back.work.page.examples[0].json(),
    )));
    assert!(!attempt(&tab(&device, &home_of("course"))).is_begun());
}

#[test]
fn the_summary_says_that_a_skipped_question_stands_before_the_hand_in() {
    let mut shell = tab(&Device::default(), &ready("the-course"));
    (0..12)
        .filter(|step| *step != 4)
        .for_each(|step| answer(&mut shell, step, 0));
    edit(&mut shell, |state| state["step"] = json!(12));
    let html = draw(view(&shell));
    assert!(html.contains("before you can hand in") && html.contains(">Go to step 5<"));
}

#[test]
fn the_answers_of_a_saved_course_of_version_3_outlast_an_edit_and_a_reload() {
    let (device, start) = (
        Device::default(),
        at(Content::File(sample("version-3.course.json"))),
    );
    edit(&mut tab(&device, &start), |state| state["step"] = json!(12));
    // It has the right answers to the first and the third question.
    assert!(draw(view(&tab(&device, &start))).contains("You got 2 of 12 points."));
}

#[test]
fn a_link_takes_ones_own_study_to_a_device_that_has_an_attempt_of_its_own() {
    let mut shell = tab(&Device::default(), &home_of("course"));
    answer(&mut shell, 1, KEY[1]);
    answer(&mut shell, 2, KEY[2]);
    let (link, other) = (
        lessons::to_share(&shell.work_for_dialogs())
            .document()
            .to_link(),
        Device::default(),
    );
    answer(&mut tab(&other, &home_of("course")), 0, 2);
    let there = tab(&other, &at(Content::Link(link)));
    let replies = [0, 1, 2].map(|step| attempt(&there).reply(step).cloned());
    assert_eq!(
        replies,
        [None, Some(KEY[1]), Some(KEY[2])].map(|place| place.map(Reply::Choice))
    );
    assert!(draw(view(&there)).contains("Step 3 of 12"));
}
