//! A lesson as its lecturer writes it, as a class gets it, and as an attempt leaves it.

use crate::classroom::{Act, Attempt};
use crate::document::{LessonId, Lock, PageId, Section, Theme};
use crate::ui::controls::Click;
use crate::ui::state::{Change, Marker, PageProps, State, Work};

fn with_state(work: &Work, change: fn(&State) -> State) -> Work {
    Work {
        state: change(&work.state),
        ..work.clone()
    }
}

/// The work as a lesson that its lecturer is still writing.
pub fn drafted(work: &Work) -> Work {
    let mut draft = work.clone();
    draft.lesson.draft = true;
    draft
}

/// A press that makes this change to the draft.
pub fn revise(work: &Work, page: &PageProps, change: &dyn Fn(&mut Work)) -> Click {
    let mut draft = drafted(work);
    change(&mut draft);
    page.on_change
        .reform(move |_| Change::Revise(draft.clone()))
}

/// A draft in force, without its lecturer's own answers, and as yet with no fingerprint.
fn in_force(draft: &Work) -> Work {
    let mut work = with_state(draft, draft.sharing().for_class);
    let lesson = &mut work.lesson;
    (lesson.draft, lesson.guessed, lesson.id, lesson.id_for) = (false, None, None, None);
    work
}

/// The fingerprint of what a draft asks, whatever it is called.
fn substance(draft: &Work) -> LessonId {
    let mut work = in_force(draft);
    work.title.clear();
    // Where a guess is asked for, the description may be the question.
    if !work.lesson.guess {
        work.note.clear();
    }
    work.document().lesson_fingerprint()
}

/// A draft comes into force. Anything else goes as it is.
pub fn for_class(work: &Work) -> Work {
    if !work.lesson.draft {
        return work.clone();
    }
    let mut shared = in_force(work);
    let kept = work
        .lesson
        .id
        .filter(|_| work.lesson.id_for == Some(substance(work)));
    shared.lesson.id = shared
        .is_exercise()
        .then(|| kept.unwrap_or_else(|| id(&shared)));
    shared
}

/// The draft, which has this fingerprint for as long as it asks what it asks now.
pub fn keeping_id(mut draft: Work, id: Option<LessonId>) -> Work {
    (draft.lesson.id, draft.lesson.id_for) = (id, id.map(|_| substance(&draft)));
    draft
}

/// The work, such that a new name leaves it the same lesson.
pub fn ready_to_rename(work: Work) -> Work {
    match work.lesson.draft {
        true => keeping_id(work.clone(), for_class(&work).lesson.id),
        false => work,
    }
}

/// The projector theme is for one room's screen, and would fill a phone's.
pub fn for_other_screens(work: &Work) -> Work {
    let mut work = work.clone();
    if work.lesson.theme == Theme::Projector {
        work.lesson.theme = Theme::Auto;
    }
    work
}

/// What Share gives. An attempt is handed in by its code, and no part of it goes along with the lesson.
pub fn to_share(work: &Work) -> Work {
    let work = &for_other_screens(work);
    if !work.is_exercise() {
        return for_class(work);
    }
    // The short course for one's own study goes as it stands. With no fingerprint, it meets no attempt that the other device has.
    if work.page.about.id == PageId::Course && !work.lesson.hand_in && !work.lesson.guess {
        let mut shared = work.clone();
        shared.lesson.id = None;
        return shared;
    }
    let mut shared = with_state(work, work.sharing().for_class);
    (shared.lesson.guessed, shared.lesson.id) = (None, Some(id(work)));
    shared
}

/// The work with nobody named in it. A lesson keeps its fingerprint.
pub fn anonymous(work: &Work) -> Work {
    match work.state.names_people() {
        true => with_state(work, work.sharing().anonymous),
        false => work.clone(),
    }
}

/// A draft of the lesson, which stays the same lesson until it asks something else.
pub fn for_lecturer(lesson: &Work) -> Work {
    let mut draft = with_state(lesson, lesson.sharing().for_lecturer);
    (draft.lesson.draft, draft.lesson.guessed) = (true, None);
    keeping_id(draft, Some(id(lesson)))
}

pub fn id(work: &Work) -> LessonId {
    work.lesson
        .id
        .unwrap_or_else(|| work.document().lesson_fingerprint())
}

/// `None` where no answer is right or wrong.
pub fn marker(lesson: &Work) -> Option<Marker> {
    let mark = lesson.sharing().exercise.marker(lesson)?;
    Some(Box::new(move |attempt| mark(&attempt.until_finish())))
}

/// The lesson as it shows at this point of the attempt. `edited` is a newer state of it.
pub fn played(lesson: &Work, attempt: &Attempt, edited: Option<State>) -> Work {
    let (mut shown, exercise) = (lesson.clone(), lesson.sharing().exercise);
    shown.state = exercise.replay(
        edited.as_ref().unwrap_or(&lesson.state),
        &lesson.lesson,
        attempt,
    );
    shown.lesson.guessed = attempt.guess().map(str::to_owned);
    // Everyone must answer the same question.
    if lesson.lesson.asks_choice() {
        shown.lesson.lock.extend([Lock::Values, Lock::Assumptions]);
    }
    // The page of a step is played by itself, and so is locked only until its own task is done.
    if lesson.lesson.hand_in && !attempt.is_finished() && !lesson.has_steps() {
        shown.lesson.lock.push(Lock::Controls);
        shown
            .lesson
            .hide
            .extend([Section::Controls, Section::OtherParts]);
    }
    shown
}

/// What a student has done in the document itself, as in those of format version 1.
pub fn acts_in(work: &Work) -> Vec<Act> {
    let guess = work.lesson.guessed.as_deref().map(guess);
    guess
        .into_iter()
        .chain(work.sharing().exercise.acts(&work.state))
        .collect()
}

pub fn guess(text: &str) -> Act {
    Act::Guess {
        turn: 0,
        text: text.chars().take(crate::classroom::LONGEST_GUESS).collect(),
    }
}

/// Records the finish, if nothing is left to do.
pub fn finish_if_done(lesson: &Work, attempt: &mut Attempt) {
    if !attempt.is_finished()
        && lesson
            .sharing()
            .exercise
            .is_done(&played(lesson, attempt, None), attempt)
    {
        attempt.record(Act::Finish, 0);
    }
}

/// An attempt that begins with these acts, whose times are not known.
pub fn attempt_of(lesson: &Work, student: u32, acts: Vec<Act>) -> Attempt {
    let mut attempt = Attempt::first(id(lesson), student);
    for act in acts {
        attempt.record(act, 0);
    }
    finish_if_done(lesson, &mut attempt);
    attempt
}
