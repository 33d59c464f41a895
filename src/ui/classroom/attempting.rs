//! Follows a student's attempt: begins it, records each act, and plays it out on the lesson.

use super::keeping::{self, keep, recall};
use super::lessons;
use crate::classroom::{Act, Attempt, LONGEST_NAME, Tries};
use crate::document::SaveStatus;
use crate::ui::state::{Arrival, AttemptStep, Attempting, State, Work};
use crate::web::host::Host;
use std::rc::Rc;

/// The lesson as a document, with its state as it shows.
fn with_progress(lesson: &Work, attempt: &Attempt, shown: &Work) -> Work {
    let mut work = lesson.clone();
    work.state = shown.state.clone();
    (work.lesson.id, work.lesson.guessed) =
        (Some(attempt.lesson), attempt.guess().map(str::to_owned));
    work
}

fn show(lesson: &Work, attempting: &mut Attempting, edited: Option<State>) {
    attempting.shown = lessons::played(lesson, &attempting.attempt, edited);
    attempting.played = with_progress(lesson, &attempting.attempt, &attempting.shown).to_json();
}

/// Takes on what another tab has done.
fn catch_up(host: &Host, attempting: &mut Attempting) {
    let kept = recall(host, attempting.attempt.lesson).filter(|_| !attempting.is_preview);
    let Some((tries, last_at)) = kept.filter(|kept| kept.0.latest != *attempting.attempt) else {
        return;
    };
    let is_another = tries.latest.student != attempting.attempt.student;
    (attempting.attempt, attempting.last_at) =
        (Rc::new(tries.latest), last_at.unwrap_or(attempting.last_at));
    attempting.is_unclaimed |= is_another && attempting.can_change_hands();
    if attempting.arrival == Some(Arrival::Sent) {
        attempting.arrival = Some(Arrival::Failed);
    }
}

fn begin(host: &Host, lesson: &Work, is_preview: bool) -> Attempting {
    let id = lessons::id(lesson);
    let (kept, arrival) = match is_preview {
        true => (None, None),
        false => (recall(host, id), keeping::arrival_at_start(host, id)),
    };
    let is_new = kept.is_none();
    let (attempt, last_at) = kept
        .map(|(tries, last_at)| (tries.latest, last_at))
        .unwrap_or_else(|| {
            let acts = if arrival.is_some() {
                Vec::new()
            } else {
                lessons::acts_in(lesson)
            };
            let first = lessons::attempt_of(lesson, host.fresh_number() as u32, acts);
            // A mark shows that there was an earlier attempt, even where its code is lost.
            (
                if arrival == Some(Arrival::Confirmed) {
                    first.again()
                } else {
                    first
                },
                None,
            )
        });
    let mut attempting = Attempting {
        attempt: Rc::new(attempt),
        last_at: last_at.unwrap_or_else(|| host.now()),
        set: lesson.clone(),
        shown: lesson.clone(),
        played: String::new(),
        is_preview,
        arrival,
        is_unkept: false,
        is_unclaimed: false,
    };
    attempting.is_unclaimed = !is_new
        && attempting.can_change_hands()
        && !keeping::is_claimed(host, &attempting.attempt)
        && !keeping::students(host, id).is_empty();
    if is_new && (lesson.lesson.hand_in || (lesson.has_steps() && attempting.attempt.is_begun())) {
        // From now on the clock runs, and the student has their half of the class.
        keep(host, &mut attempting);
    } else if !is_preview && !attempting.is_unclaimed && arrival.is_none() {
        attempting.is_unkept = keeping::claim(host, &attempting.attempt) == SaveStatus::Forbidden;
    }
    attempting
}

/// Gives the device to this student, or to a new one. What they go on to do says who had it before.
fn change_hands(host: &Host, attempting: &mut Attempting, student: Option<u32>) {
    let lesson = attempting.attempt.lesson;
    let mut others = keeping::students(host, lesson);
    let before = others.first().map(|(tries, _)| tries.latest.student);
    let place = others
        .iter()
        .position(|(tries, _)| Some(tries.latest.student) == student);
    let mut own = place.map(|place| others.remove(place)).unwrap_or_else(|| {
        (
            Tries::new(Attempt::first(lesson, host.fresh_number() as u32), None),
            host.now(),
        )
    });
    if let Some(student) = before.filter(|_| place != Some(0) && !own.0.is_settled()) {
        own.0.latest.record(Act::After { student }, 0);
    }
    keeping::hand_over(host, &own, &others);
    (
        attempting.attempt,
        attempting.last_at,
        attempting.is_unclaimed,
    ) = (Rc::new(own.0.latest), own.1, false);
    keep(host, attempting);
}

