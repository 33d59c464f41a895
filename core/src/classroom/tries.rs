//! All that is kept of one student at one lesson, and which of two copies of it stands.

use super::{Attempt, LONGEST_REPLY};
use crate::document::LessonId;

/// In letters: what SCORM 1.2 keeps for a student to resume from.
const LONGEST_RESUMABLE_CODE: usize = 4096;

/// The first attempt, which counts, and the latest, which is on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Tries {
    /// While the latest is a later one, and unless it has been lost.
    earlier: Option<Attempt>,
    pub latest: Attempt,
}

impl Tries {
    /// `latest`, with the same student's first attempt if `known` has that.
    pub fn new(latest: Attempt, known: Option<&Self>) -> Self {
        let first = known
            .and_then(Self::first)
            .filter(|first| !latest.is_first() && first.student == latest.student);
        Self {
            earlier: first.map(|first| Attempt {
                name: latest.name.clone(),
                ..first.clone()
            }),
            latest,
        }
    }

    /// Reads what [`Self::to_codes`] wrote. Codes of other lessons are passed over.
    pub fn from_codes(codes: &str, lesson: LessonId) -> Option<Self> {
        codes
            .split_whitespace()
            .filter_map(|code| Attempt::from_code(code).ok())
            .filter(|attempt| attempt.lesson == lesson)
            .fold(None, |known, attempt| {
                Some(Self::new(attempt, known.as_ref()))
            })
    }

    /// The first comes first, with a space between.
    pub fn to_codes(&self) -> String {
        self.all()
            .map(Attempt::to_code)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// With free answers cut as far as it takes for each attempt to be resumed.
    pub fn for_course_system(&self) -> Self {
        let fitting = |attempt: &Attempt| {
            let lengths = std::iter::successors(Some(LONGEST_REPLY), |&letters| {
                (letters > 0).then_some(letters * 3 / 4)
            });
            (lengths.map(|letters| attempt.with_texts_cut(letters)))
                .find(|cut| cut.to_code().len() <= LONGEST_RESUMABLE_CODE)
                .unwrap_or_else(|| attempt.clone())
        };
        Self {
            earlier: self.earlier.as_ref().map(fitting),
            latest: fitting(&self.latest),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Attempt> {
        self.earlier.iter().chain([&self.latest])
    }

    pub fn first(&self) -> Option<&Attempt> {
        self.all().find(|attempt| attempt.is_first())
    }

    /// Whether the attempt that counts is over.
    pub fn is_settled(&self) -> bool {
        self.first().is_none_or(Attempt::is_finished)
    }

    /// Of a course system's copy and a device's, the one that has got further. The device may have been offline, or the course
    /// system may have begun afresh. But no other attempt displaces a finished one that the course system has.
    pub fn further(course: Self, device: Self) -> Self {
        if device.for_course_system() == course {
            return device;
        }
        let marked = |tries: &Self| {
            (tries.first()).map(|first| first.until_finish().with_texts_cut(0).events)
        };
        let is_rival = course.latest.student != device.latest.student
            || marked(&course).is_some_and(|events| Some(events) != marked(&device));
        let progress = |tries: &Self| {
            let latest = &tries.latest;
            // A trial takes the place of its purchases, so the count of acts can fall.
            let seconds = latest.timed_acts().last().map(|(seconds, _)| seconds);
            (
                latest.number,
                latest.is_finished(),
                seconds,
                latest.events.len(),
            )
        };
        match !(course.is_settled() && is_rival) && progress(&device) > progress(&course) {
            true => device,
            false => course,
        }
    }
}
