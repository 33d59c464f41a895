//! A lesson in steps, as it is stored. A step has any of a text, a page, a clock and a question.
//!
//! The page of a step is a piece of work like any other, with a lesson's settings of its own. So whatever a page can ask
//! of a student by itself, it can ask in a step.

use crate::classroom::{Attempt, Question, Reply};
use crate::document::{Document, Lesson, PageId, Unread, is_default};
use crate::import::Decimal;
use crate::json::to_json;
use crate::model::invalid::Invalid;
use crate::model::strategy::Strategy;
use crate::ui::state::{Catalog, Page, PageState, State, Work, state_as};
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

pub const MOST_STEPS: usize = 50;
pub const SECONDS: RangeInclusive<usize> = 5..=3600;

/// A draft's fingerprint rests on how the first three fields are written.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Steps {
    /// The one on show, where the one after the last is the summary. By default it is where the student left off.
    pub step: Option<usize>,
    /// The answers to the short course. On a device with no attempt at it, one begins with these.
    pub answers: Vec<Option<usize>>,
    /// By step: the state of its page, once the student has changed it.
    pub tried: Vec<Option<HeldState>>,
    /// By step: an answer that is being typed.
    #[serde(skip_serializing_if = "is_default")]
    pub typed: Vec<Option<String>>,
    /// The student who typed those. Undo or saved work may bring them before another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub typist: Option<u32>,
    /// `None` for the short course, whose steps are `built_in`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Rc<Vec<LessonStep>>>,
    #[serde(skip)]
    pub built_in: Rc<Vec<LessonStep>>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LessonStep {
    #[serde(skip_serializing_if = "is_default")]
    pub title: String,
    /// In Markdown.
    #[serde(skip_serializing_if = "is_default")]
    pub text: String,
    /// Something to try on the page.
    #[serde(skip_serializing_if = "is_default")]
    pub suggestion: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<StepPage>,
    /// For the page's task if it has one, and otherwise for the question.
    #[serde(skip_serializing_if = "is_default")]
    pub seconds: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub question: Option<Question>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct StepPage {
    pub page: PageId,
    /// A cue table is shown in the player of strategies, starting with this one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub play: Option<Strategy>,
    /// As the class gets it, `hand_in` says whether the page has a task for the student.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lesson: Lesson,
    /// In a draft: the lecturer has left the covers and the budget as they come, so they follow each edit of the table.
    #[serde(default, skip_serializing_if = "is_default")]
    pub covers_all: bool,
    pub state: HeldState,
}

/// A page's state, which is read only once that page is here. A page takes any other value than the one that it sent for news.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct HeldState {
    json: Unread,
    #[serde(skip)]
    read: Rc<OnceCell<Result<State, Invalid>>>,
}

impl HeldState {
    pub fn new(state: State) -> Self {
        Self {
            json: Unread::new(state.to_json()),
            read: Rc::new(Ok(state).into()),
        }
    }

    pub fn is(&self, state: &State) -> bool {
        matches!(self.read.get(), Some(Ok(own)) if Rc::ptr_eq(own, state))
    }

    /// # Errors
    /// If the page cannot use it.
    pub fn on(&self, page: &Page) -> Result<State, Invalid> {
        (self.read.get_or_init(|| (page.load)(self.json.json()))).clone()
    }
}

impl StepPage {
    pub fn can_be(page: PageId) -> bool {
        !matches!(page, PageId::Class | PageId::Course | PageId::Lesson)
    }

    pub fn of(work: &Work) -> Self {
        let Lesson {
            hide,
            lock,
            guess,
            choose,
            hand_in,
            ..
        } = work.lesson.clone();
        Self {
            page: work.page.about.id,
            play: None,
            lesson: Lesson {
                hide,
                lock,
                guess,
                choose,
                hand_in,
                ..Lesson::default()
            },
            covers_all: false,
            state: HeldState::new(work.state.clone()),
        }
    }
}

impl LessonStep {
    pub fn has_task(&self) -> bool {
        self.page.as_ref().is_some_and(|page| page.lesson.hand_in)
    }

    pub fn asks(&self) -> bool {
        self.has_task() || self.question.is_some()
    }

    /// Its page as a piece of work, if it has one and that page is here.
    pub fn work(&self, catalog: &Catalog) -> Option<Result<Work, Invalid>> {
        let own = self.page.as_ref()?;
        let page = catalog.page(own.page)?;
        Some(own.state.on(page).map(|state| {
            Work {
                page,
                title: if self.title.is_empty() {
                    (page.about.title)()
                } else {
                    &self.title
                }
                .to_owned(),
                note: String::new(),
                lesson: own.lesson.clone(),
                state,
            }
        }))
    }

