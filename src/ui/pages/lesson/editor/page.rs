//! The part of a step's form in which its page is chosen and set up. The page itself is drawn there, as its lecturer sees it.

use super::form::bind;
use super::words;
use crate::document::{Document, Lesson, Lock, PageId, Section, saved_work};
use crate::ui::classroom::steps::{HeldState, LessonStep, StepPage};
use crate::ui::classroom::{lessons, settings};
use crate::ui::controls::{button, group, keyed, labelled_button, select, tag};
use crate::ui::kit::Focus;
use crate::ui::pages::lesson::LessonView;
use crate::ui::pages::lesson::exercise::{drafted, for_class};
use crate::ui::pages::{ABOUT_EACH, CATALOG};
use crate::ui::state::{Change, Exports, PageProps, WidgetPart, WidgetParts, Work};
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;

const MOST_SAVED_OFFERED: usize = 30;
const BLANK_TABLE: &str = "blank";
/// A lecturer who sets a search has no use for these. The line below the table names the key.
const ANSWERING_PARTS: [WidgetPart; 3] = [
    WidgetPart::Advice,
    WidgetPart::Chances,
    WidgetPart::Strategies,
];

/// A step, and the page that it is to have once that has arrived.
#[derive(Default)]
struct Awaited(Cell<Option<(usize, PageId)>>);

/// A step's page, with what would distract from the step hidden.
fn to_show(mut work: Work) -> StepPage {
    work.state = (work.sharing().for_lecturer)(&work.state);
    if !work.lesson.choose {
        let hide = match work.page.about.id {
            PageId::Table => vec![
                Section::Measures,
                Section::Assumptions,
                Section::OwnStrategy,
                Section::Tools,
            ],
            _ => vec![Section::OtherParts, Section::Working],
        };
        work.lesson = Lesson {
            hide,
            lock: vec![Lock::Structure],
            ..Lesson::default()
        };
    }
    StepPage::of(&work)
}

/// A table that has covers of its own keeps them.
fn to_search(mut work: Work) -> StepPage {
    work.state = (work.sharing().for_lecturer)(&work.state);
    let lesson = work.sharing().exercise.prepare(work.clone()).lesson;
    StepPage {
        covers_all: true,
        ..StepPage::of(&Work { lesson, ..work })
    }
}

/// On the page's first example, unless it has the one `named`.
fn first_work(page: PageId, named: &str) -> Option<Work> {
    let examples = CATALOG.page(page)?.examples;
    let example = examples
        .iter()
        .find(|example| example.id == named)
        .unwrap_or(&examples[0]);
    Work::open(&CATALOG, example.read()).ok()
}

pub fn adders(view: &LessonView, index: usize) -> Vec<Html> {
    let adder = |text: &str, make: fn() -> Option<StepPage>| {
        let add = bind(view, index, (), move |step, ()| step.page = make());
        button(
            "",
            text,
            view.then_focus(&[Focus::StepPage], add.set_to(())),
        )
    };
    vec![
        adder(words::add_search(), || {
            first_work(PageId::Table, BLANK_TABLE).map(to_search)
        }),
        adder(words::add_page(), || {
            first_work(PageId::Table, "").map(to_show)
        }),
    ]
}

/// Other work takes the place of the page's own, as the same kind of step.
fn put(step: &mut LessonStep, work: Work) {
    let is_search =
        step.page.iter().any(|own| own.lesson.choose) && work.page.about.id == PageId::Table;
    step.page = Some(if is_search {
        to_search(work)
    } else {
        to_show(work)
    });
}

type StepChange = Rc<dyn Fn(&mut LessonStep)>;

/// Hears the page and its settings.
fn on_change(view: &LessonView, index: usize) -> Callback<Change> {
    let change = bind(view, index, None, |step, change: Option<StepChange>| {
        change.iter().for_each(|change| change(step));
    });
    let outer = view.page.on_change.clone();
    Callback::from(move |heard| {
        let edit = |key: Option<&str>, edit: Box<dyn Fn(&mut StepPage)>| {
            let setter = key.map_or_else(|| change.setter(), |key| change.adjuster(key));
            setter.emit(Some(Rc::new(move |step: &mut LessonStep| {
                step.page.iter_mut().for_each(&edit)
            })));
        };
        match heard {
            Change::Edit(state) => edit(
                None,
                Box::new(move |own| own.state = HeldState::new(state.clone())),
            ),
            Change::Adjust(key, state) => edit(
                Some(&key),
                Box::new(move |own| own.state = HeldState::new(state.clone())),
            ),
            Change::Replace(_, state) => edit(
                None,
                Box::new(move |own| {
                    (own.state, own.covers_all) =
                        (HeldState::new(state.clone()), own.lesson.choose);
                }),
            ),
            Change::Revise(work) => edit(
                None,
                Box::new(move |own| {
                    *own = StepPage {
                        play: own.play,
                        covers_all: own.covers_all && own.state.is(&work.state),
                        ..StepPage::of(&work)
                    }
                }),
            ),
            Change::Open(json) => {
                match Document::read(&json).and_then(|document| Work::open(&CATALOG, document)) {
                    Ok(work) if StepPage::can_be(work.page.about.id) => {
                        change
                            .setter()
                            .emit(Some(Rc::new(move |step: &mut LessonStep| {
                                put(step, work.clone())
                            })));
                    }
                    _ => outer.emit(Change::Open(json)),
                }
            }
            other => outer.emit(other),
        }
    })
}

