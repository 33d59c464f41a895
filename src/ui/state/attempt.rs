//! The attempt that the shell keeps beside a lesson. It lies outside the document and its history, so nothing takes it back.

use super::{PageProps, State, Work};
use crate::classroom::{Act, Attempt};
use crate::web::host::Host;
use std::rc::Rc;
use yew::Html;

pub struct Attempting {
    pub attempt: Rc<Attempt>,
    /// Of the last act, in milliseconds since 1970.
    pub last_at: f64,
    /// The lesson as it was opened. The mark rests on this, whatever the student tries out afterwards.
    pub set: Work,
    /// The lesson, with the attempt played out on it.
    pub shown: Work,
    /// The same as a document in JSON, from which the element gives its `scenario`.
    pub played: String,
    /// It is the lecturer's own trial, and is kept nowhere.
    pub is_preview: bool,
    /// `None` without a course system.
    pub arrival: Option<Arrival>,
    /// Neither the device nor a course system keeps it.
    pub is_unkept: bool,
    /// It may be someone else's, and does not show until the user has said who they are.
    pub is_unclaimed: bool,
}

impl Attempting {
    /// Whether another student may take over the device. A course system says itself who is there.
    pub fn can_change_hands(&self) -> bool {
        self.set.lesson.hand_in && !self.is_preview && self.arrival.is_none()
    }
}

/// What is known of an attempt's way to the course system.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// This visit is a preview or a review, and reports nothing.
    NotForCredit,
    /// It was refused, or the device is offline.
    Failed,
    /// No fault was reported, which proves nothing.
    Sent,
    /// The course system had the mark when this visit began.
    Confirmed,
}

/// What a student does in an attempt, other than by changing the page's state.
pub enum AttemptStep {
    Guess(String),
    Choose(usize),
    /// What was done in one step of a lesson.
    Record(usize, Vec<Act>),
    Name(String),
    TryAgain,
    /// Puts the attempt out of sight, for someone else to use the device.
    Leave,
    /// The user is this student, or else a new one.
    Claim(Option<u32>),
}

/// What an exercise adds to the shell. Each function is given the lesson as it is stored.
pub struct Classroom {
    /// Brings the attempt up to date, or begins it. The flag says whether this is a preview.
    pub follow: fn(&Host, &Work, Option<Attempting>, bool) -> Attempting,
    pub take: fn(&Host, &Work, &mut Attempting, AttemptStep),
    /// Records the acts in a new state. If it has none, this gives the lesson to store.
    pub edit: fn(&Host, &Work, &mut Attempting, State) -> Option<Work>,
    /// Draws the page, with what an attempt adds around it.
    pub view: fn(&Attempting, PageProps) -> Html,
}