    fn check(&self) -> Result<(), Invalid> {
        let is_one_page = |own: &StepPage| {
            StepPage::can_be(own.page)
                && own.lesson.tables.is_empty()
                && !own.lesson.draft
                && (own.page == PageId::Table || own.play.is_none())
        };
        Invalid::unless(
            self.page.iter().all(is_one_page),
            "page",
            "must be one page of nextcue",
        )?;
        Invalid::unless_within("seconds", self.seconds.unwrap_or(*SECONDS.start()), SECONDS)?;
        (self.question.iter().try_for_each(Question::check))
            .map_err(|error| error.within("question"))
    }
}

impl Steps {
    pub fn of(steps: Vec<LessonStep>) -> Self {
        Self {
            steps: Some(Rc::new(steps)),
            ..Self::default()
        }
    }

    pub fn all(&self) -> &[LessonStep] {
        self.steps.as_ref().unwrap_or(&self.built_in)
    }

    pub fn all_mut(&mut self) -> &mut Vec<LessonStep> {
        Rc::make_mut(self.steps.get_or_insert_with(|| self.built_in.clone()))
    }

    /// The student's answer to a step's question.
    pub fn reply(&self, attempt: &Attempt, step: usize) -> Option<Reply> {
        // Up to format version 6 the short course had questions of its own kind.
        let earlier = || match attempt.answer(step).filter(|_| self.steps.is_none())? {
            &[Some(place)] if place >= 0.0 => Some(Reply::Choice(place as usize)),
            _ => None,
        };
        let question = self.all()[step].question.as_ref()?;
        (attempt.reply(step).cloned().or_else(earlier)).filter(|reply| question.takes(reply))
    }

    /// A page's state is checked when its step is drawn, since only then is that page here.
    ///
    /// # Errors
    /// Names the field at fault.
    pub fn check(&self) -> Result<(), Invalid> {
        let steps = self.all();
        Invalid::unless_count("steps", steps.len(), 1..=MOST_STEPS, "")?;
        Invalid::unless_within("step", self.step.unwrap_or(0), 0..=steps.len())?;
        Invalid::unless_count("tried", self.tried.len(), 0..=steps.len(), "")?;
        Invalid::unless_count("answers", self.answers.len(), 0..=steps.len(), "")?;
        for (index, (answer, step)) in self.answers.iter().zip(steps).enumerate() {
            let is_listed = |place: usize| {
                step.question
                    .iter()
                    .any(|question| question.takes(&Reply::Choice(place)))
            };
            Invalid::unless(
                answer.is_none_or(is_listed),
                "",
                "must be the place of an answer",
            )
            .map_err(|error| error.at("answers", index))?;
        }
        Invalid::each("steps", steps, LessonStep::check)
    }
}

impl PageState for Steps {
    fn to_json(&self) -> String {
        to_json(self)
    }

    /// It holds a lecturer's keys.
    fn is_for_a_class(&self) -> bool {
        self.steps.is_some()
    }

    fn inner_pages(&self, is_draft: bool) -> Vec<PageId> {
        let needed = self.all().iter().filter(|step| is_draft || step.has_task());
        needed
            .filter_map(|step| Some(step.page.as_ref()?.page))
            .collect()
    }

    /// That of the first table which has been read.
    fn decimal(&self) -> Decimal {
        let pages = self.all().iter().filter_map(|step| step.page.as_ref());
        let mut tables = pages.filter(|own| own.page == PageId::Table);
        let mark = tables.find_map(|own| Some(own.state.read.get()?.as_ref().ok()?.decimal()));
        mark.unwrap_or_else(crate::ui::language::decimal)
    }
}

/// A new lesson for the editor: a copy of this work's steps, or else one step with its page.
pub fn draft_with_steps(work: &Work) -> Document {
    let state = (work.sharing().for_lecturer)(&work.state);
    let steps = match work.has_steps() {
        true => state_as::<Steps>(&state).all().to_vec(),
        false => vec![LessonStep {
            text: work.note.clone(),
            page: Some(StepPage::of(&Work {
                state,
                ..work.clone()
            })),
            ..LessonStep::default()
        }],
    };
    let mut draft = Document::new(PageId::Lesson, &work.title, to_json(&Steps::of(steps)));
    (draft.lesson.draft, draft.lesson.hand_in) = (true, true);
    draft
}