pub fn follow(
    host: &Host,
    lesson: &Work,
    earlier: Option<Attempting>,
    is_preview: bool,
) -> Attempting {
    let earlier = earlier.filter(|earlier| {
        (earlier.attempt.lesson, earlier.is_preview) == (lessons::id(lesson), is_preview)
    });
    let mut attempting = earlier.unwrap_or_else(|| begin(host, lesson, is_preview));
    let before = attempting.shown.state.clone();
    catch_up(host, &mut attempting);
    if attempting.arrival == Some(Arrival::Failed) {
        keep(host, &mut attempting);
    }
    show(lesson, &mut attempting, None);
    // A page takes another state for news, and would close its editor.
    if before.to_json() == attempting.shown.state.to_json() {
        attempting.shown.state = before;
    }
    attempting
}

/// Says whether any of the acts was new.
fn record(
    host: &Host,
    lesson: &Work,
    attempting: &mut Attempting,
    step: usize,
    acts: Vec<Act>,
) -> bool {
    let (mut attempt, now) = (Attempt::clone(&attempting.attempt), host.now());
    let (mut tenths, mut is_new) = (((now - attempting.last_at) / 100.0).round() as u32, false);
    for act in acts {
        if attempt.record_in(step, act, tenths) {
            (tenths, is_new) = (0, true);
        }
    }
    if is_new {
        if attempting.is_unkept && !attempt.is_finished() {
            attempt.record(Act::Unkept, 0);
        }
        lessons::finish_if_done(lesson, &mut attempt);
        (attempting.attempt, attempting.last_at) = (Rc::new(attempt), now);
        keep(host, attempting);
    }
    is_new
}

pub fn take(host: &Host, lesson: &Work, attempting: &mut Attempting, step: AttemptStep) {
    catch_up(host, attempting);
    let attempt = attempting.attempt.clone();
    match step {
        AttemptStep::Leave => attempting.is_unclaimed = attempting.can_change_hands(),
        AttemptStep::Claim(student) if attempting.is_unclaimed => {
            change_hands(host, attempting, student)
        }
        _ if attempting.is_unclaimed => {}
        AttemptStep::Guess(text) => drop(record(
            host,
            lesson,
            attempting,
            0,
            vec![lessons::guess(&text)],
        )),
        AttemptStep::Choose(option) => drop(record(
            host,
            lesson,
            attempting,
            0,
            vec![Act::Choose { turn: 0, option }],
        )),
        AttemptStep::Record(step, acts) => drop(record(host, lesson, attempting, step, acts)),
        AttemptStep::Name(name) => {
            let name = name.trim().chars().take(LONGEST_NAME).collect();
            attempting.attempt = Rc::new(Attempt {
                name,
                ..Attempt::clone(&attempt)
            });
            keep(host, attempting);
        }
        AttemptStep::TryAgain if attempt.is_finished() => {
            (attempting.attempt, attempting.last_at) = (Rc::new(attempt.again()), host.now());
            keep(host, attempting);
        }
        AttemptStep::TryAgain | AttemptStep::Claim(_) => {}
    }
    show(lesson, attempting, None);
}

pub fn edit(host: &Host, lesson: &Work, attempting: &mut Attempting, state: State) -> Option<Work> {
    let (before, exercise) = (attempting.attempt.clone(), lesson.sharing().exercise);
    catch_up(host, attempting);
    // The change was made to a screen that another tab has since left behind.
    if !Rc::ptr_eq(&before, &attempting.attempt) || attempting.is_unclaimed {
        show(lesson, attempting, None);
        return None;
    }
    let has_acts = record(host, lesson, attempting, 0, exercise.acts(&state));
    show(lesson, attempting, Some(state.clone()));
    if state.to_json() == attempting.shown.state.to_json() {
        attempting.shown.state = state;
    }
    (!has_acts).then(|| with_progress(lesson, &attempting.attempt, &attempting.shown))
}
