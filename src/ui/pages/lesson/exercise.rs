//! A lesson in steps as an exercise: how it goes to a class, when it is done, and its mark.

use super::flaws;
use super::progress::Progress;
use crate::classroom::{Act, Attempt, Question, Reply};
use crate::document::Lesson;
use crate::ui::classroom::lessons;
use crate::ui::classroom::steps::{HeldState, LessonStep, StepPage, Steps};
use crate::ui::pages::CATALOG;
use crate::ui::state::{Exercise, Marker, PageProps, Sharing, State, Work, state_as};
use crate::web::piece::{Piece, piece};
use std::rc::Rc;
use yew::Html;

type OpenQuestion = fn(&Work, &PageProps) -> Option<Html>;

// A student needs none of this.
static FLAWS: Piece<OpenQuestion> = piece!(share, OpenQuestion, flaws::view);

pub static SHARING: Sharing = Sharing {
    sections: &[],
    locks: &[],
    settings: |_, _| Html::default(),
    for_class: |state| with_each_step(state, for_class),
    for_lecturer: |state| with_each_step(state, for_lecturer),
    anonymous: Rc::clone,
    exercise: &LessonExercise,
};

/// It keeps nothing of what a student has done.
fn with_each_step(state: &State, change: fn(&LessonStep) -> LessonStep) -> State {
    let steps = state_as::<Steps>(state);
    Rc::new(Steps {
        steps: (steps.steps.as_ref()).map(|own| Rc::new(own.iter().map(change).collect())),
        built_in: steps.built_in.clone(),
        ..Steps::default()
    })
}

/// A step's page as a draft, with the covers that its class will get.
pub fn drafted(step: &LessonStep) -> Option<Work> {
    let mut draft = lessons::drafted(&step.work(&CATALOG)?.ok()?);
    if step.page.as_ref()?.covers_all {
        draft.state = draft.sharing().exercise.prepare(draft.clone()).state;
    }
    Some(draft)
}

/// A page is missing only in a lesson that is in force already, and then stays as it is.
pub fn for_class(step: &LessonStep) -> LessonStep {
    let mut given = step.clone();
    if let Some((mut work, own)) = drafted(step).zip(given.page.as_mut()) {
        work.lesson.hand_in = own.play.is_none() && work.sharing().exercise.asks(&work);
        work.state = (work.sharing().for_class)(&lessons::anonymous(&work).state);
        *own = StepPage {
            play: own.play,
            ..StepPage::of(&work)
        };
    }
    given.question = step.question.as_ref().map(Question::for_class);
    given.seconds = step.seconds.filter(|_| given.asks());
    if step.page.is_none() {
        given.suggestion.clear();
    }
    given
}

fn for_lecturer(step: &LessonStep) -> LessonStep {
    let mut draft = step.clone();
    if let Some((Ok(work), own)) = step.work(&CATALOG).zip(draft.page.as_mut()) {
        own.state = HeldState::new((work.sharing().for_lecturer)(&work.state));
    }
    draft
}

/// What is marked in one step: its page's task and its question, each from 0 to 1.
pub struct StepMarker {
    steps: Rc<Steps>,
    index: usize,
    task: Option<Marker>,
}

impl StepMarker {
    pub fn of_each(steps: &Rc<Steps>) -> Vec<Self> {
        let marker = |(index, step): (usize, &LessonStep)| Self {
            steps: steps.clone(),
            index,
            task: step
                .has_task()
                .then(|| lessons::marker(&step.work(&CATALOG)?.ok()?))
                .flatten(),
        };
        steps.all().iter().enumerate().map(marker).collect()
    }

    pub fn marks(&self, attempt: &Attempt) -> Vec<f64> {
        let of_task = self
            .task
            .as_ref()
            .map(|mark| mark(&attempt.of_step(self.index)));
        let question = self.steps.all()[self.index].question.as_ref();
        let is_right = question
            .and_then(|question| question.is_right(self.steps.reply(attempt, self.index).as_ref()));
        of_task.into_iter().chain(is_right.map(f64::from)).collect()
    }
}

struct LessonExercise;

impl Exercise for LessonExercise {
    fn prepare(&self, mut draft: Work) -> Work {
        draft.lesson.hand_in = true;
        draft
    }

    fn open_question(&self, draft: &Work, page: &PageProps) -> Option<Html> {
        (page.pieces.want(&FLAWS)).map_or(Some(Html::default()), |draw| draw(draft, page))
    }

    fn asks(&self, work: &Work) -> bool {
        state_as::<Steps>(&work.state)
            .all()
            .iter()
            .any(LessonStep::asks)
    }

    /// The player records each act as it is made, so these are only the answers that a saved course came with.
    fn acts(&self, state: &State) -> Vec<Act> {
        let act = |(step, place): (usize, &Option<usize>)| {
            Some(Act::Reply {
                step,
                reply: Reply::Choice((*place)?),
            })
        };
        state_as::<Steps>(state)
            .answers
            .iter()
            .enumerate()
            .filter_map(act)
            .collect()
    }

    /// The short course for one's own study holds its answers, so that a link or a file takes them along.
    fn replay(&self, state: &State, lesson: &Lesson, attempt: &Attempt) -> State {
        let mut steps = Steps::clone(&state_as(state));
        let answer = |step| match steps.reply(attempt, step)? {
            Reply::Choice(place) if steps.steps.is_none() && !lesson.hand_in => Some(place),
            _ => None,
        };
        let mut answers = Vec::from_iter((0..steps.all().len()).map(answer));
        while answers.pop_if(|last| last.is_none()).is_some() {}
        steps.answers = answers;
        Rc::new(steps)
    }

    fn is_done(&self, shown: &Work, attempt: &Attempt) -> bool {
        !Progress::of_each(&state_as(&shown.state), attempt)
            .iter()
            .any(Progress::is_open)
    }

    /// Each marked question counts as much as each marked task.
    fn marker(&self, lesson: &Work) -> Option<Marker> {
        let markers = StepMarker::of_each(&state_as(&lesson.state));
        let marks = move |attempt: &Attempt| {
            Vec::from_iter(markers.iter().flat_map(|marker| marker.marks(attempt)))
        };
        let count = marks(&Attempt::first(lessons::id(lesson), 0)).len();
        (count > 0).then(|| {
            Box::new(move |attempt: &Attempt| marks(attempt).iter().sum::<f64>() / count as f64)
                as Marker
        })
    }

    fn conditions(&self, state: &State) -> String {
        state_as::<Steps>(state)
            .steps
            .as_ref()
            .map(crate::json::to_json)
            .unwrap_or_default()
    }

    fn debrief(&self, _: &PageProps) -> Option<Html> {
        None
    }
}