pub fn view(view: &LessonView, index: usize) -> Html {
    let step = &view.steps.all()[index];
    let own = step.page.as_ref().expect("the step has a page");
    let is_search = own.lesson.choose;
    let remove = view.then_focus(
        &[Focus::StepTitle],
        bind(view, index, (), |step, ()| step.page = None).set_to(()),
    );
    let pickers = vec![
        if is_search {
            tag("p", "caption", words::search())
        } else {
            page_picker(view, index, own.page)
        },
        start_picker(view, index, own.page),
        labelled_button("quiet", words::remove(), words::remove_page(), Some(remove)),
    ];
    let mut parts = vec![group("div", "fields at-foot", pickers)];
    if let Some((Ok(work), covered)) = step.work(&CATALOG).zip(drafted(step)) {
        let draft = lessons::drafted(&work);
        let props = PageProps {
            state: draft.state.clone(),
            title: draft.title.clone().into(),
            lesson: Rc::new(Lesson {
                theme: view.page.lesson.theme,
                ..draft.lesson.clone()
            }),
            on_change: on_change(view, index),
            exports: Exports::default(),
            parts: (ANSWERING_PARTS.iter()).fold(WidgetParts::default(), |parts, &part| {
                parts.with(part, !is_search)
            }),
            ..view.page.clone()
        };
        let help = match own.play {
            Some(_) => words::player_help(),
            None if is_search => words::search_help(),
            None if for_class(step).has_task() => words::asking_page_help(),
            None => words::page_help(),
        };
        let own_settings = || settings::of_page(&covered, &props);
        let suggestion = bind(view, index, step.suggestion.clone(), |step, text| {
            step.suggestion = text
        });
        parts.extend([
            tag("p", "muted", help),
            Html::from_iter([html! { <div key={own.page.into_str()} class="own-page">{ (draft.page.view)(props.clone()) }</div> }]),
            if is_search { own_settings() } else { suggestion.paragraphs(words::suggestion(), "", 1) },
            view.fold(words::shown_and_locked(), || {
                vec![settings::shown_and_locked(&draft, &props), if is_search { Html::default() } else { own_settings() }]
            }),
        ]);
    }
    html! { <div class="panel step-part step-page" tabindex="-1">{ for keyed(parts) }</div> }
}

fn page_picker(view: &LessonView, index: usize, present: PageId) -> Html {
    let (titles, ids): (Vec<&str>, Vec<PageId>) =
        (ABOUT_EACH.iter().filter(|about| StepPage::can_be(about.id)))
            .map(|about| ((about.title)(), about.id))
            .unzip();
    let awaited = view.local::<Awaited>();
    let wanted = awaited
        .0
        .get()
        .filter(|(step, _)| *step == index)
        .map(|(_, page)| page);
    if let Some(page) =
        wanted.filter(|&page| view.page.pieces.want(&(CATALOG.page)(page)).is_some())
    {
        awaited.0.set(None);
        let take = bind(view, index, (), move |step, ()| {
            step.page = first_work(page, "").map(to_show)
        })
        .setter();
        view.page.host.later(Box::new(move || take.emit(())));
    }
    let chosen = ids
        .iter()
        .position(|&id| id == wanted.unwrap_or(present))
        .unwrap_or(0);
    let redraw = view.update(|(): &mut (), ()| {});
    let choose = redraw.reform(move |place: usize| awaited.0.set(Some((index, ids[place]))));
    select(words::page(), &titles, chosen, choose)
}

/// The titles and documents of a page's saved work and examples.
struct Starts(Vec<String>, Vec<String>);

fn start_picker(view: &LessonView, index: usize, id: PageId) -> Html {
    let Some(page) = CATALOG.page(id) else {
        return Html::default();
    };
    let starts = view.remembered(id.into_str().to_owned(), || {
        let saved = saved_work(view.page.host.storage(), id)
            .into_iter()
            .take(MOST_SAVED_OFFERED);
        let examples = page.examples.iter().map(|example| {
            (
                words::example(&example.read().title),
                example.json().to_owned(),
            )
        });
        let (titles, documents) = saved
            .map(|saved| (saved.title, saved.json))
            .chain(examples)
            .unzip();
        Starts(titles, documents)
    });
    let titles = Vec::from_iter(
        [words::pick_start()]
            .into_iter()
            .chain(starts.0.iter().map(String::as_str)),
    );
    let (documents, open) = (starts.clone(), on_change(view, index));
    let choose = Callback::from(move |place: usize| {
        if let Some(place) = place.checked_sub(1) {
            open.emit(Change::Open(documents.1[place].clone()));
        }
    });
    select(words::start_from(), &titles, 0, choose)
}
