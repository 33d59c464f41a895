//! What a page tells the classroom: what a student has done on it, and what a class has.

use super::{PageProps, State, Work};
use crate::classroom::{Act, Attempt};
use crate::document::Lesson;
use yew::Html;

/// Gives an attempt its mark, from 0 to 1.
pub type Marker = Box<dyn Fn(&Attempt) -> f64>;

pub trait Exercise: Sync {
    /// The draft with the settings that most exercises on this page want.
    fn prepare(&self, draft: Work) -> Work;
    /// What the lecturer must still answer before the draft can be marked, and so before it is given out.
    fn open_question(&self, _draft: &Work, _: &PageProps) -> Option<Html> {
        None
    }
    /// Whether it has a task or a question for a student.
    fn asks(&self, work: &Work) -> bool;
    /// What has been done in this state.
    fn acts(&self, state: &State) -> Vec<Act>;
    /// The state with all that the attempt has done, and nothing else that a student does.
    fn replay(&self, state: &State, lesson: &Lesson, attempt: &Attempt) -> State;
    /// Whether the work on show has nothing more to ask.
    fn is_done(&self, shown: &Work, attempt: &Attempt) -> bool;
    /// `None` where no answer is right or wrong.
    fn marker(&self, lesson: &Work) -> Option<Marker>;
    /// The same for all states of one lesson. It matches a hand-in that is a whole document to its lesson.
    fn conditions(&self, state: &State) -> String;
    /// What takes the page's place once the student has chosen.
    fn debrief(&self, page: &PageProps) -> Option<Html>;
}

/// A lesson, and all that has been handed in for it.
pub struct Class {
    pub lesson: Work,
    /// Its place among the steps of a longer lesson, or else 0.
    pub step: usize,
    pub students: Vec<Student>,
    /// Nothing is shown of any one student.
    pub is_anonymous: bool,
}

/// One hand-in.
#[derive(Clone)]
pub struct Student {
    /// The name in the attempt, or else the sender, or else a number.
    pub name: String,
    pub sender: String,
    pub attempt: Attempt,
    /// Only a first attempt has one.
    pub mark: Option<f64>,
    /// In words, why it may not be a true first attempt.
    pub remarks: Vec<String>,
}

impl Student {
    pub fn counts(&self) -> bool {
        self.attempt.is_first()
    }
}

impl Class {
    /// Those whom the pictures show, each with their place among all.
    pub fn counted(&self) -> impl Iterator<Item = (usize, &Student)> {
        self.students
            .iter()
            .enumerate()
            .filter(|(_, student)| student.counts())
    }
}
