//! The exercises that are ready for a class.

use super::{CATALOG, words};
use crate::document::PageId;
use crate::ui::classroom::collector::Collector;
use crate::ui::classroom::lessons;
use crate::ui::classroom::steps::draft_with_steps;
use crate::ui::controls::{button, group, labelled_button, line, tag};
use crate::ui::kit::PageView;
use crate::ui::language::Text;
use crate::ui::state::{Change, Example, Work};
use yew::Html;

/// By their files' names in `www/exercises`, each with the point that it teaches. Give a file a new `id` if its values change.
macro_rules! ready {
    ($($id:tt => $point:expr),* $(,)?) => {
        pub const READY: &[Example] = &[$(Example { id: $id, document: || crate::ui::messages::document!("exercises", $id) }),*];
        const POINTS: &[Text] = &[$(|| $point),*];
    };
}

ready! {
    "two-phone-calls" => words::phone_calls(),
    "three-searches" => words::searches(),
    "guess-the-target" => words::target(),
    "which-cab" => words::cab(),
    "the-tallest-tree" => words::tree(),
    "how-sure-are-you" => words::sure(),
    "flats-against-the-clock" => words::practice(),
    "the-course" => words::course(),
}

pub fn is_ready(lesson: &Work) -> bool {
    (READY.iter()).any(|example| example.read().lesson.id == lesson.lesson.id)
}

/// A ready exercise is named and not packed, which gives a QR code that the back row can scan.
pub fn fragment(lesson: &Work) -> String {
    let ready = READY.iter().find(|example| {
        let own = example.read();
        (own.lesson.id, &own.title, &own.note) == (lesson.lesson.id, &lesson.title, &lesson.note)
    });
    ready.map_or_else(
        || lessons::anonymous(lesson).document().to_link(),
        |example| format!("example={}", example.id),
    )
}

/// A draft of the lesson, in JSON. That of the short course is a copy, so that the course's own page stays the course.
pub fn to_edit(lesson: &Work) -> String {
    match lesson.page.about.id {
        PageId::Course => draft_with_steps(lesson).to_json(),
        _ => lessons::for_lecturer(lesson).to_json(),
    }
}

pub fn view(view: &PageView<Collector>) -> Vec<Html> {
    let entry = |(example, point): (&'static Example, &Text)| {
        let lesson = Work::read(&CATALOG, example.json()).expect("a test opens every exercise");
        let offer = |class, text: &str, onclick| {
            labelled_button(
                class,
                text,
                &crate::ui::words::labelled(text, &lesson.title),
                Some(onclick),
            )
        };
        let (own, host) = (lesson.clone(), view.page.host.clone());
        let copy = lesson.clone();
        let buttons = vec![
            offer(
                "primary",
                words::use_with_class(),
                view.page
                    .on_change
                    .reform(move |_| Change::Open(Collector::document_for(&own, host.storage()))),
            ),
            offer(
                "",
                words::try_it(),
                view.page
                    .on_change
                    .reform(|_| Change::Open(example.json().to_owned())),
            ),
            offer(
                "",
                words::adapt(),
                view.page
                    .on_change
                    .reform(move |_| Change::Open(to_edit(&copy))),
            ),
        ];
        group(
            "li",
            "stack",
            vec![
                tag("strong", "", &lesson.title),
                tag("p", "muted", point()),
                group("div", "buttons", buttons),
            ],
        )
    };
    let write = view.page.on_change.reform(|_| Change::Go(PageId::Lesson));
    vec![
        line(
            "line own-lesson",
            words::own_lesson(),
            vec![button("", words::write(), write)],
        ),
        group("ul", "ready", READY.iter().zip(POINTS).map(entry).collect()),
    ]
}
