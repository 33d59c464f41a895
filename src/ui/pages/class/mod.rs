//! Class results: the lecturer's page, for the projector. It hands a lesson out, collects the hand-ins and shows them together.

mod camera;
mod files;
mod inbox;
mod projector;
mod ready;
mod roster;
mod words;

use super::CATALOG;
use crate::document::{Document, PageId, saved_work};
use crate::model::invalid::Invalid;
use crate::ui::classroom::collector::Collector;
use crate::ui::classroom::words::{download_scorm, scorm_help};
use crate::ui::classroom::{is_under_way, lessons};
use crate::ui::controls::{button, group, line, qr_code, select, tag};
use crate::ui::kit::{Asks, Layout, Model, PageView, Reporter, page, report};
use crate::ui::share::file_stem;
use crate::ui::state::{About, Change, Class, Group, Page, Work};
use crate::web::host::{Download, Host};
use std::rc::Rc;
use yew::prelude::*;

pub use ready::READY;

pub static PAGE: Page = page::<Collector>(examples!["class-results"]);
pub const REPORT: Reporter = report::<Collector>;

/// Which of several lessons is on show.
#[derive(Clone, Default)]
struct ShownLesson(usize);

/// What came of pressing Copy.
#[derive(Clone, Default)]
struct Copied(Option<bool>);

impl Asks for Collector {}

impl Model for Collector {
    const ABOUT: About = About {
        id: PageId::Class,
        title: words::page_title,
        question: words::page_question,
        group: Group::Teach,
    };
    const HELP: fn() -> Vec<&'static str> = words::help;

    fn draw(view: &PageView<Self>) -> Layout {
        let mut classes = view.state.classes(&CATALOG);
        if classes.is_empty() {
            return Layout {
                question: words::start().to_owned(),
                example: ready::view(view),
                more: vec![inbox::view(view, words::no_lesson_yet())],
                ..Layout::default()
            };
        }
        let shown = view.local::<ShownLesson>().0.min(classes.len() - 1);
        let names: Vec<String> = classes
            .iter()
            .enumerate()
            .map(|(place, (class, _))| {
                words::lesson(place + 1, &class.lesson.title, class.students.len())
            })
            .collect();
        let switch = (classes.len() > 1).then(|| {
            group(
                "div",
                "fields",
                vec![select(
                    words::which_lesson(),
                    &names,
                    shown,
                    view.update(|shown: &mut ShownLesson, place| shown.0 = place),
                )],
            )
        });
        let (class, places) = classes.swap_remove(shown);
        let class = Rc::new(class);
        if class.students.len() < 2 && is_students_own(&view.page.host, &class.lesson) {
            return Layout {
                question: words::under_way().to_owned(),
                more: vec![inbox::view(view, words::drop()), start_again(view, &class)],
                ..Layout::default()
            };
        }
        let (counted, is_empty) = (class.counted().count(), class.students.is_empty());
        let results = if is_empty {
            hand_out(view, &class.lesson)
        } else {
            vec![projector::view(&view.page, class.clone())]
        };
        Layout {
            question: words::progress(counted, class.students.len() - counted),
            example: switch.into_iter().collect(),
            result: results,
            more: tools(view, &class, &places),
            ..Layout::default()
        }
    }

    fn check(&self) -> Result<(), Invalid> {
        self.read(&CATALOG).map(drop)
    }

    fn joined(&self, base: &Self, theirs: &Self) -> Option<Self> {
        self.joined_with(base, theirs)
    }

    fn names_people(&self) -> bool {
        !self.is_anonymous && !self.hand_ins.is_empty()
    }

    fn anonymous(self) -> Self {
        self.without_people(&CATALOG)
    }
}

/// The results and the editor show a lesson's keys. Its lecturer may have tried it too, but then has its draft.
fn is_students_own(host: &Host, lesson: &Work) -> bool {
    let has_draft = || {
        let saved = saved_work(host.storage(), PageId::Lesson).into_iter();
        saved
            .filter(|saved| saved.title == lesson.title)
            .any(|saved| Document::read(&saved.json).is_ok_and(|own| own.lesson.draft))
    };
    lesson.page.about.id == PageId::Lesson
        && is_under_way(host, lessons::id(lesson))
        && !ready::is_ready(lesson)
        && !has_draft()
}

/// These results stay among the saved work.
fn start_again(view: &PageView<Collector>, class: &Class) -> Html {
    let lesson = class.lesson.clone();
    let same = view
        .page
        .on_change
        .reform(move |_| Change::Open(Collector::of(&lesson).document(&lesson.title).to_json()));
    let buttons = vec![
        if class.students.is_empty() {
            Html::default()
        } else {
            button("", words::another_class(), same)
        },
        button(
            "",
            words::another_exercise(),
            view.page
                .on_change
                .reform(|_| Change::Open(PAGE.examples[0].json().to_owned())),
        ),
    ];
    group("div", "buttons", buttons)
}

/// What the lecturer has beneath the pictures.
fn tools(view: &PageView<Collector>, class: &Class, places: &[usize]) -> Vec<Html> {
    if class.is_anonymous {
        return Vec::new();
    }
    let mut tools = vec![inbox::view(view, words::drop())];
    if !class.students.is_empty() {
        tools.extend([
            view.fold(words::roster(), || roster::view(view, class, places)),
            view.fold(words::the_lesson(), || hand_out(view, &class.lesson)),
        ]);
    }
    tools.push(start_again(view, class));
    tools
}

/// The lesson's QR code and link, and the way to change it.
fn hand_out(view: &PageView<Collector>, lesson: &Work) -> Vec<Html> {
    let (host, draft) = (view.page.host.clone(), lesson.clone());
    let link = format!(
        "{}#{}",
        host.setting().site,
        ready::fragment(&lessons::for_other_screens(lesson))
    );
    let warnings = crate::ui::share::link_warnings(&link);
    let (picture, text) = (qr_code(&link, words::qr_code()), link.clone());
    let copy = view.update(move |copied: &mut Copied, _| copied.0 = Some(host.copy(&text)));
    let edit = view
        .page
        .on_change
        .reform(move |_| Change::Open(ready::to_edit(&draft)));
    let ways = vec![
        tag(
            "p",
            "",
            if picture.is_some() {
                words::hand_out()
            } else {
                words::hand_out_link()
            },
        ),
        html! { <textarea class="copyable" readonly=true rows="2" aria-label={words::link()} value={link} /> },
        warnings,
        group(
            "div",
            "buttons",
            vec![
                button("", words::copy_link(), copy),
                button("", words::edit(), edit),
            ],
        ),
        html! { <p class="muted" role="status">{ view.local::<Copied>().0.map(words::copied) }</p> },
        package(view, lesson),
    ];
    vec![group(
        "div",
        "hand-out",
        vec![picture.unwrap_or_default(), group("div", "stack", ways)],
    )]
}

fn package(view: &PageView<Collector>, lesson: &Work) -> Html {
    let (page, lesson) = (
        view.page.clone(),
        lessons::anonymous(&lessons::for_other_screens(lesson)),
    );
    let download = Callback::from(move |_| {
        let on_change = page.on_change.clone();
        let content = Download::Scorm {
            title: lesson.title.clone(),
            fragment: lesson.document().to_link(),
        };
        let failed = Box::new(move |reason| on_change.emit(Change::Refused(reason)));
        page.host.download(
            &format!("{}-scorm.zip", file_stem(&lesson.title)),
            content,
            failed,
        );
    });
    line(
        "line",
        scorm_help(),
        vec![button("", download_scorm(), download)],
    )
}
