//! A page beside the cue table as an exercise.

use super::page::{model, stored};
use super::{FirstAnswer, Model, PageContext, Report, Screen, first_answers};
use crate::classroom::{Act, Attempt};
use crate::document::Lesson;
use crate::ui::state::{Class, Exercise, Marker, PageProps, State, Work};
use std::marker::PhantomData;
use yew::Html;

/// The question that a page asks before it shows its answer.
pub struct FirstQuestion {
    /// It tells the question from others that the page can ask.
    pub number: usize,
    /// One for each number that is asked for.
    pub labels: Vec<String>,
}

/// What a page asks of a student. One that asks a first question gives the first three, and one with a quiz the later ones.
/// A page that gives none can still ask for a guess in words.
pub trait Asks: Clone {
    fn first_question(&self) -> Option<FirstQuestion> {
        None
    }

    fn first_answer(&mut self) -> Option<&mut FirstAnswer> {
        None
    }

    /// What the model gives for each label.
    fn model_answers(&self) -> Vec<Option<f64>> {
        Vec::new()
    }

    /// The name of the student's part of the class, if the parts are asked differently.
    fn half(&self, _: &Lesson, _: &Attempt) -> Option<String> {
        None
    }

    fn question_count(&self) -> usize {
        usize::from(self.first_question().is_some())
    }

    /// See [`Exercise::acts`].
    fn acts(&self) -> Vec<Act> {
        first_answers::act(self.clone()).into_iter().collect()
    }

    /// See [`Exercise::replay`].
    fn replay(self, _: &Lesson, attempt: &Attempt) -> Self {
        first_answers::replay(self, attempt)
    }

    /// See [`Exercise::marker`].
    fn marker(&self) -> Option<Marker> {
        None
    }

    /// See [`Exercise::conditions`].
    fn conditions(&self) -> String {
        self.first_question()
            .map(|question| question.number.to_string())
            .unwrap_or_default()
    }

    fn report(&self, context: &PageContext, class: &Class) -> Report {
        first_answers::report(self, context, class)
    }
}

pub struct PageExercise<M>(pub PhantomData<fn() -> M>);

impl<M: Model> Exercise for PageExercise<M> {
    fn prepare(&self, mut draft: Work) -> Work {
        (draft.lesson.hand_in, draft.lesson.guess) =
            (true, model::<M>(&draft.state).question_count() == 0);
        draft
    }

    fn asks(&self, work: &Work) -> bool {
        work.lesson.guess || model::<M>(&work.state).question_count() > 0
    }

    fn acts(&self, state: &State) -> Vec<Act> {
        model::<M>(state).acts()
    }

    fn replay(&self, state: &State, lesson: &Lesson, attempt: &Attempt) -> State {
        stored(M::clone(&model(state)).replay(lesson, attempt))
    }

    fn is_done(&self, shown: &Work, attempt: &Attempt) -> bool {
        let answers = attempt
            .acts()
            .filter(|act| matches!(act, Act::Answer { .. } | Act::Trial { .. }));
        !shown.lesson.awaits_guess() && answers.count() >= model::<M>(&shown.state).question_count()
    }

    fn marker(&self, lesson: &Work) -> Option<Marker> {
        model::<M>(&lesson.state).marker()
    }

    fn conditions(&self, state: &State) -> String {
        model::<M>(state).conditions()
    }

    fn debrief(&self, _: &PageProps) -> Option<Html> {
        None
    }
}

/// What a class did on this page.
pub fn report<M: Model>(context: &PageContext, class: &Class) -> Report {
    let state = model::<M>(&class.lesson.state);
    let mut report = match state.question_count() {
        0 => Report::default(),
        _ => state.report(context, class),
    };
    if class.lesson.lesson.guess && state.first_question().is_none() {
        report.screens.insert(0, Screen::of(context.guesses(class)));
    }
    report
}
