//! Where attempts lie: on the device, which students may share, and with a course system, which may lose them.

use super::lessons;
use crate::classroom::{Attempt, Tries};
use crate::document::{Area, LessonId, SaveStatus, short_fingerprint};
use crate::json::{from_stored_json, to_json};
use crate::ui::state::{Arrival, Attempting};
use crate::web::host::{CourseReport, Host};
use serde::{Deserialize, Serialize};

/// In milliseconds. After so long a break, someone else may be sitting at the same tab.
const CLAIM_LASTS: f64 = 30.0 * 60_000.0;

/// One student's tries, with the time of the last act.
pub type Kept = (Tries, f64);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stored {
    code: String,
    last_at: f64,
}

/// In a course each learner has a place of their own.
fn key(host: &Host, what: &str, lesson: LessonId) -> String {
    let learner = host
        .course_record()
        .map(|record| format!(" of {}", short_fingerprint(&record.learner)));
    format!(
        "nextcue:{what} at {}{}",
        lesson.0,
        learner.unwrap_or_default()
    )
}

/// Where a course system names nobody, what the device has may be anybody's.
fn uses_device(host: &Host) -> bool {
    host.course_record()
        .is_none_or(|record| !record.learner.is_empty())
}

fn stored((tries, last_at): &Kept) -> Stored {
    Stored {
        code: tries.to_codes(),
        last_at: *last_at,
    }
}

fn on_device(host: &Host, lesson: LessonId) -> Option<Kept> {
    let read = |what| {
        host.read(Area::Device, &key(host, what, lesson))
            .filter(|_| uses_device(host))
    };
    let Stored { code, last_at } = from_stored_json(&read("attempt")?).ok()?;
    // Format version 3 kept the first attempt apart.
    let codes = format!("{} {code}", read("first attempt").unwrap_or_default());
    Some((Tries::from_codes(&codes, lesson)?, last_at))
}

/// As it was last kept, which another tab may have done. Only the device knows the time.
pub fn recall(host: &Host, lesson: LessonId) -> Option<(Tries, Option<f64>)> {
    let (device, last_at) = on_device(host, lesson).unzip();
    let Some(record) = host.course_record() else {
        return Some((device?, last_at));
    };
    let tries = match (Tries::from_codes(&record.codes, lesson), device) {
        (Some(course), Some(device)) => Tries::further(course, device),
        (course, device) => course.or(device)?,
    };
    Some((tries, None))
}

/// Whether the device has a first attempt at the lesson that is not yet over.
pub fn is_under_way(host: &Host, lesson: LessonId) -> bool {
    on_device(host, lesson).is_some_and(|(tries, _)| !tries.is_settled())
}

/// An attempt with the first one, which is the one that counts.
pub fn tries_of(host: &Host, attempt: &Attempt) -> Tries {
    let known = recall(host, attempt.lesson).map(|(tries, _)| tries);
    Tries::new(attempt.clone(), known.as_ref())
}

/// How things stand with the course system, before this visit has told it anything.
pub fn arrival_at_start(host: &Host, lesson: LessonId) -> Option<Arrival> {
    let record = host.course_record()?;
    // A lecturer may have put another lesson in the place of the one that was marked.
    let is_for_this = Tries::from_codes(&record.codes, lesson)
        .map_or(record.codes.is_empty(), |tries| tries.is_settled());
    Some(
        match (record.has_mark && is_for_this, record.is_for_credit) {
            (true, _) => Arrival::Confirmed,
            (false, true) => Arrival::Failed,
            (false, false) => Arrival::NotForCredit,
        },
    )
}

pub fn keep(host: &Host, attempting: &mut Attempting) {
    if attempting.is_preview {
        return;
    }
    let (kept, lesson) = (
        (tries_of(host, &attempting.attempt), attempting.last_at),
        attempting.attempt.lesson,
    );
    let is_saved = uses_device(host)
        && host.write(
            Area::Device,
            &key(host, "attempt", lesson),
            &to_json(&stored(&kept)),
        ) == SaveStatus::Saved;
    claim(host, &attempting.attempt);
    report(host, attempting, &kept.0);
    attempting.is_unkept =
        !is_saved && !matches!(attempting.arrival, Some(Arrival::Sent | Arrival::Confirmed));
}

/// Every report carries the first attempt's mark, until the course system has shown that it has one.
fn report(host: &Host, attempting: &mut Attempting, tries: &Tries) {
    let Some(arrival) = attempting.arrival else {
        return;
    };
    let marked = tries
        .first()
        .filter(|first| first.is_finished() && arrival != Arrival::Confirmed);
    let finished = tries.all().filter(|attempt| attempt.is_finished());
    let is_taken = host.report_to_course(&CourseReport {
        codes: tries.for_course_system().to_codes(),
        hand_ins: finished.map(Attempt::to_code).collect(),
        seconds: tries.latest.seconds(),
        // An exercise with no right answers is marked for finishing.
        mark: marked
            .map(|first| 100.0 * lessons::marker(&attempting.set).map_or(1.0, |mark| mark(first))),
    });
    if matches!(arrival, Arrival::Failed | Arrival::Sent) {
        attempting.arrival = Some(if is_taken {
            Arrival::Sent
        } else {
            Arrival::Failed
        });
    }
}

/// Notes that the student in this tab is this attempt's.
pub fn claim(host: &Host, attempt: &Attempt) -> SaveStatus {
    host.write(
        Area::Tab,
        &key(host, "student", attempt.lesson),
        &to_json(&(attempt.student, host.now())),
    )
}

pub fn is_claimed(host: &Host, attempt: &Attempt) -> bool {
    let claim = host.read(Area::Tab, &key(host, "student", attempt.lesson));
    claim
        .and_then(|json| from_stored_json::<(u32, f64)>(&json).ok())
        .is_some_and(|(student, time)| {
            student == attempt.student && host.now() - time < CLAIM_LASTS
        })
}

/// All who have begun the lesson on this device, the latest first.
pub fn students(host: &Host, lesson: LessonId) -> Vec<Kept> {
    let others = host.read(Area::Device, &key(host, "other attempts", lesson));
    let others: Vec<Stored> = others
        .and_then(|json| from_stored_json(&json).ok())
        .unwrap_or_default();
    let present = on_device(host, lesson).filter(|(tries, _)| tries.latest.is_begun());
    let read = |other: &Stored| Some((Tries::from_codes(&other.code, lesson)?, other.last_at));
    present
        .into_iter()
        .chain(others.iter().filter_map(read))
        .collect()
}

/// Gives the device to one student. The `others` can come back to their attempts.
pub fn hand_over(host: &Host, to: &Kept, others: &[Kept]) {
    let lesson = to.0.latest.lesson;
    let others: Vec<Stored> = others.iter().map(stored).collect();
    host.write(
        Area::Device,
        &key(host, "other attempts", lesson),
        &to_json(&others),
    );
    host.write(
        Area::Device,
        &key(host, "attempt", lesson),
        &to_json(&stored(to)),
    );
}
