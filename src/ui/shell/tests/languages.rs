//! Work is the same in every language.

use super::attempts::{attempt, ready, step, tab, uncover};
use super::collecting::{code_of, collect, drawn};
use super::{at, home_of, open, rename, sample};
use crate::ui::classroom::collector::{Collector, Outcome};
use crate::ui::language::{self, speak};
use crate::ui::pages::CATALOG;
use crate::ui::shell::state::Message;
use crate::ui::shell::view::view;
use crate::ui::state::{AttemptStep, Pick, Work};
use crate::ui::testing::{Device, FakeHost, draw};
use crate::web::host::Content;
use serde_json::{Value, json};

#[test]
fn stored_work_is_written_back_the_same_in_every_language() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let samples: Vec<String> = names.map(|name| sample(&name)).collect();
    let written = |code| {
        speak(code);
        let works = samples
            .iter()
            .filter_map(|json| Work::read(&CATALOG, json).ok());
        works.map(|work| work.to_json()).collect::<Vec<_>>()
    };
    let english = written("en");
    assert!(english.len() > 20);
    for language in language::all() {
        let own = written(language.code);
        assert_eq!(own.len(), english.len(), "{}", language.code);
        for (own, english) in own.iter().zip(&english) {
            assert_eq!(own, english, "{}", language.code);
        }
    }
}

#[test]
fn every_example_opens_in_every_language_with_its_english_numbers() {
    let digits = |json: &str| {
        let outside_strings: String = json.replace("\\\"", "").split('"').step_by(2).collect();
        outside_strings
    };
    let examples = CATALOG.pages().flat_map(|page| page.examples);
    let examples: Vec<_> = examples.chain(CATALOG.exercises()).collect();
    let english: Vec<String> = examples
        .iter()
        .map(|example| digits(example.json()))
        .collect();
    for language in language::all() {
        speak(language.code);
        for (example, english) in examples.iter().zip(&english) {
            let place = format!("{} in {}", example.id, language.code);
            assert_eq!(&digits(example.json()), english, "{place}");
            let refusal = Work::read(&CATALOG, example.json()).err();
            assert_eq!(refusal, None, "{place}");
        }
    }
}

#[test]
fn a_users_own_names_stay_as_they_are() {
    let json = r#"{"version":1,"page":"table","title":"Undo","state":{"scenario":{"options":["Flat A","**{ $t0 }**"],
        "cues":[{"name":"Rent","direction":"lower"}],"values":[[900],[null]]}}}"#;
    for language in language::all() {
        speak(language.code);
        let shell = open(
            FakeHost::alone(),
            &CATALOG,
            &at(Content::File(json.to_owned())),
        );
        let html = draw(view(&shell));
        let headline = html
            .split("class=\"headline\"")
            .nth(1)
            .unwrap()
            .split("</h")
            .next()
            .unwrap();
        assert!(
            headline.contains("Rent") && headline.contains("**{ $t0 }**"),
            "{headline}"
        );
        assert!(html.contains("Flat A"), "{}", language.code);
    }
}

#[test]
fn a_class_that_did_one_lesson_in_three_languages_is_collected_as_one() {
    let codes = [(1, "de"), (2, "zh"), (3, "fr")].map(|(student, code)| {
        speak(code);
        let mut shell = tab(&Device::default(), &ready("two-phone-calls"));
        uncover(&mut shell, 1, 1);
        step(&mut shell, AttemptStep::Choose(1));
        code_of(student, attempt(&shell))
    });
    speak("es");
    let (collector, outcomes) = collect(Collector::default(), &codes.join("\n"));
    assert_eq!(outcomes, [Outcome::Added, Outcome::Added, Outcome::Added]);
    speak("en");
    assert!(drawn(&collector).contains("3 of 3 chose Piso B."));
}

#[test]
fn a_guess_between_options_is_the_same_in_every_language() {
    // A hand-in holds the option's name.
    let guessed_between = |code| {
        speak(code);
        let lessons = (CATALOG.exercises().iter()).map(|example| example.json());
        let steps = lessons.flat_map(|json| {
            let lesson: Value = serde_json::from_str(json).unwrap();
            lesson["state"]["steps"]
                .as_array()
                .cloned()
                .unwrap_or_default()
        });
        let guessing = steps.filter(|step| step["page"]["lesson"]["guess"] == true);
        let options = guessing.map(|step| step["page"]["state"]["scenario"]["options"].clone());
        Vec::from_iter(options.filter(Value::is_array))
    };
    for language in language::all() {
        assert_eq!(guessed_between(language.code), [json!(["A", "B"])]);
    }
}

#[test]
fn an_example_follows_the_language_until_it_is_changed() {
    let (device, start) = (Device::default(), home_of("table"));
    let mut shell = tab(&device, &start);
    let example = &shell.work.page.examples[1];
    let english = example.read().title;
    shell.update(Message::Pick(Pick::Example(example.json())));
    speak("de");
    let mut shell = tab(&device, &start);
    assert_eq!(shell.work.title, example.read().title);
    assert_ne!(shell.work.title, english);

    rename(&mut shell, "Mein Fall");
    speak("en");
    assert_eq!(tab(&device, &start).work.title, "Mein Fall");
}

#[test]
fn a_begun_exercise_follows_the_language_and_keeps_its_attempt() {
    let (device, start) = (Device::default(), ready("two-phone-calls"));
    let mut english = tab(&device, &start);
    uncover(&mut english, 1, 1);
    speak("de");
    let german = tab(&device, &start);
    assert!(draw(view(&german)).contains("Wohnung B"));
    assert_eq!(attempt(&german), attempt(&english));
}

#[test]
fn the_course_keeps_a_title_of_the_user() {
    let (device, start) = (Device::default(), ready("when-to-stop"));
    rename(&mut tab(&device, &start), "Week 3");
    assert_eq!(tab(&device, &start).work.title, "Week 3");
}
